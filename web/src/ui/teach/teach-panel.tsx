import { useEffect } from 'preact/hooks';
import { collectAnswers, counted, removeAnswers, saveStudy, showTested } from '../../actions/answers.ts';
import { opening } from '../../actions/latest.ts';
import { currentEvaluation } from '../../state/derived.ts';
import { state } from '../../state/store.ts';
import { teaching } from '../../state/teaching.ts';
import { droppedStudy } from '../../state/training.ts';
import { Button, IconButton, Item, Section, Warning } from '../controls.tsx';
import { formatTime } from '../format.ts';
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
  return (
    <>
      {droppedStudy.value && <Training />}
      <Section title="Ask your testers">
        <p>
          Testers walk this level in their browser, and mark what they like and dislike. Their answers teach Playheat
          your players’ taste.
        </p>
        {state.source ? (
          <Button class="primary" disabled={!currentEvaluation()} onClick={openInviteDialog}>
            Make a playtest link
          </Button>
        ) : (
          <p class="quiet">To make a playtest link, open the level’s own file.</p>
        )}
      </Section>
      <Playtests />
      <Answers />
      <TestersNotes />
      <Study />
      {!droppedStudy.value && <Training />}
    </>
  );
}
