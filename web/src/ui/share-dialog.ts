import { saveDocument, type Sealer } from '../actions/exporting.ts';
import { hostedAt } from '../links/links.ts';
import { shortLinksAvailable, upload } from '../links/short.ts';
import { isSideBySide } from '../state/derived.ts';
import { state } from '../state/store.ts';
import { call } from '../worker/client.ts';
import { button, field, fill, h, openDialog, segmented, type Child } from './dom.ts';
import { asSentence, formatNumber } from './format.ts';
import { icon } from './icons.ts';
import { rememberShortLink, sentLinksList } from './sent-links.ts';

type Kind = 'whole' | 'short' | 'hosted';

const kinds: [Kind, string][] = [
  ['whole', 'Whole link'],
  ['short', 'Short link'],
  ['hosted', 'Hosted file'],
];
const chatLimit = 2000;

function madeLink(link: string): Child {
  const box = h('input', { value: link, readOnly: true, ariaLabel: 'Link', onfocus: () => box.select() });
  const copy = button('Copy', async () => {
    box.select();
    // A page served over plain HTTP has no clipboard.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    copy.textContent = copied ? 'Copied' : 'Press Ctrl+C';
  });
  const advice =
    link.length > chatLimit ? ' Too long for most chat: send it in a document or an email, or use a short link.' : '';
  return [h('div', 'row', box, copy), h('p', 'quiet', `${formatNumber(link.length)} characters.${advice}`)];
}

/** Nothing is made or sent until the user has read what a link holds, and asks for one. */
export function openShareDialog(seal: Sealer, isPainting = state.painting !== undefined) {
  const here = location.origin + location.pathname;
  const name = state.ranking?.title ?? state.shown?.evaluation.name ?? '';
  const page = h('input', { type: 'url', value: here, required: true });
  const token = h('input', { type: 'password', required: true, autocomplete: 'off' });
  const fileAddress = h('input', { type: 'url', required: true, placeholder: 'https://…/level.playheat' });
  const [form, reach, result, sent] = [h('form'), h('div'), h('div', { role: 'status' }), sentLinksList()];
  let kind: Kind = 'whole';
  let server: Awaited<ReturnType<typeof shortLinksAvailable>>;

  const makers: Record<Kind, () => Promise<string>> = {
    whole: async () => call('writeLink', page.value, { kind: 'whole', bytes: await seal(true) }),
    hosted: async () => call('writeLink', page.value, hostedAt(fileAddress.value)),
    async short() {
      const { body, ...stored } = await upload(await seal(false), here, token.value);
      const link = await call('writeLink', here, body);
      rememberShortLink(name, { link, ...stored });
      sent.refresh();
      return link;
    },
  };
  const explanations: Record<Kind, () => Child> = {
    whole: () => [
      h(
        'p',
        {},
        'Everything is inside the link itself. Nothing is uploaded, and it opens for ever, but it is long and can’t be taken back.',
      ),
      field('Page that opens it', page),
    ],
    short: () =>
      server
        ? [
            h(
              'p',
              {},
              'Your browser encrypts everything and uploads it to this page’s server. The key is only in the link, and you can delete it later.',
            ),
            server.needsToken && field('Upload token', token),
          ]
        : h('p', {}, 'This page is on a plain web host. Short links need Playheat’s own server, which npm start runs.'),
    hosted: () => [
      h('p', {}, 'Save the file, put it on a host that lets other sites read it (CORS), and give its address here.'),
      button([icon('export'), 'Save the file'], () => saveDocument(seal, isPainting)),
      field('Address of the file', fileAddress),
      field('Page that opens it', page),
    ],
  };

  const showReach = async () => {
    const base = kind === 'short' ? here : page.value;
    const words =
      'This address works only on this computer. For others, host the page where they can reach it, or send the Playheat file.';
    const local = await call('worksOnlyHere', base).catch(() => false);
    fill(reach, local && h('p', 'warning', icon('warning'), words));
  };
  const show = (chosen: Kind) => {
    kind = chosen;
    const create = h('button', { className: 'primary', disabled: kind === 'short' && !server }, 'Create the link');
    fill(form, [segmented('Kind of link', kinds, kind, show), explanations[kind](), reach, h('footer', {}, create)]);
    fill(result, undefined);
    void showReach();
  };
  page.oninput = showReach;
  form.onsubmit = async (event) => {
    event.preventDefault();
    fill(result, h('p', 'quiet', 'Making the link…'));
    fill(
      result,
      await makers[kind]().then(madeLink, (error: Error) =>
        h('p', 'warning', icon('warning'), asSentence(error.message)),
      ),
    );
  };

  show(kind);
  openDialog(
    `Share ${name}`,
    h(
      'p',
      {},
      h('strong', {}, 'The link contains the level. '),
      'Anyone who has it can see and copy the geometry, ',
      isPainting ? 'markers and painting. It holds no prediction.' : 'with the results and notes, from your camera.',
      isSideBySide() && ' The earlier version is not included.',
    ),
    form,
    result,
    sent.element,
  );
  void shortLinksAvailable(here).then((found) => {
    server = found;
    if (kind === 'short') show(kind);
  });
}
