export type Metadata = Record<string, unknown>;

export interface Dataset {
  id: string;
  name: string;
  description: string;
  embeddingModel: string;
  documentCount: number | undefined;
  chunkCount: number | undefined;
}

/** "empty" is a parse that finished without chunks, which no search can find. */
export const DOCUMENT_STATES = [
  "searchable",
  "parsing",
  "unparsed",
  "failed",
  "cancelled",
  "empty",
  "disabled",
] as const;
export type DocumentState = (typeof DOCUMENT_STATES)[number];

export interface Document {
  id: string;
  name: string;
  size: number | undefined;
  state: DocumentState;
  /** From 0 to 1. */
  progress: number;
  /** Why parsing failed, or else the parser's last words. */
  message: string;
  chunkCount: number;
  chunkMethod: string | undefined;
  metadata: Metadata;
}

export interface Chunk {
  id: string;
  text: string;
  /** Real only for some kinds of file. */
  pages: number[];
  imageId: string | undefined;
}

export interface Hit extends Chunk {
  datasetId: string;
  documentId: string;
  documentName: string;
  score: number;
  metadata: Metadata | undefined;
}

export interface Page<Item> {
  items: Item[];
  /** A hint only. */
  total: number | undefined;
}

export interface DocumentChanges {
  name?: string;
  /** Replaces the whole map. */
  meta_fields?: Metadata;
  chunk_method?: string;
}

export interface NewDataset {
  name: string;
  description?: string;
  embedding_model?: string;
}

export const PAGE_SIZE = 100;
