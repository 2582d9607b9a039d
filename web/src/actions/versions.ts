// A level is a project, and each export of it a version with a workspace of its own. None overwrites another.
import type { Frame, Marker } from '../../../wasm/api/types.ts';
import { toFile, toLevel } from '../space/frame.ts';
import { mostlySame } from '../space/sketch.ts';
import { frameIn, markersIn } from '../space/units.ts';
import { listWorkspaces, projectOf, type Summary } from '../state/library.ts';
import { state } from '../state/store.ts';
import type { Source, Workspace } from '../state/types.ts';
import { stage } from '../view/stage.ts';
import { currentWorkspace, recall } from './workspaces.ts';

/** The work done on what may be an earlier export: one of the same name, or with mostly the same vertices. */
export async function earlierWork(source: Source): Promise<Workspace | undefined> {
  const kind = source.sample ? 'sample' : 'level';
  const isSame = (other: Pick<Summary, 'name' | 'kind' | 'sketch'>) =>
    (other.kind === kind && other.name === source.name) ||
    (!source.sample && !source.map && mostlySame(other.sketch, source.sketch));
  if (state.source && isSame({ ...state.source, kind: state.source.sample ? 'sample' : 'level' })) {
    return { ...currentWorkspace(), pose: state.shown?.drawing && stage.pose() };
  }
  const stored = (await listWorkspaces()).find((summary) => summary.kind === kind && isSame(summary));
  return stored && recall(stored.id);
}

export async function nextVersion(project: string): Promise<number> {
  const versions = (await listWorkspaces()).filter((summary) => projectOf(summary) === project);
  return 1 + Math.max(versions.length, ...versions.map(({ version = 1 }) => version));
}

/** For a version with other surfaces. Logs and notes tell of the one that they were made on. */
export function inherited({ notes }: Workspace, { telemetry }: Partial<Workspace>): Partial<Workspace> {
  return { telemetry, notes: notes.map((note) => ({ ...note, inherited: true })) };
}

export async function hasSameFiles(a: Source, b: Source): Promise<boolean> {
  const [ours, theirs] = [a, b].map(({ files }) => new Blob(files));
  if (a.name !== b.name || ours.size !== theirs.size) return false;
  return indexedDB.cmp(await ours.arrayBuffer(), await theirs.arrayBuffer()) === 0;
}

export const formatOf = ({ files }: Source) => files[0].name.split('.').at(-1)!.toLowerCase();

/** As if its file had had the unit and axis of `to`, so that everything stays where it is in metres. */
export function inUnitsOf(to: Frame, workspace: Workspace): Workspace {
  const { shown, edits, csvMarkers, rules } = workspace;
  const from = shown?.evaluation.frame;
  if (!from || (from.up === to.up && from.metres_per_unit === to.metres_per_unit)) return workspace;
  const moved = (markers: Marker[]) => markersIn(to, from, markers);
  const evaluation = { ...shown.evaluation, frame: frameIn(to, from), markers: moved(shown.evaluation.markers) };
  return {
    ...workspace,
    shown: { ...shown, evaluation },
    edits: { removed: moved(edits.removed), added: moved(edits.added) },
    csvMarkers: moved(csvMarkers),
    rules: rules && {
      ...rules,
      dismissed: rules.dismissed?.map((each) => ({
        ...each,
        at: each.at && toFile(evaluation.frame, toLevel(from, each.at)),
      })),
    },
  };
}
