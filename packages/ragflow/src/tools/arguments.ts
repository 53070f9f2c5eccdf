import * as z from "zod";

/** Leaves time to finish before hosts give up on a call, which most do after 60 s. */
export const HOST_WAIT_SECONDS = 40;

export const name = z.string().trim().min(1, "must not be empty");
export const names = z.array(name).max(1_000);
export const datasetId = name.optional().describe("Name or id");
export const waitSeconds = z.int().min(0).max(86_400).optional().describe(`Default ${HOST_WAIT_SECONDS}`);

export function secondsFromNow(seconds: number): number {
  return Date.now() + seconds * 1000;
}
