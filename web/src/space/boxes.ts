// Making and resizing box markers, which lie along the axes of the level's file.
import { Plane, Vector3, type Ray } from 'three';
import type { Frame, Marker, MarkerKind, Player, Vec3 } from '../../../wasm/api/types.ts';
import { raised, toFile, toLevel } from './frame.ts';
import { plain } from './framing.ts';

type End = 'at' | 'to';
type Axis = 'x' | 'y' | 'z';

/** A bottom corner or the top. `moves` says which of the marker's coordinates follow it. */
export interface Handle {
  place: Vec3;
  moves: [End, Axis][];
}

const axesOf = ({ up }: Frame): [Axis, Axis, Axis] => (up === 'z' ? ['x', 'y', 'z'] : ['x', 'z', 'y']);

function meeting(ray: Ray, normal: Vec3, through: Vec3): Vec3 | undefined {
  const plane = new Plane().setFromNormalAndCoplanarPoint(
    new Vector3().copy(normal).normalize(),
    new Vector3().copy(through),
  );
  const point = ray.intersectPlane(plane, new Vector3());
  return point ? plain(point) : undefined;
}

export const atHeight = (ray: Ray, y: number) => meeting(ray, { x: 0, y: 1, z: 0 }, { x: 0, y, z: 0 });

/** On the floor at `from`, and well over head height. A mere line gives a wall, or a doorway that is wide enough. */
export function editBetween(frame: Frame, { height }: Player, kind: MarkerKind, from: Vec3, until: Vec3): Marker {
  const [at, to] = [toFile(frame, from), toFile(frame, raised({ ...until, y: from.y }, 1.4 * height))];
  const least = ((kind === 'opening' ? 1.1 : 0.25) * height) / frame.metres_per_unit;
  for (const axis of axesOf(frame).slice(0, 2)) {
    const [middle, half] = [(at[axis] + to[axis]) / 2, Math.max(least, Math.abs(to[axis] - at[axis])) / 2];
    [at[axis], to[axis]] = [middle - half, middle + half];
  }
  return { kind, at, to, name: '', team: '' };
}

export function handlesOf(frame: Frame, marker: Marker): Handle[] {
  const [across, along, up] = axesOf(frame);
  const [bottom, top]: End[] = marker.at[up] < marker.to[up] ? ['at', 'to'] : ['to', 'at'];
  const handle = (from: Vec3, moves: Handle['moves']) => {
    const place = { ...from, ...Object.fromEntries(moves.map(([end, axis]) => [axis, marker[end][axis]])) };
    return { place: toLevel(frame, place), moves };
  };
  const ends = [bottom, top];
  const corners = ends.flatMap((a) =>
    ends.map((b) =>
      handle(marker[bottom], [
        [a, across],
        [b, along],
      ]),
    ),
  );
  return [...corners, handle(plain(new Vector3().lerpVectors(marker.at, marker.to, 0.5)), [[top, up]])];
}

/** With the handle under `ray`. Undefined where that would leave next to nothing of the box. */
export function resized(frame: Frame, player: Player, marker: Marker, { place, moves }: Handle, ray: Ray) {
  const target = moves.length > 1 ? atHeight(ray, place.y) : meeting(ray, { ...ray.direction, y: 0 }, place);
  if (!target) return undefined;
  const changed = { ...marker, at: { ...marker.at }, to: { ...marker.to } };
  for (const [end, axis] of moves) changed[end][axis] = toFile(frame, target)[axis];
  const size = (axis: Axis) => Math.abs(changed.to[axis] - changed.at[axis]) * frame.metres_per_unit;
  return moves.every(([, axis]) => size(axis) > 0.03 * player.height) ? changed : undefined;
}
