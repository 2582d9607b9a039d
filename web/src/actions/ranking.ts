// Platformer levels in the page: from dropped files to a sealed ranking.
import bundledModelUrl from '../../../models/pcg-arena.model?url';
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

export async function rankTileFiles(levels: File[], model?: File, legend?: File): Promise<Uint8Array> {
  const read = (file: File) => named(file.name, file);
  return call(
    'rankTileLevels',
    await Promise.all(levels.map(read)),
    await (model ? read(model) : bundledModel()),
    legend && (await read(legend)),
  );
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
