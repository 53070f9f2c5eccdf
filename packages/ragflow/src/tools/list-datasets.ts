import { count, defineTool, excerpt, fitItems, inline, row, table } from "@deskmcp/core";
import type { Dataset } from "../api/model.ts";
import { fold } from "../lookup/names.ts";
import type { RagflowContext } from "../services.ts";
import { name } from "./arguments.ts";

export function renderDatasets(datasets: Dataset[]): string {
  const rows = datasets.map(({ name, id, documentCount, chunkCount, embeddingModel, description }) =>
    row([name, id, documentCount, chunkCount, embeddingModel, excerpt(description, 200) || undefined]),
  );
  const shown = fitItems(rows);
  const left = rows.length - shown.length;
  const more = left > 0 ? `\n${count(left, "more dataset")}: give part of a name to see fewer.` : "";
  return table(["name", "id", "documents", "chunks", "embedding model", "description"], shown) + more;
}

export const listDatasets = defineTool({
  name: "list_datasets",
  effect: "read",
  description: "List datasets with their sizes. Use to see what exists; searching does not need it.",
  input: { name: name.optional().describe("Part of a name") },
  async run({ name: part = "" }, { datasets }: RagflowContext): Promise<string> {
    const all = await datasets.fresh();
    const found = all.filter((dataset) => fold(dataset.name).includes(fold(part)));
    if (found.length > 0) return renderDatasets(found);
    return all.length === 0
      ? "This key sees no datasets."
      : `None of ${count(all.length, "dataset")} has ${inline(part)} in its name.`;
  },
});
