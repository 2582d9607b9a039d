// The card beside the tools, which holds the settings of the one in hand.
import type { ComponentChildren } from 'preact';
import { chosenLayer, currentPalette } from '../state/derived.ts';
import { state, update } from '../state/store.ts';
import { cssColour, rampOf } from '../view/colours.ts';
import { Field, Segmented } from './fields.tsx';
import { EditOptions, MarkerOptions } from './marker-options.tsx';
import { RulerOptions } from './review/ruler-options.tsx';
import { SurfaceOptions } from './surface-options.tsx';

function BrushOptions() {
  const { brush } = state;
  const ramp = rampOf(currentPalette(), chosenLayer()!);
  const swatch = (end: number) => <i class="swatch" style={{ background: cssColour(ramp.at(end)!) }} />;
  const colours: [number, ComponentChildren][] = [
    [1, [swatch(-1), 'Good']],
    [-1, [swatch(0), 'Bad']],
    [0, 'Erase'],
  ];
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
      <p>
        Drag over the places that you enjoyed, and those that you didn’t. Leave the rest.
        <span class="wide-only"> Turn the view with the right button, or with two fingers.</span>
      </p>
    </>
  );
}

export function ToolOptions() {
  const options = {
    inspect: state.look.mode === 'walk' && !state.place && (
      <p>Click or tap where to go, or walk with W, A, S and D. Drag to look around.</p>
    ),
    ruler: <RulerOptions />,
    edits: <EditOptions />,
    markers: <MarkerOptions />,
    surfaces: <SurfaceOptions />,
    note: <p>Click the floor to pin a note. Notes travel with links.</p>,
    paint: <BrushOptions />,
  }[state.tool];
  return options && <div class="tool-options card">{options}</div>;
}
