import { createHash, randomBytes } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, unlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal, hasCode } from './refusal.mjs';

const blockBytes = 4096;

/**
 * A disk spends whole blocks, so tiny uploads can't get round the limit on storage.
 * @param {number} size
 */
const roomFor = (size) => Math.ceil(size / blockBytes) * blockBytes;

/**
 * A blob's name is a hash of the key that deletes it. Readers know the name but can't work back to the key, and the
 * store needs no record of its own that a kill could put out of step with the files.
 * @param {string} deleteKey
 */
const idOf = (deleteKey) => createHash('sha256').update(deleteKey).digest('hex').slice(0, 32);

/**
 * @param {unknown} error
 * @returns {never}
 */
function rethrowAsGone(error) {
  throw hasCode(error, 'ENOENT') ? new Refusal(404, 'There is no such link.') : error;
}

/**
 * @param {string} id
 * @param {string} deleteKey
 */
export function checkSender(id, deleteKey) {
  if (idOf(deleteKey) !== id) throw new Refusal(403, 'Only the sender of a link can do that.');
}

/**
 * Encrypted blobs, one file each, in a folder that is made at the first upload. A short link's is ID.link, a
 * playtest's ID.playtest, and that of an answer to it ID.NAME.answer.
 */
export class Store {
  /** By finished blobs and by uploads under way. */
  #usedBytes = 0;
  /** @type {Set<string>} The finished blobs. */
  #names = new Set();

  /**
   * @param {string} folder
   * @param {number} capacityBytes
   */
  constructor(folder, capacityBytes) {
    this.folder = folder;
    this.capacityBytes = capacityBytes;
  }

  /** Counts what is stored, and clears away uploads that a kill interrupted. Other files are left alone. */
  async recover() {
    const names = await readdir(this.folder).catch((error) => {
      if (hasCode(error, 'ENOENT')) return [];
      throw error;
    });
    for (const name of names) {
      const file = join(this.folder, name);
      if (/^[0-9a-f]{32}\.partial$/.test(name)) await rm(file, { force: true });
      if (!/^[0-9a-f]{32}\.(link|playtest|[0-9a-f]{32}\.answer)$/.test(name)) continue;
      this.#usedBytes += roomFor((await stat(file)).size);
      this.#names.add(name);
    }
  }

  /** @param {string} name */
  has(name) {
    return this.#names.has(name);
  }

  /** @param {string} start */
  namesFrom(start) {
    return [...this.#names].filter((name) => name.startsWith(start));
  }

  /**
   * A blob under a new id.
   * @param {'link' | 'playtest'} kind
   * @param {AsyncIterable<Uint8Array>} body
   * @param {number} size
   */
  async add(kind, body, size) {
    const deleteKey = randomBytes(24).toString('base64url');
    const id = idOf(deleteKey);
    await this.write(`${id}.${kind}`, body, size);
    return { id, deleteKey };
  }

  /**
   * Returns once the blob is safely on disk.
   * @param {string} name
   * @param {AsyncIterable<Uint8Array> | Uint8Array} body It yields exactly `size` bytes, or throws.
   * @param {number} size
   */
  async write(name, body, size) {
    const full = new Refusal(507, 'The server has no room left. Delete some links, or ask whoever runs it.');
    if (this.#usedBytes + roomFor(size) > this.capacityBytes) throw full;
    this.#usedBytes += roomFor(size);
    const partial = join(this.folder, `${randomBytes(16).toString('hex')}.partial`);
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      const file = await open(partial, 'wx', 0o600);
      try {
        await writeFile(file, body);
        await file.sync();
      } finally {
        await file.close();
      }
      await rename(partial, join(this.folder, name));
    } catch (error) {
      this.#usedBytes -= roomFor(size);
      await rm(partial, { force: true });
      throw hasCode(error, 'ENOSPC', 'EDQUOT', 'EFBIG') ? full : error;
    }
    this.#names.add(name);
  }

  /** @param {string} name */
  async read(name) {
    const file = await open(join(this.folder, name)).catch(rethrowAsGone);
    return { size: (await file.stat()).size, stream: file.createReadStream() };
  }

  /** @param {string} name */
  async remove(name) {
    const file = join(this.folder, name);
    this.#names.delete(name);
    const { size } = await stat(file).catch(rethrowAsGone);
    await unlink(file).catch(rethrowAsGone);
    this.#usedBytes -= roomFor(size);
  }
}
