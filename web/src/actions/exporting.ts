import type { EvaluationFile } from '../../../wasm/api/types.ts';
import { bundled } from '../links/bytes.ts';
import { currentEvaluation, currentMarkers, currentPalette, drawnLayer } from '../state/derived.ts';
import { onShow } from '../state/on-show.ts';
import { state } from '../state/store.ts';
import { element } from '../view/element.ts';
import { snapshot } from '../view/snapshot.ts';
import { stage } from '../view/stage.ts';
import { call } from '../worker/client.ts';
import { refreshComparison } from './comparing.ts';
import { ask, refilter } from './playtest.ts';
import { settingsChanged } from './settings.ts';
import { task, tell } from './task.ts';

/** The bytes of a .playheat file or, with the mesh simplified if need be, of a link that holds them itself. */
export type Sealer = (forLink: boolean) => Promise<Uint8Array>;

/** What is sent or saved must be what the screen is about to show. */
export async function upToDate(): Promise<EvaluationFile> {
  await settingsChanged();
  await refilter();
  await refreshComparison();
  if (state.stale || state.wantedQuery || !currentEvaluation())
    throw new Error('There is no up-to-date heat to send or save.');
  return onShow(stage.pose());
}

export const currentDocument: Sealer = async (forLink) => {
  const { ranking, look } = state;
  if (!ranking) return call('encodeFile', await upToDate(), forLink);
  return call('encodeRanking', { ...(await call('decodeRanking', ranking.bytes)), ...look.pair });
};

export const blankPaintingDocument: Sealer = async (forLink) =>
  call('encodeFile', { evaluation: await call('blankPainting', (await upToDate()).evaluation) }, forLink);

export function save(
  ending: string,
  make: () => Promise<Blob | Uint8Array | string>,
  name = state.shown?.evaluation.name,
) {
  return task('Exporting', async () => {
    const href = URL.createObjectURL(new Blob([(await make()) as BlobPart]));
    element('a', { href, download: `${name ?? 'tile-levels'}.${ending}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

export function saveDocument(seal = currentDocument, isPainting = state.painting !== undefined) {
  return save(isPainting ? 'painting.playheat' : 'playheat', () => seal(false));
}

export function savePage(seal = currentDocument, isPainting = state.painting !== undefined, ending = 'html') {
  return save(isPainting ? 'painting.html' : ending, async () => {
    const viewer = await (await bundled('viewer.html', 'The viewer')).text();
    return call('writePage', viewer, state.ranking?.title ?? state.shown!.evaluation.name, await seal(false));
  });
}

const saveHeat = (ending: string, make: (shown: EvaluationFile) => Promise<Blob | Uint8Array | string>) =>
  save(ending, () => upToDate().then(make));

export const savePicture = (): Promise<void> =>
  saveHeat('heat.png', async ({ evaluation }) => {
    const playtest = evaluation.playtest && (await call('playtestAsSent', evaluation.playtest));
    if (evaluation.playtest?.query.tracks && !playtest?.query.tracks) {
      const include = () => (ask({ send_tracks: true }), savePicture());
      tell('The picture leaves out the tracks.', { label: 'Save it with them', run: include });
    }
    return snapshot({ ...evaluation, playtest }, drawnLayer()!);
  });
export const saveTable = () =>
  saveHeat('heat.csv', async (shown) => call('heatCsv', await call('withDifference', shown)));
export const saveMarkers = () => save('markers.csv', () => call('formatMarkers', currentMarkers()));
export const saveEdits = () =>
  save('edits.glb', () => call('editsGlb', state.shown!.evaluation.frame, currentMarkers()));
export const saveRules = () =>
  saveHeat('rules.json', ({ evaluation }) => call('formatRules', evaluation.review!.rules));
export const saveMesh = () =>
  saveHeat('heat.glb', ({ evaluation }) =>
    call('heatGlb', { ...evaluation, layers: [drawnLayer()!] }, '', currentPalette().id),
  );
