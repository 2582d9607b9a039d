import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Box3, Triangle, Vector3 } from 'three';
import type { Scene } from '../../wasm/api/types.ts';

export function namedFile(path: string) {
  return { name: basename(path), bytes: readFileSync(path) };
}

/** In metres with y up, by what the file declares. */
export function measure(scene: Scene) {
  const corner = (i: number) => {
    const p = new Vector3().fromArray(scene.vertices, 3 * scene.indices[i]);
    return (scene.declared_up === 'z' ? p.set(p.x, p.z, -p.y) : p).multiplyScalar(scene.declared_metres_per_unit ?? 1);
  };
  const bounds = new Box3();
  let area = 0;
  for (let i = 0; i < scene.indices.length; i += 3) {
    const corners = [corner(i), corner(i + 1), corner(i + 2)];
    area += new Triangle(...corners).getArea();
    for (const point of corners) bounds.expandByPoint(point);
  }
  return { triangles: scene.indices.length / 3, area, low: bounds.min.toArray(), high: bounds.max.toArray() };
}
