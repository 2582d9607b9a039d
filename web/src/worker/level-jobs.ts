// From a level's files to its evaluation. The files are read once, however often a marker or a setting changes.
import bundledModelUrl from '../../../models/openarena.model?url';
import { faultError, faultOf } from '../../../wasm/api/fault.ts';
import type { Playheat } from '../../../wasm/api/index.ts';
import type { Evaluation, Finding, Level, Player, Progress, Scene, Vec3 } from '../../../wasm/api/types.ts';
import { bundled, bytesOf, named } from '../links/bytes.ts';
import { applyEdits } from '../space/marker-edits.ts';
import { sketchOf } from '../space/sketch.ts';
import { isSameGround, withDrawing, withLegends, type Ground } from './drawing.ts';
import { importedOf } from './imported.ts';
import type { Inputs, Source } from './inputs.ts';

/** Puts a file's name before the message of the core's complaint about it. */
export function about<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const fault = faultOf(error);
    throw fault ? faultError(fault, `${name}: ${(error as Error).message}`) : error;
  }
}

export function levelJobs(core: Playheat, progress: Progress) {
  let bundledModel: Promise<Uint8Array> | undefined;
  let read: { id: string; scene: Scene } | undefined;
  let understood: { key: string; level: Level } | undefined;

  async function readOnce({ id, files, map }: Pick<Source, 'id' | 'files' | 'map'>) {
    if (read?.id === id) return read;
    read = understood = undefined;
    return (read = { id, scene: await core.readScene(await Promise.all(files.map(named)), map) });
  }

  async function prepare({ source, csvMarkers, model, overrules, ...inputs }: Inputs) {
    const game = { ...inputs.game, overrules: [...(inputs.game.overrules ?? []), ...overrules] };
    const modelBytes = await (model
      ? bytesOf(model)
      : (bundledModel ??= bundled(bundledModelUrl, 'The bundled model').then(bytesOf)));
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

  /** Telemetry that can't be used doesn't cost the user their prediction. */
  async function painted(level: Level, model: Uint8Array, inputs: Inputs) {
    const options = { player: inputs.game.player, rules: inputs.rules };
    let telemetryProblem: string | undefined;
    if (inputs.telemetry) {
      const { files, axes } = inputs.telemetry;
      const telemetry = await Promise.all(files.map(async (file) => ({ name: file.name, text: await file.text() })));
      const description = await inputs.description?.text();
      try {
        return { evaluation: core.evaluate(level, model, { ...options, telemetry, description, axes }, progress) };
      } catch (error) {
        if ([undefined, 'internal', 'out_of_memory'].includes(faultOf(error))) throw error;
        telemetryProblem = (error as Error).message;
      }
    }
    return { evaluation: about(level.name, () => core.evaluate(level, model, options, progress)), telemetryProblem };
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

    /** The result has no drawing if its ground is the one that is `drawn` already. */
    async evaluate(inputs: Inputs, drawn?: Ground) {
      const { level, modelBytes } = await prepare(inputs);
      const { evaluation, telemetryProblem } = await painted(await edited(inputs), modelBytes, inputs);
      progress('Laying the heat on the floor', 1);
      const shown = (drawn && isSameGround(drawn, evaluation) ? withLegends : withDrawing)(core, evaluation);
      return { shown, fileMarkers: level.markers, telemetryProblem };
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
      return moved && (await painted(moved, modelBytes, inputs)).evaluation;
    },
  };
}
