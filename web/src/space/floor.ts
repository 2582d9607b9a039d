import { Vector3 } from 'three';
import type { Evaluation, FloorPlan, Vec3 } from '../../../wasm/api/types.ts';
import { distance, pointAt } from './frame.ts';

interface Adjacency {
  starts: Uint32Array;
  others: Uint32Array;
}

const adjacencies = new WeakMap<FloorPlan, Adjacency>();

function adjacencyOf({ walks, areas }: FloorPlan): Adjacency {
  const starts = new Uint32Array(areas.length + 1);
  for (const point of walks) ++starts[point];
  for (let point = 1; point < starts.length; ++point) starts[point] += starts[point - 1];
  const others = new Uint32Array(walks.length);
  walks.forEach((point, end) => (others[--starts[point]] = walks[end ^ 1]));
  return { starts, others };
}

/** The points that are one unobstructed step from `point`. */
export function neighbours(floor: FloorPlan, point: number): Uint32Array {
  let adjacency = adjacencies.get(floor);
  if (!adjacency) adjacencies.set(floor, (adjacency = adjacencyOf(floor)));
  return adjacency.others.subarray(adjacency.starts[point], adjacency.starts[point + 1]);
}

/** The points that can be walked to without leaving `radius` of `centre`, so none behind a wall or on another storey. */
export function pointsAround(floor: FloorPlan, centre: number, radius: number): Set<number> {
  const middle = pointAt(floor.points, centre);
  const found = new Set([centre]);
  for (const point of found) {
    for (const next of neighbours(floor, point)) {
      if (distance(middle, pointAt(floor.points, next)) <= radius) found.add(next);
    }
  }
  return found;
}

export function nearestPoint({ points }: FloorPlan, { x, y, z }: Vec3): number {
  let nearest = 0;
  let least = Infinity;
  for (let at = 0; at < points.length; at += 3) {
    const squared = (points[at] - x) ** 2 + (points[at + 1] - y) ** 2 + (points[at + 2] - z) ** 2;
    if (squared < least) [nearest, least] = [at / 3, squared];
  }
  return nearest;
}

export function cellWidth(floor: FloorPlan, point: number): number {
  return floor.spacing * 2 ** floor.coarseness[point];
}

/** At most `limit` of the points, evenly through the list. */
export function spreadSample(points: Float32Array, limit: number): Vector3[] {
  const length = Math.min(limit, points.length / 3);
  return Array.from({ length }, (_, i) =>
    new Vector3().fromArray(points, 3 * Math.floor((i * points.length) / 3 / length)),
  );
}

export function boundsOf(points: Float32Array): { low: Vec3; high: Vec3 } {
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];
  for (let at = 0; at < points.length; ++at) {
    low[at % 3] = Math.min(low[at % 3], points[at]);
    high[at % 3] = Math.max(high[at % 3], points[at]);
  }
  return { low: { x: low[0], y: low[1], z: low[2] }, high: { x: high[0], y: high[1], z: high[2] } };
}

/** Whether it is the coarse heat that a large level shows first. No other floor has cells this wide. */
export function isDraft({ floor, player }: Evaluation): boolean {
  return floor.spacing > player.height;
}
