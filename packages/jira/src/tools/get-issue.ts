import { defineTool } from "@deskmcp/core";
import * as z from "zod";
import { EXTRAS, showIssue } from "../actions/show-issue.ts";
import type { JiraContext } from "../jira.ts";

export const USUAL_COMMENTS = 10;

export const getIssue = defineTool({
  name: "get_issue",
  effect: "read",
  description:
    "Read an issue: fields, description, links, attachments, reachable statuses, newest comments. Use when a ticket is named.",
  input: {
    issue_key: z.string().describe("Key or URL"),
    comments: z.int().min(0).max(100).default(USUAL_COMMENTS),
    include: z.array(z.enum(EXTRAS)).optional(),
    section: z.string().optional().describe("Continue a cut section, from offset"),
    offset: z.int().min(0).optional(),
  },
  run: ({ issue_key, ...view }, { jira }: JiraContext) => showIssue(jira, issue_key, view),
});
