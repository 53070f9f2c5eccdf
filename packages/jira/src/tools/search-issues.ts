import { defineTool, ToolError } from "@deskmcp/core";
import * as z from "zod";
import type { Field } from "../api/replies.ts";
import { searchIssues as search } from "../api/search.ts";
import { findField, kindOf, looseName } from "../fields/names.ts";
import type { Jira, JiraContext } from "../jira.ts";
import { renderSearch } from "../render/search.ts";

const USUAL_COLUMNS: Field[] = [
  { id: "issuetype", name: "type" },
  { id: "status", name: "status" },
  { id: "priority", name: "priority" },
  { id: "assignee", name: "assignee" },
];
const DATES: Field[] = ["created", "updated"].map((id) => ({ id, name: id }));

async function extraColumn(jira: Jira, name: string): Promise<Field[]> {
  const alwaysShown = ["key", "summary", ...USUAL_COLUMNS.map(({ id }) => id)];
  if (alwaysShown.map(looseName).includes(looseName(name))) return [];
  const date = DATES.find(({ id }) => id === looseName(name));
  if (date) return [date];
  const fields = await jira.fields();
  const isEpic = ["epic", "epiclink"].includes(looseName(name));
  const epic = jira.flavour.epicIsParent
    ? { id: "parent", name: "Parent" }
    : fields.find((each) => kindOf(each) === "gh-epic-link");
  return [(isEpic && epic) || findField(fields, name, "on this site")];
}

/** Ties a cursor to its query, since under another one it would give wrong rows. */
function checksum(jql: string): string {
  return [...jql].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 46_649, 0).toString(36);
}

function readCursor(cursor: string, jql: string): { before: number; position: string } {
  const [, before, sum, position = ""] = /^"?(\d+)\.(\w+)\.(\d*\..*?)"?$/s.exec(cursor.trim()) ?? [];
  if (sum !== checksum(jql))
    throw new ToolError(
      "The cursor does not belong to this JQL.",
      "Give both exactly as before, or leave the cursor out.",
    );
  return { before: Number(before), position };
}

export const searchIssues = defineTool({
  name: "search_issues",
  effect: "read",
  description:
    'Find issues with JQL, one row each. Use for lists and counts: assignee = currentUser() AND text ~ "login" ORDER BY updated DESC',
  input: {
    jql: z.string().trim().max(20_000),
    limit: z.int().min(1).max(100).default(25),
    cursor: z.string().optional(),
    fields: z.array(z.string()).max(30).optional().describe("Extra columns, by name"),
  },
  async run({ jql, limit, cursor, fields = [] }, { jira }: JiraContext) {
    const { before = 0, position } = cursor ? readCursor(cursor, jql) : {};
    const names = fields.flatMap((name) => name.split(",")).filter((name) => name.trim());
    const columns = [...USUAL_COLUMNS, ...(await Promise.all(names.map((name) => extraColumn(jira, name)))).flat()];
    const ids = [...new Set(["summary", ...columns.map(({ id }) => id)])];
    const found = await search(jira, { jql, fields: ids, limit, position, withTotal: true });
    return renderSearch(found, columns, before, (shown, next) => `${shown}.${checksum(jql)}.${next}`);
  },
});
