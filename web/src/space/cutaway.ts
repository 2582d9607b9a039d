// Which of a level's surfaces to draw, worked out from where its floor is. Winding can't be trusted, and real maps are
// shells inside shells, so neither culling back faces nor removing the top would show the floor.
import type { Evaluation, FloorPlan, Player, Vec3 } from '../../../wasm/api/types.ts';
import { boundsOf, cellWidth } from './floor.ts';
import { placesOn, platformsOf } from './platforms.ts';

/** A grid of cubes, x fastest and y slowest. Each holds, for each of `bands`, how far sideways the nearest floor is. */
export interface Cutaway {
  corner: Vec3;
  cell: number;
  size: Vec3;
  /** In units of 1 / stepsPerCell of a cell. */
  distances: Uint8Array<ArrayBuffer>;
}

export const stepsPerCell = 24;
const maxCells = 1_500_000;
const margin = 7;

/** A floor counts in a band only for the cubes that lie between these heights above it, in player heights. */
const bands = [
  [-0.1, 2.0], // The room: walls that face it are drawn.
  [-0.7, 0.15], // Its rim: everything is drawn.
  [-3, 0], // What it stands on.
  [0.75, Infinity], // Overhead: ceilings and roofs.
];

/** Two sweeps over one layer of cubes. Diagonal steps count as one, which keeps the cuts square to the walls. */
function spreadSideways(layer: Uint8Array, width: number, depth: number) {
  const row = 4 * width;
  const relax = (at: number, along: number, across: number) => {
    const nearest = Math.min(layer[at + along], layer[at + across - 4], layer[at + across], layer[at + across + 4]);
    if (nearest + stepsPerCell < layer[at]) layer[at] = nearest + stepsPerCell;
  };
  for (let z = 1; z < depth - 1; ++z) {
    for (let at = z * row + 4; at < (z + 1) * row - 4; ++at) relax(at, -4, -row);
  }
  for (let z = depth - 2; z > 0; --z) {
    for (let at = (z + 1) * row - 5; at >= z * row + 4; --at) relax(at, 4, row);
  }
}

/** 1 for each cube that has no room in it, but has room all round it in its own layer. */
function ringedCubes(distances: Uint8Array, { x: width, z: depth }: Vec3): Uint8Array {
  const ringed = new Uint8Array(distances.length / 4).map((_, cube) => Number(distances[4 * cube] > 0));
  for (let first = 0; first < ringed.length; first += width * depth) {
    const layer = ringed.subarray(first, first + width * depth);
    // The margin is free of floor, so the outside is one piece, and a step off one side lands in it again.
    for (const outside = [0]; outside.length > 0;) {
      const cube = outside.pop()!;
      if (!layer[cube]) continue;
      layer[cube] = 0;
      outside.push(cube + 1, cube + width);
      if (cube > width) outside.push(cube - 1, cube - width);
    }
  }
  return ringed;
}

/** Platforms count as rims, so that they are drawn whole. */
function addPlatforms(evaluation: Evaluation, { corner, cell, size, distances }: Cutaway) {
  const cubeAt = (place: Vec3) => {
    const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) => Math.floor((place[axis] - corner[axis]) / cell));
    return x >= 0 && x < size.x && z >= 0 && z < size.z ? (y * size.z + z) * size.x + x : -1;
  };
  const ringed = ringedCubes(distances, size);
  for (const platform of platformsOf(evaluation, (place) => ringed[cubeAt(place)] === 1)) {
    for (const place of placesOn(platform, cell)) distances[4 * cubeAt(place) + 1] = 0;
  }
}

function gridAround(floor: FloorPlan, player: Player): Omit<Cutaway, 'distances'> {
  const { low, high } = boundsOf(floor.points);
  // The odd fraction keeps the cuts off the round heights that floors and wall tops are built at.
  const [bottom, top] = [low.y - 3.47 * player.height, high.y + 3 * player.height];
  for (let cell = player.height / 2.4; ; cell *= 1.2) {
    const count = (length: number) => Math.ceil(length / cell) + 1;
    const size = {
      x: count(high.x - low.x) + 2 * margin,
      y: count(top - bottom),
      z: count(high.z - low.z) + 2 * margin,
    };
    const corner = { x: low.x - margin * cell, y: bottom, z: low.z - margin * cell };
    if (size.x * size.y * size.z <= maxCells) return { corner, cell, size };
  }
}

export function cutawayOf(evaluation: Evaluation): Cutaway {
  const { floor, player } = evaluation;
  const { corner, cell, size } = gridAround(floor, player);
  const layerLength = 4 * size.x * size.z;
  const distances = new Uint8Array(layerLength * size.y).fill(255);
  const cellsOf = (from: number, to: number, count: number) => [
    Math.max(0, Math.floor(from / cell)),
    Math.min(count - 1, Math.floor(to / cell)),
  ];

  for (let point = 0; point < floor.areas.length; ++point) {
    const x = floor.points[3 * point] - corner.x;
    const y = floor.points[3 * point + 1] - corner.y;
    const z = floor.points[3 * point + 2] - corner.z;
    const spare = Math.max(0, cellWidth(floor, point) - cell) / 2;
    const [left, right] = cellsOf(x - spare, x + spare, size.x);
    const [back, front] = cellsOf(z - spare, z + spare, size.z);
    bands.forEach(([from, to], band) => {
      const [lowest, highest] = cellsOf(y + from * player.height, y + to * player.height, size.y);
      for (let row = back; row <= front; ++row) {
        for (let column = left; column <= right; ++column) {
          const at = 4 * (row * size.x + column) + band;
          for (let layer = lowest; layer <= highest; ++layer) distances[layer * layerLength + at] = 0;
        }
      }
    });
  }
  addPlatforms(evaluation, { corner, cell, size, distances });
  for (let layer = 0; layer < size.y; ++layer) {
    spreadSideways(distances.subarray(layer * layerLength, (layer + 1) * layerLength), size.x, size.z);
  }
  return { corner, cell, size, distances };
}
