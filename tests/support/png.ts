import { inflateSync } from 'node:zlib';
import { expect } from 'vitest';

/** Of 8-bit RGB, as the PNG specification has it. */
export function decodePng(png: Buffer) {
  expect([png.toString('latin1', 1, 4), png[24], png[25]]).toEqual(['PNG', 8, 2]);
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const chunks = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      chunks.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  const [rows, stride] = [inflateSync(Buffer.concat(chunks)), 3 * width];
  expect(rows.length).toBe(height * (1 + stride));
  const rgb = new Uint8Array(height * stride);
  for (let i = 0; i < rgb.length; ++i) {
    const [y, inside] = [Math.floor(i / stride), i % stride >= 3];
    const [left, up, corner] = [inside ? rgb[i - 3] : 0, rgb[i - stride] ?? 0, (inside && rgb[i - stride - 3]) || 0];
    const miss = (guess: number) => Math.abs(left + up - corner - guess);
    const paeth = [left, up, corner].reduce((best, guess) => (miss(guess) < miss(best) ? guess : best));
    rgb[i] = rows[i + y + 1] + [0, left, up, (left + up) >> 1, paeth][rows[y * (1 + stride)]];
  }
  return { width, height, rgb };
}
