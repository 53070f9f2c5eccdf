import { homedir } from "node:os";
import { CLAUDE_CODE, type Host } from "./hosts.ts";

type Variables = Readonly<Record<string, string | undefined>>;

/** Replaces variables as the host would. One that it would not replace stays as it stands, as a server would get it. */
export function expand(text: string, host: Host, variables: Variables): string {
  if (host === CLAUDE_CODE) {
    return text.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (whole, name, fallback) => variables[name] ?? fallback ?? whole);
  }
  const builtIn: Variables = { workspaceFolder: process.cwd(), userHome: homedir() };
  return text.replace(/\$\{(env:)?(\w+)\}/g, (whole, isEnv, name) => (isEnv ? variables : builtIn)[name] ?? whole);
}

/** What the file itself spells out: the text with references removed and their defaults kept. */
export function literalPart(text: string): string {
  return text.replace(/\$\{[^}]*?(?::-([^}]*))?\}|^\$[A-Z_][A-Z\d_]*$/g, "$1");
}
