import { extname } from "node:path";
import { asFailure, errorCode, inline, isWebPage, ToolError } from "@deskmcp/core";
import type { Api } from "../api/api.ts";
import type { Document } from "../api/model.ts";
import { fold } from "../lookup/names.ts";
import type { SourceFile } from "./collect.ts";
import type { Inventory, MarkedDocument } from "./inventory.ts";
import { claimOn, compareProjects } from "./mark.ts";
import { namesFor, takeName } from "./names.ts";
import type { Outcome } from "./outcome.ts";

/** Of two files of one name and size, this much is compared. */
const LARGEST_COMPARED = 16_000_000;

/** The work for one file. Each stage fills in more, until it has an outcome. */
export interface Job {
  file: SourceFile;
  /** The name to upload it under. */
  name: string;
  /** The document that holds the file's present content, once there is one. */
  document?: Document;
  needsMark: boolean;
  /** The document was there before us. */
  isAdopted: boolean;
  /** Earlier copies, to delete once `document` is searchable. */
  outdated: Document[];
  notes: string[];
  outcome?: Outcome;
}

export interface Planning {
  api: Api;
  datasetId: string;
  inventory: Inventory;
  replace: boolean;
}

export function end(job: Job, state: Outcome["state"], detail?: string): Job {
  job.outcome = { name: job.file.shown, state, detail };
  return job;
}

/** Prefers a copy that is searchable, or soon will be. */
function bestCopy(copies: MarkedDocument[], { sha256 }: SourceFile): Document | undefined {
  const equal = copies.filter(({ mark }) => mark.sha256 === sha256).map(({ document }) => document);
  return (
    equal.find(({ chunkCount, state }) => chunkCount > 0 && state !== "failed") ??
    equal.find(({ state }) => state === "parsing") ??
    equal[0]
  );
}

async function hasSameBytes({ api, datasetId }: Planning, document: Document, file: SourceFile): Promise<boolean> {
  if (document.size !== file.entry.size) return false;
  const reply = await api.download(datasetId, document.id, LARGEST_COMPARED);
  const { bytes } = reply;
  if (bytes.length !== Math.min(document.size, LARGEST_COMPARED)) {
    throw new ToolError(`RAGFlow sent ${isWebPage(reply) ? "a web page" : "something else"} in place of its bytes.`);
  }
  return startsWith(file.entry.open(), bytes).catch((error: unknown) => {
    throw new ToolError(`the file cannot be read (${errorCode(error)}).`);
  });
}

async function startsWith(stream: AsyncIterable<Buffer>, bytes: Buffer): Promise<boolean> {
  let at = 0;
  for await (const chunk of stream) {
    const theirs = bytes.subarray(at, at + chunk.length);
    if (!theirs.equals(chunk.subarray(0, theirs.length))) return false;
    at += chunk.length;
    if (at >= bytes.length) return true;
  }
  return false;
}

/** Finds the file among unmarked documents: left by a call that was cut off, or uploaded by other means. */
async function adopt(planning: Planning, job: Job, names: string[]): Promise<void> {
  const { unmarked, claimed } = planning.inventory;
  const namesakes = [...new Set(names.flatMap((name) => unmarked.get(fold(name)) ?? []))];
  for (const document of namesakes) {
    if (claimed.has(document) || !(await hasSameBytes(planning, document, job.file)) || claimed.has(document)) continue;
    claimed.add(document);
    // We mark before we parse, so anything more than a bare upload is someone else's work.
    const isAdopted = document.state !== "unparsed" || Object.keys(document.metadata).length > 0;
    Object.assign(job, { document, needsMark: true, isAdopted });
    return;
  }
  const [namesake] = namesakes.filter((document) => !claimed.has(document) && document.chunkCount > 0);
  if (namesake && job.outdated.length === 0)
    job.notes.push(`${inline(namesake.name)} stays too: it was uploaded by other means`);
}

async function planFile(planning: Planning, file: SourceFile): Promise<Job> {
  const { inventory, replace } = planning;
  const job: Job = { file, name: "", needsMark: false, isAdopted: false, outdated: [], notes: [] };
  const samePath = inventory.marked.get(file.path) ?? [];
  const related = (relation: string): MarkedDocument[] =>
    samePath.filter(({ mark }) => compareProjects(file.project.id, mark.project) === relation);
  const ours = related("same");
  const copies = ours.map(({ document }) => document);
  const names = namesFor(file.path);

  job.document = bestCopy(ours, file) ?? (ours.length === 0 ? bestCopy(related("unsure"), file) : undefined);
  if (!job.document && [file.path, ...names].some((name) => inventory.unreadable.has(fold(name)))) {
    return end(job, "failed", "its copy in RAGFlow has a mark that this release cannot read; upgrade deskmcp-ragflow");
  }
  // A newest copy that matches the file is a replacement that was asked for earlier, and is finished now.
  if (replace || job.document === copies[0]) job.outdated = copies.filter((copy) => copy !== job.document);
  if (job.document) return job;
  if (copies.some(({ state }) => state === "disabled"))
    return end(job, "skipped", "it changed, but its copy is disabled in RAGFlow");
  if (copies.length > 0 && !replace)
    return end(job, "skipped", "it changed; replace: true swaps the earlier copy for it");

  const [stranger] = copies.length === 0 ? samePath : [];
  if (stranger) {
    const claim = inline(claimOn(stranger.mark.project));
    job.notes.push(`another project has this path too; if it is this one, moved, set RAGFLOW_PROJECT=${claim}`);
  }
  try {
    await adopt(planning, job, [...names, ...names.map((name) => `${name}.txt`), ...copies.map(({ name }) => name)]);
  } catch (error) {
    return end(
      job,
      "failed",
      `a document that may be this file could not be compared with it: ${asFailure(error).message}`,
    );
  }
  return job;
}

/** Decides what each file needs, and changes nothing. */
export async function plan(planning: Planning, files: SourceFile[]): Promise<Job[]> {
  const jobs = await Promise.all(files.map((file) => planFile(planning, file)));
  const uses = new Map<string, number>();
  for (const [name = ""] of files.map(({ path }) => namesFor(path)))
    uses.set(fold(name), (uses.get(fold(name)) ?? 0) + 1);

  for (const job of jobs.filter(({ document, outcome }) => !document && !outcome)) {
    const names = namesFor(job.file.path);
    const [plain = ""] = names;
    const earlier = job.outdated.at(-1)?.name;
    // Of two files called index.md, neither gets the name that would not say which it is.
    const telling = names.length > 1 && uses.get(fold(plain)) !== 1 ? names.slice(1) : names;
    job.name = takeName(earlier && extname(earlier) === extname(plain) ? [earlier] : telling, planning.inventory.names);
  }
  return jobs;
}
