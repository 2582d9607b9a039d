import { setMode, showWholeLevel } from '../actions/looking.ts';
import { redo, undo } from '../state/history.ts';
import { currentReport } from '../state/playtest.ts';
import { state, update, updateLook } from '../state/store.ts';
import type { Mode, Tool } from '../state/types.ts';
import { Icon, IconButton } from './controls.tsx';
import { Segmented } from './fields.tsx';
import { titleOf } from './format.ts';

const modes: Mode[] = ['orbit', 'plan', 'walk'];

export function chooseTool(tool: Tool) {
  update({ tool, place: undefined, selectedMarker: undefined, newMarker: { ...state.newMarker, start: undefined } });
}

const ToolButton = ({ tool, label }: { tool: Tool; label: string }) => (
  <IconButton icon={tool} label={label} aria-pressed={state.tool === tool} onClick={() => chooseTool(tool)} />
);

export const ToolRail = () => (
  <div class="rail card" role="group" aria-label="Tools">
    <ToolButton tool="inspect" label={state.painting ? 'Look around' : 'Inspect a place'} />
    {!state.painting && <ToolButton tool="ruler" label="Measure between two places" />}
    {state.source && <ToolButton tool="edits" label="Add a block or an opening" />}
    {state.source && <ToolButton tool="markers" label="Edit markers" />}
    {state.source && <ToolButton tool="surfaces" label="Check what was imported" />}
    <ToolButton tool="note" label="Pin a note" />
    {state.painting && <ToolButton tool="paint" label="Paint" />}
    <hr />
    <IconButton icon="undo" label="Undo" disabled={state.undo.length === 0} onClick={undo} />
    <IconButton icon="redo" label="Redo" disabled={state.redo.length === 0} onClick={redo} />
  </div>
);

export function ViewBar() {
  const { mode, paths, cutaway } = state.look;
  return (
    <div class="view-bar card">
      <Segmented
        label="View"
        choices={modes.map((each) => [each, [<Icon name={each} />, titleOf(each)]])}
        value={mode}
        choose={setMode}
      />
      <hr />
      <IconButton icon="fit" label="Show the whole level" onClick={showWholeLevel} />
      <IconButton
        icon="cutaway"
        label="Cut away ceilings and near walls"
        aria-pressed={cutaway}
        disabled={mode === 'walk'}
        onClick={() => updateLook({ cutaway: !cutaway })}
      />
      <IconButton
        icon="paths"
        label={
          currentReport()?.groups.length
            ? 'Show paths sampled from the moves that players made'
            : 'Show some sampled paths'
        }
        aria-pressed={paths}
        disabled={!state.shown?.evaluation.paths.length}
        onClick={() => updateLook({ paths: !paths })}
      />
    </div>
  );
}
