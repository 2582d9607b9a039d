import { useState } from 'preact/hooks';
import { saveDocument, savePage, type Sealer } from '../actions/exporting.ts';
import { hostedAt } from '../links/links.ts';
import { shortLinksAvailable, upload } from '../links/short.ts';
import { comparedVersion, drawnLayer } from '../state/derived.ts';
import { currentQuery, currentReport } from '../state/playtest.ts';
import { rememberShortLink, sentLinks } from '../state/sent-links.ts';
import { state } from '../state/store.ts';
import { call } from '../worker/client.ts';
import { Button, Icon, Section, Warning } from './controls.tsx';
import { Dialog, dialog, submitting } from './dialog.tsx';
import { Field, Segmented } from './fields.tsx';
import { asSentence, formatNumber } from './format.ts';
import { SendChoices } from './playtest/send-choices.tsx';
import { SentLinks } from './sent-links.tsx';
import { usePromise } from './use-promise.ts';

type Kind = 'whole' | 'short' | 'hosted';

const kinds: [Kind, string][] = [
  ['whole', 'Whole link'],
  ['short', 'Short link'],
  ['hosted', 'Hosted file'],
];
/** The longest links that these take. */
const limits = Object.entries({ chat: 2000, Outlook: 11_000, Jira: 32_767 });

export function MadeLink({
  link,
  advice = 'attach the HTML file or use a short link',
}: {
  link: string;
  advice?: string;
}) {
  const [label, setLabel] = useState('Copy');
  const places = (fits: boolean) =>
    new Intl.ListFormat('en-GB').format(
      limits.filter(([, most]) => link.length <= most === fits).map(([place]) => place),
    );
  async function copy({ currentTarget }: MouseEvent) {
    ((currentTarget as Element).previousSibling as HTMLInputElement).select();
    // A page served over plain HTTP has no clipboard.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    setLabel(copied ? 'Copied' : 'Press Ctrl+C');
  }
  return (
    <>
      <div class="row">
        <input aria-label="Link" value={link} readOnly onFocus={(event) => event.currentTarget.select()} />
        <Button onClick={copy}>{label}</Button>
      </div>
      <p class="quiet">
        {formatNumber(link.length)} characters. It fits in {places(true) || 'a browser’s address bar'}.
        {places(false) && ` Too long for ${places(false)}: there, ${advice}.`}
      </p>
    </>
  );
}

