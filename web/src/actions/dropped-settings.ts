// Files that go with a level: markers, game settings, a model and telemetry.
import { faultError } from '../../../wasm/api/fault.ts';
import { changeWithUndo, undo } from '../state/history.ts';
import { state } from '../state/store.ts';
import type { Workspace } from '../state/types.ts';
import { call } from '../worker/client.ts';
import type { TelemetryFiles } from '../worker/inputs.ts';
import { withLogs } from './logs.ts';
import { isNamedFor, refuseSeveral, type SortedFiles } from './sort-files.ts';
import { complain, tell } from './task.ts';

/** Settings and markers that were dropped before their level. */
export const awaitingLevel = { settings: {} as Partial<Workspace> };

async function gameIn(file: File) {
  const {
    game: { overrules, ...read },
    describesTelemetry,
  } = await call('readGame', file);
  const set = Object.entries({ ...read, overrules: overrules?.length ? overrules : undefined }).filter(
    ([, value]) => value,
  );
  if (set.length > 0 || describesTelemetry) return Object.fromEntries(set);
  throw faultError(
    'bad_input',
    `${file.name} sets none of up, metres_per_unit, player and take_as, and describes no telemetry. ` +
      'If it is a legend of tiles, drop it together with its levels.',
  );
}

/** Dropped logs are added to `logs`. */
export async function settingsIn(
  files: SortedFiles,
  markers?: File,
  logs?: TelemetryFiles,
): Promise<Partial<Workspace>> {
  const settings: Partial<Workspace> = {};
  if (markers) settings.csvMarkers = await call('readMarkers', markers);
  if (files.game.length > 0) settings.game = await gameIn((settings.description = files.game[0]));
  if (files.rules.length > 0) settings.rules = await call('readRules', files.rules[0]);
  if (files.model.length > 0) await call('checkModel', (settings.model = files.model[0]));
  if (files.telemetry.length > 0)
    settings.telemetry = await withLogs(logs ?? { files: [], axes: state.telemetry?.axes ?? '' }, files.telemetry);
  return settings;
}

/** For files that were dropped without a level. */
export async function adjustLevel(files: SortedFiles) {
  const { source } = state;
  refuseSeveral(files.markers);
  const [markers] = files.markers;
  const { game, csvMarkers, ...settings } = await settingsIn(
    files,
    markers,
    source ? state.telemetry : awaitingLevel.settings.telemetry,
  );
  const theirs = { ...(game && { game, description: settings.description }), ...(csvMarkers && { csvMarkers }) };
  if (!source) {
    Object.assign(awaitingLevel.settings, settings, theirs);
    return tell("Kept for the next level that you open. What is on show is a finished result, and can't be changed.");
  }
  const namesThis = markers && isNamedFor(markers, source.name);
  if (source.sample && !namesThis) {
    Object.assign(awaitingLevel.settings, theirs);
    changeWithUndo({ ...settings, game: { ...state.game, player: game?.player ?? state.game.player } });
    if (game || csvMarkers) tell('Kept for the next level that you open.');
    return;
  }
  const use = () => {
    changeWithUndo({ ...settings, ...theirs, game: { ...state.game, ...game } });
    const names = [...files.markers, ...files.game, ...files.rules].map(({ name }) => name);
    if (names.length > 0) tell(`Now using ${names.join(' and ')}.`, { label: 'Undo that', run: undo });
  };
  if (namesThis !== false) return use();
  complain(`The markers in ${markers.name} are named for another level than ${source.name}.`, {
    label: 'Use them here',
    run: use,
  });
}
