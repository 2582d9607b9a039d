import type { Answer } from '../../../../wasm/api/types.ts';
import { removeAnswers, takeAnswers } from '../../actions/answers.ts';
import { opening } from '../../actions/latest.ts';
import { flyTo } from '../../actions/looking.ts';
import { secondsOf } from '../../space/answers.ts';
import { state } from '../../state/store.ts';
import { answersAt, pickedAnswer, teaching } from '../../state/teaching.ts';
import { feelingIcon, marksOnShow } from '../../view/answer-marks.ts';
import { feelingColour } from '../../view/colours.ts';
import { Button, Icon, IconButton, Section } from '../controls.tsx';
import { ShortList } from '../findings-panel.tsx';
import { counted, formatClock, titleOf } from '../format.ts';
import { chooseFiles } from '../input/files.ts';
import { collectNow } from './playtests.tsx';

export function summaryOf({ track, marks, rating, good, bad }: Pick<Answer, 'track' | 'marks'> & Partial<Answer>) {
  const count = (wanted: number) => marks.filter(({ feeling }) => feeling === wanted).length;
  return [
    track.length > 0 && `${formatClock(secondsOf(track))} walked, ${count(1)} liked, ${count(-1)} disliked`,
    rating && counted(rating, 'star'),
    (good?.length || bad?.length) && 'painted',
  ]
    .filter(Boolean)
    .join(', ');
}

/** Those to the version on show. Picking one draws its track and its painting. */
export function Answers() {
  const rows = answersAt(state.shown?.evaluation.stamp).map((kept) => {
    const isPicked = pickedAnswer.value === kept.id;
    const name = titleOf(kept.answer.tester.replace('-', ' '));
    return (
      <div class="row answer" key={kept.id}>
        <Button class="item" aria-pressed={isPicked} onClick={() => (pickedAnswer.value = isPicked ? '' : kept.id)}>
          <span>{name}</span>
          <small>{summaryOf(kept.answer)}</small>
        </Button>
        <IconButton icon="remove" label={`Remove the answer of ${name}`} onClick={() => removeAnswers([kept])} />
      </div>
    );
  });
  const add = (files: File[]) => opening('Reading the answers', (check) => takeAnswers(files, check));
  return (
    <Section title={rows.length > 0 ? `Answers (${rows.length})` : 'Answers'}>
      {rows.length === 0 && <p class="quiet">None yet. Open testers’ links, or drop their files.</p>}
      <ShortList rows={rows.reverse()} />
      <div class="row wrap">
        {teaching.value.playtests.some(({ server }) => server?.privateKey) && (
          <Button onClick={collectNow}>Collect from the server</Button>
        )}
        <Button onClick={() => chooseFiles(add)}>Add files…</Button>
      </div>
    </Section>
  );
}

export function TestersNotes() {
  const rows = marksOnShow()
    .filter(({ note }) => note)
    .map(({ at, feeling, note }) => (
      <Button class="region" onClick={() => flyTo(at)}>
        <b class="feeling" role="img" aria-label={feelingIcon(feeling)} style={{ color: feelingColour(feeling) }}>
          <Icon name={feelingIcon(feeling)} />
        </b>
        <span>{note}</span>
      </Button>
    ));
  return (
    rows.length > 0 && (
      <Section title="Testers’ notes">
        <ShortList rows={rows.reverse()} />
      </Section>
    )
  );
}
