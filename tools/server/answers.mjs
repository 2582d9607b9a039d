import { createHash } from 'node:crypto';
import { Refusal } from './refusal.mjs';

/** What testers have sent to playtests, until the designer's page collects it. The server can't read any of it. */
export class Answers {
  /** @type {Map<string, Promise<void>>} By the blob's name. */
  #writing = new Map();

  /**
   * @param {import('./store.mjs').Store} store
   * @param {number} maxWaiting For one playtest, so that one link can't fill the store.
   */
  constructor(store, maxWaiting) {
    this.store = store;
    this.maxWaiting = maxWaiting;
  }

  /** @param {string} id */
  checkOpen(id) {
    if (!this.store.has(`${id}.playtest`)) throw new Refusal(410, 'This playtest has been closed.');
  }

  /** @param {string} id */
  waiting(id) {
    return this.store
      .namesFrom(`${id}.`)
      .filter((name) => name.endsWith('.answer'))
      .map((name) => name.split('.')[1]);
  }

  /**
   * The same bytes twice are kept once.
   * @param {string} id
   * @param {Uint8Array} bytes
   */
  async add(id, bytes) {
    const name = `${id}.${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.answer`;
    if (this.#writing.has(name) || this.store.has(name)) return this.#writing.get(name);
    const underWay = [...this.#writing.keys()].filter((other) => other.startsWith(id));
    if (this.waiting(id).length + underWay.length >= this.maxWaiting) {
      throw new Refusal(507, 'This playtest has too many answers waiting. Ask the designer to collect them.');
    }
    const written = this.#write(id, name, bytes).finally(() => this.#writing.delete(name));
    this.#writing.set(name, written);
    return written;
  }

  /**
   * @param {string} id
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  async #write(id, name, bytes) {
    await this.store.write(name, bytes, bytes.length);
    // If it was closed meanwhile, nobody would collect this.
    if (!this.store.has(`${id}.playtest`)) await this.store.remove(name);
    this.checkOpen(id);
  }
}
