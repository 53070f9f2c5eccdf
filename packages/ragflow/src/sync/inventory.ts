import type { Document } from "../api/model.ts";
import { fold } from "../lookup/names.ts";
import { type Mark, readMark, sourcePathOf } from "./mark.ts";
import { withoutNumber } from "./names.ts";

export interface MarkedDocument {
  document: Document;
  mark: Mark;
}

/** A dataset's documents, arranged for matching files against them. Names are folded, and lists are newest first. */
export interface Inventory {
  /** By source path. */
  marked: Map<string, MarkedDocument[]>;
  /** By name, with and without a number in brackets. */
  unmarked: Map<string, Document[]>;
  /** The names and source paths of documents whose marks we cannot read. */
  unreadable: Set<string>;
  /** Unmarked documents that a file has been matched with. */
  claimed: Set<Document>;
  /** Every name in use. */
  names: Set<string>;
  ids: Set<string>;
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  lists.set(key, [...(lists.get(key) ?? []), item]);
}

export function takeInventory(documents: Document[]): Inventory {
  const inventory: Inventory = {
    marked: new Map(),
    unmarked: new Map(),
    unreadable: new Set(),
    claimed: new Set(),
    names: new Set(documents.map(({ name }) => fold(name))),
    ids: new Set(documents.map(({ id }) => id)),
  };
  for (const document of documents) {
    const mark = readMark(document.metadata);
    const names = new Set([document.name, withoutNumber(document.name)].map(fold));
    if (mark === undefined) for (const name of names) append(inventory.unmarked, name, document);
    else if (mark === "unreadable") inventory.unreadable.add(fold(sourcePathOf(document.metadata) ?? document.name));
    else append(inventory.marked, mark.path, { document, mark });
  }
  return inventory;
}
