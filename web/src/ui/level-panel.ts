import type { Evaluation, Player, Up } from '../../../wasm/api/types.ts';
import { changeInputs } from '../actions/evaluating.ts';
import { saveMarkers } from '../actions/exporting.ts';
import { flyTo } from '../actions/looking.ts';
import { openMap, startAfresh } from '../actions/opening.ts';
import { complain } from '../actions/task.ts';
import { chooseFiles } from '../input/files.ts';
import { boundsOf } from '../space/floor.ts';
import { currentMarkers } from '../state/derived.ts';
import { changeWithUndo } from '../state/history.ts';
import { state, update } from '../state/store.ts';
import type { Settings } from '../state/types.ts';
import { anchorOf } from '../view/pins.ts';
import { call } from '../worker/client.ts';
import { button, facts, field, h, input, section, select, type Child } from './dom.ts';
import { asSentence, formatNumber, titleOf } from './format.ts';
import { icon } from './icons.ts';
import { chooseTool } from './toolbars.ts';

const playerLabels: Record<keyof Player, string> = {
  height: 'Height (m)',
  radius: 'Radius (m)',
  crouch_height: 'Crouched (m)',
  eye_height: 'Eyes (m)',
  step_height: 'Step (m)',
  jump_height: 'Jump (m)',
  speed: 'Speed (m/s)',
  gravity: 'Gravity (m/s²)',
  max_slope_degrees: 'Steepest slope (°)',
};
const maxListedMarkers = 500;

const rounded = (value: number) => `${Number(value.toPrecision(5))}`;

/** A refused value is reported, and the form goes back to the last good one. */
function changeGame(patch: Settings) {
  const game = { ...state.game, ...patch };
  call('checkGame', game).then(
    () => changeInputs({ game }),
    (error) => {
      complain(error);
      update({ game: { ...state.game } });
    },
  );
}

function sizeOf({ floor, mesh }: Evaluation): string {
  const { low, high } = boundsOf(floor.points.length > 0 ? floor.points : mesh.vertices);
  return `${formatNumber(high.x - low.x)} × ${formatNumber(high.z - low.z)} m, ${formatNumber(high.y - low.y)} m high`;
}

function unitsSection({ frame }: Evaluation): Child {
  const { game, presets } = state;
  const choosePreset = (id: string) => {
    const {
      player = game.player,
      usual_up,
      usual_metres_per_unit,
    } = presets.find((each) => each.id === id)?.game ?? {};
    changeGame({ preset: id, up: undefined, metres_per_unit: undefined, player, usual_up, usual_metres_per_unit });
  };
  const editors = presets.map(({ id, title }): [string, string] => [id, title]);
  const axes: [Up, string][] = [
    ['y', 'Y'],
    ['z', 'Z'],
  ];
  const scale = input(
    { type: 'number', step: 'any', value: rounded(game.metres_per_unit ?? frame.metres_per_unit) },
    (text) => changeGame({ metres_per_unit: text ? Number(text) : undefined }),
  );
  return section(
    'Units',
    field('Made in', select([['', 'Any editor'], ...editors], game.preset ?? '', choosePreset)),
    field(
      'Up axis',
      select(axes, game.up ?? frame.up, (up) => changeGame({ up })),
    ),
    field('Metres per unit', scale),
  );
}

function playerSection(evaluation: Evaluation): Child {
  const player = state.game.player ?? evaluation.player;
  const change = (name: keyof Player, value: number) => {
    const inProportion = name === 'height' ? (['crouch_height', 'eye_height', 'radius', 'step_height'] as const) : [];
    const scaled = inProportion.map((other) => [other, (player[other] * value) / player.height]);
    changeGame({ player: { ...player, ...Object.fromEntries(scaled), [name]: value } });
  };
  const fields = (Object.keys(playerLabels) as (keyof Player)[]).map((name) => {
    const properties = { type: 'number', step: 'any', required: true, value: `${Number(player[name].toPrecision(3))}` };
    return field(
      playerLabels[name],
      input(properties, (text) => change(name, Number(text))),
    );
  });
  return section(
    'Player',
    h('p', 'quiet', 'The green figure is this tall. Click the floor to stand it somewhere else.'),
    fields[0],
    h('details', {}, h('summary', {}, 'Body and movement'), fields.slice(1)),
    state.game.player &&
      button(`Use the ${state.source?.game ? 'game' : 'model'}'s player`, () => changeGame({ player: undefined })),
  );
}

