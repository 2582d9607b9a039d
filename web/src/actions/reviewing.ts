// Dismissing findings, searching for their cures, and the ruler.
import type { Dismissal, Finding, Rules, Suggestion, Vec3 } from '../../../wasm/api/types.ts';
import { distance, toFile, toLevel } from '../space/frame.ts';
import type { MarkerEdits } from '../space/marker-edits.ts';
import { currentEvaluation, currentMarkers, currentReview, currentRuler, currentSearch } from '../state/derived.ts';
import { changeWithUndo } from '../state/history.ts';
import { state, update, watch } from '../state/store.ts';
import { call, Cancelled, connect } from '../worker/client.ts';
import { inputsOf } from './evaluating.ts';
import { editsWith, keepUnedited } from './markers.ts';
import { complain } from './task.ts';

const currentRules = (): Rules => (state.source ? state.rules : currentReview()?.rules) ?? {};

/** A result that was sent can't be reviewed again, so its finding is changed by hand. */
function setDismissals(dismissed: Dismissal[], finding: Finding, reason?: string) {
  const rules = { ...currentRules(), dismissed };
  if (state.source) return changeWithUndo({ rules });
  const { shown } = state;
  const review = currentReview()!;
  const findings = review.findings.map((each) => (each === finding ? { ...each, dismissed: reason } : each));
  update({ shown: { ...shown, evaluation: { ...shown!.evaluation, review: { ...review, findings, rules } } } });
}

export function dismiss(finding: Finding, reason: string) {
  const at = toFile(state.shown!.evaluation.frame, finding.at);
  setDismissals([...(currentRules().dismissed ?? []), { id: finding.id, at, reason }], finding, reason);
}

export function restore(finding: Finding) {
  const { dismissed = [] } = currentRules();
  const away = ({ at }: Dismissal) => (at ? distance(toLevel(state.shown!.evaluation.frame, at), finding.at) : 0);
  const [own] = dismissed
    .filter(({ id, reason }) => id === finding.id && reason === finding.dismissed)
    .sort((a, b) => away(a) - away(b));
  setDismissals(
    dismissed.filter((each) => each !== own),
    finding,
  );
}

/** Apart from the page's own worker, so that heat is still worked out meanwhile, and stopping loses nothing. */
const searcher = connect();

export function stopSearch() {
  searcher.close();
  if (state.search?.isRunning) update({ search: { ...state.search, isRunning: false } });
}

/** The first cure is shown as soon as it is found. */
export async function searchFor(finding: Finding) {
  stopSearch();
  const [inputs, markers, { player }] = [inputsOf(state), currentMarkers(), state.shown!.evaluation];
  const editsOf = (suggestion: Suggestion) =>
    suggestion.markers.reduce<MarkerEdits>((edits, marker, i) => {
      const old = markers.at(i);
      return old && distance(old.at, marker.at) === 0 ? edits : editsWith(edits, old, marker);
    }, inputs.edits);
  const known = new Map<string, MarkerEdits>();
  update({ search: { finding, base: inputs.edits, found: [], isRunning: true } });
  try {
    for (const first of [true, false]) {
      const found = (await searcher.call('suggestFor', inputs, player, finding, first)).map((suggestion) => {
        // The first may be on trial by now, and must stay the same edits.
        const key = JSON.stringify(suggestion.markers);
        return { suggestion, edits: known.get(key) ?? known.set(key, editsOf(suggestion)).get(key)! };
      });
      const onTrial = state.search!.found.filter(
        ({ edits }) => edits === state.edits && !found.some((each) => each.edits === edits),
      );
      update({ search: { ...state.search!, found: [...found, ...onTrial] } });
      if (found.length === 0) break;
    }
    stopSearch();
  } catch (error) {
    if (!(error instanceof Cancelled)) update({ search: undefined });
    complain(error);
  }
}

/** Trying one again takes it back. */
export function tryEdits(edits: MarkerEdits) {
  const { base } = state.search!;
  if (state.edits === base && !state.stale) keepUnedited();
  changeWithUndo({ edits: state.edits === edits ? base : edits });
}

export function layRuler(place: Vec3) {
  const ruler = currentRuler();
  update({
    picked: undefined,
    ruler: ruler && !ruler.to ? { ...ruler, to: place } : { workspace: state.id, from: place },
  });
}

async function measure() {
  const [evaluation, { from, to } = {}] = [currentEvaluation(), currentRuler()];
  if (!evaluation || !from || !to || state.stale) return;
  const result = await (state.source
    ? call('measureLevel', inputsOf(state), evaluation.player, from, to)
    : call('measureOnFoot', evaluation, from, to));
  if (state.ruler?.to === to) update({ ruler: { ...state.ruler, result } });
}

export function keepReviewToolsFresh() {
  watch(
    () => [currentRuler()?.to, currentEvaluation(), state.stale],
    () => void measure().catch(complain),
  );
  watch(
    () => [currentSearch() === undefined],
    () => currentSearch() ?? stopSearch(),
  );
}
