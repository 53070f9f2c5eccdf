import type { Body } from "./route.ts";
import {
  type Chunk,
  digest,
  type ParseState,
  type Release,
  type StoredDataset,
  type StoredDocument,
  suffixOf,
} from "./store.ts";

const PARSER_CONFIG = { chunk_token_num: 512, delimiter: "\n", html4excel: false, layout_recognize: "DeepDOC" };
const RECEIVED = "10:00:01 Task has been received.";

const PYTHON_STATES: Record<ParseState, [run: string, progress: number, message: string]> = {
  unstarted: ["UNSTART", 0, ""],
  queued: ["RUNNING", 0.006, "0 tasks are ahead in the queue..."],
  running: ["RUNNING", 0.5, RECEIVED],
  cancelled: ["CANCEL", 0, RECEIVED],
  done: ["DONE", 1, `${RECEIVED}\n10:00:02 Indexing done (0.05s). Task done (1.02s)`],
  failed: ["FAIL", -1, `${RECEIVED}\n10:00:02 [ERROR]`],
};

const GO_STATES: Record<ParseState, [status: string, progress: number, message: string]> = {
  unstarted: ["UNSTART", 0, ""],
  queued: ["SCHEDULED", 0, "Task is queued..."],
  running: ["RUNNING", 0.5, "Task is running."],
  cancelled: ["STOPPED", -1, "Task stopped by user."],
  done: ["COMPLETED", 1, "Task completed."],
  failed: ["FAILED", 0.2, "Task failed: "],
};

export function tenantOf(key: string): string {
  return digest(`tenant ${key}`);
}

export function runOf(release: Release, document: StoredDocument): string {
  return (release === "1.0" ? GO_STATES : PYTHON_STATES)[document.state][0];
}

export function datasetRecord(release: Release, dataset: StoredDataset): Body {
  const shared = {
    id: dataset.id,
    name: dataset.name,
    description: dataset.description,
    embedding_model: dataset.embeddingModel,
    document_count: dataset.documents.length,
    chunk_count: dataset.documents.reduce((sum, document) => sum + document.chunks.length, 0),
    update_time: dataset.createdAt,
  };
  if (release === "1.0") return { ...shared, parser_id: "general" };
  return {
    ...shared,
    avatar: null,
    chunk_method: "naive",
    create_time: dataset.createdAt,
    language: "English",
    parser_config: PARSER_CONFIG,
    permission: dataset.sharedWith.length > 0 ? "team" : "me",
    pipeline_id: dataset.pipelineId,
    similarity_threshold: 0.2,
    status: "1",
    tenant_id: tenantOf(dataset.owner),
    vector_similarity_weight: 0.3,
  };
}

/** The short form that an upload answers with. */
export function uploadRecord(release: Release, dataset: StoredDataset, document: StoredDocument): Body {
  const suffix = suffixOf(document.name);
  return {
    id: document.id,
    dataset_id: dataset.id,
    name: document.name,
    size: document.bytes.length,
    suffix,
    type: suffix === "pdf" ? "pdf" : "doc",
    ...(release === "1.0"
      ? { parser_id: "general", chunk_count: 0, ingestion_status: runOf(release, document) }
      : { chunk_method: document.chunkMethod, parser_config: PARSER_CONFIG, run: runOf(release, document) }),
  };
}

/** A document as every route but the list gives it: without its metadata. */
export function documentRecord(release: Release, dataset: StoredDataset, document: StoredDocument): Body {
  const [, progress, start] = (release === "1.0" ? GO_STATES : PYTHON_STATES)[document.state];
  const message = start + (document.error ?? "");
  return {
    ...uploadRecord(release, dataset, document),
    chunk_count: document.chunks.length,
    create_time: document.createdAt,
    update_time: document.createdAt,
    status: document.enabled ? "1" : "0",
    progress,
    ...(release === "1.0" ? { progress_msg: "", latest_ingestion_event: { message } } : { progress_msg: message }),
  };
}

export function chunkRecord(release: Release, dataset: StoredDataset, document: StoredDocument, chunk: Chunk): Body {
  const shared = { docnm_kwd: document.name, image_id: chunk.imageId, positions: chunk.positions };
  if (release === "1.0") {
    return { ...shared, chunk_id: chunk.id, content_with_weight: chunk.content, important_kwd: [], doc_type_kwd: [] };
  }
  return {
    ...shared,
    id: chunk.id,
    content: chunk.content,
    available: document.enabled,
    dataset_id: dataset.id,
    document_id: document.id,
    important_keywords: [],
    questions: [],
  };
}
