// Mouse, pen and touch on the level. The camera's controls get whatever a tool doesn't take.
import type { Marker } from '../../../../wasm/api/types.ts';
import { editsWith, movedTo, replaceMarker } from '../../actions/markers.ts';
import { drawnLayer, isSideBySide, secondGroupLayer } from '../../state/derived.ts';
import { changeWithUndo } from '../../state/history.ts';
import { atHeight, editBetween, resized, type Handle } from '../../space/boxes.ts';
import { isBox } from '../../space/marker-edits.ts';
import { state, update } from '../../state/store.ts';
import { formatValue, titleOf } from '../format.ts';
import { element as create } from '../../view/element.ts';
import { anchorOf, type Spot } from '../../view/pins.ts';
import { stage } from '../../view/stage.ts';
import { editGroundAt, floorAt, groundAt, handleAt, markerAt, markerInHandAt, paintAt, useTool } from './tools.ts';
import { strideTo } from './walker.ts';

/** A press that strays further than this many pixels is a drag. */
const clickSlack = 6;

interface Drag {
  move(from: Spot, to: Spot): void;
  end?(): void;
}

function brushStroke(): Drag {
  changeWithUndo({ painting: state.painting });
  return {
    move(from, to) {
      const dabs = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 8);
      for (let i = 0; i <= dabs; ++i) {
        const share = i / Math.max(1, dabs);
        paintAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      }
    },
  };
}

/** Only where it is let go counts as a change. Without `old`, the drag makes a new marker. */
function markerDrag(old: Marker | undefined, markerFor: (spot: Spot) => Marker | undefined): Drag {
  const { edits } = state;
  let latest: Marker | undefined;
  return {
    move(_from, to) {
      latest = markerFor(to) ?? latest;
      if (latest) update({ edits: editsWith(edits, old, latest), selectedMarker: latest });
    },
    end() {
      update({ edits });
      if (latest) replaceMarker(old, latest);
    },
  };
}

function dragFrom(start: Spot, marker?: Marker, handle?: Handle): Drag | undefined {
  if (state.tool === 'paint') return brushStroke();
  if (!marker && state.tool !== 'edits') return undefined;
  const { frame, player } = state.shown!.evaluation;
  if (marker && handle) return markerDrag(marker, (to) => resized(frame, player, marker, handle, stage.rayAt(to)));
  if (marker) {
    const pin = anchorOf(state.shown!, marker);
    // A box slides at its own height, since the floor under the pointer may be behind it.
    const placeAt = (to: Spot) => (isBox(marker) ? atHeight(stage.rayAt(to), pin.y) : groundAt(to));
    return markerDrag(marker, (to) => {
      const place = placeAt(to);
      return place && movedTo(marker, place);
    });
  }
  const from = editGroundAt(start);
  return markerDrag(undefined, (to) => {
    const place = from && atHeight(stage.rayAt(to), from.y);
    return place && editBetween(frame, player, state.editKind, from, place);
  });
}

function hintAt(spot: Spot): string {
  const marker = markerAt(spot);
  if (marker) return [titleOf(marker.kind), marker.name, marker.team].filter(Boolean).join(' · ');
  const isOnRight = spot.x > stage.element.clientWidth / 2;
  const layer = (isOnRight && secondGroupLayer()) || drawnLayer();
  const isOnThisVersion = !isSideBySide() || isOnRight;
  const place =
    state.tool === 'inspect' && layer?.scale !== 'neutral' && !state.painting && isOnThisVersion && floorAt(spot);
  return place && layer ? formatValue(layer, layer.values[place.point]) : '';
}

export function listenToPointer() {
  const { element, rig } = stage;
  const hint = element.appendChild(create('div', { className: 'hint', hidden: true }));
  let press: { start: Spot; last: Spot; marker?: Marker; handle?: Handle; drag?: Drag; strayed: boolean } | undefined;

  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const release = () => {
    press?.drag?.end?.();
    press = undefined;
    rig.controls.enabled = true;
  };

  const onPress = (event: PointerEvent) => {
    release();
    hint.hidden = true;
    if (!event.isPrimary || event.button !== 0) return;
    const start = spotOf(event);
    const handle = handleAt(start);
    press = {
      start,
      last: start,
      strayed: false,
      handle,
      marker: handle ? state.selectedMarker : markerInHandAt(start),
    };
    if (!press.marker) return;
    // Leaving the selected marker's boxes finishes an entry, which replaces the marker.
    const isSelected = press.marker === state.selectedMarker;
    element.focus();
    if (isSelected) press.marker = state.selectedMarker;
    rig.controls.enabled = false;
    element.setPointerCapture(event.pointerId);
  };
  element.addEventListener('pointerdown', onPress, { capture: true });

  element.addEventListener('pointermove', (event) => {
    const spot = spotOf(event);
    if (event.buttons === 0) {
      hint.textContent = hintAt(spot);
      hint.hidden = !hint.textContent;
      hint.style.translate = `${spot.x + 14}px ${spot.y + 16}px`;
    }
    if (!press || !event.isPrimary) return;
    press.strayed ||= Math.hypot(spot.x - press.start.x, spot.y - press.start.y) > clickSlack;
    if (!press.strayed) return;
    press.drag ??= dragFrom(press.start, press.marker, press.handle);
    press.drag?.move(press.last, spot);
    press.last = spot;
  });

  element.addEventListener('pointerup', () => {
    const clicked = press && !press.strayed && !press.handle && press.start;
    release();
    if (!clicked) return;
    useTool(clicked);
    if (state.tool === 'inspect' && state.look.mode === 'walk' && state.place) strideTo(state.place);
  });
  element.addEventListener('pointercancel', release);
  element.addEventListener('pointerleave', () => (hint.hidden = true));
}
