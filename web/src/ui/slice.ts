import type { Evaluation } from '../../../wasm/api/types.ts';
import { boundsOf } from '../space/floor.ts';
import { toFile } from '../space/frame.ts';
import { state, updateLook, watch } from '../state/store.ts';
import { fill, h, live, segmented } from './dom.ts';
import { formatNumber } from './format.ts';

const steps = 60;
const slider = h('input', { type: 'range', min: '0', max: `${steps}`, ariaLabel: 'Slice by height' });
let heights = { low: 0, high: 1 };

/** The slider's top is no slice at all. */
function sliceAt(step: number) {
  const slice = heights.low + ((heights.high - heights.low) * Math.max(0, step)) / steps;
  updateLook({ slice: step < steps ? slice : undefined });
}

export function nudgeSlice(direction: number) {
  sliceAt(slider.valueAsNumber + 3 * direction);
}

/** One storey up or down from wherever the slice is. */
export function stepStorey(direction: number) {
  const storeys = [...(state.shown?.drawing?.storeys.cuts ?? [])];
  const { slice = Infinity } = state.look;
  const next = direction > 0 ? storeys.find((each) => each > slice) : storeys.findLast((each) => each < slice);
  if (direction > 0 || next !== undefined) updateLook({ slice: next });
}

/** As in a lift: the lowest is 1. */
function storeyButtons(): HTMLElement {
  return live(
    h('div', { className: 'storeys', title: 'Show the storeys up to this one' }),
    () => [state.shown?.drawing, state.look.slice],
    () => {
      const storeys = [...(state.shown?.drawing?.storeys.cuts ?? [])];
      const choices = storeys.map((slice, i): [number | undefined, string] => [slice, `${i + 1}`]);
      choices.push([undefined, 'All']);
      const choose = (slice?: number) => updateLook({ slice });
      return (
        storeys.length > 0 && [
          h('small', {}, 'Storey'),
          segmented('Storey', choices.reverse(), state.look.slice, choose),
        ]
      );
    },
  );
}

/** A bar for the floor area at each height, which shows where the storeys are. */
function storeyBars({ floor }: Evaluation): HTMLElement[] {
  const areas = new Array<number>(steps / 2).fill(0);
  floor.areas.forEach((area, point) => {
    const share = (floor.points[3 * point + 1] - heights.low) / (heights.high - heights.low);
    areas[Math.max(0, Math.floor(share * areas.length))] += area;
  });
  const most = Math.max(...areas, 1e-9);
  return areas.map((area) => {
    const bar = h('i');
    bar.style.width = `${100 * Math.sqrt(area / most)}%`;
    return bar;
  });
}

export function sliceControl(): HTMLElement {
  const bars = h('div', 'bars');
  const reading = h('small');
  const element = h(
    'div',
    { className: 'slice card', title: slider.ariaLabel! },
    reading,
    h('div', 'track', bars, slider),
    storeyButtons(),
  );
  slider.oninput = () => sliceAt(slider.valueAsNumber);
  watch(
    () => [state.shown],
    () => {
      if (!state.shown) return;
      const { floor, mesh, player } = state.shown.evaluation;
      const { low, high } = boundsOf(state.shown.drawing ? floor.points : mesh.vertices);
      heights = { low: low.y + 0.1 * player.height, high: high.y + 1.5 * player.height };
      fill(bars, storeyBars(state.shown.evaluation));
    },
  );
  watch(
    () => [state.shown, state.look.slice, state.look.mode],
    () => {
      const { slice, mode } = state.look;
      const frame = state.shown?.evaluation.frame;
      element.hidden = mode === 'walk';
      slider.valueAsNumber =
        slice === undefined ? steps : (steps * (slice - heights.low)) / (heights.high - heights.low);
      const height = frame && slice !== undefined && formatNumber(toFile(frame, { x: 0, y: slice, z: 0 })[frame.up]);
      reading.textContent = height || 'Slice';
      slider.ariaValueText = height ? `Up to ${frame.up} ${height}` : 'The whole level';
    },
  );
  return element;
}
