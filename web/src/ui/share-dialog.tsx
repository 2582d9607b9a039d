import { saveDocument, savePage, type Sealer } from '../actions/exporting.ts';
import { hostedAt } from '../links/links.ts';
import { upload } from '../links/short.ts';
import { comparedVersion, drawnLayer } from '../state/derived.ts';
import { currentQuery, currentReport } from '../state/playtest.ts';
import { rememberShortLink, sentLinks } from '../state/sent-links.ts';
import { state } from '../state/store.ts';
import { call } from '../worker/client.ts';
import { Button, Icon, Section } from './controls.tsx';
import { Dialog, dialog } from './dialog.tsx';
import { AsFile, AsLink, type LinkRequest } from './link-form.tsx';
import { SendChoices } from './playtest/send-choices.tsx';
import { SentLinks } from './sent-links.tsx';

const explanations = {
  whole:
    'Everything is inside the link, so nothing is uploaded. It opens for ever, but is long and can’t be taken back.',
  short: 'Everything goes to this page’s server, encrypted. The key is only in the link, which you can delete later.',
  hosted: 'Save the file, put it on a host that lets other sites read it (CORS), and give its address here.',
};

function ShareDialog({ seal, isPainting }: { seal: Sealer; isPainting: boolean }) {
  const name = state.ranking?.title ?? state.shown?.evaluation.name ?? '';
  const { send_tracks, send_names } = currentQuery();

  async function make({ kind, page, file, token }: LinkRequest): Promise<string> {
    if (kind === 'whole') return call('writeLink', page, { kind, bytes: await seal(true) });
    if (kind === 'hosted') return call('writeLink', page, hostedAt(file));
    const { body, ...stored } = await upload(await seal(false), page, token);
    const link = await call('writeLink', page, body);
    const painting = state.painting ? 'painting' : 'blank painting';
    const what = isPainting ? painting : (drawnLayer()?.title ?? 'ranking');
    rememberShortLink({ ...stored, link, name: `${name} · ${what}`, stamp: state.shown?.evaluation.stamp });
    return link;
  }

  return (
    <Dialog title={`Share ${name}`}>
      <p>
        <strong>The link contains the level</strong>, and so does the file. Anyone who has either can see and copy the
        geometry,{' '}
        {isPainting ? 'markers and painting. It holds no prediction.' : 'with the results and notes, from your camera.'}
        {!isPainting && comparedVersion() && ' The earlier version and the comparison are included.'}
      </p>
      {!isPainting && Boolean(currentReport()?.groups.length) && (
        <Section title="Playtest">
          <SendChoices />
        </Section>
      )}
      <AsFile save={() => savePage(seal, isPainting)}>Attach it to a ticket or a mail.</AsFile>
      <AsLink
        explanations={explanations}
        make={make}
        contents={[send_tracks, send_names].map(Boolean).join()}
        isKept={(link) => sentLinks.value.some((sent) => sent.link === link)}
      >
        <Button onClick={() => saveDocument(seal, isPainting)}>
          <Icon name="export" />
          Save the file
        </Button>
      </AsLink>
      <SentLinks />
    </Dialog>
  );
}

export function openShareDialog(seal: Sealer, isPainting = state.painting !== undefined) {
  dialog.value = <ShareDialog seal={seal} isPainting={isPainting} />;
}
