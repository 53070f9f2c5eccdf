import { byteSize, count, excerpt, inline } from "@deskmcp/core";
import { nameOf, type PlacedNode, type PlanNode } from "./plan.ts";

const MANY_ROWS = 10_000;
const BAD_ESTIMATE_FACTOR = 10;
const FEWEST_MISJUDGED_ROWS = 100;
const BLOCK_BYTES = 8_192;

export const isFilteredScan = (node: PlanNode): boolean =>
  node["Node Type"] === "Seq Scan" && node.Filter !== undefined;
const rows = (amount: number): string => count(Math.round(amount), "row");

/** How many rows the node read, and how many passed its filter. Without ANALYZE, only a table scan's can be told. */
function filtering({ node, ancestors }: PlacedNode, sizes: Map<string, number>): { read: number; kept: number } {
  const loops = node["Actual Loops"];
  if (loops !== undefined) {
    const kept = (node["Actual Rows"] ?? 0) * loops;
    return { kept, read: kept + (node["Rows Removed by Filter"] ?? 0) * loops };
  }
  // A parallel scan's estimate is for one process, and the leader does a share that shrinks as workers are added.
  const workers = node["Parallel Aware"]
    ? Number(ancestors.findLast((each) => each["Workers Planned"])?.["Workers Planned"] ?? 0)
    : 0;
  const kept = node["Plan Rows"] * (workers + Math.max(0, 1 - 0.3 * workers));
  return { kept, read: (isFilteredScan(node) && sizes.get(`${node.Schema}.${node["Relation Name"]}`)) || 0 };
}

function wastefulScan(placed: PlacedNode, sizes: Map<string, number>): string | undefined {
  const { node } = placed;
  const { read, kept } = filtering(placed, sizes);
  if (!node["Relation Name"] || read < MANY_ROWS || kept > read / 5) return undefined;
  const about = node["Actual Loops"] === undefined ? "about " : "";
  return `Large filtered scan: ${inline(nameOf(node))} reads ${about}${rows(read)} to keep ${about}${Math.round(kept)}. An index that fits ${excerpt(node.Filter ?? "", 200)} may help.`;
}

/** Under these a node may be stopped early, so fewer rows than estimated prove nothing. */
function mayStopEarly({ node, ancestors }: PlacedNode): boolean {
  const stops = (each: PlanNode): boolean =>
    /^(Limit|Merge Join)$/.test(each["Node Type"]) || /Semi|Anti/.test(each["Join Type"] ?? "");
  return ancestors.some(stops) || [...ancestors, node].some((each) => each["Subplan Name"] !== undefined);
}

function isMisjudged(placed: PlacedNode): boolean {
  const { "Plan Rows": expected, "Actual Rows": actual = 0, "Actual Loops": loops, "Node Type": type } = placed.node;
  // These two always report no rows.
  if (!loops || type === "BitmapAnd" || type === "BitmapOr") return false;
  if (actual < expected && mayStopEarly(placed)) return false;
  const [low, high] = [Math.min(expected, actual), Math.max(expected, actual)];
  return high >= FEWEST_MISJUDGED_ROWS && high >= Math.max(low, 1) * BAD_ESTIMATE_FACTOR;
}

function badEstimate({ node }: PlacedNode): string {
  const remedy = node["Relation Name"]
    ? "ANALYZE the table, or add CREATE STATISTICS for columns that depend on each other."
    : "The plan above this step may be the wrong one.";
  return `Bad estimate: ${inline(nameOf(node))} expected ${rows(node["Plan Rows"])} and got ${rows(node["Actual Rows"] ?? 0)}. ${remedy}`;
}

/** The bytes that this node itself put on disk. */
function spilledBytes(node: PlanNode): number {
  const reported = [node, ...(node.Workers ?? [])].map(
    (each) => (each["Sort Space Type"] === "Disk" ? (each["Sort Space Used"] ?? 0) : (each["Disk Usage"] ?? 0)) * 1_024,
  );
  const written = (each: PlanNode): number => (each["Temp Written Blocks"] ?? 0) * BLOCK_BYTES;
  const own = written(node) - (node.Plans ?? []).reduce((sum, child) => sum + written(child), 0);
  return reported.reduce((sum, bytes) => sum + bytes, 0) || Math.max(0, own);
}

function spill({ node }: PlacedNode): string | undefined {
  const bytes = spilledBytes(node);
  // A hash table's spill is counted in the join above it too, and is told there.
  if (bytes === 0 || node["Node Type"] === "Hash") return undefined;
  return `Spill to disk: ${inline(nameOf(node))} wrote ${byteSize(bytes)}. Give it fewer or narrower rows, or raise work_mem.`;
}

/** What in a plan deserves attention. `sizes` has the rows of the tables that it scans with a filter. */
export function findingsOf(nodes: PlacedNode[], sizes: Map<string, number>): string[] {
  const misjudged = nodes.filter(isMisjudged);
  // An error spreads upwards, so only the step where it starts is named.
  const consequences = new Set(misjudged.flatMap(({ ancestors }) => ancestors));
  const kinds = [
    nodes.flatMap((placed) => wastefulScan(placed, sizes) ?? []),
    misjudged.filter(({ node }) => !consequences.has(node)).map(badEstimate),
    nodes.flatMap((placed) => spill(placed) ?? []),
  ];
  return kinds.flatMap((found) =>
    found.length > 5 ? [...found.slice(0, 4), `${found.length - 4} more of that kind.`] : found,
  );
}
