import type { Evaluation, Layer } from '../../../wasm/api/types.ts';
import { inspect, setMode } from '../actions/looking.ts';
import { currentEvaluation, drawnLayer } from '../state/derived.ts';
import { state } from '../state/store.ts';
import { Button, Facts, Folded, Icon, IconButton, Warning } from './controls.tsx';
import { capitalised, formatNumber, formatPosition, formatValue } from './format.ts';
import { writeNote } from './notes.tsx';

const reasonsPerPoint = 3;
const noReason = 255;

function Prediction({ evaluation: { layers, reasons }, point }: { evaluation: Evaluation; point: number }) {
  const [enjoyment, uncertainty, unfamiliar] = ['enjoyment', 'uncertainty', 'unfamiliar'].map((id) =>
    layers.find((layer) => layer.id === id),
  );
  if (!enjoyment) return null;
  if (enjoyment.scale === 'neutral') return <p>No prediction: the model did no better than chance.</p>;
  const codes = [...reasons.codes.subarray(reasonsPerPoint * point, reasonsPerPoint * (point + 1))];
  const items = codes
    .filter((code) => code !== noReason)
    .map((code) => {
      const effect = code % 2 ? 'raises' : 'lowers';
      return (
        <li class={effect} title={`This ${effect} the prediction`}>
          <Icon name={effect} />
          {capitalised(reasons.phrases[code >> 1])}
        </li>
      );
    });
  return (
    <>
      <p class="reading">
        <strong>{formatValue(enjoyment, enjoyment.values[point])}</strong>
        {uncertainty && <span title={uncertainty.title}> ± {formatNumber(uncertainty.values[point])}</span>}
      </p>
      <small>{capitalised(enjoyment.title)}</small>
      {items.length > 0 && (
        <ul class="reasons" aria-label="Reasons">
          {items}
        </ul>
      )}
      {(unfamiliar?.values[point] ?? 0) > 0.5 && (
        <Warning>Unlike anything in training, so the prediction is a guess.</Warning>
      )}
    </>
  );
}

export function PlaceCard() {
  const [evaluation, drawn, { place }] = [currentEvaluation(), drawnLayer(), state];
  if (!evaluation || !drawn || !place || state.painting) return null;
  const { point } = place;
  const table = (layers: Layer[], point: number) => (
    <Facts
      rows={layers
        .filter(({ scale }) => scale !== 'neutral')
        .map((layer) => [layer.title, formatValue(layer, layer.values[point]), layer.description])}
    />
  );
  return (
    <section class="place card" aria-label="Place">
      <header>
        <small class="position">{formatPosition(evaluation.frame, place.at)}</small>
        <IconButton icon="close" label="Close" onClick={() => inspect(undefined)} />
      </header>
      {point === undefined ? (
        <p>Players can’t reach this place.</p>
      ) : (
        <>
          <Prediction evaluation={evaluation} point={point} />
          {drawn.id !== 'enjoyment' && table([drawn], point)}
          <Folded summary="Every layer">{table(evaluation.layers, point)}</Folded>
        </>
      )}
      <div class="row">
        {state.look.mode !== 'walk' && point !== undefined && (
          <Button onClick={() => setMode('walk')}>
            <Icon name="walk" />
            Stand here
          </Button>
        )}
        <Button onClick={() => writeNote(place.at)}>
          <Icon name="note" />
          Add a note
        </Button>
      </div>
    </section>
  );
}
