import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** The checkout, or the installed `deskmcp` package, which has the same layout. */
export const INSTALL_ROOT = join(import.meta.dirname, "..", "..", "..");

/** The bin of each built server, by name. */
export function installedServers(): Map<string, string> {
  const packages = join(INSTALL_ROOT, "packages");
  const bins = readdirSync(packages).map((name): [string, string] => [name, join(packages, name, "dist", "main.js")]);
  return new Map(bins.filter(([name, bin]) => name !== "example" && existsSync(bin)));
}
