// A link's fragment is `#v1/KIND/BODY/CHECK`: see docs/formats.md. shared/formats/link.cpp writes the same.
import { LinkError } from './error.ts';

const kinds = ['whole', 'short', 'file'] as const;
export type LinkKind = (typeof kinds)[number];

const version = 1;
/** Firefox opens no address above 1,048,576 characters. */
const maxCharacters = 1_000_000;
const checkLength = 8;

export const damaged = () =>
  new LinkError('damaged', 'This link is damaged: some of its characters have changed. Ask the sender for it again.');

export function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  if (!/^[\w-]*$/.test(text) || text.length % 4 === 1) throw damaged();
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
}

/** CRC-32, in hexadecimal. */
function checkOf(text: string): string {
  let crc = ~0;
  for (let i = 0; i < text.length; ++i) {
    crc ^= text.charCodeAt(i);
    for (let bit = 0; bit < 8; ++bit) crc = (crc >>> 1) ^ (-(crc & 1) & 0xedb88320);
  }
  return (~crc >>> 0).toString(16).padStart(checkLength, '0');
}

function checkLinkLength(length: number, advice: string) {
  if (length <= maxCharacters) return;
  const [has, limit] = [length, maxCharacters].map((count) => count.toLocaleString('en-GB'));
  throw new LinkError('too_large', `This link is too large: ${has} characters, and the limit is ${limit}. ${advice}`);
}

export function joinLink(base: string, kind: LinkKind, body: string): string {
  const checked = `v${version}/${kind}/${body}`;
  const link = `${base.split('#')[0]}#${checked}/${checkOf(checked)}`;
  checkLinkLength(link.length, 'Use a short link, or host the .playheat file.');
  return link;
}

/** Undefined if `href` has no fragment. */
export function splitLink(href: string): { kind: LinkKind; body: string } | undefined {
  const start = href.indexOf('#') + 1;
  if (start === 0 || start === href.length) return undefined;
  checkLinkLength(href.length, 'Ask the sender for a short link, or for the .playheat file.');
  // Mail wraps long lines, and chat can take the punctuation after a link for part of it.
  const fragment = href
    .slice(start)
    .replace(/\s|%20|%0A|%0D/gi, '')
    .replace(/([.,;:!?)\]]|%3E){1,3}$/, '');

  const stated = Number(/^v(\d+)\//.exec(fragment)?.[1]);
  if (stated > version) {
    throw new LinkError(
      'newer_version',
      `This link is from a newer version of Playheat (format ${stated}; this page reads up to ${version}). ` +
        'Update Playheat to open it.',
    );
  }
  const [first, name, body, check = '', ...rest] = fragment.split('/');
  if (!`v${version}`.startsWith(first) || rest.length > 0) throw damaged();
  if (check.length < checkLength) {
    throw new LinkError(
      'cut_off',
      'This link is cut off: its end is missing. Chat and mail often shorten long links, so ask the sender for a ' +
        'short link or for the .playheat file.',
    );
  }
  const kind = kinds.find((known) => known === name);
  if (!kind || check !== checkOf(`${first}/${name}/${body}`)) throw damaged();
  return { kind, body };
}
