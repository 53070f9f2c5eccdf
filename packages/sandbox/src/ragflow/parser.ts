import { chunksOf, type Store, type StoredDataset, type StoredDocument, suffixOf } from "./store.ts";

const ACCEPTED_BUT_UNPARSEABLE = new Set("xml yml ini rtf wps hlp numbers key".split(" "));

export function isParsing(document: StoredDocument): boolean {
  return document.state === "queued" || document.state === "running";
}

export function startParsing(document: StoredDocument): void {
  Object.assign(document, { state: "queued", chunks: [], error: undefined, parseStartedAt: Date.now() });
}

export function stopParsing(document: StoredDocument): void {
  Object.assign(document, { state: "cancelled", chunks: [], parseStartedAt: undefined });
}

/** Brings every document up to the present. It runs before each request, so the stand-in needs no timers. */
export function advanceParsing(store: Store): void {
  for (const dataset of store.datasets) {
    for (const document of dataset.documents) {
      if (!isParsing(document) || document.parseStartedAt === undefined) continue;
      const elapsed = Date.now() - document.parseStartedAt;
      if (elapsed >= store.parseMs / 2) document.state = "running";
      if (elapsed >= store.parseMs) finish(store, dataset, document);
    }
  }
}

function finish(store: Store, dataset: StoredDataset, document: StoredDocument): void {
  const outcome = ACCEPTED_BUT_UNPARSEABLE.has(suffixOf(document.name))
    ? { fail: "file type not supported yet(pdf, xlsx, doc, docx, txt supported)" }
    : store.parseOutcome(document);
  if (outcome === "hang") return;
  if (typeof outcome === "object") {
    Object.assign(document, { state: "failed", error: outcome.fail });
    return;
  }
  Object.assign(document, { state: "done", chunks: outcome === "finish" ? chunksOf(dataset, document) : [] });
}
