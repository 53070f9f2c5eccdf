import * as z from "zod";

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const localEntry = z.object({
  command: z.string(),
  args: z.array(scalar).default([]),
  env: z.record(z.string(), scalar.nullable()).default({}),
  envFile: z.string().optional(),
});

/** A config entry that starts one of our servers. */
export interface OurEntry {
  server: string;
  /** The command and the arguments that name the server. */
  launch: string[];
  /** The arguments that the server itself gets. */
  args: string[];
  env: Record<string, string>;
  envFile?: string;
}

const SERVER_ITSELF = [
  /^@deskmcp\/([\w-]+)(@.*)?$/,
  /(?:^|\/)deskmcp-([a-z][\w-]*?)(-\d.*\.tgz|\.cmd)?$/,
  /(?:^|\/)(?:packages|@deskmcp)\/([\w-]+)\/dist\/main\.js$/,
];
const LAUNCHER = /(^|\/)deskmcp(@.*|-\d.*\.tgz|\.cmd|\.git)?$|^git\+|^github:|(^|\/)apps\/cli\/dist\/main\.js$/;

/** Tells from its words alone whether an entry starts one of `servers`, however that was installed. */
export function recognise(value: unknown, servers: readonly string[]): OurEntry | undefined {
  const { data: entry } = localEntry.safeParse(value);
  if (!entry) return undefined;
  const words = [entry.command, ...entry.args];
  const portable = words.map((word) => word.replaceAll("\\", "/"));

  // From the end, since `npx -p @deskmcp/jira deskmcp-jira` names the server twice.
  for (let index = words.length - 1; index >= 0; index--) {
    const word = portable[index] ?? "";
    const named = SERVER_ITSELF.map((pattern) => pattern.exec(word)?.[1]).find(Boolean);
    const server = named ?? (LAUNCHER.test(portable[index - 1] ?? "") ? word : "");
    if (!servers.includes(server)) continue;
    const env = Object.fromEntries(Object.entries(entry.env).map(([name, text]) => [name, text ?? ""]));
    return { server, launch: words.slice(0, index + 1), args: words.slice(index + 1), env, envFile: entry.envFile };
  }
  return undefined;
}
