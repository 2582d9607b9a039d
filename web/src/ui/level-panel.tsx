import type { Evaluation, Frame, Marker, Player, Up } from '../../../wasm/api/types.ts';
import { flyTo } from '../actions/looking.ts';
import { anotherLevel, startAfresh } from '../actions/open-level.ts';
import { openMap } from '../actions/opening.ts';
import { changeGame, changePlayer, choosePreset, currentPlayer } from '../actions/settings.ts';
import { boundsOf } from '../space/floor.ts';
import { currentMarkers } from '../state/derived.ts';
import { changeWithUndo } from '../state/history.ts';
import { state, update } from '../state/store.ts';
import { anchorOf } from '../view/pins.ts';
import { Button, Facts, Folded, Icon, Section } from './controls.tsx';
import { InputField, SelectField } from './fields.tsx';
import { formatNumber, titleOf } from './format.ts';
import { ModeSection } from './mode-section.tsx';
import { chooseTool } from './toolbars.tsx';

const playerLabels = Object.entries({
  height: 'Height (m)',
  radius: 'Radius (m)',
  crouch_height: 'Crouched (m)',
  eye_height: 'Eyes (m)',
  step_height: 'Step (m)',
  jump_height: 'Jump (m)',
  speed: 'Speed (m/s)',
  gravity: 'Gravity (m/s²)',
  max_slope_degrees: 'Steepest slope (°)',
} satisfies Record<keyof Player, string>) as [keyof Player, string][];
const axes: [Up, string][] = [
  ['y', 'Y'],
  ['z', 'Z'],
];
const maxListedMarkers = 500;

function Size({ evaluation: { floor, mesh } }: { evaluation: Evaluation }) {
  const { low, high } = boundsOf(floor.points.length > 0 ? floor.points : mesh.vertices);
  const size = `${formatNumber(high.x - low.x)} × ${formatNumber(high.z - low.z)} m, ${formatNumber(high.y - low.y)} m high`;
  const { map, maps = [] } = state.source ?? {};
  return (
    <Section title="Level">
      {map && (
        <SelectField label="Of the archive" choices={maps.map((each) => [each, each])} value={map} choose={openMap} />
      )}
      <Facts
        rows={[
          ['Size', size],
          ['Triangles', formatNumber(mesh.indices.length / 3)],
        ]}
      />
    </Section>
  );
}

function Units({ frame }: { frame: Frame }) {
  const { preset = '', up = frame.up, metres_per_unit = frame.metres_per_unit } = state.game;
  const editors = state.presets.map(({ id, title }): [string, string] => [id, title]);
  return (
    <Section title="Units">
      <SelectField label="Made in" choices={[['', 'Any editor'], ...editors]} value={preset} choose={choosePreset} />
      <SelectField label="Up axis" choices={axes} value={up} choose={(up) => changeGame(() => ({ up }))} />
      <InputField
        label="Metres per unit"
        value={Number(metres_per_unit.toPrecision(5))}
        commit={(text) => changeGame(() => ({ metres_per_unit: text ? Number(text) : undefined }))}
      />
    </Section>
  );
}

function PlayerSettings() {
  const [height, ...others] = playerLabels.map(([name, label]) => (
    <InputField
      label={label}
      required
      value={Number(currentPlayer()[name].toPrecision(3))}
      commit={(text) => changePlayer(name, Number(text))}
    />
  ));
  return (
    <Section title="Player">
      <p class="quiet">The green figure is this tall. Click the floor to stand it somewhere else.</p>
      {height}
      <Folded summary="Body and movement">{others}</Folded>
      {state.game.player && (
        <Button onClick={() => changeGame(() => ({ player: undefined }))}>
          Use the {state.source?.game ? 'game' : 'model'}'s player
        </Button>
      )}
    </Section>
  );
}

function selectMarker(marker: Marker) {
  if (state.source) chooseTool('markers');
  update({ selectedMarker: marker });
  flyTo(anchorOf(state.shown!, marker));
}

function Markers() {
  const markers = currentMarkers();
  const rows = markers.slice(0, maxListedMarkers).map((marker) => (
    <Button class="region" onClick={() => selectMarker(marker)}>
      <Icon name={marker.kind} />
      <span>{titleOf(marker.kind)}</span>
      <small>{[marker.name, marker.team].filter(Boolean).join(' · ')}</small>
    </Button>
  ));
  const edited = state.edits.added.length + state.edits.removed.length > 0;
  return (
    <Section title="Markers">
      {rows.length > 0 ? (
        <Folded summary={`${markers.length} ${markers.length === 1 ? 'marker' : 'markers'}`}>{rows}</Folded>
      ) : (
        <p class="quiet">None. Spawns and objectives make the routes, and so the heat, far more lifelike.</p>
      )}
      {state.source && rows.length === 0 && <Button onClick={() => chooseTool('markers')}>Place some</Button>}
      {edited && (
        <Button onClick={() => changeWithUndo({ edits: { removed: [], added: [] } })}>Back to the file's</Button>
      )}
    </Section>
  );
}

export function LevelPanel() {
  const { evaluation } = state.shown!;
  return state.source ? (
    <>
      <Size evaluation={evaluation} />
      <ModeSection />
      <Units frame={evaluation.frame} />
      <PlayerSettings />
      <Markers />
      <Section title="This file">
        <div class="row wrap">
          {state.origin && <Button onClick={anotherLevel.run}>{anotherLevel.label}</Button>}
          <Button onClick={() => startAfresh()}>Start afresh</Button>
        </div>
      </Section>
    </>
  ) : (
    <>
      <p class="quiet">This is a finished result. To change units, player or markers, open the level's own file.</p>
      <Size evaluation={evaluation} />
      <ModeSection />
      <Section title="Player" folded>
        <Facts rows={playerLabels.map(([name, label]) => [label, formatNumber(evaluation.player[name])])} />
      </Section>
      <Markers />
    </>
  );
}
