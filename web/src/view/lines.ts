import type { Plane } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import type { Vec3 } from '../../../wasm/api/types.ts';

/** Segments of one width in pixels, which the slice cuts. */
export class Lines extends LineSegments2 {
  private drawnFrom: unknown[] = [];

  constructor(color: number, linewidth: number, opacity: number, slice: Plane) {
    const style = { color, linewidth, opacity, transparent: true, depthWrite: false };
    super(new LineSegmentsGeometry(), new LineMaterial({ ...style, clippingPlanes: [slice] }));
  }

  set(ends: Float32Array | number[], colours?: Float32Array) {
    this.geometry.dispose();
    this.geometry = new LineSegmentsGeometry().setPositions(ends);
    if (colours) this.geometry.setColors(colours);
    this.visible = ends.length > 0;
  }

  /** Calls `ends` only if one of `inputs` has changed. */
  draw(inputs: unknown[], ends: () => Vec3[]) {
    if (inputs.every((input, i) => input === this.drawnFrom[i]) && this.drawnFrom.length > 0) return;
    this.drawnFrom = inputs;
    this.set(ends().flatMap(({ x, y, z }) => [x, y, z]));
  }
}
