import * as z from "zod";
import type { Shape } from "../define/tool.ts";

/** The part of JSON Schema that every host and model accepts. */
export interface PortableSchema {
  type?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  items?: PortableSchema;
  properties?: Record<string, PortableSchema>;
  required?: string[];
}

type Generated = z.core.JSONSchema.JSONSchema;

/** Keeps one type for each node and drops what only costs tokens. The zod schema still enforces everything. */
function toPortable(generated: Generated): PortableSchema {
  const node = { ...generated.anyOf?.find(({ type }) => type !== "null"), ...generated };
  const type = [node.type ?? []].flat().find((name) => name !== "null");
  const bound = (limit: number | undefined): number | undefined =>
    Math.abs(limit ?? 0) < Number.MAX_SAFE_INTEGER ? limit : undefined;
  const portable: PortableSchema = {
    type,
    description: node.description,
    enum: node.enum,
    default: node.default,
    minimum: bound(node.minimum),
    maximum: bound(node.maximum),
    items: node.items ? toPortable(node.items as Generated) : undefined,
    properties:
      node.properties &&
      Object.fromEntries(Object.entries(node.properties).map(([name, each]) => [name, toPortable(each as Generated)])),
    required: node.required,
  };
  return Object.fromEntries(Object.entries(portable).filter(([, value]) => value !== undefined));
}

export function portableSchema(input: Shape): PortableSchema {
  return toPortable(z.toJSONSchema(z.object(input), { io: "input" }));
}
