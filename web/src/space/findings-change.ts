import type { Evaluation, Finding } from '../../../wasm/api/types.ts';
import { distance } from './frame.ts';

/** The findings of each version that the other lacks. One that has only moved pairs with the nearest of its kind. */
export function findingsChange(before: Evaluation, after: Evaluation): { came: Finding[]; went: Finding[] } {
  const [went, came] = [before, after].map(({ review }) => new Set(review?.findings.filter((each) => !each.dismissed)));
  const pairs = [...went].flatMap((old) =>
    [...came].filter(({ id }) => id === old.id).map((now) => ({ old, now, apart: distance(old.at, now.at) })),
  );
  for (const { old, now, apart } of pairs.sort((a, b) => a.apart - b.apart)) {
    const isNear = apart * after.frame.metres_per_unit < 5 * after.player.height || old.message === now.message;
    if (isNear && came.has(now) && went.delete(old)) came.delete(now);
  }
  return { came: [...came], went: [...went] };
}
