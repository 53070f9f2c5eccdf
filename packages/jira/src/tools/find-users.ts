import { count, defineTool, excerpt, table } from "@deskmcp/core";
import * as z from "zod";
import { idOf, MOST_USERS, findUsers as search } from "../api/people.ts";
import { findProject } from "../api/projects.ts";
import type { JiraContext } from "../jira.ts";

export const findUsers = defineTool({
  name: "find_users",
  effect: "read",
  description: 'Find people by name, email or "me". Use when unsure who is meant, or for an id in JQL.',
  input: {
    query: z.string().trim().min(1).max(200),
    project: z.string().optional().describe("Only those assignable there"),
  },
  async run({ query, project }, { jira }: JiraContext) {
    const users = await search(jira, query, project && (await findProject(jira, project)).key);
    if (users.length === 0)
      return `Nobody matches "${excerpt(query)}". Jira matches the start of a name or email address.`;
    const rows = users.map((user) => [
      `${user.displayName}${user.active === false ? " (inactive)" : ""}`,
      user.emailAddress || undefined,
      idOf(jira, user),
    ]);
    const more = users.length >= MOST_USERS ? "\nThere may be more: give a longer query." : "";
    return `${count(users.length, "person", "people")}:\n${table(["name", "email", "id"], rows)}${more}`;
  },
});
