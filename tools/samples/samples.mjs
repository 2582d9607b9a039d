import { arena } from './arena.mjs';
import { firstDraft } from './first-draft.mjs';
import { glbOf } from './glb.mjs';
import { outpost } from './outpost.mjs';
import { threeLanes } from './three-lanes.mjs';
import { tower } from './tower.mjs';

/** Each sample level: where the page finds it, and what it should hold. */
export function sampleFiles() {
  return Object.entries({ arena, 'three-lanes': threeLanes, tower, outpost, 'first-draft': firstDraft }).map(
    ([name, build]) => ({
      name,
      url: new URL(`../../web/public/samples/${name}.glb`, import.meta.url),
      bytes: glbOf(build().nodes),
    }),
  );
}
