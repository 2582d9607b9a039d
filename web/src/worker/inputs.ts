import type { ColumnChoice, Game, ImportedPart, Marker, Mesh, Overrule, Rules } from '../../../wasm/api/types.ts';
import type { MarkerEdits } from '../space/marker-edits.ts';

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
  declaresUnit?: boolean;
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
  columns?: ColumnChoice[];
  tickRate?: number;
}

/** All that a level's heat is worked out from. */
export interface Inputs {
  source: Source;
  game: Game;
  model?: File;
  telemetry?: TelemetryFiles;
  /** The study.json that `game` came from, which also says how to read the telemetry. */
  description?: File;
  csvMarkers: Marker[];
  edits: MarkerEdits;
  overrules: Overrule[];
  rules?: Rules;
}
