// From a level's files to its evaluation. The files are read once, however often a marker or a setting changes.
import bundledModelUrl from '../../../models/openarena.model?url';
import { faultError, faultOf } from '../../../wasm/api/fault.ts';
import type { Playheat } from '../../../wasm/api/index.ts';
import type {
  EvaluateOptions,
  Evaluation,
  Finding,
  Level,
  ModelCard,
  Player,
  PlaytestQuery,
  PlaytestReport,
  Progress,
  Scene,
  Vec3,
} from '../../../wasm/api/types.ts';
import { bundled, bytesOf, named } from '../links/bytes.ts';
import { applyEdits } from '../space/marker-edits.ts';
import { sketchOf } from '../space/sketch.ts';
import { isSameGround, legendsOf, withDrawing, withLegends, type Ground } from './drawing.ts';
import { importedOf } from './imported.ts';
import type { Inputs, Source } from './inputs.ts';
import { answerable, isPlain, keyOf, logsIn, reportOf, withView } from './playtest.ts';

/** Puts a file's name before the message of the core's complaint about it. */
export function about<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const fault = faultOf(error);
    throw fault ? faultError(fault, `${name}: ${(error as Error).message}`) : error;
  }
}

let bundledModel: Promise<Uint8Array> | undefined;

export const modelIn = (file?: File) =>
  file ? bytesOf(file) : (bundledModel ??= bundled(bundledModelUrl, 'The bundled model').then(bytesOf));

