// The page's steps with links, without its worker.
import { loadPlayheat } from '../../wasm/api/index.ts';
import { hostedAt, linkedDocument } from '../../web/src/links/links.ts';
import { upload } from '../../web/src/links/short.ts';

export const { readLink, writeLink, worksOnlyHere } = await loadPlayheat();

export const wholeLink = (bytes: Uint8Array, base: string) => writeLink(base, { kind: 'whole', bytes });
export const hostedLink = (url: string, base: string) => writeLink(base, hostedAt(url));

export async function shortLink(bytes: Uint8Array, base: string, token?: string) {
  const { body, ...stored } = await upload(bytes, base, token);
  return { link: writeLink(base, body), ...stored };
}

export async function openLink(href: string) {
  const body = readLink(href);
  return body && linkedDocument(body, href);
}
