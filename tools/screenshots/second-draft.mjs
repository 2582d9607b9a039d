// The guide's level once it is cured, and made-up play on it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstDraft } from '../samples/first-draft.mjs';
import { glbOf } from '../samples/glb.mjs';

/** @type {[number, number, number]} */
const rifle = [0, 0, 9];

/** With stairs out of the pit, a wall before each team's middle lane, and the rifle half way between the teams. */
export function secondDraft() {
  const level = firstDraft();
  level.twice('x', () => {
    level.stairs([2, 5], [-2.5, 0], [-1.5, 1.5], '+x');
    level.fill([6.5, 7], [0, 3], [-3, 3]);
  });
  const nodes = level.nodes.map((node) => (node.name === 'item_sniper_rifle' ? { ...node, at: rifle } : node));
  return Buffer.from(glbOf(nodes));
}

/** From a spawn to the pit, by each lane, as x and z in turn. */
const lanes = [
  [23, 0, 8, 0, 8, 4, 5.7, 4, 5.7, 0, 0, 0],
  [23, 0, 20, 9, 8, 9, 6, 6.5, 2, 6.5, 0, 9, 0, 0],
  [23, 0, 20, -9, 8, -9, 6, -12, 0, -11, 0, 0],
];
const notes = ['Good fight for the hill', 'Nothing happens here'];

/**
 * Twenty scripted players who like the middle and dislike the side lanes, logged as a recorder does.
 * @param {string} folder
 */
export function writeStudy(folder) {
  let seed = 1;
  const random = () => (seed = (16807 * seed) % 2147483647) / 2147483647;
  const rows = ['playthrough,map,player,team,match,time,x,y,z,kills,feeling,note'];
  for (let player = 0; player < 20; ++player) {
    const [side, team] = player % 2 ? [-1, 'red'] : [1, 'blue'];
    let time = 0;
    for (let life = 0; life < 6; ++life) {
      const lane = lanes[Math.floor(3 * random() ** 0.7)];
      const corners = [...lane, 6 * random() - 3, 8 * random() - 4].map((each) => each + 1.4 * (random() - 0.5));
      for (let i = 2; i < corners.length; i += 2) {
        const [x0, z0, x1, z1] = corners.slice(i - 2, i + 2);
        const steps = Math.ceil(Math.hypot(x1 - x0, z1 - z0) / 1.5);
        for (let step = 0; step < steps; ++step) {
          const [x, z] = [x0 + ((x1 - x0) * step) / steps, z0 + ((z1 - z0) * step) / steps];
          const isInPit = Math.max(Math.abs(x), Math.abs(z)) < 5;
          const isInLane = Math.abs(z) > 7 && x > 9;
          const feeling = random() > 0.035 ? '' : isInPit ? 1 : isInLane ? -1 : '';
          const note = (feeling && player > 9 && notes.splice(feeling > 0 ? 0 : 1, 1, '')[0]) || '';
          const place = [side * x, isInPit ? -2.5 : 0, z].map((each) => each.toFixed(2));
          const kills = Number(random() < 0.08 - 0.005 * Math.hypot(x, z));
          const who = [`play-${player}`, 'first-draft', `bot-${player}`, team, player >> 2];
          rows.push([...who, (time += 0.25), ...place, kills, feeling, note].join());
        }
      }
    }
  }
  const meaning = 'Planted marks of scripted players, not opinions.';
  const files = {
    'levels/first-draft.glb': secondDraft(),
    'telemetry/scripted.csv': rows.join('\n'),
    'study.json': JSON.stringify({ actions: ['kills'], feeling_label: 'A planted taste', feeling_meaning: meaning }),
  };
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}
