// What links keep on the network. The core writes and reads the links themselves, and the sealed documents they carry.
import type { LinkBody } from '../../../wasm/api/types.ts';
import { bodyOf, LinkError, request } from './download.ts';
import { openShortLink } from './short.ts';

function webAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new LinkError('refused', "The file's address must begin with https:// or http://, and hold no password.");
}

/** For a link to a file that the user hosts at `url`. */
export function hostedAt(url: string): LinkBody {
  return { kind: 'file', bytes: new TextEncoder().encode(webAddress(url).href) };
}

/** The document that a link to the page at `base` holds or names. */
export async function linkedDocument(body: LinkBody, base: string, signal?: AbortSignal): Promise<Uint8Array> {
  if (body.kind === 'whole') return body.bytes;
  if (body.kind === 'short') return openShortLink(body, base, signal);
  const url = webAddress(new TextDecoder().decode(body.bytes));
  const response = await request(url, { signal }, 'It must be online, and let other sites read the file (CORS).');
  if (response.status === 404 || response.status === 410) {
    throw new LinkError('deleted', `The file that this link names has been moved or deleted: ${url.href}`);
  }
  return bodyOf(response, url);
}
