import type { Player } from '../../../wasm/api/types.ts';
import { changeWithUndo } from '../state/history.ts';
import { state } from '../state/store.ts';
import type { Settings } from '../state/types.ts';
import { call } from '../worker/client.ts';
import { complain } from './task.ts';

let changing = Promise.resolve();

export const settingsChanged = () => changing;

/** Changes are made in turn, each to the result of the one before, however long the worker takes to check them. */
export function changeGame(patch: () => Settings): Promise<void> {
  const { id } = state;
  const change = async () => {
    const game = { ...state.game, ...patch() };
    await call('checkGame', game);
    if (state.id === id) changeWithUndo({ game });
  };
  return (changing = changing.then(change).catch(complain));
}

export const currentPlayer = (): Player => state.game.player ?? state.shown!.evaluation.player;

export function changePlayer(name: keyof Player, value: number): Promise<void> {
  return changeGame(() => {
    const player = currentPlayer();
    const inProportion = name === 'height' ? (['crouch_height', 'eye_height', 'radius', 'step_height'] as const) : [];
    const scaled = inProportion.map((other) => [other, (player[other] * value) / player.height]);
    return { player: { ...player, ...Object.fromEntries(scaled), [name]: value } };
  });
}

export function choosePreset(preset: string): Promise<void> {
  return changeGame(() => {
    const chosen = state.presets.find(({ id }) => id === preset)?.game ?? {};
    const { player = state.game.player, usual_up, usual_metres_per_unit } = chosen;
    return { preset, up: undefined, metres_per_unit: undefined, player, usual_up, usual_metres_per_unit };
  });
}
