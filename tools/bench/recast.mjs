// FOLDER: the peer of our floor search. It builds a navmesh of the same triangles for the same player.
import { join } from 'node:path';
import { init, NavMeshQuery } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { readFloats } from './programs.mjs';

const [folder] = process.argv.slice(2);
const [height, radius, step, slope, ...bounds] = readFloats(join(folder, 'body'));
/** In the player's radii: 0.9 m for the default player, as in a house. Our floor finds any that the player fits. */
const doorway = 2.6;

/**
 * @param {Float32Array} corners
 * @param {number} cellsPerRadius
 * @param {number[]} [box]
 */
function navMeshOf(corners, cellsPerRadius, box) {
  const [cs, ch] = [radius / cellsPerRadius, step / 4];
  const indices = Uint32Array.from({ length: corners.length / 3 }, (_, i) => i);
  const start = performance.now();
  const { navMesh } = generateSoloNavMesh(corners, indices, {
    ...{ cs, ch, walkableRadius: cellsPerRadius, walkableHeight: Math.ceil(height / ch), walkableClimb: 4 },
    ...{ walkableSlopeAngle: slope, maxEdgeLen: Math.round(12 / cs) },
    bounds: box && [
      [box[0], box[1], box[2]],
      [box[3], box[4], box[5]],
    ],
  });
  return { navMesh, ms: performance.now() - start };
}

/** Whether it gets through a doorway however that lies on its grid. @param {number} cellsPerRadius */
function findsDoorways(cellsPerRadius) {
  return [0, 0.07, 0.13, 0.2, 0.26, 0.33].every((shift) => {
    const quad = (/** @type {number[][]} */ ...[a, b, c, d]) => [a, b, c, a, c, d].flat();
    const wall = (/** @type {number} */ from, /** @type {number} */ to) =>
      quad([from, 0, 5], [to, 0, 5], [to, 3, 5], [from, 3, 5]);
    const ground = quad([0, 0, 0], [0, 0, 10], [10, 0, 10], [10, 0, 0]);
    const corners = [...ground, ...wall(0, 4 + shift), ...wall(4 + shift + doorway * radius, 10)];
    const { navMesh } = navMeshOf(new Float32Array(corners), cellsPerRadius);
    if (!navMesh) return false;
    const { path } = new NavMeshQuery(navMesh).computePath({ x: 5, y: 0, z: 2 }, { x: 5, y: 0, z: 8 });
    return path.some(({ z }) => z > 7);
  });
}

await init();
let cellsPerRadius = 2;
while (!findsDoorways(cellsPerRadius)) cellsPerRadius++;
console.log(`cells_per_radius\t${cellsPerRadius}`);
const solids = readFloats(join(folder, 'solids'));
for (const [key, cells] of Object.entries({ floor_ms: cellsPerRadius, coarse_ms: 2 })) {
  for (let run = 0; run < 2; run++) {
    const { navMesh, ms } = navMeshOf(solids, cells, bounds);
    if (navMesh) console.log(`${key}\t${ms}`);
    navMesh?.destroy();
  }
}
