import { useState } from 'preact/hooks';
import type { ModelCard } from '../../../../wasm/api/types.ts';
import { saveModel, train, useTrained } from '../../actions/training.ts';
import { state } from '../../state/store.ts';
import { teaching } from '../../state/teaching.ts';
import { droppedStudy, trained } from '../../state/training.ts';
import { Button, Folded, IconButton, Section, type Children } from '../controls.tsx';
import { Tick } from '../fields.tsx';
import { capitalised } from '../format.ts';
import { chooseFolder } from '../input/files.ts';

/** Whether a model can be trusted, what its rating means, and what kinds of place it favours. */
export function Verdict({ card, children }: Children & { card: ModelCard }) {
  const { held_out, rating_meaning, likes, dislikes } = card;
  const likings = Object.entries({ 'Scores high': likes, 'Scores low': dislikes });
  return (
    <>
      <p>
        <span class={held_out.beats_chance ? 'badge good' : 'badge bad'}>
          {held_out.beats_chance ? 'Better' : 'No better'} than chance
        </span>
      </p>
      {children}
      {likings
        .filter(([, phrases]) => phrases.length > 0)
        .map(([title, phrases]) => (
          <p>
            <strong>{title}:</strong> {phrases.join('; ')}.
          </p>
        ))}
      <p class="quiet">{capitalised(rating_meaning)}</p>
    </>
  );
}

const Outcome = ({ card, notices = [] }: { card: ModelCard; notices?: string[] }) => (
  <div class="outcome" role="status">
    <Verdict card={card}>
      <p>{card.held_out.plainly}</p>
    </Verdict>
    <Folded summary="The figures, and what was left out">
      {[card.held_out.summary, ...notices].map((text) => (
        <p class="quiet">{text}</p>
      ))}
    </Folded>
  </div>
);

export function Training() {
  const [continues, setContinues] = useState(false);
  const [study, made] = [droppedStudy.value, trained.value];
  const hasAnswers = teaching.value.answers.length > 0;
  const inUse = state.model && state.shown?.evaluation.card;
  const card = made?.card ?? inUse;
  if (!study && !hasAnswers && !card) {
    return (
      <Section title="Or use your own game">
        <p class="quiet">A recorder’s logs, with their levels, are a study. Drop its folder here.</p>
        <Button onClick={chooseFolder}>Choose a study…</Button>
      </Section>
    );
  }
  const isUsed = state.model?.size === made?.model.length && state.model?.name === `${made?.card.study}.model`;
  return (
    <Section title="Train">
      {study && (
        <div class="row">
          <p>Study: {study.name}</p>
          <IconButton
            icon="close"
            label="Put the study away"
            onClick={() => (droppedStudy.value = trained.value = undefined)}
          />
        </div>
      )}
      {(study || hasAnswers) && (
        <>
          {state.model && !made && (
            <Tick label={`Start from ${state.model.name}`} checked={continues} set={setContinues} />
          )}
          <Button
            class={made ? '' : 'primary'}
            disabled={state.busy !== undefined}
            onClick={() => train(continues && !made)}
          >
            {study ? 'Train on this study' : 'Train on the answers'}
          </Button>
        </>
      )}
      {made?.routes_only ? (
        <p role="status">The study has no opinions, so only the routes, kills and deaths were learnt.</p>
      ) : (
        card && <Outcome card={card} notices={made?.notices} />
      )}
      {card && (
        <>
          {(isUsed || !made) && <p class="quiet">In use here, and on any level that you open next.</p>}
          <div class="row wrap">
            <Button onClick={saveModel}>Save the model</Button>
            {made && !isUsed && state.source && <Button onClick={useTrained}>Use it here</Button>}
          </div>
        </>
      )}
    </Section>
  );
}
