import { useEffect } from 'preact/hooks';
import { savePage } from '../../actions/exporting.ts';
import { playtestAsWholeLink, playtestDocument, playtestOnServer } from '../../actions/playtests.ts';
import { canUseInbox } from '../../links/inbox.ts';
import { state } from '../../state/store.ts';
import { closeDialog, Dialog, dialog } from '../dialog.tsx';
import { AsFile, AsLink } from '../link-form.tsx';

const byHand = 'Testers send their answers back to you as a link or a file.';

function InviteDialog({ workspace }: { workspace: string }) {
  useEffect(() => void (state.id === workspace || closeDialog()), [state.id]);
  const answers = canUseInbox()
    ? 'Answers come back the same way, and only this browser can read them.'
    : `${byHand} For the server to take answers too, it must be reached over HTTPS.`;
  return (
    <Dialog title={`Playtest ${state.shown?.evaluation.name}`}>
      <p>
        <strong>A playtest contains the level</strong>: anyone who has it can see and copy the geometry and markers. It
        holds no prediction, findings or notes. Send the same one to all your testers.
      </p>
      <AsFile save={() => savePage(playtestDocument, false, 'playtest.html')}>Answers come back as files.</AsFile>
      <AsLink
        prefersShort
        explanations={{
          whole: `Everything is inside the link, so nothing is uploaded. ${byHand}`,
          short: `The level goes to this page’s server, encrypted. ${answers}`,
        }}
        make={({ kind, page, token }) => (kind === 'short' ? playtestOnServer(page, token) : playtestAsWholeLink(page))}
      />
    </Dialog>
  );
}

export const openInviteDialog = () => (dialog.value = <InviteDialog workspace={state.id} />);
