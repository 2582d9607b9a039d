import type { Evaluation } from '../../../wasm/api/types.ts';
import { chosenLayer, currentEvaluation, currentMarkers, currentPalette, drawnLayer } from '../state/derived.ts';
import { state } from '../state/store.ts';
import { element } from '../view/element.ts';
import { snapshot } from '../view/snapshot.ts';
import { stage } from '../view/stage.ts';
import { call } from '../worker/client.ts';
import { repaint } from './evaluating.ts';
import { settingsChanged } from './settings.ts';
import { task } from './task.ts';

/** The evaluation with all that the user sees of it: their camera, notes and painting, and any difference on show. */
export function evaluationAsSeen(): Evaluation {
  const evaluation = currentEvaluation()!;
  const { mode, slice, paths } = state.look;
  const drawn = drawnLayer()!;
  const others = drawn === chosenLayer() ? evaluation.layers : [...evaluation.layers, drawn];
  return {
    ...evaluation,
    layers: state.painting ? [drawn] : others,
    notes: state.notes,
    view: {
      ...stage.pose(),
      layer: drawn.id,
      palette: currentPalette().id,
      mode,
      zoom: 1,
      slice_height: slice,
      show_paths: paths,
    },
  };
}

/** The bytes of a .playheat file or, with the mesh simplified if need be, of a link that holds them itself. */
export type Sealer = (forLink: boolean) => Promise<Uint8Array>;

/** What is sent or saved must be what the screen is about to show. */
async function upToDate() {
  await settingsChanged();
  await repaint();
  if (state.stale || !currentEvaluation()) throw new Error('There is no up-to-date heat to send or save.');
}

const sealed = (evaluation: Evaluation, forLink: boolean) =>
  call(forLink ? 'encodeForLink' : 'encodeEvaluation', evaluation);

export const currentDocument: Sealer = async (forLink) => {
  if (state.ranking) return state.ranking.bytes;
  await upToDate();
  return sealed(evaluationAsSeen(), forLink);
};

export const blankPaintingDocument: Sealer = async (forLink) => {
  await upToDate();
  return sealed(await call('blankPainting', currentEvaluation()!), forLink);
};

function save(ending: string, make: () => Promise<Blob | Uint8Array | string>, name = state.shown?.evaluation.name) {
  return task('Exporting', async () => {
    const href = URL.createObjectURL(new Blob([(await make()) as BlobPart]));
    element('a', { href, download: `${name ?? 'tile-levels'}.${ending}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

export function saveDocument(seal = currentDocument, isPainting = state.painting !== undefined) {
  return save(isPainting ? 'painting.playheat' : 'playheat', () => seal(false));
}

const saveHeat = (ending: string, make: () => Promise<Blob | Uint8Array | string>) =>
  save(ending, () => upToDate().then(make));

export const savePicture = () => saveHeat('heat.png', () => snapshot(currentEvaluation()!, drawnLayer()!));
export const saveTable = () => saveHeat('heat.csv', () => call('heatCsv', evaluationAsSeen()));
export const saveMarkers = () => save('markers.csv', () => call('formatMarkers', currentMarkers()));
export const saveMesh = () =>
  saveHeat('heat.glb', () => call('heatGlb', evaluationAsSeen(), drawnLayer()!.id, currentPalette().id));
