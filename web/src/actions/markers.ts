import { Vector3 } from 'three';
import type { Marker, Vec3 } from '../../../wasm/api/types.ts';
import { editBetween } from '../space/boxes.ts';
import { raised, toFile } from '../space/frame.ts';
import { plain } from '../space/framing.ts';
import { changeWithUndo } from '../state/history.ts';
import { hasTwoEnds, isBox, isEdit, withMarker, withoutMarker, type MarkerEdits } from '../space/marker-edits.ts';
import { state, update } from '../state/store.ts';
import { anchorOf } from '../view/pins.ts';
import { setEarlier } from './comparing.ts';

export const editsWith = (edits: MarkerEdits, old: Marker | undefined, marker: Marker) =>
  withMarker(old ? withoutMarker(edits, old, state.fileMarkers) : edits, marker);

/** A link or a box takes two places. Those are on the floor, so a box is given depth and height, and a jump its arc. */
export function placeMarker(place: Vec3) {
  const { frame, player } = state.shown!.evaluation;
  const { kind, team, start } = state.newMarker;
  if (hasTwoEnds({ kind }) && !start) return update({ newMarker: { kind, team, start: place } });
  const lifted = (point: Vec3, heights: number) => toFile(frame, raised(point, heights * player.height));
  const at = lifted(start ?? place, isBox({ kind }) ? -0.2 : 0);
  const to = lifted(place, isBox({ kind }) || kind === 'jump_pad' ? 1.2 : 0);
  replaceMarker(
    undefined,
    isEdit({ kind }) ? editBetween(frame, player, kind, start!, place) : { kind, at, to, name: '', team },
  );
  update({ newMarker: { kind, team } });
}

/** The level as it is before the first of the user's edits becomes what the difference is taken from. */
export function keepUnedited() {
  const { shown, before } = state;
  if (shown?.drawing && (!before || !shown.evaluation.markers.some(isEdit))) setEarlier(shown, 'Before the edits');
}

/** Without `old`, it is added. */
export function replaceMarker(old: Marker | undefined, marker: Marker) {
  if (isEdit(marker)) keepUnedited();
  changeWithUndo({ edits: editsWith(state.edits, old, marker) });
  update({ selectedMarker: marker });
}

export function deleteMarker(marker: Marker) {
  changeWithUndo({ edits: withoutMarker(state.edits, marker, state.fileMarkers) });
}

/** With its pin at `place`, and its other end, if it has one, moved along. A box keeps its height. */
export function movedTo(marker: Marker, place: Vec3): Marker {
  const { frame } = state.shown!.evaluation;
  const pin = anchorOf(state.shown!, marker);
  const at = toFile(frame, isBox(marker) ? { ...place, y: pin.y } : place);
  if (!hasTwoEnds(marker)) return { ...marker, at };
  const shift = new Vector3().subVectors(at, toFile(frame, pin));
  return { ...marker, at: plain(shift.clone().add(marker.at)), to: plain(shift.add(marker.to)) };
}
