import { basename } from "node:path";
import { count, inline, ToolError } from "@deskmcp/core";
import type { Dataset } from "../api/model.ts";
import { allDocuments } from "../lookup/documents.ts";
import type { RagflowContext } from "../services.ts";
import { collect } from "./collect.ts";
import { deleteAll } from "./deleting.ts";
import { type MarkedDocument, takeInventory } from "./inventory.ts";
import { type Outcome, outcomeOfParsing } from "./outcome.ts";
import { awaitParsing, needsParsing } from "./parsing.ts";
import { end, type Job, plan } from "./plan.ts";
import { findPrunable } from "./prune.ts";
import { retireOutdated } from "./retire.ts";
import { type Sending, send } from "./send.ts";

export interface SyncRequest {
  paths: string[];
  replace: boolean;
  prune: boolean;
  dryRun: boolean;
  /** The times after which nothing more is sent, and parsing is no longer waited for. */
  sendUntil: number;
  waitUntil: number;
}

function plannedOutcome({ file, document, outdated }: Job): Outcome {
  const name = file.shown;
  if (outdated.length > 0) return { name, state: "to replace" };
  if (!document) return { name, state: "to upload" };
  if (needsParsing(document)) return { name, state: "to parse" };
  return document.state === "searchable" ? { name, state: "unchanged" } : outcomeOfParsing(name, document);
}

function outcomeOf(job: Job): Outcome {
  const { name, state, detail } = job.outcome ?? plannedOutcome(job);
  const storedAs = job.document?.name ?? (state === "to upload" ? job.name : undefined);
  const isWaiting = job.outcome && job.outdated.length > 0 && job.document?.state !== "searchable";
  const details = [
    detail,
    storedAs && storedAs !== basename(name) && `as ${inline(storedAs)}`,
    isWaiting && "the earlier copy stays until this one is searchable",
    ...job.notes,
  ];
  return { name, state, detail: details.filter(Boolean).join("; ") || undefined };
}

async function carryOut(
  context: RagflowContext,
  sending: Omit<Sending, "onSent">,
  jobs: Job[],
  waitUntil: number,
): Promise<void> {
  const open = (): Job[] => jobs.filter(({ outcome }) => !outcome);
  const settled = new Set(
    open().filter(({ document, outdated }) => document?.state === "searchable" && outdated.length === 0),
  );
  const unsent = open().filter(({ document, needsMark }) => !document || needsMark || needsParsing(document));
  let sent = 0;
  const run: Sending = {
    ...sending,
    onSent(files): void {
      sent += files;
      context.progress(sent, unsent.length * 2, "Uploading");
    },
  };
  await send(run, unsent);

  const documents = open().flatMap((job) => (job.document && !settled.has(job) ? [job.document] : []));
  const standings = await awaitParsing(run.api, run.datasetId, documents, {
    deadline: waitUntil,
    progress: (done, total = 0, message) => context.progress(sent + done, sent + total, message),
  });
  for (const job of open()) {
    const standing = job.document && standings.get(job.document.id);
    if (standing instanceof ToolError) end(job, "failed", standing.message);
    else if (standing) Object.assign(job, { document: standing, outcome: outcomeOfParsing(job.file.shown, standing) });
  }
  await retireOutdated(run, jobs);
}

async function pruneDocuments(
  context: RagflowContext,
  dataset: Dataset,
  prunable: MarkedDocument[],
  dryRun: boolean,
): Promise<Outcome[]> {
  const problems = await deleteAll(context.api, dataset.id, dryRun ? [] : prunable.map(({ document }) => document));
  return prunable.map(({ document, mark: { path: name } }): Outcome => {
    const problem = problems.get(document.id);
    if (problem) return { name, state: "failed", detail: `its file is gone, but not its document: ${problem}` };
    return { name, state: dryRun ? "to delete" : "deleted", detail: "its file is gone" };
  });
}

/** Brings a dataset into line with local files. Cut off at any step, it leaves what the next run can finish. */
export async function sync(
  context: RagflowContext,
  dataset: Dataset,
  request: SyncRequest,
): Promise<{ outcomes: Outcome[]; notes: string[] }> {
  const { api, files, projectName } = context;
  const [sources, documents] = await Promise.all([
    collect(files, request.paths, projectName),
    allDocuments(api, dataset.id),
  ]);
  const inventory = takeInventory(documents);
  const target = { api, datasetId: dataset.id, inventory };
  const jobs = await plan({ ...target, replace: request.replace }, sources.files);
  if (!request.dryRun) await carryOut(context, { ...target, deadline: request.sendUntil }, jobs, request.waitUntil);

  const prunable = await findPrunable(sources, inventory);
  const pruned = request.prune ? await pruneDocuments(context, dataset, prunable, request.dryRun) : [];
  const outcomes = [...sources.rejected, ...jobs.map(outcomeOf), ...pruned];
  const notes = [
    request.dryRun && "This was a dry run: nothing was changed.",
    outcomes.some(({ state }) => state === "still parsing") &&
      "Parsing goes on in RAGFlow. Call again to wait for it and finish.",
    sources.ignored > 0 && `.gitignore left out ${count(sources.ignored, "file or folder", "files or folders")}.`,
    request.prune && sources.folders.length === 0 && "Nothing was pruned: prune needs a folder or glob that exists.",
    !request.prune &&
      prunable.length > 0 &&
      `${count(prunable.length, "document")} outlived ${prunable.length === 1 ? "its file" : "their files"}; prune (needs --allow-delete) removes such documents.`,
  ];
  return { outcomes, notes: notes.filter((note) => note !== false) };
}
