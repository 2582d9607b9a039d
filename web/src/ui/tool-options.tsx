// The card beside the tools, which holds the settings of the one in hand.
import { state, update } from '../state/store.ts';
import { Field, Segmented } from './fields.tsx';
import { MarkerOptions } from './marker-options.tsx';
import { SurfaceOptions } from './surface-options.tsx';

const colours: [number, string][] = [
  [1, 'Good'],
  [-1, 'Bad'],
  [0, 'Erase'],
];

function BrushOptions() {
  const { brush } = state;
  return (
    <>
      <Segmented
        label="Brush"
        choices={colours}
        value={brush.value}
        choose={(value) => update({ brush: { ...brush, value } })}
      />
      <Field label="Brush size">
        <input
          aria-label="Brush size"
          type="range"
          min={0.5}
          max={10}
          step={0.5}
          value={brush.radius}
          onInput={(event) => update({ brush: { ...brush, radius: event.currentTarget.valueAsNumber } })}
        />
      </Field>
      <p class="wide-only">Drag to paint. Turn the view with the right button, or with two fingers.</p>
    </>
  );
}

export function ToolOptions() {
  const options = {
    inspect: state.look.mode === 'walk' && (
      <p>Click or tap where to go, or walk with W, A, S and D. Drag to look around.</p>
    ),
    markers: <MarkerOptions />,
    surfaces: <SurfaceOptions />,
    note: <p>Click the floor to pin a note. Notes travel with links.</p>,
    paint: <BrushOptions />,
  }[state.tool];
  return options && <div class="tool-options card">{options}</div>;
}
