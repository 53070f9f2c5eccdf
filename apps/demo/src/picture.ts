// Draws the README's picture from a real run: node apps/demo/src/picture.ts > docs/demo.svg
import { execFileSync } from "node:child_process";
import { join } from "node:path";

const COLUMNS = 112;
const LINE_HEIGHT = 16;
/** By the terminal's code: bold, and cyan. */
const STYLES: Record<string, string> = { 1: 'fill="#fff" font-weight="bold"', 36: 'fill="#67e8f9"' };

function expandTabs(line: string): string {
  return line.includes("\t") ? line.replace(/[^\t│]*\t/g, (cell) => cell.slice(0, -1).padEnd(12)) : line;
}

function wrap(line: string): string[] {
  const lines = line.length > COLUMNS ? line.match(new RegExp(`.{1,${COLUMNS}}(?= |$)`, "g")) : undefined;
  return lines?.map((part, index) => (index > 0 ? `│${part}` : part)) ?? [line];
}

const env = { ...process.env, FORCE_COLOR: "1", NO_COLOR: undefined };
const output = execFileSync(process.execPath, [join(import.meta.dirname, "main.ts")], { env, encoding: "utf8" });
const lines = output.split(/\n(?=\S|\n|$)/).flatMap((block) => {
  const style = STYLES[/^.\[(\d+)m/.exec(block.trimStart())?.[1] ?? ""] ?? "";
  const plain = block.replace(/\p{Cc}\[\d+m/gu, "").split("\n");
  return plain.flatMap((line) => wrap(expandTabs(line))).map((text) => ({ text, style }));
});

const height = (lines.length + 1) * LINE_HEIGHT;
const texts = lines.map(({ text, style }, index) => {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(" ", "\u00a0");
  return `<text x="16" y="${(index + 1.6) * LINE_HEIGHT}" ${style}>${escaped}</text>`;
});
console.log(`<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve" viewBox="0 0 860 ${height}" font-family="monospace" font-size="12" fill="#cbd5e1">
<title>The output of npm run demo</title>
<rect width="860" height="${height}" rx="8" fill="#0f172a"/>
${texts.join("\n")}
</svg>`);
