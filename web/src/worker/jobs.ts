// Everything that the page asks of the worker.
import type { Playheat } from '../../../wasm/api/index.ts';
import type { Evaluation, Progress } from '../../../wasm/api/types.ts';
import { bytesOf } from '../links/bytes.ts';
import { withDrawing } from './drawing.ts';
import { about, levelJobs } from './level-jobs.ts';
import { teachingJobs } from './teaching-jobs.ts';

export function jobsOf(core: Playheat, progress: Progress) {
  const parsing =
    <T>(parse: (text: string) => T) =>
    async (file: File) => {
      const text = await file.text();
      return about(file.name, () => parse(text));
    };
  return {
    ...core,
    ...levelJobs(core, progress),
    ...teachingJobs(core),
    catalogue: () => ({ palettes: core.palettes(), presets: core.presets() }),
    present: (evaluation: Evaluation) => withDrawing(core, core.withDefaults(evaluation)),
    open(name: string, bytes: Uint8Array) {
      const { evaluation, earlier, comparison } = about(name, () => core.decodeFile(bytes));
      return { shown: withDrawing(core, evaluation), before: earlier && withDrawing(core, earlier), comparison };
    },
    readGame: parsing((json) => ({ game: core.parseGame(json), describesTelemetry: core.describesTelemetry(json) })),
    readRules: parsing(core.parseRules),
    readMarkers: parsing(core.parseMarkers),
    async checkModel(file: File) {
      const bytes = await bytesOf(file);
      about(file.name, () => core.describeModel(bytes));
    },
  };
}

export type Jobs = ReturnType<typeof jobsOf>;
