import { useEffect } from 'preact/hooks';
import { collectAnswers, removeAnswers, saveStudy, showTested } from '../../actions/answers.ts';
import { opening } from '../../actions/latest.ts';
import { currentEvaluation } from '../../state/derived.ts';
import { state } from '../../state/store.ts';
import { teaching } from '../../state/teaching.ts';
import { droppedStudy } from '../../state/training.ts';
import { Button, IconButton, Item, Section, Warning } from '../controls.tsx';
import { counted, formatTime } from '../format.ts';
import { openPaintingDialog } from '../painting-panel.tsx';
import { Answers, TestersNotes } from './answers.tsx';
import { openInviteDialog } from './invite-dialog.tsx';
import { Playtests } from './playtests.tsx';
import { Training } from './training.tsx';
import './teach.css';

const collectMilliseconds = 30_000;

/** Every version that has answers, on any level. */
function Study() {
  const { levels, answers } = teaching.value;
  if (answers.length === 0) return null;
  const answered = levels.filter(({ id }) => answers.some(({ level }) => level === id));
  const rows = answered.map((level) => {
    const its = answers.filter((each) => each.level === level.id);
    const show = () => opening('Opening', (check) => showTested(level, check));
    return (
      <div class="row" key={level.id}>
        <Item
          label={level.title}
          hint={`${counted(its.length, 'answer')}, as of ${formatTime(level.keptAt)}`}
          onClick={show}
        />
        <IconButton icon="remove" label={`Remove the answers to ${level.title}`} onClick={() => removeAnswers(its)} />
      </div>
    );
  });
  const hasOnePlayer = new Set(answered.map(({ player }) => JSON.stringify(player))).size === 1;
  const testers = new Set(answers.map(({ answer }) => answer.tester)).size;
  const marks = answers.flatMap(({ answer }) => answer.marks).filter(({ feeling }) => feeling !== 0).length;
  return (
    <Section title="Your study">
      <p>
        {counted(testers, 'tester')} and {counted(marks, 'marked moment')}, kept in this browser.
      </p>
      {rows}
      {!hasOnePlayer && (
        <Warning>
          These levels have different players. A study has one: that of the level with the most answers.
        </Warning>
      )}
      <Button onClick={saveStudy}>Save the study</Button>
    </Section>
  );
}

export function TeachPanel() {
  useEffect(() => {
    // A failure is reported when the user asks to collect.
    const collect = () => void collectAnswers().catch(() => undefined);
    collect();
    const timer = setInterval(collect, collectMilliseconds);
    return () => clearInterval(timer);
  }, []);
  const canTrain = droppedStudy.value || teaching.value.answers.length > 0;
  return (
    <>
      {droppedStudy.value && <Training />}
      <Section title="Ask your testers">
        <p>
          Testers walk this level in their browser, and mark what they like and dislike. Their answers teach Playheat
          your players’ taste.
        </p>
        {!state.source && <p class="quiet">To make a playtest link, open the level’s own file.</p>}
        <Button
          class={canTrain ? '' : 'primary'}
          disabled={!state.source || !currentEvaluation()}
          onClick={openInviteDialog}
        >
          Make a playtest link
        </Button>
        <Button disabled={!currentEvaluation()} onClick={openPaintingDialog}>
          Ask a playtester to paint
        </Button>
      </Section>
      <Answers />
      {!droppedStudy.value && <Training />}
      <TestersNotes />
      <Playtests />
      <Study />
    </>
  );
}
