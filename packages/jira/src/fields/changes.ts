import { excerpt, ToolError } from "@deskmcp/core";
import type { Field, Issue } from "../api/replies.ts";
import type { Edit } from "../flavours/flavour.ts";
import type { Jira } from "../jira.ts";
import { isRichText, isStoredFormOf } from "../text/adf.ts";
import { readable } from "../text/adf-to-markdown.ts";
import { encodeValue, holdsRichText, type Target } from "./encode.ts";
import { describeField, findField, kindOf, looseName, matchingFields } from "./names.ts";
import { sprintsIn } from "./sprint-field.ts";

/** A field and its new value, in Jira's shape. */
export interface FieldChange {
  field: Field;
  value: unknown;
}

export interface Form extends Target {
  screen: Field[];
  /** Continues "There is no field X". */
  where: string;
  /** Set where the parent, sprint and assignee can be changed even when they are not on the screen. */
  issueType?: { subtask?: boolean };
}

const PARENT: Field = { id: "parent", name: "Parent" };
const ASSIGNEE: Field = { id: "assignee", name: "Assignee", schema: { type: "user" } };
const OTHER_WAYS = new Map([
  ["status", "Use update_status."],
  ["resolution", "Give it to update_status, with a move that asks for it."],
  ["comment", "Use add_comment."],
  ["issuelinks", "Use link_issues."],
  ["attachment", "Use add_attachment."],
  ["worklog", "Use log_work."],
  ["project", "An issue can be moved to another project only in Jira itself."],
]);

async function agileField({ jira, screen }: Form, kind: string): Promise<Field | undefined> {
  const isWanted = (field: Field): boolean => kindOf(field) === kind;
  return screen.find(isWanted) ?? (await jira.fields()).find(isWanted);
}

async function offScreenField(form: Form, typed: string): Promise<Field | undefined> {
  if (!form.issueType) return undefined;
  const name = looseName(typed);
  if (name === "assignee") return ASSIGNEE;
  if (name === "sprint") return agileField(form, "gh-sprint");
  if (!["parent", "epic", "epiclink"].includes(name)) return undefined;
  return form.jira.flavour.epicIsParent || form.issueType.subtask ? PARENT : agileField(form, "gh-epic-link");
}

async function resolveField(form: Form, typed: string): Promise<Field> {
  const [listed] = matchingFields(form.screen, typed);
  const otherWay = listed?.id === "resolution" ? undefined : OTHER_WAYS.get(listed?.id ?? typed.toLowerCase());
  if (otherWay)
    throw new ToolError(`${excerpt(typed, 60)} cannot be set as a field, so nothing was written.`, otherWay);
  // A screen may list both Parent and Epic Link, though only one of them works.
  const isHierarchy = listed?.id === "parent" || (listed && kindOf(listed) === "gh-epic-link");
  const known = !listed || isHierarchy ? await offScreenField(form, listed ? "parent" : typed) : undefined;
  return known ?? findField(form.screen, typed, form.where);
}

/** Resolves every name and value before anything is written. */
export async function planChanges(form: Form, given: [name: string, value: unknown][]): Promise<FieldChange[]> {
  const changes = await Promise.all(
    given.map(async ([name, value]) => {
      const field = await resolveField(form, name);
      return { field, value: await encodeValue(form, field, value) };
    }),
  );
  const twice = changes.find(({ field }, index) => changes.findIndex((other) => other.field.id === field.id) !== index);
  if (twice)
    throw new ToolError(`${excerpt(twice.field.name, 60)} is given twice, so nothing was written.`, "Give it once.");
  return changes;
}

export function isEmpty(value: unknown): boolean {
  return value === null || value === undefined || value === "" || (Array.isArray(value) && value.length === 0);
}

/** The required fields that have neither a new value nor a default. */
export function missingFields(screen: Field[], changes: FieldChange[]): Field[] {
  const given = changes.filter(({ value }) => !isEmpty(value)).map(({ field }) => field.id);
  return screen.filter(({ id, required, hasDefaultValue }) => required && !hasDefaultValue && !given.includes(id));
}

export function askFor(missing: Field[], purpose: string): ToolError {
  return new ToolError(
    `${purpose} needs more, so nothing was written: ${missing.map((field) => describeField(field)).join("; ")}.`,
    "Call again with that in fields, and ask the user where the value is not clear.",
  );
}

export function editBody({ flavour }: Jira, changes: FieldChange[], update?: object): Edit {
  const edits: Edit[] = [{ update }, ...changes.map(({ field, value }) => flavour.editOf(field, value))];
  const merged = (parts: (object | undefined)[]): object | undefined =>
    parts.some(Boolean) ? Object.assign({}, ...parts) : undefined;
  return { fields: merged(edits.map((edit) => edit.fields)), update: merged(edits.map((edit) => edit.update)) };
}

function contains(stored: unknown, sent: unknown): boolean {
  if (isEmpty(sent) || isEmpty(stored)) return isEmpty(sent) && isEmpty(stored);
  if (Array.isArray(sent)) {
    const kept = [stored].flat();
    return sent.every((item) => kept.some((each) => contains(each, item))) && kept.length <= sent.length;
  }
  if (typeof sent === "object") {
    return Object.entries(Object(sent)).every(
      ([name, part]) => part === undefined || contains(Object(stored)[name], part),
    );
  }
  // An app's field may take an id, and give back an object.
  return typeof stored === "object" || String(stored).toLowerCase() === String(sent).toLowerCase();
}

/** Whether a change took. Jira has been seen to answer "done" and change nothing. */
export function isHeld({ field, value }: FieldChange, after: Issue, before?: Issue): boolean {
  const [stored, old] = [after.fields[field.id], before?.fields[field.id]];
  if (holdsRichText(field)) {
    const [now, earlier, sent] = [stored, old, value].map((text) => (isRichText(text) ? readable(text) : ""));
    return (
      now === sent ||
      now !== earlier ||
      (isRichText(stored) && isRichText(value) && typeof stored !== typeof value && isStoredFormOf(stored, value))
    );
  }
  if (kindOf(field) === "gh-sprint") {
    const open = sprintsIn(stored).filter(({ state }) => state !== "closed");
    return value === null ? open.length === 0 : open.some(({ id }) => id === value);
  }
  if (field.schema?.type === "datetime" && value !== null)
    return Math.abs(Date.parse(String(stored)) - Date.parse(String(value))) < 60_000;
  // Jira rewrites a duration in its own units.
  if (field.schema?.type === "timetracking") return Object.keys(value ?? {}).every((name) => name in Object(stored));
  return contains(stored, value);
}
