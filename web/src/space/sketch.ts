// Recognises a new export of a level under another file name, by a bottom-k sketch of its vertices (Broder 1997).

const sketchSize = 128;

/** The smallest hashes of the distinct vertices, in order. */
export function sketchOf(vertices: Float64Array): number[] {
  const smallest: number[] = [];
  for (let at = 0; at < vertices.length; at += 3) {
    let hash = 0;
    for (let axis = 0; axis < 3; ++axis) {
      hash = Math.imul(hash ^ Math.round(vertices[at + axis] * 100), 0x9e3779b1) + 1;
      hash = (hash ^ (hash >>> 15)) >>> 0;
    }
    if (hash >= smallest[sketchSize - 1] || smallest.includes(hash)) continue;
    smallest.push(hash);
    smallest.sort((a, b) => a - b).splice(sketchSize);
  }
  return smallest;
}

/** Whether about half of the two levels' vertices, or more, are common to both. */
export function mostlySame(a: number[], b: number[]): boolean {
  const either = [...new Set([...a, ...b])].sort((x, y) => x - y).slice(0, sketchSize);
  return either.filter((hash) => a.includes(hash) && b.includes(hash)).length > either.length / 2;
}
