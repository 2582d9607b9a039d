/** A box as its lowest and highest corners. */
export type Box = [number, number, number, number, number, number];

/** A closed hall, 30 by 20 m and 4 m high, inside a second shell, with a wall most of the way across it. */
export const hall: Box[] = [
  [0, 0, 0, 30, 4, 20],
  [-1, -1, -1, 31, 5, 21],
  [18, 0, 0, 18.5, 4, 14],
  [6, 0, 5, 8, 4, 7],
  [24, 0, 9, 26, 2, 11],
];

/** The hall with a room walled off in it. */
export const cluttered: Box[] = [...hall, [9, 0, 12, 9.5, 4, 20], [9, 0, 12, 15, 4, 12.5]];

export const hallMarkers = 'kind,x,y,z\nspawn,3,0,3\nspawn,27,0,3\nobjective,12,0,15\n';

const faces = ['1243', '5786', '1562', '3487', '1375', '2684'];

export function objOf(boxes: Box[], { scale = 1, flipped = false } = {}): string {
  const lines = boxes.flatMap((box, index) => [
    ...Array.from(
      { length: 8 },
      (_, i) => `v ${[0, 1, 2].map((axis) => scale * box[axis + 3 * ((i >> axis) & 1)]).join(' ')}`,
    ),
    ...faces.map(
      (face) =>
        `f ${(flipped ? [...face].reverse() : [...face]).map((corner) => 8 * index + Number(corner)).join(' ')}`,
    ),
  ]);
  return `${lines.join('\n')}\n`;
}
