/** The difference at the worst point. It is infinite where only one side has a value. */
export function largestGap(a: Float32Array, b: Float32Array): number {
  if (a.length !== b.length) return Infinity;
  const gaps = a.map((value, i) => (Number.isNaN(value) && Number.isNaN(b[i]) ? 0 : Math.abs(value - b[i])));
  return gaps.reduce((worst, gap) => (Number.isNaN(gap) ? Infinity : Math.max(worst, gap)), 0);
}
