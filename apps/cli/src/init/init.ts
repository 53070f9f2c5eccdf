import { existsSync } from "node:fs";
import { columns, type Outcome, parseCommandLine, type ServerSummary } from "@deskmcp/core/tooling";
import { readConfig, saveConfig } from "../config-file.ts";
import { CLAUDE_CODE, findHost, HOST_IDS, HOSTS } from "../hosts.ts";
import { installedServers } from "../installed.ts";
import { describe } from "../run-bin.ts";
import { addServer } from "./add-server.ts";
import { type Ask, askOnTerminal, chooseServers, flagsOf, type ServerSetting } from "./choices.ts";

const OWN_FLAGS = new Map<string, "switch" | "value">([
  ["help", "switch"],
  ["yes", "switch"],
  ["host", "value"],
  ["config", "value"],
]);
/** These make a server listen for a team; a host's config starts it over stdio. */
const HTTP_ONLY = ["http", "public-host"];

function offered({ settings }: ServerSummary): ServerSetting[] {
  return settings.filter((setting) => flagsOf(setting).length > 0 && !HTTP_ONLY.includes(setting.flag ?? ""));
}

function help(servers: ServerSummary[]): string {
  const sections = servers.map((server) => {
    const entries = offered(server)
      .filter(({ isSecret }) => !isSecret)
      .map((setting): [string, string] => [`--${flagsOf(setting).join(", --")}`, setting.description]);
    return `${server.name}:\n${columns(entries)}`;
  });
  return `Usage: deskmcp init [SERVER...] [flags]

Adds servers to a host's config in this folder, asking for what the flags leave open.
Secrets are written as references to environment variables. The rest of the file is kept.

${columns([
  ["--host HOST", `${HOST_IDS.join(", ")}. Default: the one whose config is here, else ${CLAUDE_CODE.id}.`],
  ["--config FILE", "Write this file, in place of the host's usual one."],
  ["--yes", "Ask nothing."],
])}

${sections.join("\n\n")}`;
}

/** Flags that no chosen server has, or that two of them have for different settings. */
function misplacedFlags(flags: Map<string, string[]>, chosen: ServerSummary[]): string[] {
  return [...flags.keys()].flatMap((flag) => {
    if (OWN_FLAGS.has(flag)) return [];
    const settings = chosen.flatMap(offered).filter((setting) => flagsOf(setting).includes(flag));
    if (settings.length === 0) return `--${flag} is not a setting of ${chosen.map(({ name }) => name).join(" or ")}.`;
    const longForms = settings.filter(({ isCommon }) => !isCommon).map((setting) => `--${flagsOf(setting).at(-1)}`);
    return longForms.length > 1 ? `--${flag} fits several servers. Use ${longForms.join(" or ")}.` : [];
  });
}

export async function init(args: string[]): Promise<Outcome> {
  const bins = installedServers();
  const servers = await Promise.all([...bins.values()].map((bin) => describe(bin)));
  const known = new Map(OWN_FLAGS);
  for (const setting of servers.flatMap(offered)) {
    for (const flag of flagsOf(setting)) known.set(flag, setting.kind === "switch" ? "switch" : "value");
  }
  const { flags, positionals, problems } = parseCommandLine(args, known);
  if (flags.has("help")) return { code: 0, out: help(servers) };
  if (problems.length > 0) return { code: 2, error: problems.join("\n") };

  const ask: Ask = process.stdin.isTTY && !flags.has("yes") ? askOnTerminal : async () => "";
  const chosen = await chooseServers(servers, positionals, ask);
  const misplaced = misplacedFlags(flags, chosen);
  if (misplaced.length > 0) return { code: 2, error: misplaced.join("\n") };

  const config = flags.get("config")?.at(-1);
  const likely = HOSTS.find(({ file }) => (config ? config.endsWith(file) : existsSync(file))) ?? CLAUDE_CODE;
  const typedHost = flags.get("host")?.at(-1) ?? (await ask(`Which host? (${HOST_IDS.join(", ")}) [${likely.id}] `));
  const host = typedHost ? findHost(typedHost) : likely;

  let file = await readConfig(config ?? host.file);
  const notes: string[] = [];
  const variables: string[] = [];
  for (const server of chosen) {
    const added = await addServer(file, { server, bin: bins.get(server.name) ?? "", host, flags, ask });
    file = added.file;
    notes.push(...added.notes);
    variables.push(...added.variables);
  }
  await saveConfig(file);

  const toSet = variables.length > 0 ? `Set ${variables.join(", ")} where you start ${host.title}. ` : "";
  return { code: 0, out: [...notes, `${toSet}To check the set-up, run: deskmcp doctor`].join("\n") };
}
