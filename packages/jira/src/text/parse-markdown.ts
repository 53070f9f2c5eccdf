import { count, ToolError } from "@deskmcp/core";
import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { hideLiterals, restoreLiterals } from "./literals.ts";

const LONGEST_TEXT = 32_767;
const DEEPEST_MARKDOWN = 25;
const MOST_MARKS_IN_A_PARAGRAPH = 1000;

const FENCED_CODE = /^(`{3,})[^`\n]*\n.*?^\1`*$/gms;
const DEEP_LINE = new RegExp(
  `^(?:[ \\t]*(?:>|[-+*][ \\t]|\\d{1,9}[.)][ \\t])){${DEEPEST_MARKDOWN}}[^\\n]*?[^\\s*-]`,
  "m",
);
const PARAGRAPH_END = /\n[ \t]*(?:\n|[-+*] |1\. )/;

// HTML is off so that List<String> stays text, and Jira has no footnotes.
const DISABLED = ["htmlFlow", "htmlText", "gfmFootnoteCall", "gfmPotentialFootnoteCall", "gfmFootnoteDefinition"];
const OPTIONS = {
  extensions: [gfm({ singleTilde: false }), { disable: { null: DISABLED } }],
  // The one transform would turn the address in @[ann@example.com] into a link.
  mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
};

function tooDeep(): ToolError {
  return new ToolError(
    `The Markdown nests more than ${DEEPEST_MARKDOWN} levels deep, so nothing was written.`,
    "Flatten it, or put it in a code block.",
  );
}

/** The parser's time grows with the square of the nesting, and of the marks in one paragraph. */
function refuseExtremes(markdown: string): void {
  if (markdown.length > LONGEST_TEXT) {
    throw new ToolError(
      `The text has ${count(markdown.length, "character")} and Jira takes ${count(LONGEST_TEXT, "character")}, so nothing was written.`,
      "Shorten it, split it, or attach it as a file.",
    );
  }
  const prose = markdown.replace(FENCED_CODE, "");
  if (DEEP_LINE.test(prose)) throw tooDeep();
  const marksIn = (paragraph: string): number => paragraph.match(/[*~[\]]|(?<![a-z\d])_|_(?![a-z\d])/gi)?.length ?? 0;
  const paragraphs = prose
    .split(PARAGRAPH_END)
    .flatMap((block) => (/^\|? *:?-+:? *\|/m.test(block) ? block.split("\n") : block));
  if (paragraphs.some((paragraph) => marksIn(paragraph) > MOST_MARKS_IN_A_PARAGRAPH)) {
    throw new ToolError(
      `One paragraph holds more than ${count(MOST_MARKS_IN_A_PARAGRAPH, "Markdown mark")} (* _ ~ [ ]), so nothing was written.`,
      "Put such text in a code block.",
    );
  }
}

function restore(node: Nodes, depth: number): void {
  // A level of list is two levels of tree.
  if (depth > 2 * DEEPEST_MARKDOWN) throw tooDeep();
  for (const [name, value] of Object.entries(node)) {
    if (typeof value === "string") Object.assign(node, { [name]: restoreLiterals(value) });
  }
  if ("children" in node) for (const child of node.children) restore(child, depth + 1);
}

export function parseMarkdown(markdown: string): Root {
  const text = markdown.replace(/\r\n?/g, "\n").toWellFormed();
  refuseExtremes(text);
  const root = fromMarkdown(hideLiterals(text), OPTIONS);
  restore(root, 0);
  return root;
}
