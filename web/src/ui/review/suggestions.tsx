import { stopSearch, tryEdits } from '../../actions/reviewing.ts';
import { currentSearch } from '../../state/derived.ts';
import { state, update } from '../../state/store.ts';
import { Button, Section } from '../controls.tsx';

export function Suggestions() {
  const search = currentSearch();
  if (!search) return null;
  const { finding, found, isRunning } = search;
  const outcome = found.length > 0 ? 'Choose one to try it.' : 'No small edit was found to cure it.';
  return (
    <Section title="Suggestions">
      <p>{finding.message}</p>
      {found.map(({ suggestion, edits }) => (
        <Button class="region suggestion" aria-pressed={edits === state.edits} onClick={() => tryEdits(edits)}>
          <span>
            {suggestion.summary}
            <small>{suggestion.effects}</small>
          </span>
        </Button>
      ))}
      <div class="row searching">
        <p class="quiet" aria-live="polite">
          {isRunning ? 'Trying edits…' : outcome}
        </p>
        <Button onClick={() => (isRunning ? stopSearch() : update({ search: undefined }))}>
          {isRunning ? 'Stop' : 'Done'}
        </Button>
      </div>
    </Section>
  );
}
