/** Base64 makes this 5 MB, which is the most that models accept. */
export const LARGEST_IMAGE = 3_750_000;

const SIGNATURES = {
  "image/png": /^89504e47/,
  "image/jpeg": /^ffd8ff/,
  "image/gif": /^47494638/,
  "image/webp": /^52494646.{8}57454250/,
};

/** The type of an image that models can read, by its first bytes. Services mislabel images, and hosts refuse those. */
export function imageTypeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString("hex", 0, 12);
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}
