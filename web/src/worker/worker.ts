import { faultOf } from '../../../wasm/api/fault.ts';
import { loadPlayheat } from '../../../wasm/api/index.ts';
import { jobsOf, type Jobs } from './jobs.ts';
import type { Reply, Request } from './protocol.ts';

/** No job keeps an array that it has returned, so they are handed over instead of copied. */
function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === 'object' && value ? Object.values(value).flatMap(buffersIn) : [];
}

const reply = (message: Reply) => postMessage(message, { transfer: [...new Set(buffersIn(message))] });
const mostThreads = 8;
/** Jobs run one at a time, so that a report of progress is known to be this one's. */
let current: Request;
let jobs: Promise<Jobs>;

function progress(stage: string, done: number) {
  if (current.cancelled && Atomics.load(current.cancelled, 0) >= current.id) return 'cancel';
  reply({ kind: 'progress', stage, done });
}

async function run(request: Request) {
  const { id, job, values } = (current = request);
  try {
    reply({ kind: 'result', id, result: await Reflect.get(await jobs, job)(...values) });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const unforeseen = /allocation failed|array buffer length|out of memory|cannot enlarge memory/i.test(message)
      ? 'out_of_memory'
      : 'internal';
    reply({ kind: 'failure', id, message, fault: faultOf(error) ?? unforeseen });
  }
}

// Emscripten starts its threads from this same script.
if (self.name !== 'em-pthread') {
  const cores = self.name === 'main' && crossOriginIsolated ? navigator.hardwareConcurrency : 1;
  jobs = loadPlayheat({ threads: Math.min(cores, mostThreads) }).then((core) => jobsOf(core, progress));
  let queue = Promise.resolve();
  addEventListener('message', ({ data }) => (queue = queue.then(() => run(data))));
}
