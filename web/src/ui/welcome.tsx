import { effect, signal } from '@preact/signals';
import { state } from '../state/store.ts';
import { Button, IconButton } from './controls.tsx';
import { chooseFiles } from './input/files.ts';

const dismissed = signal(false);
effect(() => {
  // A click on a finding must not pull the list up under the pointer.
  const hasInspected = state.place && !document.querySelector('.panel:hover');
  if (hasInspected || state.before || state.tool !== 'inspect' || state.look.mode !== 'orbit') dismissed.value = true;
});

/** Shown over a sample until the user begins to work with it. */
export function Welcome() {
  if (dismissed.value || !state.source?.sample) return null;
  return (
    <section class="welcome card" aria-label="Welcome">
      <header>
        <strong>See where players enjoy a level</strong>
        <IconButton icon="close" label="Dismiss the welcome" onClick={() => (dismissed.value = true)} />
      </header>
      <p>
        Click the floor of this sample to ask why it has its colour. Then drop your own GLB, FBX, OBJ or Quake map on
        the page. It stays on this computer.
      </p>
      <Button class="primary" onClick={() => chooseFiles()}>
        Choose a level…
      </Button>
    </section>
  );
}
