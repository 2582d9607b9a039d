// Runs in the isolated frame, and passes messages between the page and the worker.
import { host } from '../host.ts';

addEventListener('message', ({ origin, ports: [port] }) => {
  if (origin !== location.origin) return;
  port.postMessage(crossOriginIsolated);
  if (!crossOriginIsolated) return;
  const worker = host('main', (reply) => port.postMessage(reply));
  port.onmessage = ({ data }) => worker.send(data);
});
