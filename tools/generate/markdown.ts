export function markdownTable(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
  return [line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n");
}

/** Replaces what stands between the markers of each of these blocks. */
export function fillBlocks(page: string, blocks: Record<string, string>): string {
  return page.replace(/(<!-- generated:([\w-]+) -->).*?(<!-- \/generated -->)/gs, (whole, open, name, close) =>
    name in blocks ? `${open}\n${blocks[name]}\n${close}` : whole,
  );
}
