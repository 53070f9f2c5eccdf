import { createHash } from "node:crypto";
import { extname } from "node:path";

export type Release = "0.24" | "0.27" | "1.0";
export type ParseState = "unstarted" | "queued" | "running" | "cancelled" | "done" | "failed";
export type Metadata = Record<string, unknown>;

export interface Chunk {
  id: string;
  content: string;
  positions: number[][];
  imageId: string;
}

export interface StoredDocument {
  id: string;
  name: string;
  bytes: Buffer;
  metadata: Metadata;
  chunkMethod: string;
  enabled: boolean;
  state: ParseState;
  /** Why parsing failed. */
  error?: string;
  parseStartedAt?: number;
  chunks: Chunk[];
  createdAt: number;
}

export interface StoredDataset {
  id: string;
  name: string;
  description: string | null;
  embeddingModel: string;
  pipelineId: string | null;
  /** The API key of its owner. */
  owner: string;
  /** Keys of team members, who may read, upload and parse but not update documents. */
  sharedWith: string[];
  documents: StoredDocument[];
  createdAt: number;
}

export interface DocumentSeed {
  name: string;
  /** Blank lines divide it into chunks. */
  text: string | Buffer;
  metadata?: Metadata;
  /** "done" unless given. A seeded "running" document stays so. */
  state?: ParseState;
  error?: string;
}

export interface DatasetSeed {
  name: string;
  description?: string;
  embeddingModel?: string;
  pipelineId?: string;
  /** An API key, which becomes valid. The default key unless given. */
  owner?: string;
  sharedWith?: string[];
  documents?: DocumentSeed[];
}

/** What the parser does with a document whose turn has come. */
export type ParseOutcome = "finish" | "hang" | "no-chunks" | { fail: string };

export interface Store {
  release: Release;
  keys: Set<string>;
  datasets: StoredDataset[];
  /** How long parsing takes. */
  parseMs: number;
  parseOutcome: (document: StoredDocument) => ParseOutcome;
  /** Embedding models whose provider is down. */
  brokenModels: Set<string>;
  maxUploadBytes: number;
  addDataset(seed: DatasetSeed): StoredDataset;
  addDocument(dataset: StoredDataset, seed: DocumentSeed): StoredDocument;
}

export const RAGFLOW_KEY = "ragflow-sandbox-key-5f2c81d7";

export function createStore(release: Release): Store {
  let made = 0;
  let clock = 0;
  const identity = (): { id: string; createdAt: number } => {
    clock = Math.max(clock + 1, Date.now());
    return { id: digest(`record ${made++}`), createdAt: clock };
  };

  const store: Store = {
    release,
    keys: new Set([RAGFLOW_KEY]),
    datasets: [],
    parseMs: 50,
    parseOutcome: () => "finish",
    brokenModels: new Set(),
    maxUploadBytes: 1024 ** 3,
    addDataset(seed): StoredDataset {
      const dataset: StoredDataset = {
        ...identity(),
        name: seed.name,
        description: seed.description ?? null,
        embeddingModel: seed.embeddingModel ?? "bge-m3@Ollama",
        pipelineId: seed.pipelineId ?? null,
        owner: seed.owner ?? RAGFLOW_KEY,
        sharedWith: seed.sharedWith ?? [],
        documents: [],
      };
      for (const key of [dataset.owner, ...dataset.sharedWith]) store.keys.add(key);
      store.datasets.push(dataset);
      for (const document of seed.documents ?? []) store.addDocument(dataset, document);
      return dataset;
    },
    addDocument(dataset, seed): StoredDocument {
      const document: StoredDocument = {
        ...identity(),
        name: seed.name,
        bytes: Buffer.from(seed.text),
        metadata: seed.metadata ?? {},
        chunkMethod: "naive",
        enabled: true,
        state: seed.state ?? "done",
        error: seed.error,
        chunks: [],
      };
      if (document.state === "done") document.chunks = chunksOf(dataset, document);
      dataset.documents.push(document);
      return document;
    },
  };
  return store;
}

export function digest(content: string | Buffer): string {
  return createHash("md5").update(content).digest("hex");
}

export function suffixOf(name: string): string {
  return extname(name).slice(1).toLowerCase();
}

/** RAGFlow never refuses or replaces a name in use: it counts up. */
export function freeName(wanted: string, taken: { name: string }[], extension = ""): string {
  const stem = wanted.slice(0, wanted.length - extension.length).replace(/\(\d+\)$/, "");
  let name = wanted;
  for (let copy = 1; taken.some((other) => other.name === name); copy++) name = `${stem}(${copy})${extension}`;
  return name;
}

/** A chunk per paragraph. A PDF has a page per chunk; other files get RAGFlow's made-up positions. */
export function chunksOf(dataset: StoredDataset, document: StoredDocument): Chunk[] {
  const isPdf = suffixOf(document.name) === "pdf";
  const isUtf16 = document.bytes[0] === 0xff && document.bytes[1] === 0xfe;
  return new TextDecoder(isUtf16 ? "utf-16le" : "utf-8")
    .decode(document.bytes)
    .split(/\r?\n\r?\n/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean)
    .map((content, index) => {
      const id = digest(`${document.id} ${index}`).slice(0, 16);
      const position = isPdf ? [index + 1, 72, 520, 100, 180] : [index + 1, index, index, index, index];
      return { id, content, positions: [position], imageId: isPdf ? `${dataset.id}-${id}` : "" };
    });
}
