/** Sample items, made from the numbers 1 to `length`. */
export function numbered<Item>(length: number, make: (number: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index + 1));
}
