import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { playheat, root, scratchFolder } from '../support/cli.ts';
import { wholeLink } from '../support/links.ts';

const file = join(scratchFolder(), 'tower.playheat');
const base = 'https://studio.example/';

test("reads the command's file and writes the same bytes, and the same link when the mesh must be simplified", async () => {
  const core = await loadPlayheat();
  playheat('evaluate', join(root, 'web/public/samples/tower.glb'), '--out', file);
  const evaluation = core.decodeEvaluation(readFileSync(file));
  expect(readFileSync(file).equals(core.encodeEvaluation(evaluation))).toBe(true);

  const scattered = Array.from({ length: 9 * 15_000 }, (_, i) => ((i * i * 7919) % 100_003) / 2000);
  evaluation.mesh = {
    vertices: Float32Array.from(scattered),
    indices: Uint32Array.from({ length: scattered.length / 3 }, (_, i) => i),
  };
  writeFileSync(file, core.encodeEvaluation(evaluation));
  const light = core.encodeForLink(evaluation);
  const link = wholeLink(light, base);
  expect(core.decodeEvaluation(light).notices.at(-1)).toContain('simplified');
  expect(link.length).toBeLessThanOrEqual(200_000);
  expect(playheat('link', file, '--base', base).stdout.trim() === link).toBe(true);
});
