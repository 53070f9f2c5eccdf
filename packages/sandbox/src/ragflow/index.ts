import { http, type RequestHandler } from "msw";
import { type Loopback, serveOnLoopback } from "../loopback.ts";
import { chunkRoutes } from "./chunks.ts";
import { datasetRoutes } from "./datasets.ts";
import { documentRoutes } from "./documents.ts";
import { retrievalRoutes } from "./retrieval.ts";
import { notFound, ok, toHandler } from "./route.ts";
import { createStore, type DatasetSeed, type Release, type Store } from "./store.ts";
import { uploadRoutes } from "./upload.ts";

export { SHOP_DATASETS } from "./sample.ts";
export type {
  DatasetSeed,
  DocumentSeed,
  ParseOutcome,
  Release,
  Store,
  StoredDataset,
  StoredDocument,
} from "./store.ts";
export { RAGFLOW_KEY } from "./store.ts";

export const RELEASES: Release[] = ["0.24", "0.27", "1.0"];

export interface RagflowOptions {
  /** 0.27 unless given. */
  release?: Release;
  /** None unless given; SHOP_DATASETS is the sample. */
  datasets?: DatasetSeed[];
  port?: number;
}

export interface RagflowStandIn extends Loopback {
  /** What the stand-in holds and how it behaves, to read or change at any time. */
  store: Store;
}

/** Starts a stand-in for RAGFlow on loopback. It accepts RAGFLOW_KEY, and the key of each dataset's owner. */
export async function startRagflow({
  release = "0.27",
  datasets = [],
  port,
}: RagflowOptions = {}): Promise<RagflowStandIn> {
  const store = createStore(release);
  for (const dataset of datasets) store.addDataset(dataset);
  return { ...(await serveOnLoopback(handlersFor(store), port)), store };
}

function handlersFor(store: Store): RequestHandler[] {
  const routes = [...retrievalRoutes, ...documentRoutes, ...datasetRoutes, ...uploadRoutes, ...chunkRoutes];
  return [
    ...routes.map((route) => toHandler(store, route)),
    http.all("*", ({ request }) => {
      const versionPath = store.release === "0.24" ? "/v1/system/version" : "/api/v1/system/version";
      if (new URL(request.url).pathname !== versionPath) return notFound(request);
      return ok(`v${store.release}.0`, { message: "success" });
    }),
  ];
}
