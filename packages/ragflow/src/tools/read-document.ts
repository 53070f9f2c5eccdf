import {
  asFailure,
  defineTool,
  imageTypeOf,
  inline,
  LARGEST_IMAGE,
  NotFoundError,
  ToolError,
  type ToolReply,
} from "@deskmcp/core";
import * as z from "zod";
import type { Api } from "../api/api.ts";
import { type Chunk, PAGE_SIZE } from "../api/model.ts";
import { readPages } from "../api/paging.ts";
import { findDataset } from "../lookup/datasets.ts";
import { findEach, type Located } from "../lookup/documents.ts";
import { type Cursor, describeMetadata, formatCursor, parseCursor, renderChunks } from "../render/chunks.ts";
import { reasonFor } from "../render/documents.ts";
import type { RagflowContext } from "../services.ts";
import { datasetId, name } from "./arguments.ts";

interface Passage {
  chunks: Chunk[];
  from: Cursor;
  total: number;
  hit?: Chunk;
}

function renderPassage({ dataset, document }: Located, { chunks, from, total, hit }: Passage): string {
  const title = `${inline(document.name)} in ${inline(dataset.name)}`;
  const state =
    document.state === "searchable" ? undefined : [document.state, reasonFor(document)].filter(Boolean).join(": ");
  if (total === 0) return `${title} has no text to read (${state ?? "no chunks"}).`;
  if (chunks.length === 0) throw new ToolError(`${title} ends at chunk ${total}.`, "Give a smaller cursor.");

  const { text, shown, next } = renderChunks(document.name, chunks, from, hit?.id);
  const labels = [
    title,
    `chunks ${from.index + 1}-${from.index + shown} of ${total}`,
    state,
    describeMetadata(document.name, document.metadata),
    /\.docx?$/i.test(document.name) && "RAGFlow's order is approximate for Word files",
  ];
  const more = next.index < total ? `\nTo read on, call read_document with cursor ${formatCursor(next)}.` : "";
  return `${labels.filter(Boolean).join(" | ")}\n${text}${more}`;
}

async function passageFrom(api: Api, { dataset, document }: Located, from: Cursor): Promise<Passage> {
  const first = Math.floor(from.index / PAGE_SIZE) + 1;
  // Two pages, so that a cursor near the end of one still fills a result.
  const numbers = document.chunkCount > first * PAGE_SIZE ? [first, first + 1] : [first];
  const pages = await Promise.all(numbers.map((page) => api.chunks(dataset.id, document.id, page)));
  const chunks = pages.flatMap(({ items }) => items).slice(from.index % PAGE_SIZE);
  return { chunks, from, total: pages[0]?.total ?? document.chunkCount };
}

/** RAGFlow has no call for a chunk's neighbours, so its list is read as far as they are. */
async function passageAround(
  api: Api,
  { dataset, document }: Located,
  chunkId: string,
  context: number,
): Promise<Passage> {
  const indexIn = (chunks: Chunk[]): number => chunks.findIndex(({ id }) => id === chunkId);
  const { items, total = items.length } = await readPages(
    (page) => api.chunks(dataset.id, document.id, page),
    (chunks) => indexIn(chunks) >= 0 && indexIn(chunks) + context < chunks.length,
  );
  const at = indexIn(items);
  if (at < 0) {
    throw new NotFoundError(
      `RAGFlow lists no chunk ${inline(chunkId)} in ${inline(document.name)}; it may have been parsed again.`,
      "Search again, or leave chunk_id out to read from the start.",
    );
  }
  const startingAt = (index: number): Passage => ({
    chunks: items.slice(index, at + context + 1),
    from: { index, offset: 0 },
    total,
    hit: items[at],
  });
  let passage = startingAt(Math.max(0, at - context));
  // Long chunks before the hit must not push it out of the result.
  while (
    passage.from.index < at &&
    renderChunks(document.name, passage.chunks, passage.from, chunkId).next.index <= at
  ) {
    passage = startingAt(passage.from.index + 1);
  }
  return passage;
}

async function imageOf(api: Api, { imageId }: Chunk): Promise<ToolReply["image"]> {
  if (!imageId) throw new ToolError("this chunk has none.");
  const { bytes } = await api.image(imageId);
  const mimeType = imageTypeOf(bytes);
  if (!mimeType) throw new ToolError("RAGFlow did not send a JPEG, PNG, GIF or WebP file.");
  if (bytes.length > LARGEST_IMAGE) throw new ToolError("it is too large for a result.");
  return { bytes, mimeType };
}

export const readDocument = defineTool({
  name: "read_document",
  effect: "read",
  description:
    "Read the text around a hit (give its chunk_id), or a whole document page by page. Use when a hit is not enough.",
  input: {
    document: name.describe("Name or id"),
    dataset_id: datasetId,
    chunk_id: name.optional(),
    context: z.int().min(0).max(20).default(1).describe("Chunks on each side"),
    image: z.boolean().optional().describe("Attach the chunk's image"),
    cursor: name
      .regex(/^[1-9]\d{0,6}(:\d{1,9})?$/, "must be a chunk's number, or what the last page gave")
      .optional()
      .describe("From the last page"),
  },
  async run(args, context: RagflowContext): Promise<ToolReply> {
    if (args.image && !args.chunk_id) throw new ToolError("An image belongs to one chunk.", "Give its chunk_id too.");
    const { api } = context;
    const located = await locateDocument(context, args.dataset_id, args.document);
    const passage =
      args.chunk_id && !args.cursor
        ? await passageAround(api, located, args.chunk_id, args.context)
        : await passageFrom(api, located, parseCursor(args.cursor));
    const text = renderPassage(located, passage);
    const image = args.image && passage.hit ? await imageOf(api, passage.hit).catch(asFailure) : undefined;
    return image instanceof ToolError
      ? { text: `${text}\nThe image could not be shown: ${image.problem}` }
      : { text, image };
  },
});

function locateDocument(
  { api, datasets }: RagflowContext,
  dataset: string | undefined,
  document: string,
): Promise<Located> {
  return datasets.using(async (all) => {
    const [located] = await findEach(api, dataset ? [findDataset(all, dataset)] : all, [document]);
    return located as Located;
  });
}

export async function readFromStart(context: RagflowContext, dataset: string, document: string): Promise<string> {
  const located = await locateDocument(context, dataset, document);
  return renderPassage(located, await passageFrom(context.api, located, parseCursor()));
}