function markersSection(): Child {
  const markers = currentMarkers();
  const rows = markers.slice(0, maxListedMarkers).map((marker) => {
    const selectIt = () => {
      if (state.source) chooseTool('markers');
      update({ selectedMarker: marker });
      flyTo(anchorOf(state.shown!, marker));
    };
    const details = [marker.name, marker.team].filter(Boolean).join(' · ');
    return button(
      [icon(marker.kind), h('span', {}, titleOf(marker.kind)), h('small', {}, details)],
      selectIt,
      'region',
    );
  });
  const edited = state.edits.added.length + state.edits.removed.length > 0;
  return section(
    'Markers',
    markers.length > 0
      ? h('details', {}, h('summary', {}, `${markers.length} ${markers.length === 1 ? 'marker' : 'markers'}`), rows)
      : h('p', 'quiet', 'None. Spawns and objectives make the routes, and so the heat, far more lifelike.'),
    state.source &&
      h(
        'div',
        'row wrap',
        button('Edit', () => chooseTool('markers')),
        button('Save as CSV', saveMarkers),
        edited && button("Back to the file's", () => changeWithUndo({ edits: { removed: [], added: [] } })),
      ),
  );
}

function telemetrySection(): Child {
  const { telemetry, description, telemetryProblem } = state;
  if (!telemetry) {
    return section(
      'Playtest data',
      h('p', 'quiet', 'Drop a CSV with time, x, y and z to see what players did beside the prediction.'),
      button('Choose telemetry…', () => chooseFiles()),
    );
  }
  const setAxes = (axes: string) => changeInputs({ telemetry: { ...telemetry, axes } });
  const suggested = /"((?:[-+\d.e]*[xyz][-+\d.e]*,?){3})"/.exec(telemetryProblem ?? '')?.[1];
  return section(
    'Playtest data',
    h('p', {}, telemetry.files.map(({ name }) => name).join(', ')),
    description && h('p', 'quiet', `Read as ${description.name} describes.`),
    telemetryProblem && h('p', 'warning', icon('warning'), asSentence(telemetryProblem)),
    field(
      'Telemetry axes',
      input({ value: telemetry.axes, placeholder: description ? `as in ${description.name}` : 'x,y,z' }, setAxes),
    ),
    h(
      'div',
      'row wrap',
      suggested && button(`Use ${suggested}`, () => setAxes(suggested), 'primary'),
      button('Remove the telemetry', () => changeInputs({ telemetry: undefined })),
    ),
  );
}

export function levelPanel(): Child {
  const { evaluation } = state.shown!;
  const size = facts([
    ['Size', sizeOf(evaluation)],
    ['Triangles', formatNumber(evaluation.mesh.indices.length / 3)],
  ]);
  if (!state.source) {
    const body = Object.entries(playerLabels).map(([name, label]): [string, string] => [
      label,
      formatNumber(evaluation.player[name as keyof Player]),
    ]);
    const note = h(
      'p',
      'quiet',
      "This is a finished result. To change units, player or markers, open the level's own file.",
    );
    return [note, section('Level', size), section('Player', facts(body)), markersSection()];
  }
  const { map, maps = [] } = state.source;
  return [
    state.telemetry && telemetrySection(),
    section(
      'Level',
      map &&
        field(
          'Of the archive',
          select(
            maps.map((each) => [each, each]),
            map,
            openMap,
          ),
        ),
      size,
    ),
    unitsSection(evaluation),
    playerSection(evaluation),
    markersSection(),
    !state.telemetry && telemetrySection(),
    section('Not the same level?', button('Start afresh with this file', startAfresh)),
  ];
}
