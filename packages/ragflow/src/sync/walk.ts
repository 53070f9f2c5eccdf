import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { count, errorCode, inline, ToolError } from "@deskmcp/core";
import ignore, { type Ignore } from "ignore";
import { portablePath } from "./project.ts";

const MOST_FILES = 20_000;

interface IgnoreFile {
  folder: string;
  rules: Ignore;
}

export interface Walk {
  paths: string[];
  /** Files and folders that .gitignore left out. */
  ignored: number;
  unreadable: { path: string; problem: string }[];
}

async function ignoreFileIn(folder: string): Promise<IgnoreFile[]> {
  const bytes = await readFile(join(folder, ".gitignore")).catch(() => undefined);
  return bytes
    ? [{ folder, rules: ignore({ allowRelativePaths: true }).add(new TextDecoder().decode(bytes).normalize("NFC")) }]
    : [];
}

/** The rules from above `start`. A folder that was asked for by name is itself exempt from them. */
async function ignoreFilesAbove(start: string, root: string): Promise<IgnoreFile[]> {
  const folders: string[] = [];
  for (let folder = start; folder.length > root.length; folder = dirname(folder)) folders.unshift(dirname(folder));
  const files = (await Promise.all(folders.map(ignoreFileIn))).flat();
  for (const { folder, rules } of files) {
    const steps = portablePath(folder, start)
      .replace(/[\\*?[\]]/g, "\\$&")
      .split("/");
    rules.add(steps.map((_, index) => `!/${steps.slice(0, index + 1).join("/")}/`));
  }
  return files;
}

/** As in git, the nearest file with a rule for the path decides. */
function isIgnored(path: string, isDirectory: boolean, files: IgnoreFile[]): boolean {
  for (const { folder, rules } of files.toReversed()) {
    const { ignored, unignored } = rules.test(portablePath(folder, path) + (isDirectory ? "/" : ""));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The wanted files under a folder of a project, without hidden and ignored ones. Links are listed, not followed. */
export async function walk(
  start: string,
  root: string,
  isWanted: (path: string) => boolean,
  depth: number,
): Promise<Walk> {
  const found: Walk = { paths: [], ignored: 0, unreadable: [] };

  async function visit(folder: string, inherited: IgnoreFile[], levelsLeft: number): Promise<void> {
    const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
      found.unreadable.push({ path: folder, problem: `the folder cannot be read (${errorCode(error)})` });
      return [];
    });
    const own = entries.some(({ name }) => name === ".gitignore") ? await ignoreFileIn(folder) : [];
    const ignoreFiles = [...inherited, ...own];
    for (const entry of entries) {
      const path = join(folder, entry.name);
      const isOutOfReach = entry.isDirectory() ? levelsLeft <= 1 || entry.name === "node_modules" : !isWanted(path);
      if (entry.name.startsWith(".") || isOutOfReach) continue;
      if (isIgnored(path, entry.isDirectory(), ignoreFiles)) found.ignored++;
      else if (entry.isDirectory()) await visit(path, ignoreFiles, levelsLeft - 1);
      else if (found.paths.push(path) > MOST_FILES) {
        throw new ToolError(`${inline(start)} holds more than ${count(MOST_FILES, "file")}.`, "Name smaller folders.");
      }
    }
  }

  await visit(start, await ignoreFilesAbove(start, root), depth);
  found.paths.sort();
  return found;
}
