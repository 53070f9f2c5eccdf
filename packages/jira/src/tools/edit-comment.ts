import { asData, defineTool } from "@deskmcp/core";
import * as z from "zod";
import { commentPath, commentUrl, INTERNAL_NOTE, isInternal, readComment } from "../api/comments.ts";
import { writeOnce } from "../api/failures.ts";
import { readIssue, toKey } from "../api/issues.ts";
import { Comment } from "../api/replies.ts";
import type { Jira, JiraContext } from "../jira.ts";
import { shortened } from "../render/values.ts";
import { isStoredFormOf } from "../text/adf.ts";
import { readable } from "../text/adf-to-markdown.ts";
import { apiFor } from "../text/compose.ts";
import { type Revision, revise } from "../text/revise.ts";
import { discardRichContent, format, issueKey, passage, text } from "./arguments.ts";

async function edit(jira: Jira, key: string, id: string, revision: Revision): Promise<string> {
  const [issue, old] = await Promise.all([readIssue(jira, key, []), readComment(jira, key, id)]);
  const text = await revise(jira, old.body, revision);
  // An edit replaces the whole comment, so who may read it must be said again.
  const body = { body: text, visibility: old.visibility, properties: isInternal(old) ? [INTERNAL_NOTE] : undefined };
  const path = commentPath(jira, issue.key, id, apiFor(jira, revision.format));
  const stored = await writeOnce(jira.http.json(Comment, { method: "PUT", path, body }), async () => {
    const current = await readComment(jira, issue.key, id);
    return isStoredFormOf(current.body, text) && current.updated !== old.updated ? current : undefined;
  });
  return `Comment edited: ${commentUrl(jira, issue.key, id)}\n${asData(shortened(readable(stored.body), 200))}`;
}

export const editComment = defineTool({
  name: "edit_comment",
  effect: "write",
  overwrites: true,
  description: "Replace a comment's text, or only the given passage of it. Use to correct one.",
  input: {
    issue_key: issueKey,
    comment_id: z
      .string()
      .trim()
      .regex(/^#?\d+$/, "must be the number that get_issue shows before a comment"),
    comment: text,
    passage,
    discard_rich_content: discardRichContent,
    format,
  },
  run({ issue_key, comment_id, comment, discard_rich_content, ...rest }, { jira }: JiraContext) {
    const key = toKey(jira, issue_key);
    const revision = { ...rest, text: comment, discardRichContent: discard_rich_content };
    return jira.inTurn(key, () => edit(jira, key, comment_id.replace("#", ""), revision));
  },
});
