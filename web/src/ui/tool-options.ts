// The card beside the tools, which holds the settings of the one in hand.
import { markerTraits, type Marker, type MarkerKind } from '../../../wasm/api/types.ts';
import { deleteMarker, replaceMarker } from '../actions/markers.ts';
import { hasTwoEnds, isBox, traitsOf } from '../state/marker-edits.ts';
import { state, update } from '../state/store.ts';
import { field, h, iconButton, input, live, segmented, select, type Child } from './dom.ts';
import { roundedInFile, titleOf } from './format.ts';
import { surfaceOptions } from './surface-options.ts';

function newMarkerOptions(): Child {
  const { kind, team, start } = state.newMarker;
  const kindPicker = select(
    markerTraits.map(({ kind }) => [kind as MarkerKind, titleOf(kind)]),
    kind,
    (kind) => update({ newMarker: { kind, team } }),
  );
  return [
    field('Kind', kindPicker),
    field(
      'Team',
      input({ value: team, placeholder: 'none' }, (team) => update({ newMarker: { ...state.newMarker, team } })),
    ),
    h('p', {}, `Click ${traitsOf({ kind })[start ? 'to' : 'at']}.`, !start && ' Drag a marker to move it.'),
  ];
}

function coordinates(marker: Marker, end: 'at' | 'to', label: string): Child {
  const { frame } = state.shown!.evaluation;
  const boxes = (['x', 'y', 'z'] as const).map((axis) => {
    const value = `${roundedInFile(frame, marker[end][axis])}`;
    return input({ type: 'number', step: 'any', required: true, value, ariaLabel: `${label} ${axis}` }, (text) =>
      replaceMarker(marker, { ...marker, [end]: { ...marker[end], [axis]: Number(text) } }),
    );
  });
  return h('div', 'coordinates', h('span', {}, label), boxes);
}

function selectedMarkerOptions(marker: Marker): Child {
  return h(
    'section',
    { ariaLabel: 'Selected marker' },
    h(
      'header',
      {},
      h('h2', {}, titleOf(marker.kind)),
      iconButton('remove', 'Delete the marker', () => deleteMarker(marker)),
      iconButton('close', 'Deselect the marker', () => update({ selectedMarker: undefined })),
    ),
    field(
      'Name',
      input({ value: marker.name }, (name) => replaceMarker(marker, { ...marker, name })),
    ),
    field(
      'Its team',
      input({ value: marker.team, placeholder: 'none' }, (team) => replaceMarker(marker, { ...marker, team })),
    ),
    coordinates(marker, 'at', isBox(marker) ? 'From' : 'At'),
    hasTwoEnds(marker) && coordinates(marker, 'to', 'To'),
  );
}

function brushOptions(): Child {
  const colours: [number, string][] = [
    [1, 'Good'],
    [-1, 'Bad'],
    [0, 'Erase'],
  ];
  const size = h('input', { type: 'range', min: '0.5', max: '10', step: '0.5', value: `${state.brush.radius}` });
  size.oninput = () => update({ brush: { ...state.brush, radius: size.valueAsNumber } });
  return [
    segmented('Brush', colours, state.brush.value, (value) => update({ brush: { ...state.brush, value } })),
    field('Brush size', size),
    h('p', 'wide-only', 'Drag to paint. Turn the view with the right button, or with two fingers.'),
  ];
}

export function toolOptions(): HTMLElement {
  return live(
    h('div', 'tool-options card'),
    () => [
      state.tool,
      state.newMarker,
      state.selectedMarker,
      state.brush.value,
      state.look.mode,
      state.imported,
      state.pickedParts,
    ],
    () => {
      if (state.tool === 'paint') return brushOptions();
      if (state.tool === 'surfaces') return surfaceOptions();
      if (state.tool === 'note') return h('p', {}, 'Click the floor to pin a note. Notes travel with links.');
      if (state.tool === 'markers')
        return [newMarkerOptions(), state.selectedMarker && selectedMarkerOptions(state.selectedMarker)];
      return (
        state.look.mode === 'walk' &&
        h('p', {}, 'Click or tap where to go, or walk with W, A, S and D. Drag to look around.')
      );
    },
  );
}
