import {
  BufferGeometry,
  DoubleSide,
  GreaterStencilFunc,
  Mesh,
  MeshBasicMaterial,
  ReplaceStencilOp,
  type Plane,
} from 'three';
import { geometryOf } from '../space/geometry.ts';
import type { Imported, Part } from '../state/types.ts';

/** A wash of colour over some of the file's parts, including those that the level leaves out. */
export class Tint extends Mesh<BufferGeometry, MeshBasicMaterial> {
  private drawnFrom?: unknown;

  /** The selected part shows through walls. */
  constructor(color: number, slice: Plane, selected: boolean) {
    const material = new MeshBasicMaterial({
      ...{ color, opacity: 0.45, transparent: true, side: DoubleSide, clippingPlanes: [slice] },
      ...{
        depthTest: !selected,
        depthWrite: false,
        polygonOffset: true,
        polygonOffsetFactor: -2,
        polygonOffsetUnits: -2,
      },
      // Each pixel is washed once, however many faces lie behind it.
      ...{
        stencilWrite: true,
        stencilRef: selected ? 2 : 1,
        stencilFunc: GreaterStencilFunc,
        stencilZPass: ReplaceStencilOp,
      },
    });
    super(new BufferGeometry(), material);
  }

  /** Asks `isTinted` only if `key` has changed. */
  draw(imported: Imported | undefined, key: unknown, isTinted: (part: Part) => boolean) {
    this.visible = imported !== undefined;
    if (!imported || key === this.drawnFrom) return;
    this.drawnFrom = key;
    const { vertices, indices } = imported.mesh;
    const parts = imported.parts.filter(isTinted);
    const corners = new Uint32Array(parts.reduce((sum, { triangles }) => sum + 3 * triangles, 0));
    let end = 0;
    for (const { first, triangles } of parts) {
      corners.set(indices.subarray(3 * first, 3 * (first + triangles)), end);
      end += 3 * triangles;
    }
    this.geometry.dispose();
    this.geometry = geometryOf({ vertices, indices: corners });
  }
}
