import { cached } from "@deskmcp/core";
import type { Api } from "../api/api.ts";
import type { Document, Hit } from "../api/model.ts";

const KEPT_MS = 60_000;

export interface HitDetails {
  /** Before 0.25, hits carry no metadata, and name a document as it was called when it was parsed. This adds both. */
  complete(hits: Hit[]): Promise<Hit[]>;
  forget(): void;
}

export function createHitDetails(api: Api): HitDetails {
  // Part of each key, so that a write of ours makes everything remembered unreachable.
  let generation = 0;
  let hitsCarryMetadata = false;
  const documents = cached(
    async (_generation: number, datasetId: string, id?: string) => (await api.documents(datasetId, { id })).items,
    { ttlMs: KEPT_MS },
  );

  async function documentOf({ datasetId, documentId }: Hit): Promise<Document | undefined> {
    const isWanted = ({ id }: Document): boolean => id === documentId;
    const amongNewest = (await documents(generation, datasetId)).find(isWanted);
    return amongNewest ?? (await documents(generation, datasetId, documentId)).find(isWanted);
  }

  return {
    async complete(hits): Promise<Hit[]> {
      hitsCarryMetadata ||= hits.some(({ metadata }) => metadata);
      if (hits.length === 0 || hitsCarryMetadata || (await api.version())) return hits;
      return Promise.all(
        hits.map(async (hit) => {
          const document = await documentOf(hit);
          return document ? { ...hit, documentName: document.name, metadata: document.metadata } : hit;
        }),
      );
    },
    forget(): void {
      generation++;
    },
  };
}
