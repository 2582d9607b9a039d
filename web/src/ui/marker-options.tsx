import { markerTraits, type Marker, type MarkerKind } from '../../../wasm/api/types.ts';
import { deleteMarker, replaceMarker } from '../actions/markers.ts';
import { hasTwoEnds, isBox, isEdit, traitsOf } from '../space/marker-edits.ts';
import { state, update, updateLook } from '../state/store.ts';
import { Button, Icon, IconButton } from './controls.tsx';
import { Input, InputField, Segmented, SelectField } from './fields.tsx';
import { roundedInFile, titleOf } from './format.ts';

const kinds = markerTraits.map(({ kind }): [MarkerKind, string] => [kind as MarkerKind, titleOf(kind)]);

/** An entry may be finished just as another has replaced the marker, so this looks it up afresh. */
function change(patch: (marker: Marker) => Partial<Marker>) {
  const marker = state.selectedMarker;
  if (marker) replaceMarker(marker, { ...marker, ...patch(marker) });
}

const Coordinates = ({ marker, end, label }: { marker: Marker; end: 'at' | 'to'; label: string }) => (
  <div class="coordinates">
    <span>{label}</span>
    {(['x', 'y', 'z'] as const).map((axis) => (
      <Input
        label={`${label} ${axis}`}
        required
        value={roundedInFile(state.shown!.evaluation.frame, marker[end][axis])}
        commit={(text) => change((latest) => ({ [end]: { ...latest[end], [axis]: Number(text) } }))}
      />
    ))}
  </div>
);

const Selected = ({ marker }: { marker: Marker }) => (
  <section aria-label="Selected marker">
    <header>
      <h2>{titleOf(marker.kind)}</h2>
      <IconButton icon="remove" label="Delete the marker" onClick={() => deleteMarker(state.selectedMarker!)} />
      <IconButton icon="close" label="Deselect the marker" onClick={() => update({ selectedMarker: undefined })} />
    </header>
    <InputField label="Name" value={marker.name} commit={(name) => change(() => ({ name }))} />
    {!isEdit(marker) && (
      <InputField label="Its team" value={marker.team} placeholder="none" commit={(team) => change(() => ({ team }))} />
    )}
    <Coordinates marker={marker} end="at" label={isBox(marker) ? 'From' : 'At'} />
    {hasTwoEnds(marker) && <Coordinates marker={marker} end="to" label="To" />}
  </section>
);

export function MarkerOptions() {
  const { kind, team, start } = state.newMarker;
  return (
    <>
      <SelectField label="Kind" choices={kinds} value={kind} choose={(kind) => update({ newMarker: { kind, team } })} />
      <InputField
        label="Team"
        value={team}
        placeholder="none"
        commit={(team) => update({ newMarker: { ...state.newMarker, team } })}
      />
      <p>
        Click {traitsOf({ kind })[start ? 'to' : 'at']}.{!start && ' Drag a marker to move it.'}
      </p>
      {state.selectedMarker && <Selected marker={state.selectedMarker} />}
    </>
  );
}

export function EditOptions() {
  const isDifference = state.look.compare === 'difference';
  return (
    <>
      <Segmented
        label="Edit"
        choices={(['block', 'opening'] as const).map((kind) => [kind, [<Icon name={kind} />, titleOf(kind)]])}
        value={state.editKind}
        choose={(editKind) => update({ editKind })}
      />
      <p>
        {state.editKind === 'block' ? 'Drag over the floor to add a block.' : 'Drag from the floor through a wall.'}{' '}
        Your file is not changed.<span class="wide-only"> Turn the view with the right button.</span>
      </p>
      {state.before && (
        <Button
          aria-pressed={isDifference}
          onClick={() => updateLook({ compare: isDifference ? 'off' : 'difference' })}
        >
          Show the difference
        </Button>
      )}
      {state.selectedMarker && <Selected marker={state.selectedMarker} />}
    </>
  );
}
