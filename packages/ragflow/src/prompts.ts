import { definePrompt, quote } from "@deskmcp/core";
import * as z from "zod";
import { completeDataset } from "./resources.ts";

export const ask = definePrompt({
  name: "ask",
  description: "Answer a question from the documents, with citations.",
  // No second argument: a host that splits the line at spaces would fill it with the question's second word.
  input: { question: z.string().trim().min(1).describe("What you want to know") },
  render: ({ question }) =>
    [
      `Answer this from the documents in RAGFlow: ${question}`,
      ...(/\s/.test(question)
        ? []
        : ["That may be only the first word. If the command that I typed has more, use all of it."]),
      "Call search_chunks, with other words too if the first hits are weak, and read_document where a hit needs its surroundings.",
      "Cite the document after each claim, with the page when the hit shows one.",
      "If the documents do not say, tell me so and where you looked. Do not fill the gap from memory.",
    ].join("\n"),
});

export const syncDocs = definePrompt({
  name: "sync_docs",
  description: "Bring a dataset up to date with a local folder.",
  input: {
    folder: z.string().trim().default("docs").describe("The folder; docs if left out"),
    dataset: z.string().trim().optional().describe("The dataset's name"),
  },
  needsTools: ["upload_documents"],
  complete: { dataset: completeDataset },
  render({ folder, dataset }): string {
    const wasSplit = /^["'][^"']*$/.test(folder);
    const target = wasSplit
      ? "the folder and dataset in the command as I typed it (the host split it at spaces)"
      : `file_paths [${quote(folder)}]${dataset ? ` and dataset_id ${quote(dataset)}` : ""}`;
    return [
      `Bring RAGFlow up to date: call upload_documents with ${target}, replace: true and dry_run: true, and show me the plan.`,
      "Then call it without dry_run, and again while files are still parsing or were not sent.",
      "If documents have outlived their files, ask me before using prune.",
      "Finish with what changed, and the reason for each file that failed or was skipped.",
    ].join("\n");
  },
});
