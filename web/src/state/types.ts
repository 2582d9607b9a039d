import type { SerializedBVH } from 'three-mesh-bvh';
import type {
  Comparison,
  Evaluation,
  Game,
  HeatAccuracy,
  ImportedPart,
  Layout,
  Legend,
  Marker,
  MarkerKind,
  Mesh,
  Note,
  Overrule,
  Palette,
  Preset,
  Vec3,
} from '../../../wasm/api/types.ts';
import type { Cutaway } from '../space/cutaway.ts';
import type { MarkerEdits } from './marker-edits.ts';

/** An evaluation, with what drawing it takes. Until its floor is found it has no layers and no `drawing`. */
export interface Shown {
  evaluation: Evaluation;
  /** One a layer. */
  legends?: Legend[];
  drawing?: Layout & {
    /** Over the surface, for picking. */
    tree: SerializedBVH;
    /** Only for an enclosed level. One in the open air looks better with a few straight cuts. */
    cutaway?: Cutaway;
  };
}

/** A level's files, held in memory, since the editor will overwrite those on disk. */
export interface Source {
  id: string;
  name: string;
  files: File[];
  sample: boolean;
  sketch: number[];
  /** Of an archive that holds several levels: all of them, and this one. */
  maps?: string[];
  map?: string;
  /** If the format belongs to one. */
  game?: string;
}

export type Part = ImportedPart & { first: number };

/** Every triangle of the file, in the level's frame, and the parts that they belong to. */
export interface Imported {
  mesh: Mesh;
  parts: Part[];
}

export interface TelemetryFiles {
  files: File[];
  axes: string;
}

/** With the id of the preset that it came from. */
export type Settings = Game & { preset?: string };

export type Mode = 'orbit' | 'plan' | 'walk';

export interface Look {
  layer: string;
  palette: string;
  mode: Mode;
  slice?: number;
  paths: boolean;
  cutaway: boolean;
  compare: 'off' | 'side' | 'difference';
}

export interface Pose {
  eye: Vec3;
  target: Vec3;
}

/** All that the user has done with one level, link or painting. It is stored, so that a reload loses nothing. */
export interface Workspace {
  id: string;
  /** Absent if the evaluation came finished, from a link or a .playheat file. */
  source?: Source;
  /** The fragment of the link that it came from. */
  link?: string;
  game: Settings;
  model?: File;
  telemetry?: TelemetryFiles;
  /** The study.json that `game` came from, which also says how to read the telemetry. */
  description?: File;
  csvMarkers: Marker[];
  /** Those of the level's file and its CSV together. */
  fileMarkers: Marker[];
  edits: MarkerEdits;
  overrules: Overrule[];
  /** Something above has changed since `shown` was evaluated. */
  stale: boolean;
  shown?: Shown;
  before?: Shown;
  /** In place of a 3D level: a sealed ranking of tile levels. */
  ranking?: { bytes: Uint8Array; title: string };
  notes: Note[];
  painting?: Float32Array;
  look: Look;
  /** Absent while the camera frames the whole level. */
  pose?: Pose;
}

export type Tool = 'inspect' | 'markers' | 'surfaces' | 'note' | 'paint';
export type Tab = 'findings' | 'level' | 'compare' | 'model';

export interface Place {
  point: number;
  at: Vec3;
  /** Where its sight rays end. */
  rays?: Float32Array;
}

export interface Message {
  text: string;
  problem?: boolean;
  action?: { label: string; run: () => void };
}

/** What the page is in the middle of. */
export interface Moment {
  palettes: Palette[];
  presets: Preset[];
  tool: Tool;
  tab: Tab;
  panelOpen: boolean;
  place?: Place;
  selectedMarker?: Marker;
  /** Only while the surfaces tool is in hand. The first picked part is the selected one. */
  imported?: Imported;
  pickedParts: Part[];
  newMarker: { kind: MarkerKind; team: string; start?: Vec3 };
  brush: { value: number; radius: number };
  comparison?: Comparison;
  /** Of the painting as it was then. */
  score?: HeatAccuracy & { painting: Float32Array };
  telemetryProblem?: string;
  busy?: { stage: string; done: number };
  message?: Message;
  undo: Partial<Workspace>[];
  redo: Partial<Workspace>[];
}

export type State = Workspace & Moment;
