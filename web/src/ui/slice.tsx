import { sliceAt, sliceRange, sliceStep, sliceSteps } from '../actions/slicing.ts';
import { toFile } from '../space/frame.ts';
import { state, updateLook } from '../state/store.ts';
import { Segmented } from './fields.tsx';
import { formatNumber } from './format.ts';

/** A bar for the floor area at each height, which shows where the storeys are. */
function Bars() {
  const { floor } = state.shown!.evaluation;
  const { bottom, span } = sliceRange.value;
  const areas = new Array<number>(sliceSteps / 2).fill(0);
  floor.areas.forEach((area, point) => {
    areas[Math.max(0, Math.floor(((floor.points[3 * point + 1] - bottom) / span) * areas.length))] += area;
  });
  const most = Math.max(...areas, 1e-9);
  return (
    <div class="bars">
      {areas.map((area) => (
        <i style={{ width: `${100 * Math.sqrt(area / most)}%` }} />
      ))}
    </div>
  );
}

export function Slice() {
  const { evaluation, drawing } = state.shown!;
  const { frame } = evaluation;
  const { slice, mode } = state.look;
  if (mode === 'walk') return null;
  const height = slice !== undefined && formatNumber(toFile(frame, { x: 0, y: slice, z: 0 })[frame.up]);
  // As in a lift: the lowest is 1.
  const storeys = [...(drawing?.storeys.cuts ?? [])].map((cut, i): [number, string] => [cut, `${i + 1}`]).reverse();
  return (
    <div class="slice card" title="Slice by height">
      <small>{height || 'Slice'}</small>
      <div class="track">
        <Bars />
        <input
          type="range"
          min={0}
          max={sliceSteps}
          value={sliceStep()}
          aria-label="Slice by height"
          aria-valuetext={height ? `Up to ${frame.up} ${height}` : 'The whole level'}
          onInput={(event) => sliceAt(event.currentTarget.valueAsNumber)}
        />
      </div>
      {storeys.length > 0 && (
        <div class="storeys" title="Show the storeys up to this one">
          <small>Storey</small>
          <Segmented
            label="Storey"
            choices={[[undefined, 'All'], ...storeys]}
            value={slice}
            choose={(slice) => updateLook({ slice })}
          />
        </div>
      )}
    </div>
  );
}
