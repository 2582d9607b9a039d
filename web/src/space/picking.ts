// Rays against what is on show, in the level's frame.
import { DoubleSide, Ray, Vector3 } from 'three';
import { MeshBVH, type SerializedBVH } from 'three-mesh-bvh';
import type { Mesh, Vec3 } from '../../../wasm/api/types.ts';
import type { Place, Shown } from './types.ts';
import { distance, pointAt, raised } from './frame.ts';
import { plain } from './framing.ts';
import { geometryOf } from './geometry.ts';

const trees = new WeakMap<Mesh, MeshBVH>();

/** Large leaves, because a tree is built for every edit and meets few rays. */
const newTree = (mesh: Mesh) => new MeshBVH(geometryOf(mesh), { indirect: true, targetLeafSize: 64 });

/** For a worker to hand over. */
export const packedTree = (mesh: Mesh) => MeshBVH.serialize(newTree(mesh), { cloneBuffers: false });

function treeOf(mesh: Mesh, packed?: SerializedBVH): MeshBVH {
  let tree = trees.get(mesh);
  if (!tree) trees.set(mesh, (tree = packed ? MeshBVH.deserialize(packed, geometryOf(mesh)) : newTree(mesh)));
  return tree;
}

/** The first heat along `ray` that the slice has left. Walls don't count, since they are seen through. */
export function pickFloor(
  { evaluation, drawing }: Shown,
  ray: Ray,
  slice = Infinity,
): (Place & { point: number }) | undefined {
  const hit = drawing && hitsAlong(drawing.surface.mesh, ray, slice, drawing.tree)[0];
  if (!hit?.face) return undefined;
  const away = (point: number) => distance(hit.point, pointAt(evaluation.floor.points, point));
  const points = [hit.face.a, hit.face.b, hit.face.c].map((vertex) => drawing!.surface.points[4 * vertex]);
  return { point: points.sort((a, b) => away(a) - away(b))[0], at: plain(hit.point) };
}

/** The nearest first, leaving out those above the slice. */
export function hitsAlong(mesh: Mesh, ray: Ray, slice = Infinity, packed?: SerializedBVH) {
  const hits = treeOf(mesh, packed).raycast(ray, DoubleSide);
  return hits.filter(({ point }) => point.y <= slice).sort((a, b) => a.distance - b.distance);
}

/** The first level ground along `ray`, whether or not players reach it. */
export function pickGround({ evaluation }: Shown, ray: Ray, slice?: number): Vec3 | undefined {
  const hit = hitsAlong(evaluation.mesh, ray, slice).find(({ face }) => Math.abs(face?.normal.y ?? 0) > 0.6);
  return hit && plain(hit.point);
}

/** The floor that something at `place` would fall to. */
export function floorBeneath(shown: Shown, place: Vec3): (Place & { point: number }) | undefined {
  const above = raised(place, 0.3 * shown.evaluation.player.height);
  return pickFloor(shown, rayFrom(above, place));
}

export function rayFrom(from: Vec3, towards: Vec3): Ray {
  return new Ray(new Vector3().copy(from), new Vector3().subVectors(towards, from).normalize());
}

export function wallBetween({ evaluation }: Shown, from: Vec3, to: Vec3): boolean {
  return treeOf(evaluation.mesh).raycastFirst(rayFrom(from, to), DoubleSide, 0, 0.999 * distance(from, to)) !== null;
}
