// Lets the page on this computer read the level that is being edited. The page asks what is there and decides what
// has changed, so an editor may save in any way. docs/live.md lists the requests.
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, realpathSync, statSync } from 'node:fs';
import { lstat, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, extname, join, parse } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { levelExtensions } from '../../build/wasm/types.js';
import { checkMayUpload, isLoopback } from './guards.mjs';
import { Refusal, allowOnly } from './refusal.mjs';

/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {import('node:http').ServerResponse} Response */

/** The Blender add-on makes this folder. Without it, nothing is ever written. */
const resultsFolder = '.playheat-results';
const maxResultBytes = 1_000_000_000;
const companion = /\.(markers\.csv|bin|taken\.json)$/i;

/** @param {string} name */
const isLevel = (name) => levelExtensions.includes(extname(name).toLowerCase());

/** @param {Request} request */
function checkOwnPage(request) {
  const { headers, socket } = request;
  const isHere = isLoopback(socket.remoteAddress?.replace(/^::ffff:/, '') ?? '') && isLoopback(headers.host ?? '');
  // Another site's page can't send a header of its own without asking first, and we never agree.
  if (!isHere || !headers['playheat-watch'] || (headers['sec-fetch-site'] ?? 'same-origin') !== 'same-origin') {
    throw new Refusal(403, "Watched files are only for this server's own page, on this computer.");
  }
  checkMayUpload(request, undefined);
}

export class Watch {
  /** @type {string | undefined} */
  #file;

  /** @param {string} place A level or a folder. */
  constructor(place) {
    if (!existsSync(place)) throw new Error(`there is no ${place} to watch. Watch its folder until it is saved.`);
    const real = realpathSync(place);
    if (!statSync(real).isDirectory()) this.#file = basename(real);
    if (this.#file && !isLevel(this.#file)) throw new Error(`${place} is not a level: ${levelExtensions.join(', ')}.`);
    this.folder = this.#file ? dirname(real) : real;
    this.name = basename(real);
  }

  /** @param {string} name */
  #covers(name) {
    if (this.#file) return name === this.#file || name.replace(companion, '/') === `${parse(this.#file).name}/`;
    if (/^[.~]|autosave/i.test(name)) return false;
    return isLevel(name) || companion.test(name) || /\.shader$|^(game|rules)\.json$/i.test(name);
  }

  /** Not links, which could lead anywhere. */
  async #list() {
    const names = (await readdir(this.folder).catch(() => [])).filter((name) => this.#covers(name));
    const found = await Promise.all(names.map((name) => lstat(join(this.folder, name)).catch(() => undefined)));
    return found.flatMap((file, i) =>
      file?.isFile() ? { name: names[i], size: file.size, lastModified: file.mtimeMs } : [],
    );
  }

  /**
   * @param {Request} request
   * @param {string} name
   */
  async #keepResult(request, name) {
    if (!(Number(request.headers['content-length']) <= maxResultBytes)) throw new Refusal(413, 'This is too large.');
    const draft = join(this.folder, resultsFolder, `${randomUUID()}.part`);
    try {
      await pipeline(request, createWriteStream(draft, { flags: 'wx' }));
      await rename(draft, join(this.folder, resultsFolder, name));
    } finally {
      await rm(draft, { force: true });
    }
  }

  /**
   * @param {Request} request
   * @param {Response} response
   */
  async answer(request, response) {
    checkOwnPage(request);
    allowOnly(request, 'GET', 'PUT');
    const name = new URL(request.url ?? '', 'http://localhost').searchParams.get('file');
    const files = await this.#list();
    const results = await lstat(join(this.folder, resultsFolder)).catch(() => undefined);
    const wantsResults = results?.isDirectory() ?? false;
    if (request.method === 'PUT') {
      const names = files.flatMap((file) => ['heat.glb', 'edits.json'].map((end) => `${parse(file.name).name}.${end}`));
      if (!wantsResults || !name || !names.includes(name)) throw new Refusal(404, 'No editor has asked for that.');
      await this.#keepResult(request, name);
      response.writeHead(204).end();
    } else if (name === null) {
      response.writeHead(200, { 'Content-Type': 'application/json' });
      response.end(JSON.stringify({ name: this.name, files, wantsResults }));
    } else {
      if (!files.some((file) => file.name === name)) throw new Refusal(404, 'That file is not being watched.');
      response.writeHead(200, { 'Content-Type': 'application/octet-stream' });
      await pipeline(createReadStream(join(this.folder, name)), response);
    }
  }
}
