import { useState } from 'preact/hooks';
import type { ModelCard } from '../../../../wasm/api/types.ts';
import { saveModel, train, useTrained } from '../../actions/training.ts';
import { state } from '../../state/store.ts';
import { teaching } from '../../state/teaching.ts';
import { droppedStudy, trained } from '../../state/training.ts';
import { Button, Folded, IconButton, Section } from '../controls.tsx';
import { Tick } from '../fields.tsx';
import { capitalised } from '../format.ts';
import { chooseFolder } from '../input/files.ts';

export function Likings({ card: { likes, dislikes, rating_label, rating_meaning } }: { card: ModelCard }) {
  const isOpinion = !/proxy|planted|simulated/i.test(rating_label + rating_meaning);
  const rows: [string, string[]][] = [
    [isOpinion ? 'Liked' : 'Highest', likes],
    [isOpinion ? 'Disliked' : 'Lowest', dislikes],
  ];
  return rows
    .filter(([, phrases]) => phrases.length > 0)
    .map(([title, phrases]) => (
      <p>
        <strong>{title}:</strong> {phrases.join('; ')}.
      </p>
    ));
}

export const ChanceBadge = ({ card: { held_out } }: { card: ModelCard }) => (
  <p>
    <span class={held_out.beats_chance ? 'badge good' : 'badge bad'}>
      {held_out.beats_chance ? 'Better' : 'No better'} than chance
    </span>
  </p>
);

function Outcome({ card, notices = [] }: { card: ModelCard; notices?: string[] }) {
  const { plainly, summary } = card.held_out;
  return (
    <div class="outcome" role="status">
      <ChanceBadge card={card} />
      <p>{plainly}</p>
      <Likings card={card} />
      <p class="quiet">{capitalised(card.rating_meaning)}</p>
      <Folded summary="The figures, and what was left out">
        {[summary, ...notices].map((text) => (
          <p class="quiet">{text}</p>
        ))}
      </Folded>
    </div>
  );
}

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
