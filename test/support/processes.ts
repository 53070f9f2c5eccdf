import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { USER_NODE } from "./adapters.ts";

export interface Launch {
  /** The only variables that the process sees, beside PATH. */
  env?: Record<string, string | undefined>;
  cwd?: string;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  stdout(): string;
  stderr(): string;
  /** The exit code, or null after a signal. */
  exited: Promise<number | null>;
  stop(): Promise<void>;
}

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

export function start(command: string, args: string[], { env, cwd }: Launch = {}): Running {
  const child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  // Writing to a process that has ended shows in its exit code, not as an exception here.
  child.stdin.on("error", () => {});
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      output[stream] += text;
    });
  }
  const exited = once(child, "close").then(([code]) => code);
  return {
    child,
    stdout: () => output.stdout,
    stderr: () => output.stderr,
    exited,
    async stop(): Promise<void> {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

export async function run(command: string, args: string[], launch?: Launch): Promise<Finished> {
  const running = start(command, args, launch);
  running.child.stdin.end();
  return { code: await running.exited, stdout: running.stdout(), stderr: running.stderr() };
}

export function runBin(bin: string, args: string[], launch?: Launch): Promise<Finished> {
  return run(USER_NODE, [bin, ...args], launch);
}

/** Polls until `look` finds something. */
export async function until<Found>(
  look: () => Found | Promise<Found>,
  what: () => string,
): Promise<NonNullable<Found>> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await setTimeout(10)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting: ${what()}`);
}

export interface HttpServer extends Running {
  url: string;
  /** The JSON lines written so far. */
  log(): Record<string, unknown>[];
}

/** Starts a bin with --http on a free loopback port. `nodeFlags` go before the bin. */
export async function startHttp(
  bin: string,
  args: string[],
  launch: Launch,
  nodeFlags: string[] = [],
): Promise<HttpServer> {
  const running = start(USER_NODE, [...nodeFlags, bin, "--http", "0", ...args], launch);
  const url = await until(() => /"url":"(.+?)"/.exec(running.stderr())?.[1], running.stderr);
  const log = (): Record<string, unknown>[] =>
    running
      .stderr()
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return { ...running, url, log };
}

/** The most memory a process has held, in MB. Linux only. */
export function peakMegabytes(pid: number | null | undefined): number {
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/** A tool's arguments as the flags of `call`. */
export function callFlags(args: Record<string, unknown> = {}): string[] {
  return Object.entries(args).flatMap(([name, value]) =>
    [value]
      .flat()
      .map((each) => `--${name.replaceAll("_", "-")}=${typeof each === "string" ? each : JSON.stringify(each)}`),
  );
}
