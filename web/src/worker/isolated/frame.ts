// Threads need an isolated document, which takes a header that a static host doesn't send. So a service worker makes
// up one hidden frame that has it, and the worker runs from there. It handles no other request, and stores nothing.
import type { Host, Reply } from '../protocol.ts';
import serviceUrl from './service.ts?worker&url';

const patienceMilliseconds = 2000;

async function connect(frame: HTMLIFrameElement, port: MessagePort): Promise<void> {
  const { href } = new URL('isolated/', serviceUrl);
  const { installing } = await navigator.serviceWorker.register(serviceUrl, { scope: href, type: 'module' });
  while (installing && installing.state !== 'activated') {
    await new Promise((resolve) => (installing.onstatechange = resolve));
  }
  frame.onload = () => frame.contentWindow?.postMessage(undefined, location.origin, [port]);
  frame.src = href;
}

/** Nothing in a browser that can't isolate a frame by itself. */
export async function hostInFrame(receive: (reply: Reply) => void): Promise<Host | undefined> {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  const { port1, port2 } = new MessageChannel();
  const isIsolated = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, patienceMilliseconds);
    connect(frame, port2).then(
      () => document.head.append(frame),
      () => resolve(false),
    );
  });
  const close = () => (port1.close(), frame.remove());
  if (!isIsolated) return void close();
  port1.onmessage = ({ data }) => receive(data);
  return { send: (message) => port1.postMessage(message), close };
}
