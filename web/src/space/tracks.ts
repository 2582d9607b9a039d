// Where the players of a playtest were, and when.
import { Vector3 } from 'three';
import type { PlayGroup, ShownTrack } from '../../../wasm/api/types.ts';

/** The last row at or before `time`, or -1. */
function rowAt({ times }: ShownTrack, time: number): number {
  let [low, high] = [-1, times.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle;
  }
  return low;
}

/** Nothing while the player is dead, or unrecorded. They stay a moment where a line ends, so as not to blink. */
export function placeAt(track: ShownTrack, time: number): Vector3 | undefined {
  const { times, positions, joined } = track;
  const row = rowAt(track, time);
  if (row < 0 || (!joined[row + 1] && time > times[row] + 0.5)) return undefined;
  const place = new Vector3().fromArray(positions, 3 * row);
  const share = (time - times[row]) / (times[row + 1] - times[row]);
  return joined[row + 1] ? place.lerp(new Vector3().fromArray(positions, 3 * row + 3), share) : place;
}

/** The ends of the lines that the player went along between two times, as x, y and z in turn. */
export function segmentsOf(track: ShownTrack, from = 0, to = Infinity): number[] {
  const { positions, joined } = track;
  const last = rowAt(track, to);
  const ends: number[] = [];
  for (let row = Math.max(1, rowAt(track, from) + 1); row <= last; ++row) {
    if (joined[row]) ends.push(...positions.subarray(3 * row - 3, 3 * row + 3));
  }
  if (joined[last + 1]) ends.push(...positions.subarray(3 * last, 3 * last + 3), ...placeAt(track, to)!);
  return ends;
}

export const tracksIn = (groups: PlayGroup[] = []) => groups.flatMap(({ tracks }) => tracks);

export function timeSpanOf(groups: PlayGroup[]): [start: number, end: number] {
  const tracks = tracksIn(groups);
  return [
    tracks.reduce((start, { times }) => Math.min(start, times[0]), Infinity),
    tracks.reduce((end, { times }) => Math.max(end, times.at(-1)!), 0),
  ];
}
