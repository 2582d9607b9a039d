// Trains the bundled model again: node tools/accuracy/bundle.mjs MATERIAL
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../setup/shell.mjs';
import { run, Study } from './material.mjs';

const [material = '../shared'] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'playheat-bundle-'));

/**
 * The study, with more said of it in its study.json.
 * @param {string} name
 * @param {Record<string, string>} settings
 */
function described(name, settings) {
  const { folder, game } = new Study(material, name);
  const copy = join(scratch, name);
  mkdirSync(copy);
  for (const entry of ['levels', 'telemetry', 'playthroughs.csv']) symlinkSync(join(folder, entry), join(copy, entry));
  writeFileSync(join(copy, 'study.json'), JSON.stringify({ ...JSON.parse(readFileSync(game, 'utf8')), ...settings }));
  return copy;
}

try {
  const [attack, deathmatch] = [join(scratch, 'attack.model'), join(scratch, 'deathmatch.model')];
  run('train', described('counter_strike', { played_by: 'people in one match of Counter-Strike' }), '--out', attack);
  const people = described('quakeworld', { played_by: 'people in QuakeWorld' });
  run('train', people, '--routes-only', '--from', attack, '--afresh', '--out', deathmatch);
  const bots = described('openarena', {
    played_by: 'bots in OpenArena',
    mode: 'control',
    rating_meaning: "A proxy that stands in for enjoyment, not an opinion: bots' kills, against bots of equal skill.",
    rating_label: 'Where the action is (a proxy, from bots)',
  });
  run('train', bots, '--from', deathmatch, '--afresh', '--out', join(root, 'models/openarena.model'));
} finally {
  rmSync(scratch, { recursive: true });
}
