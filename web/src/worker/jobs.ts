// Everything that the page asks of the worker.
import { faultError } from '../../../wasm/api/fault.ts';
import type { Playheat } from '../../../wasm/api/index.ts';
import type { Evaluation, Progress } from '../../../wasm/api/types.ts';
import { bytesOf } from '../links/bytes.ts';
import { withDrawing } from './drawing.ts';
import { about, levelJobs, modelIn } from './level-jobs.ts';
import { contentsOf, unzippedName } from './playtest.ts';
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
    async trainOn(name: string, study: File[], from?: File) {
      const files = [];
      for (const file of study) {
        const bytes = await contentsOf(file).catch(({ message }: Error) => {
          throw faultError('bad_input', `${file.name}: ${message}`);
        });
        files.push({ name: unzippedName(file.name), bytes });
      }
      return core.train({ name, files, earlier: await modelIn(from), continues: from !== undefined }, progress);
    },
    async checkModel(file: File) {
      const bytes = await bytesOf(file);
      about(file.name, () => core.describeModel(bytes));
    },
  };
}

export type Jobs = ReturnType<typeof jobsOf>;
