import { defineTool, HttpError } from "@deskmcp/core";
import * as z from "zod";
import type { Dataset } from "../api/model.ts";
import { fold } from "../lookup/names.ts";
import type { RagflowContext } from "../services.ts";
import { name } from "./arguments.ts";
import { renderDatasets } from "./list-datasets.ts";

export const createDataset = defineTool({
  name: "create_dataset",
  effect: "write",
  description: "Create an empty dataset. Use when documents fit no existing one.",
  input: {
    name: name.refine((text) => Buffer.byteLength(text) <= 128, "must be at most 128 bytes (42 Chinese characters)"),
    description: z.string().optional(),
    embedding_model: name.optional().describe("model@provider"),
  },
  run: (wanted, { api, datasets, inTurn }: RagflowContext) =>
    inTurn("datasets", async () => {
      const namesakes = async (): Promise<Dataset[]> =>
        (await datasets.fresh()).filter((each) => fold(each.name) === fold(wanted.name));
      // RAGFlow would make a second one, called "name(1)".
      const existing = await namesakes();
      if (existing.length > 0) return `Nothing was created: this dataset already exists.\n${renderDatasets(existing)}`;
      try {
        return `Created:\n${renderDatasets([await api.createDataset(wanted)])}`;
      } catch (error) {
        const landed = error instanceof HttpError && error.mayHaveLanded ? await namesakes().catch(() => []) : [];
        if (landed.length === 0) throw error;
        return `Created:\n${renderDatasets(landed)}`;
      } finally {
        datasets.forget();
      }
    }),
});
