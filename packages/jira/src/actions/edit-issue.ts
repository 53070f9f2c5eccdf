import { HttpError, type HttpRequest, ToolError, type ToolReply } from "@deskmcp/core";
import { settle } from "../api/failures.ts";
import { editableFields, issuePath, readIssue } from "../api/issues.ts";
import { type Field, type Issue, NoContent } from "../api/replies.ts";
import { projectOf } from "../api/scope.ts";
import { editBody, type FieldChange, isHeld, planChanges } from "../fields/changes.ts";
import { encodeValue, holdsRichText } from "../fields/encode.ts";
import { findField } from "../fields/names.ts";
import type { Jira } from "../jira.ts";
import { isRichText } from "../text/adf.ts";
import { apiFor } from "../text/compose.ts";
import { type Revision, refuseLosses, revise } from "../text/revise.ts";
import { ownRoute } from "./own-routes.ts";
import { reportChanges } from "./report-changes.ts";

export interface IssueEdit {
  fields: [name: string, value: unknown][];
  description: Revision;
  addLabels: string[];
  removeLabels: string[];
}

const LABELS: Field = { id: "labels", name: "Labels", schema: { type: "array", items: "string" } };

/** Sent as additions and removals, so that a label which someone adds meanwhile stays. */
async function planLabels(
  jira: Jira,
  issue: Issue,
  edit: IssueEdit,
): Promise<{ change: FieldChange; update: object } | undefined> {
  if (edit.addLabels.length + edit.removeLabels.length === 0) return undefined;
  const target = { jira, project: projectOf(issue.key) };
  const clean = async (labels: string[]): Promise<string[]> =>
    [await encodeValue(target, LABELS, labels.join(","))].flat().map(String);
  const [added, unwanted] = [await clean(edit.addLabels), await clean(edit.removeLabels)];
  const current = issue.fields.labels ?? [];
  const removed = unwanted.flatMap((label) =>
    current.includes(label) ? label : current.filter((each) => each.toLowerCase() === label.toLowerCase()),
  );
  const value = [...new Set([...current.filter((label) => !removed.includes(label)), ...added])];
  const labels = [...removed.map((remove) => ({ remove })), ...added.map((add) => ({ add }))];
  return { change: { field: LABELS, value }, update: { labels } };
}

async function planFields(
  jira: Jira,
  issue: Issue,
  screen: Field[],
  { fields, description }: IssueEdit,
): Promise<FieldChange[]> {
  const where = `that this account can edit on ${issue.key}`;
  const form = {
    jira,
    project: projectOf(issue.key),
    format: description.format,
    screen,
    where,
    issueType: issue.fields.issuetype ?? {},
  };
  const changes = await planChanges(form, fields);
  for (const { field } of changes.filter(({ field }) => holdsRichText(field))) {
    const stored = issue.fields[field.id];
    if (isRichText(stored)) refuseLosses(jira, stored, description);
  }
  if ((description.text ?? description.passage ?? description.append) === undefined) return changes;
  return [
    ...changes,
    {
      field: findField(screen, "description", where),
      value: await revise(jira, issue.fields.description, description),
    },
  ];
}

/** Stops at a refusal. After a lost reply it goes on, since reading the issue back will tell. */
async function sendAll(jira: Jira, requests: HttpRequest[]): Promise<ToolError | undefined> {
  let failure: ToolError | undefined;
  for (const request of requests) {
    const result = await settle(jira.http.json(NoContent, request));
    if (!(result instanceof ToolError)) continue;
    const mayHaveLanded = result instanceof HttpError && result.mayHaveLanded;
    if (!mayHaveLanded && request === requests[0]) throw result;
    failure = result;
    if (!mayHaveLanded) break;
  }
  return failure;
}

export async function editIssue(jira: Jira, key: string, edit: IssueEdit): Promise<ToolReply> {
  const issue = await readIssue(jira, key, ["*all", "-comment", "-worklog"], ["editmeta"]);
  const screen = await editableFields(jira, issue);
  const [fieldChanges, labels] = await Promise.all([
    planFields(jira, issue, screen, edit),
    planLabels(jira, issue, edit),
  ]);
  const changes = labels ? [...fieldChanges, labels.change] : fieldChanges;
  if (changes.length === 0)
    throw new ToolError("No change was given.", "Give fields, description, append, add_labels or remove_labels.");
  if (new Set(changes.map(({ field }) => field.id)).size < changes.length) {
    throw new ToolError(
      "The description or the labels are changed twice, so nothing was written.",
      "Leave them out of fields.",
    );
  }

  const routes = fieldChanges.map((change) => ownRoute(jira, issue.key, change, screen));
  const body = editBody(
    jira,
    fieldChanges.filter((_, index) => !routes[index]),
    labels?.update,
  );
  const ordinary: HttpRequest = {
    method: "PUT",
    path: issuePath(jira, issue.key, apiFor(jira, edit.description.format)),
    body,
  };
  const failure = await sendAll(jira, [
    ...(body.fields || body.update ? [ordinary] : []),
    ...routes.filter((route) => route !== undefined),
  ]);

  const after = await settle(
    readIssue(
      jira,
      issue.key,
      changes.map(({ field }) => field.id),
    ),
  );
  if (after instanceof ToolError) {
    if (failure)
      throw new ToolError(
        failure.problem,
        "Some of the change may have been made: read the issue before trying again.",
      );
    return { text: `Jira accepted the edit of ${issue.key}, but it could not be read back. ${after.problem}` };
  }
  const isAnyHeld = changes.some((change) => isHeld(change, after, issue));
  const report = reportChanges(`${issue.key} ${isAnyHeld ? "updated" : "is unchanged"}.`, changes, after, issue);
  return failure && report.failed ? { ...report, text: `${report.text}\n${failure.message}` } : report;
}
