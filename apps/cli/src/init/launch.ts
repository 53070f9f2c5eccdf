import { readFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import type { Host } from "../hosts.ts";
import { INSTALL_ROOT } from "../installed.ts";

/** What npx was asked for, when this copy sits in its cache, which may be emptied at any time. */
function npxSource(): string | undefined {
  const install = join(INSTALL_ROOT, "..", "..");
  if (basename(dirname(install)) !== "_npx") return undefined;
  const source: string = JSON.parse(readFileSync(join(install, "package.json"), "utf8")).dependencies.deskmcp;
  if (source.startsWith("file:")) return join(install, source.slice("file:".length));
  // A login in a git address is a secret too.
  return source.includes(":") ? source.replace(/(https?:\/\/)[^/]*@/, "$1") : `deskmcp@${source}`;
}

/** The command and arguments with which a host starts this install's copy of a server. */
export function launchWords(server: string, bin: string, host: Host): string[] {
  const source = npxSource();
  if (source) return ["npx", "-y", source, server];
  // A copy in the project's own node_modules is at the same place for everyone on the team.
  const route = relative(process.cwd(), bin).replaceAll(sep, "/");
  return ["node", route.startsWith("node_modules/") ? host.projectPrefix + route : bin];
}
