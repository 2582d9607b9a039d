import type {
  Answer,
  Comparison,
  Finding,
  Game,
  HeatAccuracy,
  Marker,
  MarkerKind,
  Measurement,
  Note,
  PaceStep,
  Palette,
  PlaytestQuery,
  Preset,
  Ranking,
  Suggestion,
  Timing,
  Vec3,
} from '../../../wasm/api/types.ts';
import type { MarkerEdits } from '../space/marker-edits.ts';
import type { Mode, Place, Pose, Shown } from '../space/types.ts';
import type { Imported, Inputs, Part, Source } from '../worker/inputs.ts';

export type { Imported, Mode, Part, Place, Pose, Shown, Source };

/** With the id of the preset that it came from. */
export type Settings = Game & { preset?: string };

export interface Look {
  layer: string;
  palette: string;
  mode: Mode;
  slice?: number;
  paths: boolean;
  cutaway: boolean;
  compare: 'off' | 'side' | 'difference';
  fitScale?: boolean;
  /** A playtest's two groups are side by side. */
  bothGroups?: boolean;
  /** The levels of a ranking that the user has set head to head. */
  pair?: Pick<Ranking, 'first' | 'second'>;
}

/** How a later version of a level came about. */
export interface Origin {
  /** The id of the level's first version. */
  project: string;
  /** From 2. */
  version?: number;
  /** What was dropped with this version, as against taken over from the one before. */
  given: Partial<Workspace>;
}

/** How far a tester has got with a playtest. Their painting is the workspace's. */
export interface Visit extends Pick<Answer, 'id' | 'tester' | 'track' | 'marks' | 'rating'> {
  step: 'walking' | 'rating' | 'painting';
  /** To the link's server, as it now stands. */
  isSent?: boolean;
}

/** All that the user has done with one version of a level, a link or a painting. A reload loses none of it. */
export interface Workspace extends Omit<Inputs, 'source'> {
  id: string;
  origin?: Origin;
  /** Absent if the evaluation came finished, from a link or a .playheat file. */
  source?: Source;
  /** The fragment of the link that it came from. */
  link?: string;
  /** Tells a finished result from any other, by its bytes. */
  received?: string;
  /** The name of the file that a finished result came in. */
  fileName?: string;
  game: Settings;
  /** Those of the level's file and its CSV together. */
  fileMarkers: Marker[];
  /** An input has changed since `shown` was evaluated. */
  stale: boolean;
  shown?: Shown;
  before?: Shown;
  /** Says which version `before` is. */
  beforeTitle?: string;
  /** Of `before` and `shown`, as their sender saw it. It may have needed the level's own file. */
  sentComparison?: Comparison;
  /** In place of a 3D level: a sealed ranking of tile levels. */
  ranking?: { bytes: Uint8Array; title: string };
  /** Of a playtest that this browser's user is a tester in. `shown` is its level, to paint on. */
  invitation?: { bytes: Uint8Array; playtest: string; publicKey: Uint8Array };
  visit?: Visit;
  notes: Note[];
  painting?: Float32Array;
  look: Look;
  /** Absent while the camera frames the whole level. */
  pose?: Pose;
}

export type Tool = 'inspect' | 'ruler' | 'edits' | 'markers' | 'surfaces' | 'note' | 'paint';
export type Tab = 'findings' | 'level' | 'compare' | 'playtest' | 'teach';

export interface Action {
  label: string;
  run: () => unknown;
}

export interface Message {
  text: string;
  problem?: boolean;
  actions: Action[];
}

/** No answer means that the user gave up. */
export interface UnitsQuestion {
  problem: string;
  /** By the file, which no preset would overrule. */
  declared?: boolean;
  answer: (settings?: Settings) => void;
}

export interface MapQuestion {
  archive: string;
  maps: string[];
  answer: (map?: string) => void;
}

export interface Ruler {
  /** The id of the workspace that it lies in. */
  workspace: string;
  from: Vec3;
  to?: Vec3;
  result?: Measurement;
}

/** A search for edits that cure one finding. */
export interface Search {
  finding: Finding;
  /** The user's edits when it began. */
  base: MarkerEdits;
  found: { suggestion: Suggestion; edits: MarkerEdits }[];
  isRunning: boolean;
}

export interface Replay {
  /** Seconds from the start of the round. */
  time: number;
  speed: number;
  isPlaying: boolean;
  /** The player whom the camera keeps up with. */
  followed?: string;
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
  editKind: 'block' | 'opening';
  /** Whose evidence is drawn, for as long as the review on show has it. */
  picked?: Finding | Timing | PaceStep;
  ruler?: Ruler;
  search?: Search;
  brush: { value: number; radius: number };
  comparison?: Comparison;
  /** Of the painting as it was then. */
  score?: HeatAccuracy & { painting: Float32Array; against: string; isSameVersion: boolean };
  /** Until the playtest on show answers it. */
  wantedQuery?: PlaytestQuery;
  replay?: Replay;
  busy?: { stage: string; done: number };
  message?: Message;
  question?: UnitsQuestion | MapQuestion;
  undo: Partial<Workspace>[];
  redo: Partial<Workspace>[];
}

export type State = Workspace & Moment;
