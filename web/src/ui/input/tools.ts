// What the tool in hand does at a spot of the view, whether the pointer or the keyboard chose it.
import type { Marker, Vec3 } from '../../../../wasm/api/types.ts';
import { inspect } from '../../actions/looking.ts';
import { placeMarker, replaceMarker } from '../../actions/markers.ts';
import { dab } from '../../actions/painting.ts';
import { layRuler } from '../../actions/reviewing.ts';
import { pickParts } from '../../actions/surfaces.ts';
import { atHeight, editBetween, type Handle } from '../../space/boxes.ts';
import { nearestPoint } from '../../space/floor.ts';
import { isEdit } from '../../space/marker-edits.ts';
import { pickFloor, pickGround, wallBetween } from '../../space/picking.ts';
import { currentEvaluation } from '../../state/derived.ts';
import { changeWithUndo } from '../../state/history.ts';
import { state, update } from '../../state/store.ts';
import { writeNote } from '../notes.tsx';
import type { Spot } from '../../view/pins.ts';
import { stage } from '../../view/stage.ts';
import { pointAt, raised } from '../../space/frame.ts';

export function floorAt(spot: Spot) {
  if (!state.shown) return undefined;
  const ray = stage.rayAt(spot);
  if (state.look.mode !== 'walk') return pickFloor(state.shown, ray, state.look.slice);
  const place = pickFloor(state.shown, ray);
  return place && !wallBetween(state.shown, ray.origin, raised(place.at, 0.05)) ? place : undefined;
}

/** Also where there is no heat, since a marker may be what lets players get there. */
export function groundAt(spot: Spot): Vec3 | undefined {
  return floorAt(spot)?.at ?? (state.shown && pickGround(state.shown, stage.rayAt(spot), state.look.slice));
}

export function markerAt({ x, y }: Spot): Marker | undefined {
  const away = (pin: Spot) => Math.hypot(pin.x - x, pin.y - y);
  return stage.pins
    .filter((pin) => away(pin) < (pin.marker.kind === 'item' ? 8 : 14))
    .sort((a, b) => away(a) - away(b))[0]?.marker;
}

/** One that the tool in hand can select and move. */
export function markerInHandAt(spot: Spot): Marker | undefined {
  const marker = markerAt(spot);
  return state.tool === 'markers' || (state.tool === 'edits' && marker && isEdit(marker)) ? marker : undefined;
}

export function handleAt({ x, y }: Spot): Handle | undefined {
  return stage.handles.find((pin) => Math.hypot(pin.x - x, pin.y - y) < 9)?.handle;
}

/** An edit stands on the floor, even if it is begun over a wall. */
export function editGroundAt(spot: Spot): Vec3 | undefined {
  const [floor, ground] = [currentEvaluation()?.floor, groundAt(spot)];
  if (!floor || !ground || floorAt(spot)) return ground;
  return atHeight(stage.rayAt(spot), pointAt(floor.points, nearestPoint(floor, ground)).y);
}

/** A click beside the floor means the nearest floor. */
function measureTo(spot: Spot) {
  const [floor, ground] = [currentEvaluation()?.floor, editGroundAt(spot)];
  if (floor && ground) layRuler(floorAt(spot)?.at ?? pointAt(floor.points, nearestPoint(floor, ground)));
}

/** A click adds one of a handy size. */
function placeEdit(spot: Spot) {
  const { frame, player } = state.shown!.evaluation;
  const ground = editGroundAt(spot);
  if (state.selectedMarker || !ground) return update({ selectedMarker: undefined });
  const corner = (way: number) => ({ ...ground, x: ground.x + way * player.height, z: ground.z + way * player.height });
  replaceMarker(undefined, editBetween(frame, player, state.editKind, corner(-0.6), corner(0.6)));
}

export function paintAt(spot: Spot) {
  const place = floorAt(spot);
  if (place) dab(place.point);
}

export function useTool(spot: Spot) {
  if (state.tool === 'inspect') return inspect(floorAt(spot));
  if (state.tool === 'surfaces') return pickParts(stage.rayAt(spot));
  if (state.tool === 'paint') {
    changeWithUndo({ painting: state.painting });
    return paintAt(spot);
  }
  const marker = !state.newMarker.start && markerInHandAt(spot);
  if (marker) return update({ selectedMarker: marker });
  if (state.tool === 'edits') return placeEdit(spot);
  if (state.tool === 'ruler') return measureTo(spot);
  const ground = groundAt(spot);
  if (ground) (state.tool === 'note' ? writeNote : placeMarker)(ground);
}
