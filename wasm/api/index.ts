// Playheat's core for JavaScript, in a page, a worker or Node. docs/api.md has examples.
import instantiate from '../../build/wasm/playheat.js';
import { withDecoders } from './decoders.ts';
import {
  callNames,
  type Calls,
  type NamedFile,
  type Progress,
  type Scene,
  type Trained,
  type Training,
} from './types.ts';

export { faultOf } from './fault.ts';
export { tileKinds } from './types.ts';
export type * from './types.ts';

/** Each call takes and returns plain data. A problem with the input throws an Error that `faultOf` can name. */
export interface Playheat extends Omit<Calls, 'readScene' | 'levelsIn' | 'train' | 'setThreadCount'> {
  /** Reads the first level among `files`, with any that it refers to. `map` picks one level of an archive. */
  readScene(files: NamedFile[], map?: string): Promise<Scene>;
  /** The names of the levels in an archive; none for a file that is itself a level. */
  levelsIn(file: NamedFile): Promise<string[]>;
  /** As `playheat train` does, with the additive method. */
  train(training: Training, progress?: Progress): Promise<Trained>;
}
export type PreferenceCalls = Pick<Calls, 'rankTileLevels' | 'decodeRanking'>;

/** One a thread. */
let instance: ReturnType<typeof instantiate> | undefined;

/** Shared memory reserves its greatest size at once, which a phone may refuse. */
function memoryOf(pages: number): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: 256, maximum: pages, shared: true });
  } catch (error) {
    if (pages <= 4096) throw error;
    return memoryOf(pages / 2);
  }
}

async function start(threads: number) {
  const module = await instantiate({ wasmMemory: memoryOf(65_536), helpers: threads - 1 });
  module.setThreadCount([threads]);
  return module;
}

/** More than one thread works only in a worker of a cross-origin isolated page. The first call decides. */
export async function loadPlayheat({ threads = 1 } = {}): Promise<Playheat> {
  const module = await (instance ??= start(threads));
  const calls = callNames.map((name) => [name, (...values: unknown[]) => module[name](values)]);
  const core: Calls = Object.fromEntries(calls);
  return {
    ...core,
    readScene: (files, map = '') => withDecoders((decoders) => core.readScene(files, map, decoders)),
    levelsIn: (file) => withDecoders((decoders) => core.levelsIn(file, decoders)),
    train: (training, progress = () => undefined) =>
      withDecoders((decoders) => core.train(training, progress, decoders)),
  };
}
