import { lstat } from "node:fs/promises";
import { join } from "node:path";
import { errorCode } from "@deskmcp/core";
import type { Sources } from "./collect.ts";
import type { Inventory, MarkedDocument } from "./inventory.ts";
import { compareProjects } from "./mark.ts";

/** A file that is only ignored, emptied or unreadable is not gone. */
function isGone(path: string): Promise<boolean> {
  return lstat(path).then(
    () => false,
    (error: unknown) => errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR",
  );
}

/** The documents that this project uploaded from the named folders, and whose files no longer exist. */
export async function findPrunable({ folders, files }: Sources, inventory: Inventory): Promise<MarkedDocument[]> {
  const projects = [...new Set([...folders, ...files].map(({ project }) => project))];
  const present = new Set(files.map(({ project, path }) => join(project.root, path)));

  const checks = [...inventory.marked.values()].flat().map(async (marked) => {
    const { project, path, isAdopted } = marked.mark;
    const places = projects
      .filter(({ id }) => compareProjects(id, project) === "same")
      .map(({ root }) => join(root, path));
    if (isAdopted || places.some((place) => present.has(place))) return [];
    if (!places.some((place) => folders.some(({ covers }) => covers(place)))) return [];
    // Marks hold composed accents, and a disk may hold them decomposed.
    const gone = await Promise.all(places.flatMap((place) => [place, place.normalize("NFD")]).map(isGone));
    return gone.every(Boolean) ? [marked] : [];
  });
  return (await Promise.all(checks)).flat();
}
