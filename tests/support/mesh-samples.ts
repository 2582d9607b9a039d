import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpus } from './cli.ts';

/** What other programs found in each sample, as its list of sources gives it. */
export const meshSamples = [
  ...readFileSync(join(corpus, 'data/meshes/SOURCES.txt'), 'utf8').matchAll(/^(\S+)\n.*\n.*\n +triangles: (.*)/gm),
].map(([, file, facts]) => {
  const fact = (key: string) => new RegExp(`\\b${key}=([\\d.]+)`).exec(facts)?.[1];
  const corner = (key: string) => new RegExp(`${key}=\\[([-\\d.e, ]+)]`).exec(facts)?.[1].split(',').map(Number);
  const triangles = Number(fact('gltf') ?? fact('ufbx') ?? fact('faces') ?? fact('assimp') ?? 0);
  return { file, triangles, area: fact('area'), low: corner('min'), high: corner('max') };
});
