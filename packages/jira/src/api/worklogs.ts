import type { Jira } from "../jira.ts";
import { issuePath } from "./issues.ts";
import { allPages } from "./paging.ts";
import { Worklog } from "./replies.ts";

export function worklogPath(jira: Jira, key: string): string {
  return `${issuePath(jira, key)}/worklog`;
}

export function readWorklogs(jira: Jira, key: string): Promise<Worklog[]> {
  return allPages(jira.http, Worklog, { path: worklogPath(jira, key) }, "worklogs");
}
