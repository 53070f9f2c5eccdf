import { ToolError } from "@deskmcp/core";
import type { ServerSummary } from "@deskmcp/core/tooling";
import { type ConfigFile, withValue } from "../config-file.ts";
import { type OurEntry, recognise } from "../entry.ts";
import { expand } from "../expand.ts";
import type { Host } from "../hosts.ts";
import { missingProgram } from "../missing-program.ts";
import { describe } from "../run-bin.ts";
import { type Ask, chooseValues, type ServerSetting } from "./choices.ts";
import { launchWords } from "./launch.ts";

export interface Addition {
  server: ServerSummary;
  bin: string;
  host: Host;
  flags: Map<string, string[]>;
  ask: Ask;
}

export interface Added {
  file: ConfigFile;
  notes: string[];
  /** The variables that the entry refers to, and cannot do without. */
  variables: string[];
}

/** The entry to update, or a free name. Someone else's server of the same name is left alone. */
function findPlace(file: ConfigFile, host: Host, server: string): { name: string; existing?: OurEntry } {
  const entries = file.content[host.serversKey] ?? {};
  for (const name of new Set([server, ...Object.keys(entries)])) {
    const existing = recognise(entries[name], [server]);
    if (existing) return { name, existing };
  }
  const name = [server, `deskmcp-${server}`].find((candidate) => !(candidate in entries));
  if (name) return { name };
  throw new ToolError(`${file.path} already has other servers named ${server} and deskmcp-${server}.`, "Rename one.");
}

/** Common settings go among the arguments, where a reader looks for --read-only. */
function asArguments({ flag, kind }: ServerSetting, value: string): string[] {
  if (kind !== "switch") return [`--${flag}`, value];
  return [value === "true" ? `--${flag}` : `--${flag}=${value}`];
}

function withoutFlag(args: string[], { flag, kind }: ServerSetting): string[] {
  const isValue = (index: number): boolean => kind !== "switch" && args[index - 1] === `--${flag}`;
  return args.filter((word, index) => word.split("=")[0] !== `--${flag}` && !isValue(index));
}

async function refuseWrongValues(bin: string, values: Map<ServerSetting, string>): Promise<void> {
  const literal = [...values].filter(([setting, value]) => !setting.isSecret && !value.includes("${"));
  const env = Object.fromEntries(literal.map(([{ variable }, value]) => [variable, value]));
  const { settings } = await describe(bin, [], env);
  const problems = settings.flatMap(({ variable = "", problem }) => (variable in env && problem) || []);
  if (problems.length > 0) throw new ToolError(problems.join("\n"), "Nothing was written.");
}

export async function addServer(original: ConfigFile, { server, bin, host, flags, ask }: Addition): Promise<Added> {
  const { name, existing } = findPlace(original, host, server.name);
  const isSet = ({ variable = "", flag }: ServerSetting): boolean =>
    variable in (existing?.env ?? {}) || (existing?.args.some((word) => word.split("=")[0] === `--${flag}`) ?? false);
  const alreadySet = server.settings.filter(isSet).map(({ variable = "" }) => variable);
  const values = await chooseValues(server, flags, alreadySet, ask);
  await refuseWrongValues(bin, values);

  const notes = [`${existing ? "Updated" : "Added"} "${name}" in ${original.path}.`];
  const variables: string[] = [];
  const env: Record<string, string> = {};
  let args = existing?.args ?? [];
  for (const setting of server.settings) {
    const { variable, isSecret, isUsual, isRequired, isCommon } = setting;
    const value = values.get(setting);
    if (value && !isSecret) {
      // A flag left in the arguments would win over the new value.
      args = withoutFlag(args, setting);
      if (isCommon || !variable) args.push(...asArguments(setting, value));
      else env[variable] = value;
    } else if (variable && (value || isUsual) && !isSet(setting)) {
      env[variable] = host.reference(variable, !isRequired && !isSecret);
      if (isRequired || isSecret) variables.push(variable);
    }
    if (value && isSecret) notes.push(`The value for ${variable} is a secret, so it was not written.`);
  }

  const stillWorks = existing && !missingProgram(existing.launch.map((word) => expand(word, host, process.env)));
  const [command, ...launchArgs] = stillWorks ? existing.launch : launchWords(server.name, bin, host);
  const at = [host.serversKey, name];
  const entry = { type: "stdio", command, args: [...launchArgs, ...args], env };
  if (!existing) return { file: withValue(original, at, entry), notes, variables };

  let file = withValue(withValue(original, [...at, "command"], command), [...at, "args"], entry.args);
  for (const [variable, value] of Object.entries(env)) file = withValue(file, [...at, "env", variable], value);
  return { file, notes, variables };
}
