// What the page must know before it can open a level.
import { useState } from 'preact/hooks';
import type { Up } from '../../../wasm/api/types.ts';
import { state } from '../state/store.ts';
import type { MapQuestion, UnitsQuestion } from '../state/types.ts';
import { Button } from './controls.tsx';
import { Dialog, submitting } from './dialog.tsx';
import { Field, SelectField } from './fields.tsx';

const axes: [Up | '', string][] = [
  ['', 'Automatic'],
  ['y', 'Y'],
  ['z', 'Z'],
];

function Units({ problem, declared, answer }: UnitsQuestion) {
  const [up, setUp] = useState<Up | ''>('');
  const isOfAxis = problem.includes('Set the up axis');
  const submit = submitting((entries) =>
    answer({ up: up || undefined, metres_per_unit: Number(entries.get('scale')) || undefined }),
  );
  return (
    <Dialog title="What size is this level?" onClose={answer}>
      <p>{problem}</p>
      {!declared && (
        <>
          <h2>It was made in</h2>
          <div class="editors">
            {state.presets.map(({ id, title, game }) => (
              <Button onClick={() => answer({ ...game, preset: id })}>{title}</Button>
            ))}
          </div>
        </>
      )}
      <form onSubmit={submit}>
        {!declared && <h2>Or say exactly</h2>}
        <SelectField label="Up axis" choices={axes} value={up} choose={setUp} />
        <Field label="Metres per unit">
          <input
            aria-label="Metres per unit"
            name="scale"
            type="number"
            step="any"
            min="0.000001"
            max="10000"
            required={!isOfAxis}
            defaultValue={/([\d.]+) would give/.exec(problem)?.[1]}
          />
        </Field>
        <footer>
          <button class="primary" disabled={isOfAxis && !up}>
            Use these
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

const Maps = ({ archive, maps, answer }: MapQuestion) => (
  <Dialog title="Which level?" onClose={answer}>
    <p>
      {archive} holds {maps.length} levels.
    </p>
    <div class="editors">
      {maps.map((map) => (
        <Button onClick={() => answer(map)}>{map}</Button>
      ))}
    </div>
  </Dialog>
);

export function Question() {
  const { question } = state;
  return question && ('maps' in question ? <Maps {...question} /> : <Units key={question.problem} {...question} />);
}
