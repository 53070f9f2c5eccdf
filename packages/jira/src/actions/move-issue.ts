import { inline, ToolError, type ToolReply } from "@deskmcp/core";
import { isServiceDesk, newestComments } from "../api/comments.ts";
import { isRefusal, settle, writeOnce } from "../api/failures.ts";
import { issuePath, readIssue, readTransitions } from "../api/issues.ts";
import { type Issue, NoContent, type Transition } from "../api/replies.ts";
import { projectOf } from "../api/scope.ts";
import { askFor, editBody, type FieldChange, isEmpty, missingFields, planChanges } from "../fields/changes.ts";
import type { Jira } from "../jira.ts";
import { valueText } from "../render/values.ts";
import { apiFor, compose, type Format } from "../text/compose.ts";
import { chooseTransition, isCalled } from "./choose-transition.ts";
import { audienceOf, type Draft, describeComment, findOwn, findPosted, postComment } from "./post-comment.ts";
import { reportChanges } from "./report-changes.ts";

export interface Move {
  status: string;
  comment?: string;
  fields?: Record<string, unknown>;
  public?: boolean;
  format?: Format;
}

const RECENT_COMMENTS = 10;

/** A call that is repeated, after a lost answer, must not comment again. */
async function stayPut(jira: Jira, issue: Issue, draft: Draft | undefined, { fields = {} }: Move): Promise<ToolReply> {
  const lines = [`${issue.key} is already in ${inline(issue.fields.status?.name ?? "")}.`];
  if (Object.keys(fields).length > 0)
    lines.push("The fields were not set, since no move was made; update_issue sets them.");
  if (draft) {
    const earlier = await findOwn(jira, draft.before.comments, draft.body);
    lines.push(earlier ? `It already has that comment (#${earlier.id}).` : await postComment(jira, draft));
  }
  return { text: lines.join("\n") };
}

async function requireInput(
  jira: Jira,
  issue: Issue,
  transition: Transition,
  changes: FieldChange[],
  draft?: Draft,
): Promise<void> {
  const purpose = `Moving ${issue.key} to ${inline(transition.to.name)}`;
  const missing = missingFields(transition.fields ?? [], changes);
  if (missing.some(({ id }) => id === "comment") && (!draft || draft.audience === "internal")) {
    const nextStep = draft
      ? "Sent with the move, it could reach the customer: pass public: true if it may."
      : "Give comment.";
    throw new ToolError(`${purpose} needs a comment, so nothing was changed.`, nextStep);
  }
  const fields = missing.filter(({ id }) => id !== "comment");
  if (fields.length === 0) return;
  // A required field that is already filled keeps its value.
  const current = await readIssue(
    jira,
    issue.key,
    fields.map(({ id }) => id),
  );
  const unfilled = fields.filter(({ id }) => isEmpty(current.fields[id]));
  if (unfilled.length > 0) throw askFor(unfilled, purpose);
}

/** Returns whether the comment went with the move. Some moves drop such a comment, and others insist on it. */
async function sendMove(
  jira: Jira,
  issue: Issue,
  transition: Transition,
  changes: FieldChange[],
  move: Move,
  draft?: Draft,
): Promise<boolean> {
  const path = `${issuePath(jira, issue.key, apiFor(jira, move.format))}/transitions`;
  const send = async (comment: Draft | undefined): Promise<boolean> => {
    const update = comment && { comment: [{ add: { body: comment.body } }] };
    const body = { transition: { id: transition.id }, ...editBody(jira, changes, update) };
    await writeOnce(jira.http.json(NoContent, { method: "POST", path, body }), async () => {
      const { fields } = await readIssue(jira, issue.key, ["status"]);
      return fields.status?.name === issue.fields.status?.name ? undefined : true;
    });
    return comment !== undefined;
  };
  // Inside a move, a comment cannot be kept from the customer.
  const passenger = draft?.audience === "internal" ? undefined : draft;
  if (!passenger) return send(undefined);
  const hasScreen = transition.hasScreen ?? (transition.fields ?? []).length > 0;
  // A refusal changes nothing, so the other way can safely be tried. If both fail, the first says best why.
  return send(hasScreen ? passenger : undefined).catch(async (refusal: unknown) => {
    if (!isRefusal(refusal, 400) || (hasScreen && !refusal.reply?.bytes.includes('"comment"'))) throw refusal;
    return send(hasScreen ? undefined : passenger);
  });
}

async function deliver(jira: Jira, draft: Draft, wentWithMove: boolean): Promise<string> {
  const arrived = wentWithMove ? await findPosted(jira, draft) : undefined;
  return arrived ? describeComment(jira, draft, arrived.id) : postComment(jira, draft);
}

function requireMoved(before: Issue, { key, fields: { status } }: Issue, { to }: Transition): void {
  if (status?.name !== before.fields.status?.name || status?.name === to.name) return;
  throw new ToolError(
    `Jira accepted the move to ${inline(to.name)}, but ${key} is still in ${inline(status?.name ?? "its status")}.`,
    "A workflow rule may have undone it. Read the issue, and tell the user.",
  );
}

function reportMove(before: Issue, after: Issue, { to }: Transition, changes: FieldChange[]): ToolReply {
  const [from, now, target] = [before.fields.status, after.fields.status, to].map((status) =>
    inline(status?.name ?? ""),
  );
  const resolution = valueText(after.fields.resolution);
  const detour = now === target ? "" : ` The move was to ${target}; a rule or another person took it further.`;
  const heading = `${after.key} moved from ${from} to ${now}${resolution && `, with resolution ${inline(resolution)}`}.${detour}`;
  return reportChanges(heading, changes, after);
}

export async function moveIssue(jira: Jira, key: string, move: Move): Promise<ToolReply> {
  const { status, comment, fields = {}, format } = move;
  const [issue, transitions, before, body] = await Promise.all([
    readIssue(jira, key, ["status"]),
    readTransitions(jira, key),
    comment ? newestComments(jira, key, RECENT_COMMENTS) : undefined,
    comment ? compose(jira, comment, format) : undefined,
  ]);
  const draft =
    before && body
      ? { key: issue.key, body, before, audience: audienceOf(await isServiceDesk(jira, issue), move.public) }
      : undefined;
  if (isCalled(issue.fields.status, status)) return stayPut(jira, issue, draft, move);

  const transition = chooseTransition(issue, transitions, status);
  const where = `on the screen of the move to ${inline(transition.to.name)}`;
  const form = { jira, project: projectOf(issue.key), format, screen: transition.fields ?? [], where };
  const changes = await planChanges(form, Object.entries(fields));
  await requireInput(jira, issue, transition, changes, draft);
  const wentWithMove = await sendMove(jira, issue, transition, changes, move, draft);

  const after = await settle(
    readIssue(jira, issue.key, ["status", "resolution", ...changes.map(({ field }) => field.id)]),
  );
  if (!(after instanceof ToolError)) requireMoved(issue, after, transition);
  const report =
    after instanceof ToolError
      ? {
          text: `Jira accepted the move of ${issue.key} to ${inline(transition.to.name)}, but it could not be read back. ${after.problem}`,
        }
      : reportMove(issue, after, transition, changes);
  if (!draft) return report;
  const delivery = await settle(deliver(jira, draft, wentWithMove));
  if (delivery instanceof ToolError)
    return { text: `${report.text}\nBut its comment is not confirmed. ${delivery.message}`, failed: true };
  return { ...report, text: `${report.text}\n${delivery}` };
}
