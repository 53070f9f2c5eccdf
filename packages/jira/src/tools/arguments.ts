import * as z from "zod";

export const issueKey = z.string();
export const text = z.string().regex(/\S/, "must not be empty");
export const format = z.enum(["markdown", "wiki"]).optional().describe("wiki sends wiki markup as it is");
export const isPublic = z.boolean().optional().describe("Service desk: show the comment to the customer");
export const fieldValues = z.record(z.string(), z.unknown()).optional();
export const passage = z.string().optional().describe("The exact text to replace");
export const discardRichContent = z.boolean().optional().describe("Allow losing panels, images and mentions");
export const assignee = z.string().optional().describe('Name, email or "me"');

/** Name and value pairs for the fields, with the arguments that stand for a field and were given. */
export function fieldEntries(
  fields: Record<string, unknown> | undefined,
  named: Record<string, unknown>,
): [string, unknown][] {
  return [...Object.entries(named).filter(([, value]) => value !== undefined), ...Object.entries(fields ?? {})];
}
