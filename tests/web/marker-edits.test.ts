import { expect, test } from 'vitest';
import type { Marker } from '../../wasm/api/types.ts';
import { applyEdits, withMarker, withoutMarker } from '../../web/src/space/marker-edits.ts';
import { mostlySame, sketchOf } from '../../web/src/space/sketch.ts';

const spawn = (x: number, name = ''): Marker => ({
  kind: 'spawn',
  at: { x, y: 0, z: 0 },
  to: { x: 0, y: 0, z: 0 },
  name,
  team: '',
});
const none = { removed: [], added: [] };

test("a new export brings its own markers, and keeps the user's deletions and additions", () => {
  const edits = withMarker(withoutMarker(none, spawn(1), [spawn(1)]), spawn(9));
  expect(applyEdits([spawn(1.0001), spawn(2), spawn(3)], edits)).toEqual([spawn(2), spawn(3), spawn(9)]);
});

test('a named marker that was moved both here and in the editor is not doubled', () => {
  const edits = withMarker(withoutMarker(none, spawn(1, 'north'), [spawn(1, 'north')]), spawn(9, 'north'));
  expect(applyEdits([spawn(4, 'north')], edits)).toEqual([spawn(9, 'north')]);
});

test('a name that several markers share deletes only the one', () => {
  const markers = [spawn(1, 'start'), spawn(2, 'start')];
  const edits = withoutMarker(none, markers[0], markers);
  expect(applyEdits(markers, edits)).toEqual([markers[1]]);
  expect(applyEdits([markers[1]], edits), 'once the other has gone from the file too').toEqual([markers[1]]);
});

test("deleting a marker of one's own leaves its namesake in the file", () => {
  const [theirs, ours] = [spawn(1, 'hill'), spawn(9, 'hill')];
  expect(applyEdits([theirs], withoutMarker(withMarker(none, ours), ours, [theirs]))).toEqual([theirs]);
});

test('markers that were saved as CSV and dropped again are neither doubled nor undeletable', () => {
  const added = spawn(9);
  const edits = withMarker(none, added);
  expect(applyEdits([spawn(9)], edits)).toEqual([added]);
  expect(applyEdits([spawn(9)], withoutMarker(edits, added, [spawn(9)]))).toEqual([]);
});

test('an edited level is recognised by its vertices, and another level on the same grid is not', () => {
  const sketch = (from: number, count: number) =>
    sketchOf(
      Float64Array.from(
        Array.from({ length: count }, (_, i) => [(from + i) % 70, 0, Math.floor((from + i) / 70)]).flat(),
      ),
    );
  expect(mostlySame(sketch(0, 4000), sketch(400, 4200))).toBe(true);
  expect(mostlySame(sketch(0, 4000), sketch(3000, 4000))).toBe(false);
});
