import { useEffect, useState } from 'preact/hooks';
import { savePage } from '../../actions/exporting.ts';
import { playtestAsWholeLink, playtestDocument, playtestOnServer } from '../../actions/playtests.ts';
import { canUseInbox } from '../../links/inbox.ts';
import { shortLinksAvailable } from '../../links/short.ts';
import { state } from '../../state/store.ts';
import { call } from '../../worker/client.ts';
import { Button, Warning } from '../controls.tsx';
import { closeDialog, Dialog, dialog, submitting } from '../dialog.tsx';
import { Field, Segmented } from '../fields.tsx';
import { asSentence } from '../format.ts';
import { MadeLink } from '../share-dialog.tsx';
import { usePromise } from '../use-promise.ts';

const kinds = { short: 'Short link', whole: 'Whole link', file: 'HTML file' };
type Kind = keyof typeof kinds;

const byHand = 'Testers send their answers back to you as a link or a file.';

function InviteDialog({ workspace }: { workspace: string }) {
  useEffect(() => void (state.id === workspace || closeDialog()), [state.id]);
  const here = location.origin + location.pathname;
  const server = usePromise(() => shortLinksAvailable(here), []);
  const [chosen, choose] = useState<Kind>();
  const [page, setPage] = useState(here);
  const [made, setMade] = useState<{ kind: Kind; outcome?: string | Error }>();
  const kind = chosen ?? (server ? 'short' : 'whole');
  const address = kind === 'short' ? here : page;
  const isLocal = usePromise(() => call('worksOnlyHere', address).catch(() => false), [address]);
  const outcome = made?.kind === kind ? made.outcome : undefined;
  const isMaking = made !== undefined && made.outcome === undefined;
  const explanation = {
    short: !server
      ? 'This page is on a plain web host. Short links need Playheat’s own server, which npm start runs.'
      : canUseInbox()
        ? 'The level goes to this page’s server, encrypted. Answers come back the same way, and only this browser can read them.'
        : `The level goes to this page’s server, encrypted. ${byHand} For the server to take answers too, it must be reached over HTTPS.`,
    whole: `Everything is inside the link itself, and nothing is uploaded. ${byHand}`,
    file: 'One web page that opens in any browser, offline. Testers send their answers back to you as a file.',
  };

  const create = submitting(async (entries) => {
    choose(kind);
    setMade({ kind });
    const link = kind === 'short' ? playtestOnServer(here, `${entries.get('token') ?? ''}`) : playtestAsWholeLink(page);
    setMade({ kind, outcome: await link.catch((error: Error) => error) });
  });
  return (
    <Dialog title={`Playtest ${state.shown?.evaluation.name}`}>
      <p>
        <strong>A playtest contains the level</strong>: anyone who has it can see and copy the geometry and markers. It
        holds no prediction, findings or notes. Send the same one to all your testers.
      </p>
      <form onSubmit={create}>
        <Segmented label="Kind" choices={Object.entries(kinds) as [Kind, string][]} value={kind} choose={choose} />
        <p>{explanation[kind]}</p>
        {kind === 'short' && server?.needsToken && (
          <Field label="Upload token">
            <input name="token" type="password" autocomplete="off" required />
          </Field>
        )}
        {kind === 'whole' && (
          <Field label="Page that opens it">
            <input
              type="url"
              required
              value={page}
              onInput={(event) => (setPage(event.currentTarget.value), setMade(undefined))}
            />
          </Field>
        )}
        {kind !== 'file' && isLocal && (
          <Warning>
            This address works only on this computer. For others, host the page where they can reach it, or send the
            HTML file.
          </Warning>
        )}
        <footer>
          {kind === 'file' ? (
            <Button class="primary" onClick={() => savePage(playtestDocument, false, 'playtest.html')}>
              Save the HTML file
            </Button>
          ) : (
            <button class="primary" disabled={(kind === 'short' && !server) || isMaking || typeof outcome === 'string'}>
              Create the link
            </button>
          )}
        </footer>
      </form>
      <div role="status">
        {isMaking && <p class="quiet">Making the link…</p>}
        {outcome instanceof Error ? (
          <Warning>{asSentence(outcome.message)}</Warning>
        ) : (
          outcome && <MadeLink link={outcome} />
        )}
      </div>
    </Dialog>
  );
}

export const openInviteDialog = () => (dialog.value = <InviteDialog workspace={state.id} />);
