import { useState } from 'preact/hooks';
import { deleteSentLink, sentLinks, type Sent } from '../state/sent-links.ts';
import { state } from '../state/store.ts';
import { Button, Section } from './controls.tsx';

function SentLink({ sent }: { sent: Sent }) {
  const [problem, setProblem] = useState<Error>();
  const when = new Date(sent.madeAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  const { name, stamp } = state.shown?.evaluation ?? {};
  const isOfAnotherVersion = sent.stamp && sent.stamp !== stamp && sent.name.startsWith(`${name} · `);
  return (
    <div class="row">
      <a href={sent.link} target="_blank" class="grow">
        {sent.name}
        {isOfAnotherVersion && ' · another version'}
      </a>
      <small>{problem?.message ?? when}</small>
      <Button onClick={() => deleteSentLink(sent).catch(setProblem)}>Delete the link</Button>
    </div>
  );
}

export function SentLinks() {
  const rows = sentLinks.value.map((sent) => <SentLink key={sent.blobUrl} sent={sent} />);
  return rows.length > 0 && <Section title="Your short links">{rows}</Section>;
}
