// Copies of a study with other ratings. The levels and telemetry are linked, not copied.
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatRows, mean, readRows } from './material.mjs';

/** @typedef {import('./material.mjs').Study} Study */
/** @typedef {Record<string, string>} Row */

/**
 * @template T
 * @param {T[]} items
 * @param {string} seed
 */
function shuffled(items, seed) {
  const keyed = items.map((item, i) => ({ item, key: createHash('sha256').update(`${seed} ${i}`).digest('hex') }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
}

/**
 * @param {Study} study
 * @param {string} scratch
 * @param {(rows: Row[]) => Row[]} change Of the playthroughs.
 */
function copyOf(study, scratch, change) {
  const folder = mkdtempSync(join(scratch, 'study-'));
  for (const name of ['levels', 'telemetry', 'study.json']) symlinkSync(join(study.folder, name), join(folder, name));
  writeFileSync(join(folder, 'playthroughs.csv'), formatRows(change(readRows(join(study.folder, 'playthroughs.csv')))));
  return folder;
}

/**
 * With a painting of each map: the lowest, middle and highest thirds of a reference field.
 * @param {Study} study
 * @param {string} scratch
 * @param {string} field
 */
export function withPaintings(study, scratch, field) {
  const folder = copyOf(study, scratch, (rows) => rows);
  for (const map of study.maps) {
    const places = readRows(study.reference(map)).sort((a, b) => Number(a[field]) - Number(b[field]));
    const painted = places.map(({ x = '', y = '', z = '' }, i) => ({
      x,
      y,
      z,
      class: Math.floor((3 * i) / places.length) - 1,
    }));
    mkdirSync(join(folder, 'paintings', map), { recursive: true });
    writeFileSync(join(folder, 'paintings', map, `${field}.csv`), formatRows(painted));
  }
  return folder;
}

/**
 * @param {Study} study
 * @param {string} scratch
 * @param {string} column
 * @param {string} seed
 */
export function withShuffledRatings(study, scratch, column, seed) {
  return copyOf(study, scratch, (rows) =>
    shuffled(rows, seed).map((other, i) => ({ ...rows[i], [column]: other[column] ?? '' })),
  );
}

/**
 * The most or least liked of a few places at random, judged with as much noise as taste, as the planted marks were.
 * @param {Row[]} places
 * @param {string} taste
 * @param {number} sign
 * @param {string} seed
 */
function dabOf(places, taste, sign, seed) {
  const values = places.map((place) => Number(place[taste]));
  const seen = shuffled(values, seed);
  const noise = shuffled(values, `${seed} noise`);
  const felt = seen.slice(0, 8).map((value, i) => sign * (value + noise[i]));
  const centre = shuffled(places, seed)[felt.indexOf(Math.max(...felt))];
  return places
    .filter((place) => Math.hypot(...['x', 'y', 'z'].map((axis) => Number(place[axis]) - Number(centre[axis]))) < 2)
    .map(({ x, y, z }) => ({ x, y, z }));
}

/**
 * With one kind of planted opinion, from testers who each play the three maps that have planted marks. On each map a
 * tester gives a rating, or a pair of two playthroughs, or three marks, or three dabs of paint.
 * @param {Study} study
 * @param {string} scratch
 * @param {{ taste: string, kind: string, testers: number, shuffle?: string }} options `shuffle` seeds a shuffle of likes and dislikes.
 */
export function withTesters(study, scratch, { taste, kind, testers, shuffle }) {
  const all = readRows(join(study.folder, 'playthroughs.csv'));
  let marks = readRows(join(study.folder, 'feelings', `${taste}.csv`));
  const marked = all.filter((row) => marks.some(({ playthrough }) => playthrough === row.playthrough));
  const maps = [...new Set(marked.map(({ map }) => map))];
  /** @param {number} from */
  const playing = (from) =>
    maps.flatMap((name) =>
      shuffled(kind === 'feelings' ? marked : all, taste)
        .filter(({ map }) => map === name)
        .slice(from, from + testers)
        .map(({ playthrough, map, won, ...row }, player) => ({
          playthrough,
          map,
          player: `${player}`,
          won,
          rating: row[taste],
        })),
    );
  const first = playing(0);
  const second = kind === 'pairs' ? playing(testers) : [];
  const folder = copyOf(study, scratch, () =>
    [...first, ...second].map((row) => ({ ...row, rating: kind === 'ratings' ? row.rating : '' })),
  );
  if (kind === 'feelings') {
    marks = marks.filter((mark) => first.some(({ playthrough }) => playthrough === mark.playthrough));
    const feelings = (shuffle === undefined ? marks : shuffled(marks, shuffle)).map(({ feeling }) => feeling);
    writeFileSync(
      join(folder, 'feelings.csv'),
      formatRows(marks.map((mark, i) => ({ ...mark, feeling: feelings[i] }))),
    );
  } else if (kind === 'pairs') {
    const pairs = first
      .map((row, i) => [row, second[i]].sort((a, b) => Number(b.rating) - Number(a.rating)))
      .map(([better, worse]) => ({ preferred: better.playthrough, other: worse.playthrough }));
    writeFileSync(join(folder, 'pairs.csv'), formatRows(pairs));
  } else if (kind === 'paintings') {
    for (const { map, player } of first) {
      const places = readRows(study.reference(map));
      const signs = [1, -1, Number(player) % 2 ? 1 : -1];
      const given = shuffle === undefined ? signs : shuffled(signs, `${shuffle} ${map} ${player}`);
      const dabs = signs.flatMap((sign, i) =>
        dabOf(places, taste, sign, `${map} ${player} ${i}`).map((place) => ({ ...place, class: given[i] })),
      );
      mkdirSync(join(folder, 'paintings', map), { recursive: true });
      writeFileSync(join(folder, 'paintings', map, `${player}.csv`), formatRows(dabs));
    }
  }
  return { folder, unseen: study.maps.filter((map) => !maps.includes(map)) };
}

/**
 * For each half of an attack study's rounds: a study of that half, and a reference field of the attackers' traffic in
 * the other. That is their rows in each cubic metre that has any, averaged over those within 3 m.
 * @param {Study} study
 * @param {string} scratch
 */
export function halvesOfRounds(study, scratch) {
  const { metres_per_unit: metres } = JSON.parse(readFileSync(study.game, 'utf8'));
  const rows = readdirSync(join(study.folder, 'telemetry')).flatMap((file) =>
    readRows(join(study.folder, 'telemetry', file)),
  );
  const playthroughs = readRows(join(study.folder, 'playthroughs.csv'));
  const matches = [...new Set(playthroughs.map(({ match }) => match))];
  return [0, 1].map((half) => {
    /** @param {Row} row */
    const isFitted = (row) => matches.indexOf(row.match) % 2 === half;
    const scored = new Set(
      playthroughs.filter((row) => !isFitted(row) && row.team === 'attackers').map((row) => row.playthrough),
    );
    /** @type {Map<string, { at: number[], count: number }>} */
    const cells = new Map();
    for (const { playthrough, alive, x, y, z } of rows) {
      if (!scored.has(playthrough) || alive !== '1') continue;
      const at = [x, y, z].map(Number);
      const key = `${at.map((value) => Math.floor(value * metres))}`;
      cells.set(key, { at, count: (cells.get(key)?.count ?? 0) + 1 });
    }
    const places = [...cells.values()];
    const field = places.map(({ at: [x, y, z] }) => {
      const near = places.filter(({ at }) => Math.hypot(at[0] - x, at[1] - y, at[2] - z) * metres <= 3);
      return { x, y, z, traffic: mean(near.map(({ count }) => count)) };
    });
    const reference = join(scratch, `attackers-${half}.csv`);
    writeFileSync(reference, formatRows(field));
    return { folder: copyOf(study, scratch, (all) => all.filter(isFitted)), reference };
  });
}
