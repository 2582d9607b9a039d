// The page as one HTML file with a result inside it. It has no models, samples or server.
import { bytesOf } from './bytes.ts';

export const isViewer = import.meta.env.MODE === 'viewer';

/** As write_page in the core leaves it. */
export async function embeddedDocument(): Promise<Uint8Array> {
  const digits = document.querySelector<HTMLMetaElement>('meta[name=playheat-document]')?.content ?? '';
  return bytesOf(await fetch(`data:;base64,${digits.replaceAll('-', '+').replaceAll('_', '/')}`));
}
