import type { OurEntry } from "../entry.ts";
import { expand, literalPart } from "../expand.ts";
import { CLAUDE_CODE, type Host } from "../hosts.ts";
import { missingProgram } from "../missing-program.ts";
import { describe, runBin } from "../run-bin.ts";

export interface Examination {
  facts: string[];
  warnings: string[];
  faults: string[];
}

const SECRET_NAME = /PASSWORD|PASSPHRASE|SECRET|TOKEN$|API_KEY$/i;

function mapValues(record: Record<string, string>, change: (text: string) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(record).map(([name, text]) => [name, change(text)]));
}

async function secretsInFile(bin: string, entry: OurEntry, host: Host): Promise<string[]> {
  const env = mapValues(entry.env, literalPart);
  const { settings } = await describe(bin, entry.args.map(literalPart), env);
  const names = new Set([
    ...settings.flatMap(({ holdsSecret, variable }) => (holdsSecret && variable) || []),
    ...Object.keys(env).filter((name) => SECRET_NAME.test(name) && env[name]?.trim()),
  ]);
  return [...names].map(
    (name) =>
      `The secret of ${name} is written in the file. Put ${host.reference(name, false)} in its place, ` +
      "and replace the secret if the file was ever shared.",
  );
}

/** References in another host's syntax, which this one would pass on as they stand. */
function foreignSyntax({ args, env }: OurEntry, host: Host): string[] {
  const foreign = host === CLAUDE_CODE ? /\$\{env:(\w+)\}/g : /\$\{([A-Z_][A-Z\d_]*)(?::-[^}]*)?\}/g;
  return [...[...args, ...Object.values(env)].join(" ").matchAll(foreign)].map(
    ([, name = ""]) => `${host.title} does not expand the reference to ${name}. Write ${host.reference(name, false)}.`,
  );
}

/** Checks one entry with our own copy of its server. The command that the entry names is never started. */
export async function examine(bin: string, entry: OurEntry, host: Host): Promise<Examination> {
  const expanded = (text: string): string => expand(text, host, process.env);
  const dotenv = entry.envFile ? ["--dotenv", expanded(entry.envFile)] : [];
  // VS Code asks its user for an input; here the shell's own variable stands in for the answer.
  const given = Object.entries(entry.env).filter(([name, text]) => !(text.includes("${input:") && process.env[name]));
  const env = { ...process.env, ...mapValues(Object.fromEntries(given), expanded) };
  const args = entry.args.map(expanded).filter((word) => word !== "call");
  const [check, secrets] = await Promise.all([
    runBin(bin, ["--check", ...dotenv, ...args], env),
    secretsInFile(bin, entry, host),
  ]);

  const lines = check.out.split("\n").filter(Boolean);
  const isWarning = (line: string): boolean => line.startsWith("Warning: ");
  const missing = missingProgram(entry.launch.map(expanded));
  return {
    facts: lines.filter((line) => !isWarning(line)),
    warnings: [
      ...lines.filter(isWarning).map((line) => line.replace("Warning: ", "")),
      ...secrets,
      ...foreignSyntax(entry, host),
    ],
    faults: [
      ...(missing ? [`${missing} does not exist. Run deskmcp init ${entry.server} to point at this install.`] : []),
      ...(check.code === 0 ? [] : [check.error]),
    ],
  };
}
