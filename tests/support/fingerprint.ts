import { createHash } from 'node:crypto';

/** `value` as JSON would hold it, with each typed array as its length and a hash of its numbers. */
export function fingerprint(value: unknown): unknown {
  const brief = (_key: string, item: unknown) =>
    item instanceof Float32Array || item instanceof Uint32Array || item instanceof Uint8Array
      ? `${item.length} numbers, ${createHash('sha256').update(item.join()).digest('hex').slice(0, 16)}`
      : item;
  return JSON.parse(JSON.stringify(value, brief));
}
