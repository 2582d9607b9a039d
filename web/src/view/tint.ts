import { BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial, type Plane } from 'three';
import { geometryOf } from '../space/geometry.ts';
import type { Imported, Part } from '../state/types.ts';

/** A wash of colour over some of the file's parts, including those that the level leaves out. */
export class Tint extends Mesh<BufferGeometry, MeshBasicMaterial> {
  private drawnFrom?: unknown;

  constructor(color: number, opacity: number, slice: Plane, depthTest: boolean) {
    const onTop = {
      depthTest,
      depthWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: -2,
      polygonOffsetUnits: -2,
    };
    super(
      new BufferGeometry(),
      new MeshBasicMaterial({ color, opacity, transparent: true, side: DoubleSide, clippingPlanes: [slice], ...onTop }),
    );
  }

  /** Asks `isTinted` only if `key` has changed. */
  draw(imported: Imported | undefined, key: unknown, isTinted: (part: Part) => boolean) {
    this.visible = imported !== undefined;
    if (!imported || key === this.drawnFrom) return;
    this.drawnFrom = key;
    const { vertices, indices } = imported.mesh;
    const corners = imported.parts
      .filter(isTinted)
      .flatMap(({ first, triangles }) => [...indices.subarray(3 * first, 3 * (first + triangles))]);
    this.geometry.dispose();
    this.geometry = geometryOf({ vertices, indices: Uint32Array.from(corners) });
  }
}
