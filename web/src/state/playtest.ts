// What follows from the playtest on show.
import type { Evaluation, Layer, PlaytestQuery, PlaytestReport } from '../../../wasm/api/types.ts';
import { state } from './store.ts';

export const currentReport = (): PlaytestReport | undefined => state.shown?.evaluation.playtest;

/** What the user has asked for, which the report may have yet to answer. */
export const currentQuery = (): PlaytestQuery => state.wantedQuery ?? currentReport()?.query ?? {};

export const layerIn = (evaluation: Evaluation | undefined, id: string): Layer | undefined =>
  evaluation?.layers.find((layer) => layer.id === id);

/** The same layer of another evaluation. Beside a playtest, `traffic` is measured and its prediction has another id. */
export function counterpartIn(evaluation: Evaluation | undefined, layer?: Layer): Layer | undefined {
  const id = layer?.id.replace(/^predicted_/, '');
  const isMeasured = ({ group }: Layer) => group === 'measured';
  return evaluation?.layers.find(
    (each) => layer && each.id.replace(/^predicted_/, '') === id && isMeasured(each) === isMeasured(layer),
  );
}

/** The id of the first group's layer, for one of either group or of their difference. */
export const firstGroupId = (id: string) => id.replace(/^(versus|difference)_/, '');

export const currentReplay = () =>
  currentReport()?.query.tracks && currentReport()?.groups.some(({ tracks }) => tracks.length > 0)
    ? state.replay
    : undefined;
