// The short links made in this browser, with the keys that delete them.
import { deleteShortLink, type ShortLink } from '../links/short.ts';
import { button, fill, h, section } from './dom.ts';

type Sent = ShortLink & { name: string; madeAt: number };

const prefix = 'playheat short link ';

export function rememberShortLink(name: string, link: ShortLink) {
  localStorage.setItem(prefix + link.blobUrl, JSON.stringify({ ...link, name, madeAt: Date.now() } satisfies Sent));
}

function sentLinks(): Sent[] {
  try {
    const stored = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return stored.map(([, json]): Sent => JSON.parse(json)).sort((a, b) => b.madeAt - a.madeAt);
  } catch {
    // The browser allows no storage.
    return [];
  }
}

export function sentLinksList() {
  const element = h('div');
  const row = (sent: Sent) => {
    const when = h(
      'small',
      {},
      new Date(sent.madeAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
    );
    const remove = () =>
      deleteShortLink(sent).then(
        () => {
          localStorage.removeItem(prefix + sent.blobUrl);
          refresh();
        },
        (error: Error) => (when.textContent = error.message),
      );
    const link = h('a', { href: sent.link, target: '_blank', className: 'grow' }, sent.name);
    return h('div', 'row', link, when, button('Delete the link', remove));
  };
  const refresh = () => {
    const rows = sentLinks().map(row);
    fill(element, rows.length > 0 && section('Your short links', rows));
  };
  refresh();
  return { element, refresh };
}
