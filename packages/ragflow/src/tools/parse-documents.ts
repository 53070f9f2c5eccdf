import { defineTool, ToolError, type ToolReply } from "@deskmcp/core";
import * as z from "zod";
import type { Document } from "../api/model.ts";
import { allDocuments, findEach } from "../lookup/documents.ts";
import { renderReport } from "../render/report.ts";
import type { RagflowContext } from "../services.ts";
import { type Outcome, outcomeOfParsing } from "../sync/outcome.ts";
import { awaitParsing, needsParsing, startParsing } from "../sync/parsing.ts";
import { datasetId, names, secondsFromNow, usualWait, waitSeconds } from "./arguments.ts";
import { writeTo } from "./writing.ts";

export const parseDocuments = defineTool({
  name: "parse_documents",
  effect: "write",
  overwrites: true,
  description: "Parse unparsed and failed documents, and wait. Use to retry after a failure's cause is fixed.",
  input: {
    dataset_id: datasetId,
    documents: names
      .min(1, "must name a document, or be left out")
      .optional()
      .describe("Names or ids; default all that need it"),
    reparse: z.boolean().optional().describe("Also named finished ones, discarding their chunks"),
    wait_seconds: waitSeconds,
  },
  async run({ dataset_id, documents, reparse, wait_seconds }, context: RagflowContext): Promise<ToolReply> {
    if (reparse && !documents) throw new ToolError("reparse discards chunks, so it needs documents.", "Name them.");
    const { api, progress } = context;
    const deadline = secondsFromNow(wait_seconds ?? usualWait(context));

    return writeTo(context, dataset_id, async (dataset) => {
      const chosen = documents
        ? (await findEach(api, [dataset], documents)).map(({ document }) => document)
        : (await allDocuments(api, dataset.id)).filter((each) => needsParsing(each) || each.state === "parsing");
      const busy = chosen.filter(({ state }) => state === "parsing");
      const wanted = chosen.filter((each) => needsParsing(each) || (reparse && each.state !== "parsing"));
      const started = await startParsing(api, dataset.id, wanted);
      const running = [...started.values()].filter((each): each is Document => !(each instanceof ToolError));
      const finished = await awaitParsing(api, dataset.id, [...busy, ...running], { deadline, progress });

      const outcomes = chosen.map(({ id, name }): Outcome => {
        const standing = finished.get(id) ?? started.get(id);
        if (!standing)
          return {
            name,
            state: "unchanged",
            detail: "already parsed; reparse: true discards its chunks and starts over",
          };
        return standing instanceof ToolError
          ? { name, state: "failed", detail: standing.message }
          : outcomeOfParsing(name, standing);
      });
      return renderReport(dataset, outcomes);
    });
  },
});
