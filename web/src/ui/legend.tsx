import type { Layer, LayerGroup, Legend } from '../../../wasm/api/types.ts';
import {
  chosenLayer,
  chosenLegends,
  currentEvaluation,
  currentPalette,
  drawnComparison,
  drawnLayer,
  drawnLegend,
} from '../state/derived.ts';
import { state, updateLook } from '../state/store.ts';
import { cssColour, rampOf } from '../view/colours.ts';
import { Button, Icon, IconButton, Warning } from './controls.tsx';
import { capitalised } from './format.ts';
import { openModelDialog } from './model-dialog.tsx';

const groupTitles: Record<LayerGroup, string> = {
  prediction: 'Predicted',
  flow: 'Predicted flow',
  sight: 'Sight',
  measured: 'Measured in playtests',
  painting: 'Painted',
};

/** A title can be longer than a select's one line, so the select lies unseen over text that wraps. */
const LayerPicker = ({ layers }: { layers: Layer[] }) => (
  <div class="picker">
    <strong aria-hidden="true">{capitalised(chosenLayer()?.title ?? '')}</strong>
    <Icon name="down" />
    <select
      aria-label="Layer"
      value={chosenLayer()?.id}
      onChange={(event) => updateLook({ layer: event.currentTarget.value })}
    >
      {[...new Set(layers.map(({ group }) => group))].map((group) => (
        <optgroup label={groupTitles[group]}>
          {layers
            .filter((layer) => layer.group === group)
            .map(({ id, title }) => (
              <option value={id}>{capitalised(title)}</option>
            ))}
        </optgroup>
      ))}
    </select>
  </div>
);

function Ramp({ layer, legend }: { layer: Layer; legend: Legend }) {
  const palette = currentPalette();
  const next = state.palettes[(state.palettes.indexOf(palette) + 1) % state.palettes.length];
  const label = `Colours: ${palette.title}. Switch to: ${next.title}`;
  const background = `linear-gradient(to right, ${rampOf(palette, layer).map(cssColour).join()})`;
  return (
    <Button
      class="ramp"
      data-passes-low={legend.passes_low}
      data-passes-high={legend.passes_high}
      aria-label={label}
      title={label}
      style={{ background }}
      onClick={() => updateLook({ palette: next.id })}
    />
  );
}

export function LegendCard() {
  const [evaluation, layer, legend] = [currentEvaluation(), drawnLayer(), drawnLegend()];
  if (!evaluation || !layer || !legend) return null;
  const { fitScale } = state.look;
  return (
    <section class="legend card" aria-label="Legend">
      {!state.painting && (
        <div class="row">
          <LayerPicker layers={evaluation.layers} />
          {chosenLegends()?.fitted && !drawnComparison() && (
            <IconButton
              icon="stretch"
              label="Fit the scale to this level"
              aria-pressed={Boolean(fitScale)}
              onClick={() => updateLook({ fitScale: !fitScale })}
            />
          )}
          <IconButton icon="about" label="About the model" onClick={openModelDialog} />
        </div>
      )}
      <div class="scale">
        <Ramp layer={layer} legend={legend} />
        <span>{legend.unit}</span>
        <div class="ticks">
          {legend.ticks.map(({ share, label }) => (
            <span style={{ left: `${100 * share}%`, translate: `${-100 * share}%` }}>{label}</span>
          ))}
        </div>
        <div class="meanings">
          {legend.meanings.map(({ label }) => (
            <span>{label}</span>
          ))}
        </div>
      </div>
      {legend.warning && <Warning>{legend.warning}</Warning>}
      {drawnComparison() ? (
        <p title={layer.description}>
          <strong>Change since the earlier version</strong>
        </p>
      ) : (
        layer.id !== 'enjoyment' && layer.description && <p class="wide-only">{layer.description}</p>
      )}
      {legend.rating && <p class="rating">{capitalised(legend.rating)}</p>}
    </section>
  );
}
