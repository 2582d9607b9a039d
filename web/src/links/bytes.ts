import type { NamedFile } from '../../../wasm/api/types.ts';

export const bytesOf = async (body: Blob | Response) => new Uint8Array(await body.arrayBuffer());

export const named = async (file: File): Promise<NamedFile> => ({ name: file.name, bytes: await bytesOf(file) });

/** What kind of sealed document it is. */
export const tagOf = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 4));

/** Tells one sealed document from another: the length and checksum of its envelope. */
export const identityOf = (bytes: Uint8Array) => `${bytes.length}:${bytes.subarray(-4).join()}`;

/** One of the site's own files. */
export async function bundled(url: string, what: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${what} could not be downloaded (HTTP ${response.status}).`);
  return response;
}
