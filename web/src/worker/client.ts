// The page's side of the worker. Running C++ can't be interrupted, so cancelling and recovering both replace it.
import { faultError } from '../../../wasm/api/fault.ts';
import type { Progress } from '../../../wasm/api/types.ts';
import type { Jobs } from './jobs.ts';
import type { Reply, Request } from './protocol.ts';
import CoreWorker from './worker.ts?worker';

export class Cancelled extends Error {}

function crashed(cause: string): Error {
  return faultError('internal', `The analysis stopped unexpectedly (${cause}). Your work is safe: try again.`);
}

/** A worker of its own, which starts at the first call. */
export function connect() {
  const waiting = new Map<number, { resolve: (result: never) => void; reject: (error: Error) => void }>();
  let worker: Worker | undefined;
  let lastId = 0;
  let progress: Progress | undefined;

  function onProgress(listener: Progress) {
    progress = listener;
  }

  function dropWorker(reason: Error) {
    worker?.terminate();
    worker = undefined;
    for (const { reject } of waiting.values()) reject(reason);
    waiting.clear();
  }

  function receive({ data }: MessageEvent<Reply>) {
    if (data.kind === 'progress') {
      progress?.(data.stage, data.done);
      return;
    }
    if (data.kind === 'result') {
      waiting.get(data.id)?.resolve(data.result as never);
    } else if (data.fault === 'out_of_memory') {
      const advice =
        'Your work is safe. Close other tabs, leave decoration out of the export, or use the playheat command.';
      dropWorker(faultError(data.fault, `The analysis ran out of memory. ${advice}`));
    } else if (data.fault === 'internal') {
      dropWorker(crashed(data.message));
    } else {
      waiting.get(data.id)?.reject(faultError(data.fault, data.message));
    }
    waiting.delete(data.id);
  }

  function startWorker(): Worker {
    const started = new CoreWorker();
    started.onmessage = receive;
    started.onerror = (event) => {
      event.preventDefault();
      dropWorker(crashed(event.message || 'it could not be loaded'));
    };
    return started;
  }

  function call<Job extends keyof Jobs>(job: Job, ...values: Parameters<Jobs[Job]>) {
    return new Promise<Awaited<ReturnType<Jobs[Job]>>>((resolve, reject) => {
      waiting.set(++lastId, { resolve, reject });
      (worker ??= startWorker()).postMessage({ id: lastId, job, values } satisfies Request);
    });
  }

  /** Every call in hand is rejected with Cancelled. An idle worker is kept, for what it remembers. */
  function cancelWork() {
    if (waiting.size > 0) dropWorker(new Cancelled());
  }

  return { call, cancelWork, onProgress, close: () => dropWorker(new Cancelled()) };
}

export const { call, cancelWork, onProgress } = connect();
