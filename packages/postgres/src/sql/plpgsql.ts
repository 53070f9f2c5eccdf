// Turns a PL/pgSQL body into the plain SQL that it can run. libpg-query's own PL/pgSQL parser will not do: with no
// catalog it takes every unknown type for a record, and so rejects ordinary bodies that use enums or %ROWTYPE.
import { scanSql } from "./parser.ts";

/** A piece of SQL in the body. When `isDynamic`, it is a SELECT of the text that EXECUTE would run. */
export interface Fragment {
  sql: string;
  isDynamic?: boolean;
}

interface Word {
  text: string;
  /** In lower case; empty after a dot, where no word is a keyword. */
  key: string;
  /** How many brackets are open around it. */
  depth: number;
}

const ALONE = ["begin", "declare", "else", "exception", "loop"];
const UNTIL_THEN = ["if", "elsif", "elseif", "case", "when"];
const UNTIL_LOOP = ["while", "for", "foreach"];
const ASSIGNING = [":=", "=", ".", "["];
const QUERY_STARTS = [
  "select",
  "with",
  "values",
  "table",
  "(",
  "show",
  "explain",
  "insert",
  "update",
  "delete",
  "merge",
];
const RAISE_LEVELS = ["debug", "log", "info", "notice", "warning", "exception"];
const DIRECTIONS = ["next", "prior", "first", "last", "absolute", "relative", "forward", "backward"];

function wordsOf(body: string): Word[] {
  let depth = 0;
  return scanSql(body).map(({ text }, index, tokens) => {
    if (text === ")" || text === "]") depth--;
    const word = { text, key: tokens[index - 1]?.text === "." ? "" : text.toLowerCase(), depth };
    if (text === "(" || text === "[") depth++;
    return word;
  });
}

/** The words before the first of `keys` outside brackets, and those after it. */
function cut(words: Word[], ...keys: string[]): [before: Word[], after: Word[]] {
  const at = words.findIndex(({ key, depth }) => depth === 0 && keys.includes(key));
  return at < 0 ? [words, []] : [words.slice(0, at), words.slice(at + 1)];
}

function split(words: Word[], ...keys: string[]): Word[][] {
  const pieces: Word[][] = [[]];
  for (const word of words) {
    if (word.depth === 0 && keys.includes(word.key)) pieces.push([]);
    else pieces.at(-1)?.push(word);
  }
  return pieces;
}

const startsWith = (words: Word[], ...keys: string[]): boolean => keys.includes(words[0]?.key ?? "");
const without = (words: Word[], ...keys: string[]): Word[] => (startsWith(words, ...keys) ? words.slice(1) : words);
const textOf = (words: Word[]): string => words.map(({ text }) => text).join(" ");
const expression = (words: Word[]): Fragment => ({ sql: `SELECT ${textOf(words)}` });

/** Drops `INTO [STRICT] a, b.c`, which names variables and is no part of the SQL. */
function withoutTargets(words: Word[]): Word[] {
  const at = words.findIndex(
    ({ key }, index) => key === "into" && !/^(insert|merge)$/.test(words[index - 1]?.key ?? ""),
  );
  if (at < 0) return words;
  let rest = without(words.slice(at + 1), "strict").slice(1);
  while (startsWith(rest, ",", ".")) rest = rest.slice(2);
  return [...words.slice(0, at), ...rest];
}

function query(words: Word[]): Fragment[] {
  if (!startsWith(words, "execute")) return [{ sql: textOf(words) }];
  const [command, values] = cut(words.slice(1), "using");
  return [{ ...expression(command), isDynamic: true }, expression(values)];
}

function declaration(words: Word[]): Fragment[] {
  const rest = without(without(without(words.slice(1), "constant"), "no"), "scroll");
  if (startsWith(rest, "alias")) return [];
  if (startsWith(rest, "cursor")) {
    const [parameters, select] = cut(rest.slice(1), "for", "is");
    const types = split(
      parameters.slice(1, -1).map((word) => ({ ...word, depth: word.depth - 1 })),
      ",",
    );
    return [...(parameters.length > 0 ? types.flatMap(declaration) : []), ...query(select)];
  }
  const [head, initial] = cut(rest, ":=", "=", "default");
  const [type] = cut(head, "collate", "not");
  const [name, [copied]] = cut(type, "%");
  // table.column%TYPE is covered by the table's row type.
  const named = copied?.key === "type" ? name.slice(0, -2) : name;
  return [expression(initial), ...(named.length > 0 ? [{ sql: `SELECT NULL::${textOf(named)}` }] : [])];
}

function statement(words: Word[]): Fragment[] {
  const rest = words.slice(1);
  if (startsWith(rest, ...ASSIGNING)) return cut(words, ":=", "=").map(expression);
  switch (words[0]?.key) {
    case undefined:
    case "end":
    case "null":
    case "get":
    case "close":
      return [];
    case "if":
    case "elsif":
    case "elseif":
    case "while":
    case "assert":
    case "perform":
      return [expression(rest)];
    case "case":
    case "when":
      // The comparison is the one that CASE x WHEN y makes.
      return [...cut(rest, "when").map(expression), { sql: "SELECT NULL = NULL" }];
    case "exit":
    case "continue":
      return [expression(cut(rest, "when")[1])];
    case "return":
      return startsWith(rest, "query") ? query(rest.slice(1)) : [expression(without(rest, "next"))];
    case "foreach":
      return [expression(cut(rest, "array")[1])];
    case "for": {
      const [, source] = cut(rest, "in");
      const isRange = cut(source, "..")[1].length > 0;
      if (!isRange && startsWith(source, "execute", ...QUERY_STARTS)) return query(source);
      return split(without(source, "reverse"), "..", "by").map(expression);
    }
    case "open": {
      const [cursor, source] = cut(rest, "for");
      return source.length > 0 ? query(source) : [expression(cursor)];
    }
    case "fetch":
    case "move":
      return split(without(withoutTargets(rest), ...DIRECTIONS), "from", "in").map(expression);
    case "raise": {
      const [message, options] = cut(without(rest, ...RAISE_LEVELS), "using");
      return [message, ...split(options, ",").map((option) => option.slice(2))].map(expression);
    }
    default:
      return query(withoutTargets(words));
  }
}

export function fragmentsOf(body: string): Fragment[] {
  const words = wordsOf(body);
  const fragments: Fragment[] = [];
  let isDeclaring = false;
  for (let start = 0; start < words.length; ) {
    const key = words[start]?.key ?? "";
    if (key === "<<" || key === "#") {
      start += 3; // <<label>>, or #variable_conflict use_column
    } else if (ALONE.includes(key) && !(key === "exception" && words[start + 1]?.key !== "when")) {
      isDeclaring = key === "declare";
      start++;
    } else {
      const closer = UNTIL_THEN.includes(key) ? "then" : UNTIL_LOOP.includes(key) ? "loop" : ";";
      let end = start;
      while (end < words.length && !(words[end]?.depth === 0 && [closer, ";"].includes(words[end]?.key ?? ""))) end++;
      fragments.push(...(isDeclaring ? declaration : statement)(words.slice(start, end)));
      start = end + 1;
    }
  }
  return fragments;
}
