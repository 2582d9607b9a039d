import type { Playheat } from '../../../wasm/api/index.ts';
import type { Evaluation, Layer, ModelCard, ScaleEnds } from '../../../wasm/api/types.ts';
import { cutawayOf } from '../space/cutaway.ts';
import { packedTree } from '../space/picking.ts';
import type { Shown } from '../space/types.ts';

/** All that a drawing is made from. */
export type Ground = Pick<Evaluation, 'mesh' | 'floor' | 'player'>;

function same(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  if (ArrayBuffer.isView(a)) {
    const [ours, theirs] = [a, b] as Float32Array[];
    return ours.length === theirs.length && ours.every((value, i) => value === theirs[i]);
  }
  return Object.entries(a).every(([name, value]) => same(value, Reflect.get(b, name)));
}

/** Another model, and most changes to markers, leave the drawing as it was. */
export function isSameGround(a: Ground, b: Ground): boolean {
  return same(a.player, b.player) && same(a.floor, b.floor) && same(a.mesh, b.mesh);
}

export function legendsOf(core: Playheat, layers: Layer[], card: ModelCard): Shown['legends'] {
  return layers.map((layer) => {
    const scaled = ({ low, high }: ScaleEnds) => ({
      low,
      high,
      ...core.legend({ ...layer, low, high }, card),
    });
    const ends = core.fittedEnds(layer);
    return { usual: scaled(layer), fitted: ends && scaled(ends) };
  });
}

export function withLegends(core: Playheat, evaluation: Evaluation): Shown {
  return { evaluation, legends: legendsOf(core, evaluation.layers, evaluation.card) };
}

export function withDrawing(core: Playheat, evaluation: Evaluation): Shown {
  if (evaluation.floor.areas.length === 0) return { evaluation };
  const layout = core.layOut(evaluation);
  const cutaway = layout.enclosed ? cutawayOf(evaluation) : undefined;
  return { ...withLegends(core, evaluation), drawing: { ...layout, tree: packedTree(layout.surface.mesh), cutaway } };
}
