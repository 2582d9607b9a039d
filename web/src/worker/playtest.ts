// From dropped logs to the core's options, and from a query to one that the logs can answer.
import type {
  Evaluation,
  FileReport,
  Log,
  PlayFilter,
  PlaytestQuery,
  PlaytestReport,
  PlaytestView,
} from '../../../wasm/api/types.ts';
import { bytesOf } from '../links/bytes.ts';
import type { Inputs } from './inputs.ts';

const maxTextBytes = 500_000_000;

export const unzippedName = (name: string) => name.replace(/\.gz$/i, '');

/** Throws why it can't be had, without its name. */
export async function contentsOf(file: File): Promise<Uint8Array> {
  const tooLarge = new Error('it holds more than 500 MB of text. Split it, or use the playheat command.');
  if (/\.(parquet|parq|pq)$/i.test(file.name)) throw new Error('Parquet is read only by the playheat command.');
  if (file.size > maxTextBytes) throw tooLarge;
  if (unzippedName(file.name) === file.name) return bytesOf(file);
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= maxTextBytes;) {
    const { value } = await reader.read().catch(() => {
      throw new Error("it is cut off or damaged, and can't be unzipped. Copy it again.");
    });
    if (!value) return bytesOf(new Blob(parts));
    size += value.length;
    parts.push(value);
  }
  throw tooLarge;
}

export async function logsIn(files: File[]) {
  const logs: Log[] = [];
  const refused: FileReport[] = [];
  for (const file of files) {
    const name = unzippedName(file.name);
    await contentsOf(file).then(
      (bytes) => logs.push({ name, bytes }),
      ({ message }: Error) => refused.push({ name, refusal: message, rows: 0, left_out: [], columns: [], missing: [] }),
    );
  }
  return { logs, refused };
}

/** For logs that the core could make nothing of. */
export const reportOf = (problem: string): PlaytestReport => ({
  logs: { files: [], notices: [], problem, axes: [], positions: new Float32Array() },
  query: {},
  columns: [],
  longest_round: 0,
  groups: [],
  agreements: [],
  surprises: [],
  event_spots: [],
});

/** Without what it asks of logs that have since been removed. */
export function answerable(query: PlaytestQuery, { columns, groups }: PlaytestReport): PlaytestQuery {
  const isKnown = (filter?: PlayFilter) =>
    filter?.where?.filter(({ column, values }) =>
      values.every((value) => columns.find(({ name }) => name === column)?.values.includes(value)),
    );
  const { filter, versus, events } = query;
  return {
    ...query,
    filter: { ...filter, where: isKnown(filter) },
    versus: isKnown(versus)?.length === versus?.where?.length ? versus : undefined,
    events: groups[0].totals.find(({ name }) => name === events)?.name,
  };
}

export function isPlain({ filter: { where = [], from, to } = {}, ...rest }: PlaytestQuery): boolean {
  return where.length === 0 && from === undefined && to === undefined && !Object.values(rest).some(Boolean);
}

/** The measured layers that stand among the predicted ones keep their places, and the rest follow them. */
export function withView(evaluation: Evaluation, { layers, paths, report }: PlaytestView): Evaluation {
  const kept = evaluation.layers.slice(0, evaluation.layers.findLastIndex(({ group }) => group !== 'measured') + 1);
  const byId = new Map([...kept, ...layers].map((layer) => [layer.id, layer]));
  return { ...evaluation, layers: [...byId.values()], paths, playtest: report };
}

/** Files lose their identity on the way to a worker. */
export const keyOf = (inputs: Inputs) =>
  JSON.stringify(inputs, (_, value) => (value instanceof File ? [value.name, value.size, value.lastModified] : value));
