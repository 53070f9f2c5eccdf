import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

async function notice(folder) {
  const { name, version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  return [`## ${name} ${version} (${license})`, ...texts.map((text) => text.trim())].join("\n\n");
}

/** The licences of the libraries that went into a bundle, from esbuild's list of its inputs. */
export async function thirdPartyNotices(inputPaths) {
  const folders = new Set(inputPaths.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = await Promise.all([...folders].map(notice));
  return `# Third-party notices\n\nThis package bundles these libraries.\n\n${notices.sort().join("\n\n")}\n`;
}
