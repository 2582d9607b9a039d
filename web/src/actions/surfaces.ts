// What the level's nodes were taken as, and overruling that.
import type { Ray } from 'three';
import { hitsAlong, pickFloor } from '../space/picking.ts';
import { changeWithUndo } from '../state/history.ts';
import { state, update, watch } from '../state/store.ts';
import type { Part } from '../state/types.ts';
import { call } from '../worker/client.ts';
import { inputsOf } from './evaluating.ts';
import { task } from './task.ts';

const mostPicked = 5;

export function keepImportedFresh() {
  const wanted = () => [state.tool === 'surfaces' && !state.stale && state.source, state.shown];
  watch(wanted, () => {
    const asked = wanted();
    if (state.tool !== 'surfaces') update({ imported: undefined, pickedParts: [] });
    if (!asked[0]) return;
    void task('Listing the nodes', async () => {
      const imported = await call('imported', inputsOf(state));
      if (!wanted().every((value, i) => value === asked[i])) return;
      const isSame = (a: Part, b: Part) => a.node === b.node && a.material === b.material && a.first === b.first;
      const pickedParts = state.pickedParts.flatMap((old) => imported.parts.find((part) => isSame(part, old)) ?? []);
      update({ imported, pickedParts });
    });
  });
}

/** The parts along `ray` as far as the heat. Those that the view most likely cuts away go last. */
export function pickParts(ray: Ray) {
  const { imported, shown, look } = state;
  if (!imported || !shown) return;
  const slice = look.mode === 'walk' ? undefined : look.slice;
  const floor = pickFloor(shown, ray, slice)?.at;
  const { height } = shown.evaluation.player;
  const cutAway = look.cutaway && look.mode !== 'walk';
  const lid = Math.min(floor ? floor.y + 1.5 * height : Infinity, shown.drawing?.inside.high.y ?? Infinity);
  const hits = hitsAlong(imported.mesh, ray, slice)
    .filter(({ distance }) => !floor || distance < ray.origin.distanceTo(floor) + height / 2)
    .sort((a, b) => (cutAway ? Number(a.point.y > lid) - Number(b.point.y > lid) : 0));
  const parts = hits.flatMap(
    ({ faceIndex }) => imported.parts.findLast(({ first, triangles }) => triangles > 0 && first <= faceIndex!) ?? [],
  );
  update({ pickedParts: [...new Set(parts)].slice(0, mostPicked) });
}

/** A node of several materials is overruled one material at a time. */
function keyOf({ node, material }: Part) {
  const isShared = state.imported?.parts.some((other) => other.node === node && other.material !== material);
  return { node, material: isShared ? material : '' };
}

export function overruleOf(part: Part) {
  const { node, material } = keyOf(part);
  return state.overrules.find((each) => each.node === node && (each.material === material || !each.material));
}

/** An empty `as` leaves it to the file again. */
export function overrule(part: Part, as: string) {
  const old = overruleOf(part);
  const others = state.overrules.filter((each) => each !== old);
  changeWithUndo({ overrules: as ? [...others, { ...keyOf(part), as }] : others });
}
