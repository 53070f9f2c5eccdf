import type { PortableSchema } from "./json-schema.ts";

/** Some models fill every option, with one of these for "not given". */
export function meansUnset(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === "string" && /^\s*(null)?\s*$/.test(value));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function asText(value: unknown, { enum: choices }: PortableSchema): unknown {
  if (typeof value === "string") {
    const typed = choices && value.trim().toLowerCase();
    return choices?.find((choice) => String(choice).toLowerCase() === typed) ?? value;
  }
  // A larger number lost digits when its JSON was parsed, so its text would be a wrong value.
  const isExact = typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return isExact || typeof value === "boolean" ? String(value) : value;
}

function asList(value: unknown, { items = {} }: PortableSchema): unknown[] {
  const parsed = typeof value === "string" ? parseJson(value) : value;
  return (Array.isArray(parsed) ? parsed : [value]).map((item) => repair(item, items));
}

/** Undoes what hosts do to arguments, guided by the declared type. What it cannot repair is left for validation. */
export function repair(value: unknown, schema: PortableSchema): unknown {
  if (value === null) return value;
  if (schema.type === "string") return asText(value, schema);
  if (schema.type === "array") return asList(value, schema);
  if (typeof value !== "string" || schema.type === undefined) return value;
  const parsed = parseJson(schema.type === "boolean" ? value.toLowerCase() : value);
  return typeof parsed === (schema.type === "integer" ? "number" : schema.type) ? parsed : value;
}
