// The short links made in this browser, with the keys that delete them.
import { signal } from '@preact/signals';
import { deleteShortLink, type ShortLink } from '../links/short.ts';

export type Sent = ShortLink & { name: string; madeAt: number; stamp?: string };

const prefix = 'playheat short link ';

function stored(): Sent[] {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return entries.map(([, json]): Sent => JSON.parse(json)).sort((a, b) => b.madeAt - a.madeAt);
  } catch {
    // The browser allows no storage.
    return [];
  }
}

export const sentLinks = signal(stored());
addEventListener('storage', () => (sentLinks.value = stored()));

export function rememberShortLink(link: Omit<Sent, 'madeAt'>) {
  const sent = { ...link, madeAt: Date.now() };
  sentLinks.value = [sent, ...sentLinks.value];
  try {
    localStorage.setItem(prefix + link.blobUrl, JSON.stringify(sent));
  } catch {
    // It is on the server already, so it must be shown, and can be deleted until the tab is closed.
  }
}

export async function deleteSentLink(sent: Sent) {
  await deleteShortLink(sent);
  localStorage.removeItem(prefix + sent.blobUrl);
  sentLinks.value = sentLinks.value.filter(({ blobUrl }) => blobUrl !== sent.blobUrl);
}
