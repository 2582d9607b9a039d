import type { Mode } from '../../../wasm/api/types.ts';
import { changeGame } from '../actions/settings.ts';
import { state } from '../state/store.ts';
import { Facts, Section } from './controls.tsx';
import { SelectField } from './fields.tsx';
import { titleOf } from './format.ts';

/** In the order of the core's modes, which a model's card follows. */
export const modes = Object.entries({
  deathmatch: 'Players shuttle between the strong items.',
  control: 'Players take and hold the objectives.',
  flag: "Players carry the other team's flag home, and some guard their own.",
  attack: 'Attackers pick a site and a lane. Defenders hold the sites.',
  campaign: 'A player fetches the keys and makes for the exit.',
} satisfies Record<Mode, string>) as [Mode, string][];

export function ModeSection() {
  const { mode, card } = state.shown!.evaluation;
  if (!mode) return null;
  const index = modes.findIndex(([each]) => each === mode);
  const inferred = state.game.mode ? 'Auto' : `${titleOf(mode)} (auto)`;
  return (
    <Section title="Mode">
      {state.source ? (
        <SelectField<Mode | ''>
          label="Played as"
          choices={[['', inferred], ...modes.map(([each]): [Mode, string] => [each, titleOf(each)])]}
          value={state.game.mode ?? ''}
          choose={(chosen) => changeGame(() => ({ mode: chosen || undefined }))}
        />
      ) : (
        <Facts rows={[['Played as', titleOf(mode)]]} />
      )}
      <p class="quiet">
        {modes[index][1]} {card.routes[index]}
      </p>
    </Section>
  );
}
