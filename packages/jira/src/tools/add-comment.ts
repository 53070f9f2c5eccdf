import { defineTool } from "@deskmcp/core";
import { audienceOf, postComment } from "../actions/post-comment.ts";
import { isServiceDesk, newestComments } from "../api/comments.ts";
import { readIssue, toKey } from "../api/issues.ts";
import type { JiraContext } from "../jira.ts";
import { compose, mentionAdvice } from "../text/compose.ts";
import { format, isPublic, issueKey, text } from "./arguments.ts";

export const addComment = defineTool({
  name: "add_comment",
  effect: "write",
  description:
    "Comment on an issue, in Markdown; @[Name] mentions someone. Use when the user wants something recorded on a ticket.",
  input: { issue_key: issueKey, comment: text, public: isPublic, format },
  async run({ issue_key, comment, ...options }, { jira }: JiraContext) {
    const key = toKey(jira, issue_key);
    const [issue, before, body] = await Promise.all([
      readIssue(jira, key, []),
      newestComments(jira, key, 1),
      compose(jira, comment, options.format),
    ]);
    const audience = audienceOf(await isServiceDesk(jira, issue), options.public);
    return (await postComment(jira, { key: issue.key, body, before, audience })) + mentionAdvice(comment);
  },
});
