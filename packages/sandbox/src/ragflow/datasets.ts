import { datasetRecord, tenantOf } from "./records.ts";
import { type Call, datasetOf, invalidField, ok, pageOf, type Route, refusal, refuseUnknownKeys } from "./route.ts";
import { freeName } from "./store.ts";

const PYTHON_KEYS = ["name", "description", "embedding_model", "permission", "chunk_method", "parser_config", "avatar"];
const GO_KEYS = ["name", "embedding_model", "permission", "parse_type", "parser_id"];

function list(call: Call): Response {
  const { query, release } = call;
  refuseUnknownKeys(call, Object.fromEntries(query), ["page", "page_size", "orderby", "desc", "id", "name"]);
  const [id, name, size] = [query.get("id"), query.get("name"), query.get("page_size")];
  if (Number(size) > 100 && release !== "0.24") {
    return invalidField("page_size", "Value error, page_size must be less than or equal to 100", size);
  }
  if (id !== null && !/^[0-9a-f]{32}$/.test(id)) {
    return invalidField("id", release === "0.24" ? "Invalid UUID1 format" : "Invalid UUID format", id);
  }
  const found = call.datasets.filter(
    (dataset) => (id ?? dataset.id) === dataset.id && (name ?? dataset.name) === dataset.name,
  );
  if (found.length === 0 && (id ?? name) !== null && release !== "1.0") {
    const message = `User '${tenantOf(call.key)}' lacks permission for dataset '${id ?? name}'`;
    return refusal(release === "0.24" ? 108 : 102, message);
  }
  const page = pageOf(found.toReversed(), release, query.get("page"), size);
  return ok(
    page.map((dataset) => datasetRecord(release, dataset)),
    { total_datasets: found.length },
  );
}

function create(call: Call): Response {
  const { body, release, store } = call;
  refuseUnknownKeys(call, body, release === "1.0" ? GO_KEYS : PYTHON_KEYS);
  if (release === "1.0" && body.parse_type === undefined) return refusal(102, "parse_type is required");
  const name = String(body.name ?? "").trim();
  if (name === "") return invalidField("name", "String should have at least 1 character", name);
  if (Buffer.byteLength(name) > 128) return invalidField("name", "String should have at most 128 characters", name);
  const model = body.embedding_model as string | undefined;
  if (model !== undefined && !model.includes("@")) {
    return invalidField(
      "embedding_model",
      "Embedding model identifier must follow <model_name>@<provider> format",
      model,
    );
  }
  const dataset = store.addDataset({
    name: freeName(name, call.datasets),
    description: body.description as string | undefined,
    embeddingModel: model,
    owner: call.key,
  });
  return ok(datasetRecord(release, dataset));
}

function update(call: Call): Response {
  const dataset = datasetOf(call);
  refuseUnknownKeys(call, call.body, call.release === "1.0" ? [...GO_KEYS, "description"] : PYTHON_KEYS);
  if (typeof call.body.description === "string") dataset.description = call.body.description;
  return ok(datasetRecord(call.release, dataset));
}

export const datasetRoutes: Route[] = [
  ["get", "/api/v1/datasets", list],
  ["post", "/api/v1/datasets", create],
  ["put", "/api/v1/datasets/:dataset", update],
];
