import type { Release, StoredDocument } from "./store.ts";

export interface MetadataCondition {
  logic?: string;
  conditions?: { name: string; comparison_operator: string; value: unknown }[];
}

const COMPARISONS: Record<string, (held: string, wanted: string) => boolean> = {
  is: (held, wanted) => held === wanted,
  "=": (held, wanted) => held === wanted,
  "not is": (held, wanted) => held !== wanted,
  contains: (held, wanted) => held.includes(wanted),
};

/** RAGFlow's own metadata filter, with the faults that each release was recorded to have. */
export function filterByMetadata(
  release: Release,
  documents: StoredDocument[],
  { logic, conditions = [] }: MetadataCondition,
): StoredDocument[] {
  let kept: StoredDocument[] | undefined;
  for (const { name, comparison_operator: operator, value } of conditions) {
    const matches = documents.filter(({ metadata }) =>
      [metadata[name] ?? []].flat().some((held) => COMPARISONS[operator]?.(String(held), String(value))),
    );
    const startsOver = kept === undefined || (release === "0.24" && kept.length === 0);
    const earlier = startsOver ? matches : (kept ?? []);
    kept = logic === "or" ? [...new Set([...earlier, ...matches])] : earlier.filter((one) => matches.includes(one));
  }
  return kept ?? [];
}
