// Platformer levels in the page: from dropped files to a sealed ranking.
import bundledModelUrl from '../../../models/pcg-arena.model?url';
import { faultError } from '../../../wasm/api/fault.ts';
import type { NamedFile, Ranking } from '../../../wasm/api/types.ts';
import crowdedRuins from '../samples/crowded-ruins.txt?raw';
import orchardRun from '../samples/orchard-run.txt?raw';
import { state, update } from '../state/store.ts';
import { call } from '../worker/client.ts';
import { task } from './task.ts';

export function isTileLevelFile(name: string): boolean {
  return /\.(txt|lvl)$/i.test(name);
}

export function isRanking(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === 'PHPR';
}

async function named(name: string, body: Blob | Response): Promise<NamedFile> {
  return { name, bytes: new Uint8Array(await body.arrayBuffer()) };
}

async function bundledModel(): Promise<NamedFile> {
  const response = await fetch(bundledModelUrl);
  if (!response.ok) throw new Error(`The bundled preference model could not be downloaded (HTTP ${response.status}).`);
  return named('pcg-arena.model', response);
}

async function theOnly(files: File[], extension: string, noun: string): Promise<NamedFile | undefined> {
  const [file, another] = files.filter(({ name }) => name.toLowerCase().endsWith(extension));
  if (another)
    throw faultError('bad_input', `Drop only one ${noun} with the levels, not ${file.name} and ${another.name}.`);
  return file && named(file.name, file);
}

/** A .json file among them is the legend, and a .model file takes the bundled model's place. */
export async function rankTileFiles(files: File[]): Promise<Uint8Array> {
  const levels = files.filter(({ name }) => isTileLevelFile(name)).map((file) => named(file.name, file));
  const model = (await theOnly(files, '.model', 'model')) ?? (await bundledModel());
  return call('rankTileLevels', await Promise.all(levels), model, await theOnly(files, '.json', 'legend'));
}

export function rankSamples(): Promise<Uint8Array> {
  return rankTileFiles([new File([orchardRun], 'orchard-run.txt'), new File([crowdedRuins], 'crowded-ruins.txt')]);
}

/** Also gives the ranking on show its title, or takes it away if it can't be read. */
export async function readRanking(bytes: Uint8Array): Promise<Ranking | undefined> {
  let ranking: Ranking | undefined;
  await task('Drawing the levels', async () => (ranking = await call('decodeRanking', bytes)));
  const names = ranking?.levels.map(({ level }) => level.name) ?? [];
  const title = names.length <= 2 ? names.join(' and ') : `${names[0]} and ${names.length - 1} more`;
  if (state.ranking?.bytes === bytes) update({ ranking: ranking && { bytes, title } });
  return ranking;
}
