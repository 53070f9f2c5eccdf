import { defineResource } from "@deskmcp/core";
import { showIssue } from "./actions/show-issue.ts";
import { showProject } from "./actions/show-project.ts";
import { completeIssue, completeProject } from "./completion.ts";
import type { JiraContext } from "./jira.ts";
import { USUAL_COMMENTS } from "./tools/get-issue.ts";

const MOST_LISTED_PROJECTS = 20;

export const issueResource = defineResource({
  uri: "issue://{key}",
  description: "An issue with its newest comments. Your own open issues are listed.",
  read: ({ key }, { jira }: JiraContext) => showIssue(jira, key, { comments: USUAL_COMMENTS }),
  list: async ({ jira }: JiraContext) =>
    (await jira.recentIssues()).map(({ key, fields }) => ({ parts: { key }, name: key, description: fields.summary })),
  complete: { key: completeIssue },
});

export const projectResource = defineResource({
  uri: "project://{key}",
  description: "A project's issue types, required fields and statuses.",
  read: ({ key }, { jira }: JiraContext) => showProject(jira, key),
  list: async ({ jira }: JiraContext) =>
    (await jira.projects())
      .slice(0, MOST_LISTED_PROJECTS)
      .map(({ key, name }) => ({ parts: { key }, name: key, description: name })),
  complete: { key: completeProject },
});
