import type { Host, Reply } from './protocol.ts';
import CoreWorker from './worker.ts?worker';

/** Runs a worker from this document. The one named `main` uses every core, if the document is isolated. */
export function host(name: string, receive: (reply: Reply) => void): Host {
  const worker = new CoreWorker({ name });
  const cancelled = crossOriginIsolated ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ kind: 'failure', id: 0, fault: 'internal', message: event.message || 'it could not be loaded' });
  };
  return {
    send(message) {
      if (typeof message !== 'number') worker.postMessage({ ...message, cancelled });
      else if (cancelled) Atomics.store(cancelled, 0, message);
    },
    close: () => worker.terminate(),
  };
}