export function levelJobs(core: Playheat, progress: Progress) {
  let read: { id: string; scene: Scene } | undefined;
  /** What the core's playtest was made from. */
  let laid: { key: string; card: ModelCard; report: PlaytestReport } | undefined;
  let understood: { key: string; level: Level } | undefined;

  async function readOnce({ id, files, map }: Pick<Source, 'id' | 'files' | 'map'>) {
    if (read?.id === id) return read;
    read = understood = undefined;
    return (read = { id, scene: await core.readScene(await Promise.all(files.map(named)), map) });
  }

  async function prepare({ source, csvMarkers, model, overrules, ...inputs }: Inputs) {
    const game = { ...inputs.game, overrules: [...(inputs.game.overrules ?? []), ...overrules] };
    const modelBytes = await modelIn(model);
    const { scene } = await readOnce(source);
    const key = JSON.stringify([source.id, csvMarkers, game]);
    if (understood?.key !== key) {
      understood = { key, level: about(source.name, () => core.understand(source.name, scene, csvMarkers, game)) };
    }
    // The list of parts is slow to hand to the core, and no use to it.
    return { level: { ...understood.level, parts: [] }, understood: understood.level, scene, modelBytes };
  }

  async function edited(inputs: Inputs): Promise<Level> {
    const { level } = await prepare(inputs);
    return { ...level, markers: applyEdits(level.markers, inputs.edits) };
  }

  /** Logs that can't be used don't cost the user their prediction. */
  async function painted(level: Level, model: Uint8Array, inputs: Inputs): Promise<Evaluation> {
    const evaluate = (more?: EvaluateOptions) =>
      core.evaluate(level, model, { player: inputs.game.player, rules: inputs.rules, ...more }, progress);
    const predict = () => about(level.name, evaluate);
    laid = undefined;
    if (!inputs.telemetry) return predict();
    progress('Reading the logs', 0);
    const { files, axes, columns, tickRate } = inputs.telemetry;
    const { logs, refused } = await logsIn(files);
    const description = await inputs.description?.text();
    let evaluation: Evaluation;
    try {
      evaluation = evaluate({ telemetry: logs, description, axes, columns, tick_rate: tickRate, carries_on: true });
    } catch (error) {
      if ([undefined, 'internal', 'out_of_memory', 'cancelled'].includes(faultOf(error))) throw error;
      evaluation = { ...predict(), playtest: reportOf((error as Error).message) };
    }
    const report = (evaluation.playtest ??= reportOf(''));
    report.logs.files.push(...refused);
    const key = keyOf(inputs);
    if (report.groups.length > 0) laid = { key, card: evaluation.card, report: structuredClone(report) };
    return evaluation;
  }

  /** Nothing unless the core still has the playtest of these inputs. */
  function filtered(inputs: Inputs, query: PlaytestQuery, isQuick: boolean) {
    if (laid?.key !== keyOf(inputs)) return undefined;
    const view = core.filterPlaytest(answerable(query, laid.report), isQuick);
    if (view) view.report.logs.files = laid.report.logs.files;
    return view;
  }

  /** Which of the query still holds is known only once the logs are read. */
  async function measured(level: Level, model: Uint8Array, inputs: Inputs, query?: PlaytestQuery) {
    const evaluation = await painted(level, model, inputs);
    const view = query && !isPlain(query) && filtered(inputs, query, false);
    return view ? withView(evaluation, view) : evaluation;
  }

  return {
    async identify(source: Pick<Source, 'id' | 'files' | 'map'>) {
      const { scene } = await readOnce(source);
      return {
        name: scene.name!,
        game: scene.game,
        declaresUnit: scene.declared_metres_per_unit !== undefined,
        sketch: sketchOf(scene.vertices),
      };
    },

    mapsIn: async (file: File) => core.levelsIn(await named(file)),

    async imported(inputs: Inputs) {
      const { scene, understood } = await prepare(inputs);
      return importedOf(scene, understood);
    },

    /** The geometry alone, to look at while the heat is worked out. */
    async outline(inputs: Inputs) {
      const { level, modelBytes } = await prepare(inputs);
      return { shown: { evaluation: core.outline(level, modelBytes, inputs.game.player) }, fileMarkers: level.markers };
    },

    /** Nothing unless the level is large. */
    async draft(inputs: Inputs) {
      const draft = core.draft(await edited(inputs), await modelIn(inputs.model), inputs.game.player, progress);
      return draft && withDrawing(core, draft);
    },

    /** The result has no drawing if its ground is the one that is `drawn` already. */
    async evaluate(inputs: Inputs, drawn?: Ground, query?: PlaytestQuery) {
      const { level, modelBytes } = await prepare(inputs);
      const evaluation = await measured(await edited(inputs), modelBytes, inputs, query);
      progress('Laying the heat on the floor', 1);
      const shown = (drawn && isSameGround(drawn, evaluation) ? withLegends : withDrawing)(core, evaluation);
      return { shown, fileMarkers: level.markers };
    },

    /** The logs are read again only after a reload, or if the worker has since been put to another level. */
    async filterLogs(inputs: Inputs, query: PlaytestQuery, isQuick: boolean) {
      let view = filtered(inputs, query, isQuick);
      if (!view) await painted(await edited(inputs), (await prepare(inputs)).modelBytes, inputs);
      view ??= filtered(inputs, query, isQuick);
      return view && { view, legends: legendsOf(core, view.layers, laid!.card) };
    },

    savedLevel: async (inputs: Inputs, player: Player) => core.encodeLevel({ ...(await edited(inputs)), player }),

    measureLevel: async (inputs: Inputs, player: Player, from: Vec3, to: Vec3) =>
      core.measure(await edited(inputs), player, from, to),

    suggestFor: async (inputs: Inputs, player: Player, only: Finding, first: boolean) =>
      core.suggest(await edited(inputs), player, { rules: inputs.rules, only, first }),

    /** `after` once more, on the grid of `before`, if the edit between them has moved it. */
    async regrid(inputs: Inputs, before: Evaluation, after: Evaluation) {
      const { level, modelBytes } = await prepare(inputs);
      const moved = core.onEarlierGrid({ ...level, markers: after.markers }, before, after);
      const regridded = moved && (await measured(moved, modelBytes, inputs, after.playtest?.query));
      if (moved) laid = undefined;
      return regridded;
    },
  };
}
