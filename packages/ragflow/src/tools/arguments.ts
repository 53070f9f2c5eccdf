import type { Call } from "@deskmcp/core";
import * as z from "zod";

/** Leaves time to finish before hosts give up on a call, which most do after 60 s. */
const HOST_WAIT_SECONDS = 40;
/** A CI job should end with everything searchable, and nothing gives up on it. */
const SHELL_WAIT_SECONDS = 3_600;

export const name = z.string().trim().min(1, "must not be empty");
export const names = z.array(name).max(1_000);
export const datasetId = name.optional().describe("Name or id");
export const waitSeconds = z.int().min(0).max(86_400).optional().describe(`Default ${HOST_WAIT_SECONDS}`);

export function usualWait({ fromShell }: Call): number {
  return fromShell ? SHELL_WAIT_SECONDS : HOST_WAIT_SECONDS;
}

export function secondsFromNow(seconds: number): number {
  return Date.now() + seconds * 1000;
}
