import type { Entrant } from "./entrants.ts";

/** One row of the table. Less is better in every one. */
export interface Comparison {
  measure: string;
  unit: string;
  ours: number;
  /** The best of the others. */
  rival: { name: string; value: number };
  /** The most that ours may be, as a share of the rival's. */
  target?: number;
}

/** The first entrant is ours. */
export function compare(
  measure: string,
  unit: string,
  entrants: Pick<Entrant, "name">[],
  values: number[],
  target?: number,
): Comparison {
  const [own, ...others] = entrants.map(({ name }, index) => ({ name, value: values[index] ?? Number.NaN }));
  const [rival] = others.toSorted((a, b) => a.value - b.value);
  if (!own || !rival) throw new Error(`${measure} needs two entrants`);
  return { measure, unit, ours: own.value, rival, target };
}
