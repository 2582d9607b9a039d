import { changeWithUndo } from '../state/history.ts';
import { state } from '../state/store.ts';
import { Button, Facts, Section } from './controls.tsx';
import { closeDialog, Dialog, dialog } from './dialog.tsx';
import { capitalised, formatNumber, titleOf } from './format.ts';
import { chooseFiles } from './input/files.ts';
import { modes } from './mode-section.tsx';
import { Verdict } from './teach/training.tsx';

const methodTitles = {
  additive: 'Additive',
  pre: 'Probabilistic regression ensemble',
  wsl: 'Weakly supervised learning',
};

function ModelDialog() {
  if (!state.shown) return null;
  const { card } = state.shown.evaluation;
  const { summary, whole_levels } = card.held_out;
  const training: [string, string][] = [
    ['Method', methodTitles[card.method]],
    ['Study', card.study],
    ['Rating column', card.rating_column],
    ['Playthroughs', formatNumber(card.playthroughs)],
    ['With a rating', formatNumber(card.rated)],
    ['Compared pairs', formatNumber(card.pairs)],
    ['Marked moments', formatNumber(card.marks)],
    ['Paintings', formatNumber(card.paintings)],
    ['Seed', `${card.seed}`],
  ];
  return (
    <Dialog title="About the model">
      <p class="lead">{capitalised(card.rating_label)}</p>
      <Verdict card={card} />
      <p class="quiet">A model finds what goes with a high rating, which need not be what causes it.</p>
      <Section title="Held-out result" folded>
        <p>{summary}</p>
        <p>{whole_levels}</p>
      </Section>
      {card.routes.length > 0 && (
        <Section title="Routes" folded>
          {modes.map(([mode], index) => (
            <p>
              {titleOf(mode)}: {card.routes[index]}
            </p>
          ))}
        </Section>
      )}
      <Section title="Training" folded>
        <Facts rows={training.filter(([, value]) => value !== '0')} />
        <p class="quiet">Maps: {card.maps.join(', ')}</p>
      </Section>
      {state.source && (
        <Section title="Your own model">
          <p>{state.model ? `In use: ${state.model.name}` : 'Train one in the Teach tab, or drop one on the page.'}</p>
          <div class="row wrap">
            <Button onClick={() => (closeDialog(), chooseFiles())}>Choose a model…</Button>
            {state.model && <Button onClick={() => changeWithUndo({ model: undefined })}>Use the bundled model</Button>}
          </div>
        </Section>
      )}
    </Dialog>
  );
}

export const openModelDialog = () => (dialog.value = <ModelDialog />);
