import { defineTool, excerpt, ToolError } from "@deskmcp/core";
import * as z from "zod";
import { linkToIssue, linkToPage } from "../actions/link.ts";
import { findKey, toKey } from "../api/issues.ts";
import type { JiraContext } from "../jira.ts";
import { issueKey } from "./arguments.ts";

export const linkIssues = defineTool({
  name: "link_issues",
  effect: "write",
  description:
    'Link an issue so that it reads "issue_key relation target". Use for dependencies, duplicates and pull requests.',
  input: {
    issue_key: issueKey,
    relation: z.string().default("relates to").describe("Such as blocks, is blocked by, duplicates"),
    target: z.string().trim().max(2000).describe("An issue key or a web address"),
    title: z.string().optional().describe("For a web address"),
  },
  async run({ issue_key, relation, target, title }, { jira }: JiraContext) {
    const key = toKey(jira, issue_key);
    const isAddress = /^https?:\/\//i.test(target) && URL.canParse(target);
    // Another site's address can end in something like a key, as a branch named after an issue does.
    const isIssue =
      findKey(target) !== undefined && (!isAddress || new URL(target).origin === new URL(jira.site).origin);
    if (isIssue) return linkToIssue(jira, key, relation, toKey(jira, target));
    if (isAddress) return linkToPage(jira, key, target, title);
    throw new ToolError(
      `"${excerpt(target, 80)}" is neither an issue key nor a web address.`,
      "An address starts with https://.",
    );
  },
});
