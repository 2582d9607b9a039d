// The lines that are drawn over a level, as the ends of their segments.
import { Vector3 } from 'three';
import type { Evaluation, Frame, Marker, Vec3 } from '../../../wasm/api/types.ts';
import { distance, pointAt, raised, toLevel } from '../space/frame.ts';
import { hasTwoEnds, isBox, isEdit } from '../space/marker-edits.ts';

const shownPaths = 8;

/** Takes the zigzag of the floor's grid out of a path. */
function smoothed(points: Vec3[]): Vec3[] {
  return points.map((point, i) => {
    if (i === 0 || i === points.length - 1) return point;
    return new Vector3()
      .addVectors(points[i - 1], points[i + 1])
      .add(point)
      .divideScalar(3);
  });
}

/** Each is broken where it teleports or is thrown far. */
export function pathSegments({ paths, floor, player }: Evaluation): Vec3[] {
  return paths.slice(0, shownPaths).flatMap((path) => {
    const runs: Vec3[][] = [];
    for (const [i, index] of path.entries()) {
      const point = pointAt(floor.points, index);
      const leap = Math.max(1.5 * player.height, 2 * floor.spacing * 2 ** floor.coarseness[index]);
      if (i === 0 || distance(point, pointAt(floor.points, path[i - 1])) > leap) runs.push([]);
      runs[runs.length - 1].push(raised(point, 0.12 * player.height));
    }
    return runs.flatMap((run) =>
      smoothed(smoothed(run)).flatMap((point, i, all) => (i > 0 ? [all[i - 1], point] : [])),
    );
  });
}

function boxEdges(a: Vec3, b: Vec3): Vec3[] {
  const corner = (bits: number) => ({ x: (bits & 1 ? a : b).x, y: (bits & 2 ? a : b).y, z: (bits & 4 ? a : b).z });
  return [0, 3, 5, 6].flatMap((bits) => [1, 2, 4].flatMap((axis) => [corner(bits), corner(bits ^ axis)]));
}

function dashes(a: Vec3, b: Vec3): Vec3[] {
  return Array.from({ length: 24 }, (_, i) => new Vector3().lerpVectors(a, b, i / 23));
}

/** A dashed line along each link. Teleporters and boxes can span the level, so only a selected one is drawn. */
export function markerSegments(frame: Frame, markers: Marker[], selected?: Marker): Vec3[] {
  return markers
    .filter(
      (marker) =>
        hasTwoEnds(marker) &&
        (marker === selected || isEdit(marker) || !(isBox(marker) || marker.kind === 'teleporter')),
    )
    .flatMap((marker) => (isBox(marker) ? boxEdges : dashes)(marker.at, marker.to))
    .map((point) => toLevel(frame, point));
}

export function raySegments(eye: Vec3, ends: Float32Array): Vec3[] {
  return Array.from({ length: ends.length / 3 }, (_, ray) => [eye, pointAt(ends, ray)]).flat();
}
