// What the tool in hand does at a spot of the view, whether the pointer or the keyboard chose it.
import type { Marker, Vec3 } from '../../../../wasm/api/types.ts';
import { inspect } from '../../actions/looking.ts';
import { placeMarker } from '../../actions/markers.ts';
import { dab } from '../../actions/painting.ts';
import { pickParts } from '../../actions/surfaces.ts';
import { pickFloor, pickGround, wallBetween } from '../../space/picking.ts';
import { changeWithUndo } from '../../state/history.ts';
import { state, update } from '../../state/store.ts';
import { writeNote } from '../notes.tsx';
import type { Spot } from '../../view/pins.ts';
import { stage } from '../../view/stage.ts';
import { raised } from '../../space/frame.ts';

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
  const marker = state.tool === 'markers' && !state.newMarker.start && markerAt(spot);
  if (marker) return update({ selectedMarker: marker });
  const ground = groundAt(spot);
  if (ground) (state.tool === 'note' ? writeNote : placeMarker)(ground);
}
