// What the dialogs that send a level have in common: the HTML file, and making a link.
import { useState } from 'preact/hooks';
import { shortLinksAvailable } from '../links/short.ts';
import { call } from '../worker/client.ts';
import { Button, Section, Warning, type Children } from './controls.tsx';
import { submitting } from './dialog.tsx';
import { Field, Segmented } from './fields.tsx';
import { asSentence, formatNumber } from './format.ts';
import { usePromise } from './use-promise.ts';

const titles = { whole: 'Whole link', short: 'Short link', hosted: 'Hosted file' };
type Kind = keyof typeof titles;

export interface LinkRequest {
  kind: Kind;
  /** The address that opens the link. */
  page: string;
  file: string;
  token: string;
}

interface Offer extends Children {
  /** Of each kind on offer. The children go with a hosted file. */
  explanations: Partial<Record<Kind, string>>;
  make: (request: LinkRequest) => Promise<string>;
  /** Even from a server that only this computer can reach. */
  prefersShort?: boolean;
  /** A link that was made goes when this changes. */
  contents?: string;
  isKept?: (shortLink: string) => boolean;
}

/** The longest links that these take. */
const limits = Object.entries({ chat: 2000, Outlook: 11_000, Jira: 32_767 });
const noServer = 'This page is on a plain web host. Short links need Playheat’s own server, which npm start runs.';

export const AsFile = ({ save, children }: Children & { save: () => unknown }) => (
  <Section title="As a file">
    <div class="row">
      <p class="grow">One web page that opens in any browser, offline. {children}</p>
      <Button onClick={save}>Save the HTML file</Button>
    </div>
  </Section>
);

export function MadeLink({ link, advice = 'send the HTML file or a short link' }: { link: string; advice?: string }) {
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
        <Button class="primary" onClick={copy}>
          {label}
        </Button>
      </div>
      <p class="quiet">
        {formatNumber(link.length)} characters. It fits in {places(true) || 'a browser’s address bar'}.
        {places(false) && ` Too long for ${places(false)}: there, ${advice}.`}
      </p>
    </>
  );
}

/** Nothing is made or sent until the user has read what a link holds, and asks for one. */
export function AsLink({ explanations, make, prefersShort, contents, isKept = () => true, children }: Offer) {
  const here = location.origin + location.pathname;
  const [form, setForm] = useState({ kind: undefined as Kind | undefined, page: here, file: '', token: '' });
  const server = usePromise(() => shortLinksAvailable(here), []);
  const isLocal = (address: string) => call('worksOnlyHere', address).catch(() => false);
  const isHereLocal = usePromise(() => isLocal(here), []);
  const isPageLocal = usePromise(() => isLocal(form.page), [form.page]);
  // A short link fits anywhere, if others can reach its server.
  const { kind = server && (prefersShort || isHereLocal === false) ? 'short' : 'whole' } = form;
  const isShort = kind === 'short';
  // A link is on show only beside the very entries that it was made from.
  const [made, setMade] = useState<{ form: object; contents?: string; outcome?: string | Error }>();
  const outcome = made?.form === form && made.contents === contents ? made.outcome : undefined;
  const link = typeof outcome === 'string' && (!isShort || isKept(outcome)) && outcome;
  const isMaking = made !== undefined && made.outcome === undefined;

  const create = submitting(async () => {
    const settled = { ...form, kind };
    setForm(settled);
    setMade({ form: settled, contents });
    const outcome = await make({ ...settled, page: isShort ? here : form.page }).catch((error: Error) => error);
    setMade({ form: settled, contents, outcome });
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
    <form onSubmit={create}>
      <h2>As a link</h2>
      <Segmented
        label="Kind of link"
        choices={(Object.keys(explanations) as Kind[]).map((each) => [each, titles[each]])}
        value={kind}
        choose={(kind) => setForm({ ...form, kind })}
      />
      <p>{isShort && !server ? noServer : explanations[kind]}</p>
      {isShort && server?.needsToken && entry('Upload token', 'token')}
      {kind === 'hosted' && [children, entry('Address of the file', 'file', 'https://…/level.playheat')]}
      {!isShort && entry('Page that opens it', 'page')}
      {(isShort ? isHereLocal : isPageLocal) && (
        <Warning>
          This address works only on this computer. For others, host the page where they can reach it, or send the HTML
          file.
        </Warning>
      )}
      <footer>
        <button class="primary" disabled={(isShort && !server) || isMaking || Boolean(link)}>
          Create the link
        </button>
      </footer>
      <div role="status">
        {isMaking && <p class="quiet">Making the link…</p>}
        {outcome instanceof Error && <Warning>{asSentence(outcome.message)}</Warning>}
        {link && <MadeLink link={link} />}
      </div>
    </form>
  );
}