/** Nothing is made or sent until the user has read what a link holds, and asks for one. */
function ShareDialog({ seal, isPainting }: { seal: Sealer; isPainting: boolean }) {
  const here = location.origin + location.pathname;
  const name = state.ranking?.title ?? state.shown?.evaluation.name ?? '';
  const [form, setForm] = useState({ kind: undefined as Kind | undefined, page: here, file: '', token: '' });
  const server = usePromise(() => shortLinksAvailable(here), []);
  const isLocal = (address: string) => call('worksOnlyHere', address).catch(() => false);
  const isHereLocal = usePromise(() => isLocal(here), []);
  // A short link fits anywhere, if others can reach its server.
  const { kind = server && isHereLocal === false ? 'short' : 'whole', page } = form;
  // A link is on show only beside the very entries that it was made from.
  const [made, setMade] = useState<{ form: object; sending: string; outcome?: string | Error }>();
  const { send_tracks, send_names } = currentQuery();
  const sending = [send_tracks, send_names].map(Boolean).join();
  const outcome = made?.form === form && made.sending === sending ? made.outcome : undefined;
  const hasPlaytest = !isPainting && Boolean(currentReport()?.groups.length);
  const making = made !== undefined && made.outcome === undefined;
  const isPageLocal = usePromise(() => isLocal(page), [page]);
  const isUploaded = sentLinks.value.some(({ link }) => link === outcome);

  async function makeLink(): Promise<string> {
    if (kind === 'whole') return call('writeLink', page, { kind, bytes: await seal(true) });
    if (kind === 'hosted') return call('writeLink', page, hostedAt(form.file));
    const { body, ...stored } = await upload(await seal(false), here, form.token);
    const link = await call('writeLink', here, body);
    const painting = state.painting ? 'painting' : 'blank painting';
    const what = isPainting ? painting : (drawnLayer()?.title ?? 'ranking');
    rememberShortLink({ ...stored, link, name: `${name} · ${what}`, stamp: state.shown?.evaluation.stamp });
    return link;
  }
  const create = submitting(async () => {
    if (making || isUploaded) return;
    const settled = { ...form, kind };
    setForm(settled);
    setMade({ form: settled, sending });
    setMade({ form: settled, sending, outcome: await makeLink().catch((error: Error) => error) });
  });
  const entry = (label: string, key: 'page' | 'file' | 'token', placeholder?: string) => (
    <Field label={label}>
      <input
        aria-label={label}
        {...(key === 'token' ? { type: 'password' } : { type: 'url' })}
        autocomplete="off"
        required
        placeholder={placeholder}
        value={form[key]}
        onInput={(event) => setForm({ ...form, [key]: event.currentTarget.value })}
      />
    </Field>
  );

  return (
    <Dialog title={`Share ${name}`}>
      <p>
        <strong>The link contains the level</strong>, and so does the file. Anyone who has either can see and copy the
        geometry,{' '}
        {isPainting ? 'markers and painting. It holds no prediction.' : 'with the results and notes, from your camera.'}
        {!isPainting && comparedVersion() && ' The earlier version and the comparison are included.'}
      </p>
      {hasPlaytest && (
        <Section title="Playtest">
          <p>
            The measured layers and the events on show go in, with their filter. Names and ids are replaced by numbers.
          </p>
          <SendChoices />
        </Section>
      )}
      <Section title="As a file">
        <div class="row">
          <p class="grow">One web page that opens in any browser, offline. Attach it to a ticket or a mail.</p>
          <Button class="primary" onClick={() => savePage(seal, isPainting)}>
            Save the HTML file
          </Button>
        </div>
      </Section>
      <form onSubmit={create}>
        <h2>As a link</h2>
        <Segmented label="Kind of link" choices={kinds} value={kind} choose={(kind) => setForm({ ...form, kind })} />
        {kind === 'whole' && (
          <p>
            Everything is inside the link itself. Nothing is uploaded, and it opens for ever, but it is long and can’t
            be taken back.
          </p>
        )}
        {kind === 'short' && (
          <p>
            {server
              ? 'Your browser encrypts everything and uploads it to this page’s server. The key is only in the link, and you can delete it later.'
              : 'This page is on a plain web host. Short links need Playheat’s own server, which npm start runs.'}
          </p>
        )}
        {kind === 'short' && server?.needsToken && entry('Upload token', 'token')}
        {kind === 'hosted' && (
          <>
            <p>Save the file, put it on a host that lets other sites read it (CORS), and give its address here.</p>
            <Button onClick={() => saveDocument(seal, isPainting)}>
              <Icon name="export" />
              Save the file
            </Button>
            {entry('Address of the file', 'file', 'https://…/level.playheat')}
          </>
        )}
        {kind !== 'short' && entry('Page that opens it', 'page')}
        {(kind === 'short' ? isHereLocal : isPageLocal) && (
          <Warning>
            This address works only on this computer. For others, host the page where they can reach it, or send the
            HTML file.
          </Warning>
        )}
        <footer>
          <button disabled={kind === 'short' && !server}>Create the link</button>
        </footer>
      </form>
      <div role="status">
        {making && <p class="quiet">Making the link…</p>}
        {outcome instanceof Error ? (
          <Warning>{asSentence(outcome.message)}</Warning>
        ) : (
          outcome && (kind !== 'short' || isUploaded) && <MadeLink link={outcome} />
        )}
      </div>
      <SentLinks />
    </Dialog>
  );
}

export function openShareDialog(seal: Sealer, isPainting = state.painting !== undefined) {
  dialog.value = <ShareDialog seal={seal} isPainting={isPainting} />;
}
