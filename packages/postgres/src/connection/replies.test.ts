import fc from "fast-check";
import { expect, test } from "vitest";
import { collectOutcome } from "./outcome.ts";
import { createReplyReader } from "./replies.ts";

const int32 = (value: number) => Buffer.from(new Int32Array([value]).buffer).reverse();
const message = (type: string, body: Buffer) => Buffer.concat([Buffer.from(type), int32(body.length + 4), body]);
const field = (value: string | null) =>
  value === null ? [int32(-1)] : [int32(Buffer.byteLength(value)), Buffer.from(value)];

test("values and errors are read the same however the bytes are split, and cut on a whole character", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "é", "語", "🦊"), maxLength: 12 });
  const property = fc.property(fc.array(fc.option(text)), fc.integer({ min: 1, max: 40 }), (values, chunkSize) => {
    const bytes = Buffer.concat([
      message("D", Buffer.concat([Buffer.from([0, values.length]), ...values.flatMap(field)])),
      message("C", Buffer.from("SELECT 1\0")),
      message("E", Buffer.from(`C22000\0M${"語".repeat(20)}\0Hhint\0\0`)),
      message("Z", Buffer.from("E")),
    ]);
    const collector = collectOutcome({ valueBytes: 10, rowBytes: 1_000, totalBytes: 1_000, fieldBytes: 9 });
    const ready: boolean[] = [];
    const feed = createReplyReader(
      () => collector,
      (state) => ready.push(state),
    );
    for (let at = 0; at < bytes.length; at += chunkSize) feed(bytes.subarray(at, at + chunkSize));

    const expected = values.map((value) => {
      if (value === null || Buffer.byteLength(value) <= 10) return value;
      const start = [...value].filter((_, index, all) => Buffer.byteLength(all.slice(0, index + 1).join("")) <= 10);
      return { start: start.join(""), bytes: Buffer.byteLength(value) };
    });
    expect(collector.outcome.results[0].rows).toEqual([expected]);
    expect(collector.outcome.error).toEqual({ C: "22000", M: "語語… (cut; 60 bytes in all)", H: "hint" });
    expect(ready).toEqual([true]);
  });
  fc.assert(property, { seed: 1 });
});
