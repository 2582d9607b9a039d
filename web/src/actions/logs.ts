// The playtest logs that are kept with a level.
import type { LogsReport } from '../../../wasm/api/types.ts';
import { changeWithUndo } from '../state/history.ts';
import { state, update } from '../state/store.ts';
import { droppedStudy } from '../state/training.ts';
import type { TelemetryFiles } from '../worker/inputs.ts';
import { unzippedName } from '../worker/playtest.ts';
import { complain } from './task.ts';

export const isRoster = ({ name }: File) => /(^|\/)playthroughs\.[\w.]+$/i.test(name);

/** The same log again, or with more rows at its end. */
async function continues(old: File, fresh: File): Promise<boolean> {
  return indexedDB.cmp(await old.arrayBuffer(), await fresh.slice(0, old.size).arrayBuffer()) === 0;
}

/** Testers' logs often have one name, so another under a name that is taken is numbered. */
export async function withLogs(telemetry: TelemetryFiles, added: File[]): Promise<TelemetryFiles> {
  const files = new Map(telemetry.files.map((file) => [unzippedName(file.name), file]));
  for (const file of added) {
    const twins = [...files.values()].filter(({ size }) => size === file.size);
    if ((await Promise.all(twins.map((old) => continues(old, file)))).includes(true)) continue;
    // Beside a study's telemetry folder, the reader would take loose logs for the study's other tables.
    const ownName = file.name.replace(/(?<=^|\/)telemetry\//gi, '');
    let name = ownName;
    for (let copy = 2; ; ++copy) {
      const old = files.get(unzippedName(name));
      if (!old || isRoster(file) || (await continues(old, file))) break;
      name = ownName.replace(/(\.\w+(\.gz)?)?$/i, ` (${copy})$1`);
    }
    files.set(unzippedName(name), new File([file], name, { lastModified: file.lastModified }));
  }
  return { ...telemetry, files: [...files.values()] };
}

export const changeLogs = (patch: Partial<TelemetryFiles>) =>
  changeWithUndo({ telemetry: { ...state.telemetry!, ...patch } });

export function removeLogs(removed: File[]) {
  const files = state.telemetry!.files.filter((file) => !removed.includes(file));
  changeWithUndo({ telemetry: files.length > 0 ? { ...state.telemetry!, files } : undefined });
}

/** `theirs` is empty to take the choice back. */
export function assignColumn(ours: string, theirs: string) {
  const others = state.telemetry!.columns?.filter((choice) => choice.ours !== ours) ?? [];
  changeLogs({ columns: theirs ? [...others, { ours, theirs }] : others });
}

const troublesOf = (logs?: LogsReport): string[] => {
  const refusals = logs?.files.filter(({ refusal }) => refusal).map(({ name, refusal }) => `${name}: ${refusal}`) ?? [];
  // With no file read, there is no more to say than why.
  const isAllRefused = refusals.length > 0 && logs!.files.every(({ refusal, rows }) => refusal || !rows);
  // The tab has the rest, and a long message would cover the dots that show where the logs lie.
  const problem = logs?.positions.length ? logs.problem.replace(/\. .*/s, '.') : logs?.problem;
  return problem && !isAllRefused ? [problem, ...refusals] : refusals;
};

/** Logs change nothing in a predicted layer, so they could seem to have done nothing. */
export function announceLogs(before?: LogsReport, after?: LogsReport) {
  const news = troublesOf(after).filter((trouble) => !troublesOf(before).includes(trouble));
  const isNew = after && JSON.stringify(after.files) !== JSON.stringify(before?.files);
  const isTeaching = state.tab === 'teach' && droppedStudy.value;
  if (!isTeaching && (isNew || news.length > 0)) update({ tab: 'playtest', panelOpen: true });
  if (news.length > 0)
    complain(news[0] + (news.length > 1 ? ` ${news.length - 1} more are listed in the Playtest tab.` : ''));
}
