import { conditional } from "@deskmcp/core";
import * as z from "zod";
import { DEFAULT_DATABASE, databaseNames, type Settings } from "../settings.ts";

/** Postgres cannot hold this character, and its protocol would take it for the end of the text. */
export const text = z.string().refine((value) => !value.includes("\0"), "must not hold a NUL character");

export const database = conditional(z.string().optional(), {
  needs: "DATABASE_URL_<NAME>",
  offer(_setup, settings) {
    const names = databaseNames(settings as Settings);
    if (names.length === 0) return false;
    return names.length === 1 || names.includes(DEFAULT_DATABASE) ? z.enum(names).optional() : z.enum(names);
  },
});

/** A list becomes a Postgres array and an object JSON, which is what someone who passes one means. */
function asParameter(value: unknown): unknown {
  const element = (item: unknown): string =>
    item === null
      ? "NULL"
      : Array.isArray(item)
        ? `{${item.map(element)}}`
        : `"${String(asParameter(item)).replace(/["\\]/g, "\\$&")}"`;
  if (Array.isArray(value)) return value.flat(5).some(isRounded) ? value : element(value);
  return typeof value === "object" && value !== null ? JSON.stringify(value) : value;
}

const isRounded = (value: unknown): boolean => typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;

const parameter = z
  .string({ error: "must be a string; a number this long loses digits otherwise" })
  .refine((value) => !value.includes("\0"), "must not hold a NUL character")
  .nullable();

export const params = z
  .array(z.preprocess(asParameter, parameter))
  .max(10_000)
  .optional()
  .describe("Values for $1, $2…");
