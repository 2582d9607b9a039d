import { setMode, showWholeLevel } from '../actions/looking.ts';
import { currentEvaluation } from '../state/derived.ts';
import { redo, undo } from '../state/history.ts';
import { state, update, updateLook } from '../state/store.ts';
import type { Mode, Tool } from '../state/types.ts';
import { h, iconButton, live, segmented } from './dom.ts';
import { titleOf } from './format.ts';
import { icon } from './icons.ts';
import { openPlaytestDialog } from './painting-panel.ts';

export function chooseTool(tool: Tool) {
  update({ tool, place: undefined, selectedMarker: undefined, newMarker: { ...state.newMarker, start: undefined } });
}

export function toolRail(): HTMLElement {
  const toolButton = (tool: Tool, label: string) =>
    iconButton(tool, label, () => chooseTool(tool), { ariaPressed: `${state.tool === tool}` });
  return live(
    h('div', { className: 'rail card', role: 'group', ariaLabel: 'Tools' }),
    () => [state.tool, state.undo, state.redo, state.shown],
    () => [
      toolButton('inspect', state.painting ? 'Look around' : 'Inspect a place'),
      state.source && toolButton('markers', 'Edit markers'),
      state.source && toolButton('surfaces', 'Check what was imported'),
      toolButton('note', 'Pin a note'),
      state.painting
        ? toolButton('paint', 'Paint')
        : iconButton('paint', 'Ask a playtester to paint', openPlaytestDialog, { disabled: !currentEvaluation() }),
      h('hr'),
      iconButton('undo', 'Undo', undo, { disabled: state.undo.length === 0 }),
      iconButton('redo', 'Redo', redo, { disabled: state.redo.length === 0 }),
    ],
  );
}

export function viewBar(): HTMLElement {
  const modes: Mode[] = ['orbit', 'plan', 'walk'];
  return live(
    h('div', 'view-bar card'),
    () => [state.look.mode, state.look.paths, state.look.cutaway, state.shown],
    () => {
      const { mode, paths, cutaway } = state.look;
      return [
        segmented(
          'View',
          modes.map((each) => [each, [icon(each), titleOf(each)]]),
          mode,
          setMode,
        ),
        h('hr'),
        iconButton('fit', 'Show the whole level', showWholeLevel),
        iconButton('cutaway', 'Cut away ceilings and near walls', () => updateLook({ cutaway: !cutaway }), {
          ariaPressed: `${cutaway}`,
          disabled: mode === 'walk',
        }),
        iconButton('paths', 'Show some sampled paths', () => updateLook({ paths: !paths }), {
          ariaPressed: `${paths}`,
          disabled: !state.shown?.evaluation.paths.length,
        }),
      ];
    },
  );
}
