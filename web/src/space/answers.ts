import type { Answer, Evaluation, Vec3 } from '../../../wasm/api/types.ts';
import { pointAt, reframed } from './frame.ts';

/** As kTrackSeconds in the core. */
export const trackSeconds = 0.25;
export const secondsOf = (track: Float32Array) => (trackSeconds * track.length) / 3;

/** What a painting adds to an answer, with its places put through `moved`. */
export function paintedParts({ floor, layers, notes }: Evaluation, moved = (place: Vec3) => place) {
  const places = (value: number) =>
    Float32Array.from(
      [...layers[0].values.keys()]
        .filter((point) => Math.round(layers[0].values[point]) === value)
        .flatMap((point) => Object.values(moved(pointAt(floor.points, point)))),
    );
  const marks = notes.map(({ at, text }) => ({ time: 0, at: moved(at), feeling: 0, note: text }));
  return { good: places(1), bad: places(-1), marks };
}

/** A painting names no painter, so it is told from others by what was painted. `level` is the designer's own. */
export function paintingAsAnswer(painting: Evaluation, { name, stamp, frame }: Evaluation): Answer {
  const hash = painting.layers[0].values.reduce((sum, value) => Math.imul(sum ^ (value + 2), 0x01000193), 1) >>> 0;
  return {
    id: `${stamp}-${hash}`,
    sent: Date.now(),
    tester: `painter-${hash.toString(16)}`,
    playtest: '',
    level: name,
    stamp,
    track: new Float32Array(),
    ...paintedParts(painting, (place) => reframed(painting.frame, frame, place)),
  };
}
