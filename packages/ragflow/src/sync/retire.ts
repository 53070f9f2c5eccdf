import { asFailure, inline } from "@deskmcp/core";
import pLimit from "p-limit";
import type { Document } from "../api/model.ts";
import { fold } from "../lookup/names.ts";
import { deleteAll } from "./deleting.ts";
import { withoutMark } from "./mark.ts";
import { namesFor, withoutNumber } from "./names.ts";
import { end, type Job } from "./plan.ts";
import { inheritedMetadata, type Sending } from "./send.ts";

const UPDATES_AT_ONCE = 8;
/** Renaming is cosmetic and the next call does it too, so it stops this long after the deadline. */
const GRACE_MS = 8_000;

/** Carries over what the user added to an earlier copy while its replacement was being parsed. */
async function keepMetadata({ api, datasetId }: Sending, job: Job, document: Document): Promise<void> {
  const meta_fields = { ...withoutMark(inheritedMetadata(job)), ...document.metadata };
  if (Object.keys(meta_fields).length === Object.keys(document.metadata).length) return;
  await api.updateDocument(datasetId, document.id, { meta_fields }).catch((error: unknown) => {
    end(
      job,
      "failed",
      `the earlier copy stays, as its metadata could not be carried over: ${asFailure(error).message}`,
    );
  });
}

/** A replacement is uploaded as `leave(1).md`, and becomes `leave.md` when that name is free. */
async function takeOverName(
  { api, datasetId, inventory, deadline }: Sending,
  job: Job,
  document: Document,
): Promise<void> {
  const name = withoutNumber(document.name);
  const natural = namesFor(job.file.path);
  const isOwed =
    [...natural, ...job.outdated.map((copy) => copy.name)].includes(name) && !natural.includes(document.name);
  if (!isOwed || inventory.names.has(fold(name)) || Date.now() > deadline + GRACE_MS) return;
  inventory.names.add(fold(name));
  const failure = await api.updateDocument(datasetId, document.id, { name }).catch(asFailure);
  if (failure) job.notes.push(`it could not be renamed to ${inline(name)}: ${failure.problem}`);
  else job.document = { ...document, name };
}

/** Finishes the jobs whose documents are searchable: only now do their earlier copies go. */
export async function retireOutdated(sending: Sending, jobs: Job[]): Promise<void> {
  const ready = (): Job[] =>
    jobs.filter(({ document, outcome }) => document?.state === "searchable" && outcome?.state !== "failed");
  const forEachReady = (step: typeof keepMetadata): Promise<unknown> =>
    pLimit(UPDATES_AT_ONCE).map(ready(), (job) => job.document && step(sending, job, job.document));

  await forEachReady(keepMetadata);
  const problems = await deleteAll(
    sending.api,
    sending.datasetId,
    ready().flatMap(({ outdated }) => outdated),
  );
  for (const job of ready().filter(({ outdated }) => outdated.length > 0)) {
    const problem = job.outdated.map(({ id }) => problems.get(id)).find(Boolean);
    if (problem)
      end(job, "failed", `it is searchable, but its earlier copy may be too: ${problem} Call again to finish.`);
    else {
      for (const { name } of job.outdated) sending.inventory.names.delete(fold(name));
      job.notes.push("replaced the earlier copy");
    }
  }
  await forEachReady(takeOverName);
}
