// Markers are in their file's own units, which another format of the same level need not share.
import type { Frame, Marker } from '../../../wasm/api/types.ts';
import { toFile, toLevel } from './frame.ts';
import { hasTwoEnds } from './marker-edits.ts';

/** The same places, in metres, in a file with the unit and axis of `to`. */
export function markersIn(to: Frame, from: Frame, markers: Marker[]): Marker[] {
  const frame = frameIn(to, from);
  return markers.map((marker) => ({
    ...marker,
    at: toFile(frame, toLevel(from, marker.at)),
    to: hasTwoEnds(marker) ? toFile(frame, toLevel(from, marker.to)) : marker.to,
  }));
}

export function frameIn({ up, metres_per_unit }: Frame, from: Frame): Frame {
  return { ...from, up, metres_per_unit };
}
