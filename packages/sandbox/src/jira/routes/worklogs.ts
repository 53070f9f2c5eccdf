import { bodyOf, type Call, caller, created, pageOf, Refusal, type Route, visibleIssue } from "../call.ts";
import { acceptRichText, JIRA_TIMESTAMP } from "../edits.ts";
import { nextId } from "../model.ts";
import { worklogJson } from "../wire/parts.ts";
import { durationSeconds, type Json } from "../wire/values.ts";

interface WorklogBody {
  timeSpent: string;
  timeSpentSeconds: number;
  started: string;
  comment: unknown;
}

async function logWork(call: Call): Promise<Response> {
  const issue = visibleIssue(call);
  const body = await bodyOf<WorklogBody>(call, ["timeSpent", "timeSpentSeconds", "started", "comment"]);
  const seconds = body.timeSpentSeconds ?? durationSeconds(body.timeSpent);
  if (!seconds) throw new Refusal(400, { timeLogged: "Invalid time duration entered." });
  if (body.started !== undefined && !JIRA_TIMESTAMP.test(body.started)) throw new Refusal(400, "Invalid date format.");
  const worklog = {
    id: nextId(call.site),
    author: caller(call).login,
    seconds,
    started: new Date(body.started ?? Date.now()),
    created: new Date(),
    comment: body.comment === undefined ? undefined : acceptRichText(call, "comment", body.comment),
  };
  issue.worklogs.push(worklog);
  const estimates = issue.values.timetracking as { remaining: number } | undefined;
  if (estimates) estimates.remaining = Math.max(0, estimates.remaining - seconds);
  return created(worklogJson(call, issue, worklog));
}

function listWorklogs(call: Call): Json {
  const issue = visibleIssue(call);
  const all = issue.worklogs.map((worklog) => worklogJson(call, issue, worklog));
  if (!call.isCloud) return { startAt: 0, maxResults: all.length, total: all.length, worklogs: all };
  const { startAt, maxResults, total, values } = pageOf(call, all, 5000);
  return { startAt, maxResults, total, worklogs: values };
}

export const worklogRoutes: Route[] = [
  { method: "get", path: "issue/:issue/worklog", answer: listWorklogs },
  { method: "post", path: "issue/:issue/worklog", answer: logWork },
];
