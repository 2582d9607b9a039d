// The service worker that makes up the isolated frame.
import relayUrl from './relay.ts?worker&url';

/** The page's types don't cover service workers. */
type FetchEvent = Event & { request: Request; respondWith(response: Response): void };

const headers = { 'Content-Type': 'text/html', 'Document-Isolation-Policy': 'isolate-and-require-corp' };

// A new release takes over at once, since the old one's files may be gone.
addEventListener('install', () => Reflect.get(self, 'skipWaiting').call(self));
addEventListener('fetch', (event) => {
  if ((event as FetchEvent).request.mode !== 'navigate') return;
  (event as FetchEvent).respondWith(new Response(`<script type="module" src="${relayUrl}"></script>`, { headers }));
});
