import { isParsing, startParsing, stopParsing } from "./parser.ts";
import { chunkRecord, documentRecord } from "./records.ts";
import {
  type Answer,
  type Call,
  datasetOf,
  documentOf,
  notFound,
  ok,
  pageOf,
  pythonList,
  type Route,
  refusal,
  stringsOf,
} from "./route.ts";
import type { Release } from "./store.ts";

const IMAGE = Buffer.from("/9j/4GZha2U=", "base64");

function parse(call: Call): Response {
  const dataset = datasetOf(call);
  if (dataset.pipelineId && call.release === "0.27") {
    return refusal(101, "Datasets configured with an ingestion pipeline must use `/documents/ingest`.");
  }
  const ids = stringsOf(call.body.document_ids);
  if (ids.length === 0) return refusal(102, "`document_ids` is required");
  const unknown: string[] = [];
  for (const id of ids) {
    const document = dataset.documents.find((candidate) => candidate.id === id);
    if (!document) unknown.push(id);
    else if (isParsing(document)) return refusal(102, "Can't parse document that is currently being processed");
    else startParsing(document);
  }
  return unknown.length > 0 ? refusal(102, `Documents not found: ${pythonList(unknown)}`) : ok();
}

function parseByPipeline(call: Call): Response {
  const ids = stringsOf(call.body.document_ids);
  const startable = datasetOf(call).documents.filter(
    (document) =>
      ids.includes(document.id) && !isParsing(document) && (call.release !== "1.0" || document.state !== "done"),
  );
  startable.forEach(startParsing);
  return ok({ success_count: startable.length }, { message: "success" });
}

function stop(call: Call): Response {
  const ids = stringsOf(call.body.document_ids);
  if (ids.length === 0) return refusal(102, "`document_ids` is required");
  for (const document of datasetOf(call).documents.filter(({ id }) => ids.includes(id))) {
    if (isParsing(document)) stopParsing(document);
    else if (call.release === "0.24") return refusal(102, "Can't stop parsing document with progress at 0 or 1");
    else {
      const data = { error_code: "DOC_STOP_PARSING_INVALID_STATE" };
      return refusal(102, "Can't stop parsing document that has not started or already completed", { data });
    }
  }
  return ok();
}

function list(call: Call): Response {
  const { query, release } = call;
  const [dataset, document] = [datasetOf(call), documentOf(call)];
  const id = release === "1.0" ? null : query.get("id");
  const found = document.chunks.filter((chunk) => (id ?? chunk.id) === chunk.id);
  if (id && found.length === 0) return refusal(release === "0.24" ? 404 : 102, `Chunk not found: ${dataset.id}/${id}`);
  const page = pageOf(found, release, query.get("page"), query.get("page_size"));
  return ok({
    chunks: page.map((chunk) => chunkRecord(release, dataset, document, chunk)),
    doc: release === "1.0" ? undefined : documentRecord(release, dataset, document),
    total: found.length,
  });
}

function image({ datasets, params, release }: Call): Response {
  const documents = datasets.flatMap((dataset) => dataset.documents);
  if (!documents.some(({ chunks }) => chunks.some(({ imageId }) => imageId === params.image))) {
    return refusal(102, "Image not found.");
  }
  return new Response(IMAGE, { headers: { "content-type": release === "0.24" ? "image/JPEG" : "image/jpeg" } });
}

function onlyOn(releases: Release[], answer: Answer): Answer {
  return (call) => (releases.includes(call.release) ? answer(call) : notFound(call.request));
}

export const chunkRoutes: Route[] = [
  ["post", "/api/v1/datasets/:dataset/chunks", parse],
  ["delete", "/api/v1/datasets/:dataset/chunks", onlyOn(["0.24", "0.27"], stop)],
  ["post", "/api/v1/datasets/:dataset/documents/parse", onlyOn(["0.27", "1.0"], parseByPipeline)],
  ["post", "/api/v1/datasets/:dataset/documents/stop", onlyOn(["0.27", "1.0"], stop)],
  ["get", "/api/v1/datasets/:dataset/documents/:document/chunks", list],
  ["get", "/api/v1/documents/images/:image", onlyOn(["0.27", "1.0"], image)],
  ["get", "/v1/document/image/:image", onlyOn(["0.24"], image)],
];
