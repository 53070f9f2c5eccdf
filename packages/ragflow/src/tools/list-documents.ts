import { defineTool, inline } from "@deskmcp/core";
import * as z from "zod";
import type { Api } from "../api/api.ts";
import { type Dataset, DOCUMENT_STATES, type DocumentState, PAGE_SIZE } from "../api/model.ts";
import { readPages } from "../api/paging.ts";
import { chooseDataset } from "../lookup/datasets.ts";
import { renderDocuments } from "../render/documents.ts";
import type { RagflowContext } from "../services.ts";
import { datasetId, name } from "./arguments.ts";

const SHOWN = 50;

interface Selection {
  name?: string;
  state?: DocumentState;
  start: number;
}

export async function listDocumentsOf(
  api: Api,
  dataset: Dataset,
  { name: keywords, state, start }: Selection,
): Promise<string> {
  const narrowing = `${keywords ? ` named like ${inline(keywords)}` : ""}${state ? ` in state ${state}` : ""}`;
  if (state) {
    // RAGFlow's own state filter takes different words on each release, and knows nothing of empty documents.
    const { items } = await readPages((page) => api.documents(dataset.id, { page, keywords }));
    const found = items.filter((document) => document.state === state);
    return renderDocuments(dataset, {
      documents: found.slice(start - 1, start - 1 + SHOWN),
      start,
      total: found.length,
      narrowing,
    });
  }
  const skipped = (start - 1) % PAGE_SIZE;
  const { items, total } = await api.documents(dataset.id, { page: Math.ceil(start / PAGE_SIZE), keywords });
  const documents = items.slice(skipped, skipped + SHOWN);
  return renderDocuments(dataset, { documents, start, total: total ?? start - 1 - skipped + items.length, narrowing });
}

export const listDocuments = defineTool({
  name: "list_documents",
  effect: "read",
  description: "List a dataset's documents with state and metadata. Use to see what is there, or why parsing failed.",
  input: {
    dataset_id: datasetId,
    name: name.optional().describe("Part of a name"),
    state: z.enum(DOCUMENT_STATES).optional(),
    start: z.int().min(1).default(1),
  },
  run: ({ dataset_id, ...selection }, { api, datasets, configuredDataset }: RagflowContext) =>
    datasets.using((all) => listDocumentsOf(api, chooseDataset(all, dataset_id, configuredDataset), selection)),
});
