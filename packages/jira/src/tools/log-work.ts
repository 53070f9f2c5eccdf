import { defineTool, inline } from "@deskmcp/core";
import * as z from "zod";
import { writeOnce } from "../api/failures.ts";
import { readIssue, toKey } from "../api/issues.ts";
import { isMe } from "../api/people.ts";
import { type Issue, Worklog } from "../api/replies.ts";
import { readWorklogs, worklogPath } from "../api/worklogs.ts";
import { parseDuration, parseMoment, toJiraTime } from "../fields/moments.ts";
import type { Jira, JiraContext } from "../jira.ts";
import { timeText } from "../render/values.ts";
import { compose } from "../text/compose.ts";
import { issueKey, text } from "./arguments.ts";

/** Ids only grow, so the entries added since the issue was read are those with the highest. */
async function findLogged(jira: Jira, before: Issue, started: string): Promise<Worklog | undefined> {
  const worklogs = (await readWorklogs(jira, before.key)).sort((a, b) => Number(a.id) - Number(b.id));
  for (const worklog of worklogs.slice(Object(before.fields.worklog).total ?? 0)) {
    const isSameStart = Math.abs(Date.parse(worklog.started ?? "") - Date.parse(started)) < 1000;
    if (isSameStart && (await isMe(jira, worklog.author))) return worklog;
  }
  return undefined;
}

export const logWork = defineTool({
  name: "log_work",
  effect: "write",
  description: "Log time on an issue, which lowers its remaining estimate. Use when the user reports time spent.",
  input: {
    issue_key: issueKey,
    time_spent: z.string().describe("Such as 1h 30m"),
    started: z.string().optional().describe("Such as 2027-01-31 14:00; now by default"),
    comment: text.optional(),
  },
  async run({ issue_key, time_spent, started: typedStart, comment: markdown }, { jira }: JiraContext) {
    const timeSpent = parseDuration(time_spent);
    const [issue, started, comment] = await Promise.all([
      readIssue(jira, toKey(jira, issue_key), ["worklog"]),
      typedStart ? parseMoment(jira, typedStart, "09:00") : toJiraTime(new Date()),
      markdown && compose(jira, markdown),
    ]);
    const request = {
      method: "POST",
      path: worklogPath(jira, issue.key),
      body: { timeSpent, started, comment },
    } as const;
    const stored = await writeOnce(jira.http.json(Worklog, request), () => findLogged(jira, issue, started));
    return `Logged ${inline(stored.timeSpent ?? timeSpent)} on ${issue.key}, started ${timeText(stored.started ?? started)}.`;
  },
});
