// Answers on their way through the link server. Each is encrypted to the playtest's public key: ECDH on P-256 with a
// key of the tester's that is used once, HKDF-SHA-256, then AES-256-GCM. The private key can't leave its browser.
import { bytesOf } from './bytes.ts';
import { bodyOf, request } from './download.ts';
import { deleteShortLink, isGone, refusal, serverAdvice, type ShortLink } from './short.ts';

/** Where a playtest's answers wait, and what fetches and reads them. */
export type Inbox = Omit<ShortLink, 'link'> & { privateKey: CryptoKey };

const curve = { name: 'ECDH', namedCurve: 'P-256' };
const publicKeyBytes = 65;
/** Each key encrypts one message, so the nonce can be fixed. */
const cipher = { name: 'AES-GCM', iv: new Uint8Array(12) };

/** Browsers keep their cryptography from a page on plain HTTP, unless it is on their own computer. */
export const canUseInbox = () => crypto.subtle !== undefined;

export async function newKeys() {
  const { privateKey, publicKey } = await crypto.subtle.generateKey(curve, false, ['deriveBits']);
  return { privateKey, publicKey: new Uint8Array(await crypto.subtle.exportKey('raw', publicKey)) };
}

async function sharedKey(ours: CryptoKey, theirs: Uint8Array, testers: Uint8Array): Promise<CryptoKey> {
  const { subtle } = crypto;
  const other = await subtle.importKey('raw', theirs.slice(), curve, false, []);
  const secret = await subtle.deriveBits({ ...curve, public: other }, ours, 256);
  const info = new TextEncoder().encode('playheat answer 1');
  return subtle.deriveKey(
    { name: 'HKDF', hash: 'SHA-256', salt: testers.slice(), info },
    await subtle.importKey('raw', secret, 'HKDF', false, ['deriveKey']),
    { name: cipher.name, length: 256 },
    false,
    ['encrypt', 'decrypt'],
  );
}

/** `id` is that of the playtest's short link to the page at `base`. */
export async function sendAnswer(answer: Uint8Array, designersKey: Uint8Array, base: string, id: string) {
  const { privateKey, publicKey } = await newKeys();
  const key = await sharedKey(privateKey, designersKey, publicKey);
  const body = await bytesOf(new Blob([publicKey, await crypto.subtle.encrypt(cipher, key, answer.slice())]));
  const init = { method: 'POST', headers: { 'Content-Type': 'application/octet-stream' }, body };
  const response = await request(new URL(`links/${id}/answers`, base), init, 'Try again later.');
  if (response.status !== 201) throw await refusal(response);
}

export async function decryptAnswer(blob: Uint8Array, privateKey: CryptoKey): Promise<Uint8Array> {
  const testers = blob.subarray(0, publicKeyBytes);
  const key = await sharedKey(privateKey, testers, testers);
  return new Uint8Array(await crypto.subtle.decrypt(cipher, key, blob.slice(publicKeyBytes)));
}

/**
 * Hands each waiting answer to `keep`, and only then deletes it from the server. One that can't be decrypted is handed
 * over as undefined.
 */
export async function emptyInbox(inbox: Inbox, keep: (answer?: Uint8Array) => Promise<unknown>) {
  const init = { headers: { Authorization: `Bearer ${inbox.deleteKey}` } };
  const list = await request(new URL(`${inbox.blobUrl}/answers`), init, serverAdvice);
  if (!list.ok) throw await refusal(list);
  for (const name of (await list.json()) as string[]) {
    const url = new URL(`${inbox.blobUrl}/answers/${name}`);
    const response = await request(url, init, serverAdvice);
    // Another tab has taken it.
    if (isGone(response)) continue;
    await keep(await decryptAnswer(await bodyOf(response, url), inbox.privateKey).catch(() => undefined));
    await deleteShortLink({ ...inbox, blobUrl: url.href });
  }
}
