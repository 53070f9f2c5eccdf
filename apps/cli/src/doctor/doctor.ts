import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { count, inline, ToolError } from "@deskmcp/core";
import { columns, type Outcome, parseCommandLine } from "@deskmcp/core/tooling";
import { readConfig } from "../config-file.ts";
import { recognise } from "../entry.ts";
import { CLAUDE_CODE, findHost, HOST_IDS, HOSTS, type Host } from "../hosts.ts";
import { installedServers } from "../installed.ts";
import { type Examination, examine } from "./examine.ts";

const HELP = `Usage: deskmcp doctor [flags]

Checks each deskmcp server in this folder's MCP configs, and exits 1 on a fault.
It starts no command that a config names.

${columns([
  ["--host HOST", `Only this host's config: ${HOST_IDS.join(", ")}.`],
  ["--config FILE", "This file, in place of the usual ones."],
])}`;

const FLAGS = new Map<string, "switch" | "value">([
  ["help", "switch"],
  ["host", "value"],
  ["config", "value"],
]);

interface Target {
  path: string;
  host: Host;
}

interface Finding {
  heading: string;
  examination?: Examination;
}

/** Also enters the project's folder, which is where a host starts its servers. */
function chooseTargets(config: string | undefined, hostId: string | undefined): Target[] {
  const named = hostId === undefined ? undefined : findHost(hostId);
  if (config === undefined) {
    const hosts = named ? [named] : HOSTS;
    const found = hosts.filter(({ file }) => existsSync(file));
    if (found.length > 0) return found.map((host) => ({ path: host.file, host }));
    throw new ToolError(`This folder has no ${hosts.map(({ file }) => file).join(" or ")}.`, "Run deskmcp init.");
  }
  const path = resolve(config);
  if (!existsSync(path)) throw new ToolError(`${config} does not exist.`, "Check --config.");
  const owner = HOSTS.find(({ file }) => dirname(file) === basename(dirname(path)));
  process.chdir(dirname(owner ? dirname(path) : path));
  return [{ path, host: named ?? owner ?? CLAUDE_CODE }];
}

async function examineFile({ path, host }: Target): Promise<Finding[]> {
  const fault = (problem: string): Finding[] => [
    { heading: path, examination: { facts: [], warnings: [], faults: [problem] } },
  ];
  const file = await readConfig(path).catch((error: ToolError) => error);
  if (file instanceof Error) return fault(file.message);
  const entries = file.content[host.serversKey];
  if (!entries && (file.content.mcpServers ?? file.content.servers)) {
    return fault(`${host.title} reads its servers from "${host.serversKey}". Rename the key.`);
  }

  const bins = installedServers();
  return Promise.all(
    Object.entries(entries ?? {}).map(async ([name, value]): Promise<Finding> => {
      const heading = `${inline(name)} in ${path}`;
      const entry = recognise(value, [...bins.keys()]);
      const bin = entry && bins.get(entry.server);
      return bin ? { heading, examination: await examine(bin, entry, host) } : { heading };
    }),
  );
}

function render({ heading, examination }: Finding): string {
  if (!examination) return `${heading}: not a local deskmcp server, so not checked`;
  const { facts, warnings, faults } = examination;
  const lines = [...facts, ...warnings.map((text) => `Warning: ${text}`), ...faults.map((text) => `Fault: ${text}`)];
  return [`${heading}: ${faults.length > 0 ? "FAULT" : "ok"}`, ...lines].join("\n").replaceAll("\n", "\n  ");
}

export async function doctor(args: string[]): Promise<Outcome> {
  const { flags, positionals, problems } = parseCommandLine(args, FLAGS);
  if (flags.has("help")) return { code: 0, out: HELP };
  if (positionals.length > 0) problems.push("doctor takes no bare argument. Name a file with --config.");
  if (problems.length > 0) return { code: 2, error: problems.join("\n") };

  const targets = chooseTargets(flags.get("config")?.at(-1), flags.get("host")?.at(-1));
  const findings = (await Promise.all(targets.map(examineFile))).flat();
  const examined = findings.flatMap(({ examination }) => examination ?? []);
  const faults = examined.flatMap((each) => each.faults).length;
  const warnings = examined.flatMap((each) => each.warnings).length;
  const summary =
    examined.length === 0
      ? "No deskmcp server is configured. Run deskmcp init."
      : `${count(faults, "fault")}, ${count(warnings, "warning")}.`;
  return { code: faults > 0 || examined.length === 0 ? 1 : 0, out: [...findings.map(render), summary].join("\n\n") };
}
