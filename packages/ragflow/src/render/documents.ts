import { count, excerpt, fitItems, inline, row, table } from "@deskmcp/core";
import type { Dataset, Document } from "../api/model.ts";
import { describeMetadata } from "./chunks.ts";

/** Why a document is not searchable, where its state alone does not say. */
export function reasonFor({ state, progress, message }: Document): string | undefined {
  if (state === "failed") return excerpt(message) || "RAGFlow gave no reason";
  if (state === "parsing")
    return `${Math.floor(Math.max(progress, 0) * 100)}%${message && `: ${excerpt(message, 120)}`}`;
  if (state === "empty") return "parsing finished with no chunks, so RAGFlow found no text in it";
  return undefined;
}

export interface Listing {
  /** From `start` on. */
  documents: Document[];
  start: number;
  total: number;
  /** How the list was narrowed, in words. */
  narrowing?: string;
}

export function renderDocuments(dataset: Dataset, { documents, start, total, narrowing = "" }: Listing): string {
  const heading = `${count(total, "document")}${narrowing} in ${inline(dataset.name)}`;
  if (documents.length === 0) return `${heading}${total > 0 ? `, so none from ${start} on` : ""}.`;
  const rows = documents.map((document) => {
    const notes = [reasonFor(document), describeMetadata(document.name, document.metadata)].filter(Boolean).join(" | ");
    return row([document.name, document.state, document.chunkCount, document.id, notes || undefined]);
  });
  const shown = fitItems(rows);
  const next = start + shown.length;
  const more = next <= total ? `\n${total - next + 1} more: call list_documents with start ${next}.` : "";
  return `${heading}, newest first:\n${table(["name", "state", "chunks", "id", "notes"], shown)}${more}`;
}
