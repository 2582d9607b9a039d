// Hosts the page, and the encrypted blobs behind short links and playtests. docs/sharing.md lists the requests.
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Answers } from './answers.mjs';
import { RateLimit, bearerOf, checkLocal, checkMayUpload, isLoopback } from './guards.mjs';
import { Refusal, allowOnly } from './refusal.mjs';
import { Site } from './site.mjs';
import { Store, checkSender } from './store.mjs';

/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {import('node:http').ServerResponse} Response */

export const defaults = {
  host: '127.0.0.1',
  port: 7420,
  maxLinkBytes: 32_000_000,
  maxStoreBytes: 2_000_000_000,
  maxAnswerBytes: 1_000_000,
  maxWaitingAnswers: 200,
  uploadsPerMinute: 30,
  readsPerMinute: 600,
};

const safetyHeaders = {
  'Content-Security-Policy': [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self' blob:",
    "img-src 'self' data: blob:",
    // A link may name an evaluation that is hosted anywhere.
    "connect-src 'self' data: blob: http: https:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  // These two isolate the page, which lets it use threads.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/**
 * @param {Request} request
 * @param {number} maxBytes
 */
function uploadSize({ headers }, maxBytes) {
  // Another site's page can't send this type without asking first, and we never agree.
  if (headers['content-type'] !== 'application/octet-stream') {
    throw new Refusal(415, 'An upload must be application/octet-stream.');
  }
  const size = Number(headers['content-length']);
  if (!(size > 0)) throw new Refusal(411, 'An upload must state its length, and not be empty.');
  if (size > maxBytes) {
    throw new Refusal(413, `This is too large: the server takes up to ${maxBytes / 1e6} MB.`);
  }
  return size;
}

/**
 * @param {Response} response
 * @param {unknown} error
 */
function refuse(response, error) {
  if (response.headersSent || response.destroyed) {
    response.destroy();
    return;
  }
  if (!(error instanceof Refusal)) console.error(error);
  const { status, message, headers } =
    error instanceof Refusal ? error : new Refusal(500, 'The server failed. Its log says why.');
  response.writeHead(status, { ...headers, 'Content-Type': 'text/plain; charset=utf-8' }).end(message);
  // A browser reads no answer until it has sent its whole body.
  response.req.resume();
}

/**
 * Starts listening. Beyond loopback it needs a `token`, which uploads must then present.
 * @param {{ site: string, store: string, token?: string, watch?: import('./watch.mjs').Watch } & Partial<typeof defaults>} options
 *   `site` is the folder of the built page, and `store` the folder for short links. Port 0 takes any free one.
 */
export async function startServer(options) {
  const { host, port, token, watch, ...settings } = { ...defaults, ...options };
  const { address } = await lookup(host);
  if (token === '' || (token === undefined && !isLoopback(address))) {
    throw new Error(`a server on ${host} needs a token for uploads.`);
  }
  const site = new Site(settings.site);
  const store = new Store(settings.store, settings.maxStoreBytes);
  const answers = new Answers(store, settings.maxWaitingAnswers);
  const uploads = new RateLimit(settings.uploadsPerMinute);
  const reads = new RateLimit(settings.readsPerMinute);

  /**
   * @param {Request} request
   * @param {Response} response
   * @param {'link' | 'playtest'} kind
   */
  async function upload(request, response, kind) {
    allowOnly(request, 'POST');
    // Counted before the token is checked, which limits guesses at it too.
    uploads.count(request);
    checkMayUpload(request, token);
    const size = uploadSize(request, settings.maxLinkBytes);
    const stored = await store.add(kind, request.iterator({ destroyOnReturn: false }), size);
    response.writeHead(201, { 'Content-Type': 'application/json' }).end(JSON.stringify(stored));
  }

  /**
   * @param {Request} request
   * @param {Response} response
   * @param {string} id
   */
  async function addOrListAnswers(request, response, id) {
    allowOnly(request, 'GET', 'POST');
    if (request.method === 'GET') {
      reads.count(request);
      checkSender(id, bearerOf(request));
      response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(answers.waiting(id)));
      return;
    }
    uploads.count(request);
    // The playtest's id, which only its link gives away, stands in for the token.
    if (token === undefined) checkMayUpload(request, token);
    answers.checkOpen(id);
    uploadSize(request, Math.min(settings.maxAnswerBytes, settings.maxLinkBytes));
    await answers.add(id, await buffer(request));
    response.writeHead(201).end();
  }

  /**
   * @param {Request} request
   * @param {Response} response
   * @param {string} id
   * @param {string | undefined} answer Its name, or none for the link itself.
   */
  async function readOrDelete(request, response, id, answer) {
    allowOnly(request, 'GET', 'DELETE');
    reads.count(request);
    if (answer || request.method === 'DELETE') checkSender(id, bearerOf(request));
    const name = answer ? `${id}.${answer}.answer` : store.has(`${id}.playtest`) ? `${id}.playtest` : `${id}.link`;
    if (request.method === 'DELETE') {
      await store.remove(name);
      response.writeHead(204).end();
      return;
    }
    const { size, stream } = await store.read(name);
    response.writeHead(200, { 'Content-Type': 'application/octet-stream', 'Content-Length': size });
    await pipeline(stream, response);
  }

  /**
   * @param {Request} request
   * @param {Response} response
   */
  async function answer(request, response) {
    for (const [name, value] of Object.entries(safetyHeaders)) response.setHeader(name, value);
    response.setHeader('Cache-Control', 'no-store');
    if (token === undefined) checkLocal(request);
    // The page reads this from its own address, so that a static host is never asked for something that it lacks.
    response.setHeader('Playheat-Links', token === undefined ? 'open' : 'token');
    const [path] = (request.url ?? '').split('?');
    if (watch && path === '/watch') return watch.answer(request, response);
    if (watch && isLoopback(request.headers.host ?? '')) response.setHeader('Server-Timing', 'watch');
    const [, id, ofAnswers, name] = /^\/links\/([0-9a-f]{32})(\/answers(?:\/([0-9a-f]{32}))?)?$/.exec(path) ?? [];
    if (ofAnswers && !name) return addOrListAnswers(request, response, id);
    if (id) return readOrDelete(request, response, id, name);
    if (path === '/playtests') return upload(request, response, 'playtest');
    return path === '/links' ? upload(request, response, 'link') : site.answer(request, response, path);
  }

  await store.recover();
  const server = createServer((request, response) => {
    answer(request, response).catch((error) => refuse(response, error));
  });
  await once(server.listen(port, address), 'listening');

  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${bound.port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
