import type { SerializedBVH } from 'three-mesh-bvh';
import type { Evaluation, Layout, Legend, ScaleEnds, Vec3 } from '../../../wasm/api/types.ts';
import type { Cutaway } from './cutaway.ts';

/** An evaluation, with what drawing it takes. Until its floor is found it has no layers and no `drawing`. */
export interface Shown {
  evaluation: Evaluation;
  /** For each layer, on its usual scale and on one that is fitted to the level. */
  legends?: { usual: Legend & ScaleEnds; fitted?: Legend & ScaleEnds }[];
  drawing?: Layout & {
    /** Over the surface, for picking. */
    tree: SerializedBVH;
    /** Only for an enclosed level. One in the open air looks better with a few straight cuts. */
    cutaway?: Cutaway;
  };
}

export type Mode = 'orbit' | 'plan' | 'walk';

export interface Pose {
  eye: Vec3;
  target: Vec3;
}

export interface Place {
  /** Absent where players can't reach. */
  point?: number;
  at: Vec3;
  /** Where its sight rays end. */
  rays?: Float32Array;
}
