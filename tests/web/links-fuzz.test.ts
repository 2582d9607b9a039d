import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { faultOf } from '../../wasm/api/index.ts';
import { readLink, wholeLink } from '../support/links.ts';

const base = 'https://studio.example/';
const pieces = [
  '',
  '/',
  '#',
  '%',
  '%20',
  '=',
  '+',
  '.',
  '_',
  'A',
  'v2/',
  '0',
  '\n',
  '\0',
  'é',
  '\ud83c',
  '9'.repeat(400),
];
const seeded = (seed: number) => createHash('sha256').update(String(seed)).digest();

function mutated(text: string, seed: number) {
  const [changes, ...dice] = seeded(seed);
  for (let i = 0; i <= changes % 3; i++) {
    const at = dice[3 * i] % (text.length + 1);
    text = text.slice(0, at) + pieces[dice[3 * i + 1] % pieces.length] + text.slice(at + (dice[3 * i + 2] % 4));
  }
  return text;
}

/** What opening gives, without the fetch that the other kinds of link would make. */
function outcomeOf(href: string) {
  try {
    const link = readLink(href);
    return link && Buffer.from(link.bytes).toString('base64url');
  } catch (error) {
    if (['cut_off', 'damaged', 'newer_version'].includes(faultOf(error)!)) return 'refused';
    throw error;
  }
}

const body = seeded(0).toString('base64url');
const seeds = Array.from({ length: 5000 }, (_, i) => i + 1);

test('a mutated link opens as the original or is refused with a reason', () => {
  const fragment = wholeLink(seeded(0), base).split('#')[1];
  const outcomes = seeds.map((seed) => outcomeOf(`${base}#${mutated(fragment, seed)}`));
  expect(new Set(outcomes)).toEqual(new Set([body, 'refused']));
});

test('a mutated body under a correct check raises no other kind of error', () => {
  const withCheck = (text: string) => `${base}#${text}/${gzipSync(text).subarray(-8, -4).reverse().toString('hex')}`;
  const outcomes = seeds.map((seed) => outcomeOf(withCheck(`v1/whole/${mutated(body, seed)}`)));
  expect(outcomes).toContain('refused');
  expect(new Set(outcomes).size).toBeGreaterThan(100);
});
