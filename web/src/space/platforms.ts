import { Triangle, Vector3 } from 'three';
import type { Evaluation, Mesh, Region } from '../../../wasm/api/types.ts';

/** Those that lie level, within `tolerance` of the height `y`. */
function trianglesAt({ vertices, indices }: Mesh, y: number, tolerance: number): Triangle[] {
  const isNear = (corner: number) => Math.abs(vertices[3 * indices[corner] + 1] - y) < tolerance;
  const cornerAt = (corner: number) => new Vector3().fromArray(vertices, 3 * indices[corner]);
  const found = [];
  for (let i = 0; i < indices.length; i += 3) {
    if (isNear(i) && isNear(i + 1) && isNear(i + 2))
      found.push(new Triangle(cornerAt(i), cornerAt(i + 1), cornerAt(i + 2)));
  }
  return found;
}

/** The level surface that holds the region's centre; nothing if that is far larger, and so rather a roof. */
function surfaceOf({ centre, area }: Region, mesh: Mesh, tolerance: number): Triangle[] {
  const level = trianglesAt(mesh, centre.y, tolerance);
  const cornersOf = ({ a, b, c }: Triangle) => [a, b, c].map((corner) => corner.toArray().join());
  const meeting = new Map<string, Triangle[]>();
  for (const each of level)
    for (const corner of cornersOf(each)) meeting.set(corner, [...(meeting.get(corner) ?? []), each]);
  const middle = new Vector3().copy(centre);
  const surface = new Set(
    level.filter((each) => each.closestPointToPoint(middle, new Vector3()).distanceTo(middle) < tolerance),
  );
  for (const each of surface)
    for (const corner of cornersOf(each)) meeting.get(corner)!.forEach((next) => surface.add(next));
  return [...surface].reduce((sum, each) => sum + each.getArea(), 0) < 3 * area ? [...surface] : [];
}

/** Places all over the platforms that players can't reach, at most `step` apart. */
export function* placesOutOfReach({ regions, mesh, player }: Evaluation, step: number): Generator<Vector3> {
  for (const region of regions.filter(({ kind }) => kind === 'unreachable')) {
    for (const { a, b, c } of surfaceOf(region, mesh, player.height / 20)) {
      const count = Math.ceil(Math.max(a.distanceTo(b), b.distanceTo(c), c.distanceTo(a)) / step) || 1;
      for (let i = 0; i <= count; ++i) {
        const [left, right] = [b, c].map((end) => a.clone().lerp(end, i / count));
        for (let j = 0; j <= i; ++j) yield left.clone().lerp(right, j / (i || 1));
      }
    }
  }
}
