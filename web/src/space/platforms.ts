// Level surfaces that players can't reach. With no floor on them, the cutaway would take them for ceilings or scenery.
import { Triangle, Vector3 } from 'three';
import type { Evaluation, Mesh, Region } from '../../../wasm/api/types.ts';

/** The triangles that lie level, to within `tolerance`. */
function* levelTriangles({ vertices, indices }: Mesh, tolerance: number, isWanted: (y: number) => boolean) {
  const heightOf = (corner: number) => vertices[3 * indices[corner] + 1];
  const cornerAt = (corner: number) => new Vector3().fromArray(vertices, 3 * indices[corner]);
  for (let i = 0; i < indices.length; i += 3) {
    const y = heightOf(i);
    if (Math.abs(heightOf(i + 1) - y) + Math.abs(heightOf(i + 2) - y) < tolerance && isWanted(y))
      yield new Triangle(cornerAt(i), cornerAt(i + 1), cornerAt(i + 2));
  }
}

/** The level surface that holds the region's centre; nothing if that is far larger, and so rather a roof. */
function surfaceOf({ centre, area }: Region, mesh: Mesh, tolerance: number): Triangle[] {
  const level = [...levelTriangles(mesh, tolerance, (y) => Math.abs(y - centre.y) < tolerance)];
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

/** Those that the findings list, and those that lie wholly in places for which `isRinged` holds. */
export function* platformsOf({ regions, mesh, player }: Evaluation, isRinged: (place: Vector3) => boolean) {
  const tolerance = player.height / 20;
  for (const region of regions) if (region.kind === 'unreachable') yield* surfaceOf(region, mesh, tolerance);
  for (const each of levelTriangles(mesh, tolerance, () => true)) {
    const middle = each.getMidpoint(new Vector3());
    if (isRinged(middle) && [each.a, each.b, each.c].every((end) => isRinged(middle.clone().lerp(end, 0.7))))
      yield each;
  }
}

/** At most `step` apart, on any triangle that could fit in the cutaway. */
export function* placesOn({ a, b, c }: Triangle, step: number): Generator<Vector3> {
  const sharesOf = (length: number) => {
    const count = Math.min(1000, Math.ceil(length / step)) || 1;
    return Array.from({ length: count + 1 }, (_, i) => i / count);
  };
  for (const along of sharesOf(Math.max(a.distanceTo(b), a.distanceTo(c)))) {
    const [left, right] = [b, c].map((end) => a.clone().lerp(end, along));
    for (const across of sharesOf(left.distanceTo(right))) yield left.clone().lerp(right, across);
  }
}
