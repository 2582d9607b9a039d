// The page's side of the worker.
import { faultError } from '../../../wasm/api/fault.ts';
import type { Progress } from '../../../wasm/api/types.ts';
import { host } from './host.ts';
import { hostInFrame } from './isolated/frame.ts';
import type { Jobs } from './jobs.ts';
import type { Host, Reply, Request } from './protocol.ts';

export class Cancelled extends Error {}

/** A worker that is still at cancelled work after this long is replaced, and what it remembered is lost. */
const graceMilliseconds = 2000;

async function start(name: string, receive: (reply: Reply) => void): Promise<Host> {
  const needsFrame = name === 'main' && !crossOriginIsolated && navigator.hardwareConcurrency > 1;
  return (needsFrame && (await hostInFrame(receive))) || host(name, receive);
}

/** A worker of its own, which starts at the first call. */
export function connect(name = '') {
  const waiting = new Map<number, { request: Request; resolve(result: never): void; reject(error: Error): void }>();
  const abandoned = new Set<number>();
  let worker: Promise<Host> | undefined;
  let lastId = 0;
  let progress: Progress | undefined;

  function onProgress(listener: Progress) {
    progress = listener;
  }

  function send(message: Request | number) {
    (worker ??= start(name, receive))
      .then((started) => started.send(message))
      .catch((error) => typeof message !== 'number' && waiting.get(message.id)?.reject(error));
  }

  function rejectAll(reason: Error) {
    for (const { reject } of waiting.values()) reject(reason);
    waiting.clear();
  }

  /** With no reason, the calls in hand go to the next worker. */
  function dropWorker(reason?: Error) {
    void worker?.then((started) => started.close());
    worker = undefined;
    abandoned.clear();
    if (reason) rejectAll(reason);
    for (const { request } of waiting.values()) send(request);
  }

  function receive(reply: Reply) {
    if (reply.kind === 'progress') {
      if (abandoned.size === 0) progress?.(reply.stage, reply.done);
      return;
    }
    const wasAbandoned = abandoned.delete(reply.id);
    const fatal = (message: string, fault: 'internal' | 'out_of_memory') =>
      dropWorker(wasAbandoned ? undefined : faultError(fault, message));
    if (reply.kind === 'result') {
      waiting.get(reply.id)?.resolve(reply.result as never);
    } else if (reply.fault === 'out_of_memory') {
      const advice =
        'Your work is safe. Close other tabs, leave decoration out of the export, or use the playheat command.';
      fatal(`The analysis ran out of memory. ${advice}`, reply.fault);
    } else if (reply.fault === 'internal') {
      fatal(`The analysis stopped unexpectedly (${reply.message}). Your work is safe: try again.`, reply.fault);
    } else {
      waiting.get(reply.id)?.reject(faultError(reply.fault, reply.message));
    }
    waiting.delete(reply.id);
  }

  function call<Job extends keyof Jobs>(job: Job, ...values: Parameters<Jobs[Job]>) {
    return new Promise<Awaited<ReturnType<Jobs[Job]>>>((resolve, reject) => {
      const request = { id: ++lastId, job, values };
      waiting.set(request.id, { request, resolve, reject });
      send(request);
    });
  }

  /** Every call in hand is rejected with Cancelled. The core stops at its next report of progress. */
  function cancelWork() {
    if (waiting.size === 0) return;
    const ids = [...waiting.keys()];
    for (const id of ids) abandoned.add(id);
    rejectAll(new Cancelled());
    send(lastId);
    setTimeout(() => ids.some((id) => abandoned.has(id)) && dropWorker(), graceMilliseconds);
  }

  return { call, cancelWork, onProgress, close: () => dropWorker(new Cancelled()) };
}

export const { call, cancelWork, onProgress } = connect('main');
