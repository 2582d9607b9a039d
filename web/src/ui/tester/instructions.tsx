import { state } from '../../state/store.ts';
import { Facts, type Children } from '../controls.tsx';

const keys = (...names: string[]) => names.map((name) => <kbd>{name}</kbd>);

/** What a tester reads before anything is recorded, and whenever they pause. */
export const Instructions = ({ children }: Children) => (
  <section class="card sheet" aria-label="Playtest">
    <h1>Walk {state.shown!.evaluation.name}</h1>
    <p>Explore for a few minutes. Whenever you like or dislike where you are, mark it. Then finish, and rate it.</p>
    <div class="keys-only">
      <Facts
        rows={[
          ['Like or dislike this moment', keys('1', '2')],
          ['Add a note to your last mark', keys('Enter')],
          ['Look, walk and jump', keys('Mouse', 'WASD', 'Space')],
          ['Take a ladder or a lift', keys('E')],
          ['Pause or finish', keys('Esc')],
        ]}
      />
    </div>
    <p class="touch-only">Drag on the left to walk, and on the right to look round.</p>
    <p class="quiet">
      <strong>What is recorded:</strong> where you walk, your marks and notes, your rating and any painting, and when
      you send them, under a random name. It stays in this browser until you choose to send it.
    </p>
    <div class="row wrap">{children}</div>
  </section>
);
