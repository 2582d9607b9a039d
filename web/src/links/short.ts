// Short links: the server keeps a blob that it can't read, and the key travels only in the fragment.
import { gcm } from '@noble/ciphers/aes.js';
import type { LinkBody } from '../../../wasm/api/types.ts';
import { bodyOf, LinkError, request } from './download.ts';

/** Plain data, so that the sender's page can keep it. Send only `link`: the rest deletes it. */
export interface ShortLink {
  link: string;
  blobUrl: string;
  deleteKey: string;
}

export const serverAdvice = 'A short link needs the Playheat server that it was made with to be running.';

/**
 * Browsers withhold their own AES from pages on plain HTTP, which is how a team's server is often reached. Each key
 * encrypts one message, so the nonce can be fixed.
 */
const cipher = (key: Uint8Array) => gcm(key, new Uint8Array(12));

export async function refusal(response: Response): Promise<LinkError> {
  const reason = response.headers.has('Playheat-Links')
    ? await response.text()
    : `The server refused (HTTP ${response.status}).`;
  return new LinkError(response.status === 413 ? 'too_large' : 'refused', reason);
}

/** Undefined on a static host. It asks only for the page's own headers, so nothing fails there. */
export async function shortLinksAvailable(base: string): Promise<{ needsToken: boolean } | undefined> {
  const response = await fetch(base, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  const policy = response?.headers.get('Playheat-Links');
  return policy ? { needsToken: policy === 'token' } : undefined;
}

/** Gives the body of a link to the upload, and what deletes it. */
export async function upload(bytes: Uint8Array, base: string, token?: string, as: 'links' | 'playtests' = 'links') {
  const key = crypto.getRandomValues(new Uint8Array(32));
  const headers = new Headers({ 'Content-Type': 'application/octet-stream' });
  // A header holds only ASCII, and so does every token: any other text is sent as a wrong one.
  if (token) headers.set('Authorization', `Bearer ${token.trim().replace(/[^!-~]/g, '?')}`);
  const body = new Uint8Array(cipher(key).encrypt(bytes));
  const response = await request(new URL(as, base), { method: 'POST', headers, body }, serverAdvice);
  if (response.status !== 201) throw await refusal(response);
  const { id, deleteKey } = (await response.json()) as { id: string; deleteKey: string };
  const linkBody: LinkBody = { kind: 'short', id, bytes: key };
  return { body: linkBody, blobUrl: new URL(`links/${id}`, base).href, deleteKey };
}

/** Succeeds too if the link is gone already. */
export async function deleteShortLink({ blobUrl, deleteKey }: Omit<ShortLink, 'link'>): Promise<void> {
  const init = { method: 'DELETE', headers: { Authorization: `Bearer ${deleteKey}` } };
  const response = await request(new URL(blobUrl), init, serverAdvice);
  if (!response.ok && !isGone(response)) throw await refusal(response);
}

export function isGone(response: Response): boolean {
  return response.status === 404 && response.headers.has('Playheat-Links');
}

export async function openShortLink(
  { id, bytes: key }: LinkBody,
  base: string,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  const url = new URL(`links/${id}`, base);
  const response = await request(url, { signal }, serverAdvice);
  if (isGone(response))
    throw new LinkError('deleted', 'This link has been deleted, or its playtest closed. Ask the sender for a new one.');
  const blob = await bodyOf(response, url);
  try {
    return cipher(key).decrypt(blob);
  } catch {
    throw new LinkError(
      'damaged',
      "This link is damaged: the server's copy has changed. Ask the sender for a new one.",
    );
  }
}
