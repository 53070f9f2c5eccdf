import { asData, listChoices, type ToolReply } from "@deskmcp/core";
import type { Issue } from "../api/replies.ts";
import { type FieldChange, isHeld } from "../fields/changes.ts";
import { storedLines } from "../render/values.ts";

/** Says what Jira now holds for each changed field, and fails if that is not what was sent. */
export function reportChanges(heading: string, changes: FieldChange[], after: Issue, before?: Issue): ToolReply {
  if (changes.length === 0) return { text: heading };
  const ignored = changes.filter((change) => !isHeld(change, after, before)).map(({ field }) => field.name);
  const stored = `${heading}\n${asData(
    storedLines(
      after,
      changes.map(({ field }) => field),
    ).join("\n"),
  )}`;
  if (ignored.length === 0) return { text: stored };
  return {
    text: `${stored}\nBut Jira did not store what was given for: ${listChoices(ignored)}. Above is what it holds.`,
    failed: true,
  };
}
