import { createDecipheriv, createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { deleteShortLink, shortLinksAvailable } from '../../web/src/links/short.ts';
import { scratchFolder } from '../support/cli.ts';
import { linkServer } from '../support/link-server.ts';
import * as links from '../support/links.ts';

const scratch = scratchFolder();
const base = 'https://studio.example/tools/playheat/';
const document = new Uint8Array(createHash('shake256', { outputLength: 200 }).digest());

const faultOf = (work: Promise<unknown>) =>
  work.then(
    () => 'none',
    (error: { fault: string }) => error.fault,
  );
const faultOfOpening = (link: string) => faultOf(links.openLink(link));

async function staticHost(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

describe('a whole link', () => {
  const link = links.wholeLink(document, `${base}#old`);
  const start = base.length + 1;

  test('carries the bytes in its fragment', async () => {
    for (const bytes of [0, 1, 2].map((dropped) => document.slice(dropped))) {
      const checked = `v1/whole/${Buffer.from(bytes).toString('base64url')}`;
      // A gzip file ends with the CRC-32 of its contents, and their length.
      const check = gzipSync(checked).subarray(-8, -4).reverse().toString('hex');
      expect(links.wholeLink(bytes, base)).toBe(`${base}#${checked}/${check}`);
      expect(await links.openLink(`${base}#${checked}/${check}`)).toEqual(bytes);
    }
    expect(await links.openLink(link)).toEqual(document);
    expect([await links.openLink(base), await links.openLink(`${base}#`)]).toEqual([undefined, undefined]);
  });

  test('survives line wrapping and a full stop', async () => {
    expect(await links.openLink(`${link.slice(0, 72)}%0D%0A${link.slice(72)}).`)).toEqual(document);
  });

  test('is called cut off wherever it is cut', async () => {
    for (let end = start + 1; end < link.length; ++end)
      expect(await faultOfOpening(link.slice(0, end))).toBe('cut_off');
  });

  test('is called damaged whichever character of its body or check changes', async () => {
    const lastSlash = link.lastIndexOf('/');
    for (let at = start + 'v1/whole/'.length; at < link.length; ++at) {
      const changed = link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1);
      if (at !== lastSlash) expect(await faultOfOpening(changed)).toBe('damaged');
    }
    expect(await faultOfOpening(link.slice(0, 100) + link.slice(140))).toBe('damaged');
    expect(await faultOfOpening(`${base}#%E0%A4%A`)).toBe('damaged');
  });

  test('may be too new or too large', async () => {
    expect(await faultOfOpening(`${base}#v2/anything`)).toBe('newer_version');
    expect(await faultOfOpening(link + 'A'.repeat(1_000_000))).toBe('too_large');
    expect(() => links.wholeLink(new Uint8Array(760_000), base)).toThrow('too large');
  });
});

describe('a short link', () => {
  test('leaves the server only AES-GCM ciphertext, whose key is in the fragment', async () => {
    const { url, store } = await linkServer(scratch);
    const { link } = await links.shortLink(document, url);
    expect(link.length).toBeLessThan(150);
    expect(await links.openLink(link)).toEqual(document);

    const blob = readFileSync(join(store, readdirSync(store)[0]));
    const key = Buffer.from(new URL(link).hash.split(/[./]/)[3], 'base64url');
    const decipher = createDecipheriv('aes-256-gcm', key, Buffer.alloc(12)).setAuthTag(blob.subarray(-16));
    expect(Buffer.concat([decipher.update(blob.subarray(0, -16)), decipher.final()]).equals(document)).toBe(true);
    expect((await links.shortLink(document, url)).link).not.toContain(key.toString('base64url'));
  });

  test('says whether it was damaged or deleted', async () => {
    const { url, store } = await linkServer(scratch);
    const made = await links.shortLink(document, url);
    const file = join(store, readdirSync(store)[0]);
    writeFileSync(file, readFileSync(file).reverse());
    expect(await faultOfOpening(made.link)).toBe('damaged');
    await deleteShortLink(made);
    await deleteShortLink(made);
    expect(await faultOfOpening(made.link)).toBe('deleted');
  });

  test("passes on the server's refusals", async () => {
    const { url } = await linkServer(scratch, { token: 'sesame', maxLinkBytes: 1e6 });
    expect(await shortLinksAvailable(url)).toEqual({ needsToken: true });
    await expect(links.shortLink(document, url, 'sésame')).rejects.toThrow('upload token');
    expect(await faultOf(links.shortLink(new Uint8Array(2e6), url, 'sesame'))).toBe('too_large');
    expect(await faultOf(links.shortLink(document, url, ' sesame '))).toBe('none');
  });

  test('is not offered by a static host, which is asked only for the page', async () => {
    const asked: unknown[] = [];
    const url = await staticHost((request, response) => response.end(void asked.push(request.url)));
    expect(await shortLinksAvailable(`${url}sub/`)).toBeUndefined();
    expect(asked).toEqual(['/sub/']);
  });
});

describe('a link to a hosted file', () => {
  const hosted = async (listener: RequestListener) =>
    links.hostedLink(`${await staticHost(listener)}läger/a.playheat?v=2`, base);

  test('fetches the file', async () => {
    const link = await hosted(({ url }, response) =>
      response.end(url === '/l%C3%A4ger/a.playheat?v=2' ? document : ''),
    );
    expect(await links.openLink(link)).toEqual(document);
  });

  test.each<[string, RequestListener]>([
    ['deleted', (_, response) => response.writeHead(404).end()],
    ['unreachable', (_, response) => response.writeHead(500).end()],
    ['unreachable', (request) => request.socket.destroy()],
    ['too_large', (_, response) => response.writeHead(200, { 'Content-Length': 1e10 }).write('x')],
  ])('can fail as %s', async (fault, listener) => {
    expect(await faultOfOpening(await hosted(listener))).toBe(fault);
  });

  test.each(['javascript:void 0', 'a.playheat', 'https://me:secret@studio.example/a'])('cannot name %s', (url) => {
    expect(() => links.hostedLink(url, base)).toThrow('must begin with');
  });
});

test('knows which addresses work only on this computer', () => {
  const here = ['http://localhost:7420/', 'http://127.0.0.1/', 'http://[::1]:80/', 'http://a.localhost/', 'file:///a'];
  const elsewhere = [base, 'http://buildbox:7420/', 'http://localhost.example/', 'http://127.example/'];
  expect([...here, ...elsewhere].filter((address) => links.worksOnlyHere(address))).toEqual(here);
});
