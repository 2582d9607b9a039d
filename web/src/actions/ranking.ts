// Platformer levels in the page: from dropped files to a sealed ranking.
import bundledModelUrl from '../../../models/pcg-arena.model?url';
import type { Ranking } from '../../../wasm/api/types.ts';
import { bundled, named, tagOf } from '../links/bytes.ts';
import crowdedRuins from '../samples/crowded-ruins.txt?raw';
import orchardRun from '../samples/orchard-run.txt?raw';
import { state, update } from '../state/store.ts';
import { call } from '../worker/client.ts';
import { task } from './task.ts';

export function isTileLevelFile(name: string): boolean {
  return /\.(txt|lvl)$/i.test(name);
}

export function isRanking(bytes: Uint8Array): boolean {
  return tagOf(bytes) === 'PHPR';
}

export async function rankTileFiles(levels: File[], model?: File, legend?: File): Promise<Uint8Array> {
  model ??= new File(
    [await (await bundled(bundledModelUrl, 'The bundled preference model')).blob()],
    'pcg-arena.model',
  );
  return call(
    'rankTileLevels',
    await Promise.all(levels.map(named)),
    await named(model),
    legend && (await named(legend)),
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
