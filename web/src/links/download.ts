import { bytesOf } from './bytes.ts';

/** Its message is a sentence for the user. `refused` means that an address or an upload was not acceptable. */
export class LinkError extends Error {
  constructor(
    readonly fault: 'damaged' | 'too_large' | 'deleted' | 'unreachable' | 'refused',
    message: string,
  ) {
    super(message);
  }
}

/** As for an evaluation file in the core. */
const maxBytes = 256_000_000;

/** Like fetch, but it names no referrer, and a failure to connect is a LinkError that ends with `advice`. */
export async function request(url: URL, init: RequestInit, advice: string): Promise<Response> {
  try {
    return await fetch(url, { referrerPolicy: 'no-referrer', cache: 'no-store', ...init });
  } catch {
    throw new LinkError('unreachable', `${url.host} could not be reached. ${advice}`);
  }
}

/** The body of a successful response. It stops reading as soon as that is known to be too large. */
export async function bodyOf(response: Response, url: URL): Promise<Uint8Array<ArrayBuffer>> {
  if (!response.ok || !response.body) {
    throw new LinkError('unreachable', `${url.host} did not hand over what this link names (HTTP ${response.status}).`);
  }
  const reader = response.body.getReader();
  const stated = Number(response.headers.get('Content-Length'));
  const chunks = [];
  for (let size = 0; Math.max(size, stated) <= maxBytes;) {
    const { done, value } = await reader.read().catch(() => {
      throw new LinkError('unreachable', `The download from ${url.host} broke off. Try the link again.`);
    });
    if (done) return bytesOf(new Blob(chunks));
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new LinkError('too_large', `What this link names is too large: the limit is ${maxBytes / 1e6} MB.`);
}
