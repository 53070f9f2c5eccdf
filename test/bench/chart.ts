import type { Comparison } from "./comparison.ts";
import { isMissed, ratioOf } from "./report.ts";

const ROW = 24;
const LABELS = 450;
/** The width of a ratio of 1. */
const PARITY = 240;

/** A bar for each comparison with a peer: our cost as a share of theirs, with a tick at the target. */
export function chart(rows: Comparison[]): string {
  const height = (rows.length + 2) * ROW;
  const width = Math.ceil(LABELS + Math.max(1.5, ...rows.map(ratioOf)) * PARITY + 10);
  const bars = rows.flatMap((row, index) => {
    const top = (index + 1.5) * ROW;
    const length = Math.round(ratioOf(row) * PARITY);
    const tick = LABELS + (row.target ?? 0) * PARITY;
    return [
      `<text x="${LABELS - 50}" y="${top + 13}" text-anchor="end">${row.measure}${row.unit && ` (${row.unit})`}</text>`,
      `<text x="${LABELS - 8}" y="${top + 13}" text-anchor="end">${ratioOf(row).toFixed(2)}</text>`,
      `<rect x="${LABELS}" y="${top}" width="${length}" height="17" fill="${isMissed(row) ? "#c2410c" : "#2563eb"}"/>`,
      row.target ? `<path d="M${tick} ${top - 2}v21" stroke="#111" stroke-width="2"/>` : "",
    ];
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12">
<title>deskmcp's cost as a share of the best peer's</title>
<rect width="${width}" height="${height}" fill="#fff"/>
<text x="${LABELS}" y="20">deskmcp ÷ best peer; tick = target</text>
<text x="${LABELS + PARITY + 4}" y="20" fill="#666">1 = the peer</text>
<path d="M${LABELS + PARITY} 8V${height - 8}" stroke="#999" stroke-dasharray="3"/>
${bars.filter(Boolean).join("\n")}
</svg>
`;
}
