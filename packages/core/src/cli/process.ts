import { cleanValue, type RawEnvironment } from "../settings/environment.ts";

/** How a command ended. Code 1 is a failure, and 2 a wrong command line. */
export interface Outcome {
  code: 0 | 1 | 2;
  out?: string;
  error?: string;
}

function write(stream: NodeJS.WriteStream, text: string | undefined): Promise<unknown> | undefined {
  // A reader such as `head` may close the pipe early.
  return text ? new Promise((resolve) => stream.on("error", resolve).write(`${text}\n`, resolve)) : undefined;
}

/** Prints the outcome and exits, without waiting for idle connections. */
export async function finish({ code, out, error }: Outcome): Promise<never> {
  await Promise.all([write(process.stdout, out), write(process.stderr, error)]);
  process.exit(code);
}

/** Libraries read proxy and CA variables for themselves, so they too must see the dotenv file and no placeholder. */
export function adoptEnvironment(env: RawEnvironment): void {
  for (const [name, raw] of Object.entries(env)) {
    const value = cleanValue(raw);
    if (value === undefined) delete process.env[name];
    else if (value !== process.env[name]) process.env[name] = value;
  }
}
