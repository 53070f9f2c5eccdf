import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function isOnPath(command: string): boolean {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.some((folder) => ["", ".exe", ".cmd"].some((ending) => existsSync(join(folder, command + ending))));
}

/** The command, script or tarball that the host would not find. */
export function missingProgram(launch: string[]): string | undefined {
  return launch.find((word, index) => {
    const isPath = index === 0 ? /[\\/]/.test(word) : /^(?![a-z+]{2,}:).*\.(js|tgz)$/.test(word);
    return isPath ? !existsSync(word) : index === 0 && !isOnPath(word);
  });
}
