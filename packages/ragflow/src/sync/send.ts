import { asFailure, HttpError, ToolError } from "@deskmcp/core";
import pLimit from "p-limit";
import type { Api } from "../api/api.ts";
import { hasStatus, isRefusal, NO_PERMISSION, UNSUPPORTED_TYPE } from "../api/failures.ts";
import type { Document, Metadata } from "../api/model.ts";
import { readPages } from "../api/paging.ts";
import type { Inventory } from "./inventory.ts";
import { withMark } from "./mark.ts";
import { takeName, withoutNumber } from "./names.ts";
import { needsParsing, startParsing } from "./parsing.ts";
import { end, type Job } from "./plan.ts";

const BATCH_FILES = 50;
const BATCH_BYTES = 8_000_000;
const BATCHES_AT_ONCE = 2;
const MARKS_AT_ONCE = 4;

export interface Sending {
  api: Api;
  datasetId: string;
  inventory: Inventory;
  /** No batch starts after this time. */
  deadline: number;
  onSent(files: number): void;
  /** Why nothing more is tried. */
  halted?: string;
}

function inBatches(jobs: Job[]): Job[][] {
  const batches: Job[][] = [];
  let bytes = 0;
  for (const job of jobs) {
    const size = job.document ? 0 : job.file.entry.size;
    const last = batches.at(-1);
    const fits = last && last.length < BATCH_FILES && bytes + size <= BATCH_BYTES;
    if (fits) last.push(job);
    else batches.push([job]);
    bytes = fits ? bytes + size : size;
  }
  return batches;
}

/** A service that has stopped answering would cost a timeout for every file that is left. */
function noteOutage(sending: Sending, error: ToolError): void {
  if (error instanceof HttpError && !error.reply) sending.halted ??= error.problem;
}

/** Looks for what a failed upload stored all the same: new, unmarked documents of the right name and size. */
async function findLanded({ api, datasetId, inventory }: Sending, jobs: Job[]): Promise<void> {
  const { items } = await readPages(
    (page) => api.documents(datasetId, { page }),
    (newest) => newest.some(({ id }) => inventory.ids.has(id)),
  );
  const fresh = items.filter(({ id, metadata }) => !inventory.ids.has(id) && Object.keys(metadata).length === 0);
  for (const job of jobs) {
    job.document = fresh.find(({ name, size }) => name === job.name && size === job.file.entry.size);
  }
}

/** RAGFlow answers in the order of the files, and changes a name that has come into use meanwhile. */
function assign(jobs: Job[], stored: Document[]): void {
  if (stored.length !== jobs.length) throw new ToolError("RAGFlow's reply to the upload does not list every file.");
  const renamed = stored.filter(({ name }) => !jobs.some((job) => job.name === name));
  const isInOrder = jobs.every((job, index) => withoutNumber(job.name) === withoutNumber(stored[index]?.name ?? ""));
  for (const [index, job] of jobs.entries()) {
    job.document = isInOrder ? stored[index] : (stored.find(({ name }) => name === job.name) ?? renamed.shift());
  }
}

/** Sends a file again only when RAGFlow has said that it did not take it. */
async function upload(sending: Sending, jobs: Job[]): Promise<void> {
  const parts = jobs.map(({ name, file: { entry } }) => ({ filename: name, size: entry.size, open: entry.open }));
  const failure = await sending.api
    .upload(sending.datasetId, parts)
    .then((stored) => assign(jobs, stored))
    .catch(asFailure);
  if (!failure) return;

  const lookup = await findLanded(sending, jobs).catch(asFailure);
  const missing = jobs.filter(({ document }) => !document);
  const wasTurnedDown = !lookup && (isRefusal(failure) || hasStatus(failure, 413));
  if (missing.length > 0) noteOutage(sending, failure);
  for (const job of missing) {
    // An older release takes fewer kinds of text file.
    const mayGoAsText = isRefusal(failure, UNSUPPORTED_TYPE) && job.file.isText && !job.name.endsWith(".txt");
    if (wasTurnedDown && jobs.length === 1 && mayGoAsText)
      job.name = takeName([`${job.name}.txt`], sending.inventory.names);
    else if (!wasTurnedDown || jobs.length === 1 || sending.halted) {
      end(job, "failed", wasTurnedDown ? failure.message : `${failure.problem} Call again: nothing is stored twice.`);
      continue;
    }
    await upload(sending, [job]);
  }
}

/** The user's own metadata on the earlier copies, with the newest value of each key. */
export function inheritedMetadata({ outdated }: Job): Metadata {
  return Object.assign({}, ...outdated.map(({ metadata }) => metadata).toReversed());
}

async function mark(sending: Sending, job: Job, document: Document): Promise<void> {
  if (sending.halted) return void end(job, "failed", `stored, but not parsed: ${sending.halted} Call again to finish.`);
  const { file, isAdopted } = job;
  const own = { ...inheritedMetadata(job), ...document.metadata };
  const meta_fields = withMark(own, { project: file.project.id, path: file.path, sha256: file.sha256, isAdopted });
  const method = job.outdated[0]?.chunkMethod;
  const chunk_method = document.state === "unparsed" && method !== document.chunkMethod ? method : undefined;
  try {
    await sending.api.updateDocument(sending.datasetId, document.id, { meta_fields, chunk_method });
    job.document = { ...document, metadata: meta_fields };
  } catch (error) {
    const failure = asFailure(error);
    noteOutage(sending, failure);
    if (isRefusal(failure, NO_PERMISSION))
      job.notes.push("only the dataset's owner can mark it, so it cannot be replaced or pruned");
    else end(job, "failed", `stored, but not marked: ${failure.problem} Call again to finish.`);
  }
}

async function sendBatch(sending: Sending, jobs: Job[]): Promise<void> {
  const stop = sending.halted ?? (Date.now() > sending.deadline ? "time ran out." : undefined);
  if (stop) return void jobs.map((job) => end(job, "failed", `not sent to RAGFlow: ${stop} Call again to go on.`));

  const unsent = jobs.filter(({ document }) => !document);
  if (unsent.length > 0) await upload(sending, unsent);
  // Marked before it is parsed, so that a document that searches can find is one that the next call knows.
  const unmarked = jobs.filter((job) => job.needsMark || unsent.includes(job));
  await pLimit(MARKS_AT_ONCE).map(unmarked, (job) => job.document && mark(sending, job, job.document));

  const live = jobs.filter(({ outcome }) => !outcome);
  const unparsed = live.flatMap(({ document }) => (document && needsParsing(document) ? [document] : []));
  const results = await startParsing(sending.api, sending.datasetId, unparsed);
  for (const job of live) {
    const result = job.document && results.get(job.document.id);
    if (result instanceof ToolError) end(job, "failed", `stored, but parsing did not start: ${result.message}`);
    else if (result) job.document = result;
  }
  sending.onSent(jobs.length);
}

/** Uploads, marks and starts parsing, as far as each job needs. */
export async function send(sending: Sending, jobs: Job[]): Promise<void> {
  await pLimit(BATCHES_AT_ONCE).map(inBatches(jobs), (batch) => sendBatch(sending, batch));
}
