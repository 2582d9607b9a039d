import type { Level, Scene } from '../../../wasm/api/types.ts';
import { toLevel } from '../space/frame.ts';
import type { Imported } from './inputs.ts';

export function importedOf({ vertices, indices, parts }: Scene, level: Level): Imported {
  const placed = new Float32Array(vertices.length);
  for (let i = 0; i < vertices.length; i += 3) {
    const { x, y, z } = toLevel(level.frame, { x: vertices[i], y: vertices[i + 1], z: vertices[i + 2] });
    placed.set([x || 0, y || 0, z || 0], i);
  }
  return {
    mesh: { vertices: placed, indices: indices.slice() },
    parts: (level.parts ?? []).map((part, i) => ({ ...part, first: parts[i].first_triangle })),
  };
}
