import { collectAnswers } from '../../actions/answers.ts';
import { closePlaytest } from '../../actions/playtests.ts';
import { task, tell } from '../../actions/task.ts';
import { teaching, type Playtest } from '../../state/teaching.ts';
import { Button, Item, Section } from '../controls.tsx';
import { closeDialog, Dialog, dialog } from '../dialog.tsx';
import { counted, formatTime } from '../format.ts';
import { MadeLink } from '../link-form.tsx';

export const collectNow = () =>
  task('Collecting', async () => {
    const { added, unreadable } = await collectAnswers();
    const leftOut = unreadable > 0 ? ` Left out ${counted(unreadable, 'upload')} that held no answer to it.` : '';
    tell((added > 0 ? `Added ${counted(added, 'answer')}.` : 'No new answers have come.') + leftOut);
  });

function showPlaytest(playtest: Playtest, title: string) {
  const close = () => {
    closeDialog();
    return task('Closing the playtest', async () => {
      await closePlaytest(playtest);
      await collectAnswers();
      tell('Closed the playtest. Its answers are kept.');
    });
  };
  dialog.value = (
    <Dialog title={`Playtest of ${title}`}>
      {playtest.link && <MadeLink link={playtest.link} />}
      <p>
        {playtest.server
          ? 'Closing it deletes the level from the server, which then takes no more answers. Those that have come are kept.'
          : 'What you sent holds the level, so it can’t be taken back. Closing only takes it off your list.'}
      </p>
      <footer>
        <Button onClick={close}>Close the playtest</Button>
      </footer>
    </Dialog>
  );
}

/** The open ones, of every level. */
export function Playtests() {
  const { levels, playtests, answers } = teaching.value;
  const rows = playtests
    .filter(({ closed }) => !closed)
    .map((playtest) => {
      const title = levels.find(({ id }) => id === playtest.level)?.title ?? '';
      const count = answers.filter(({ answer }) => answer.playtest === playtest.id).length;
      const kind = playtest.server ? 'Short link' : playtest.link ? 'Whole link' : 'File';
      const hint = `${kind}, ${formatTime(playtest.madeAt)}, ${counted(count, 'answer')}`;
      return (
        <div class="row" key={playtest.id}>
          <Item label={title} hint={hint} onClick={() => showPlaytest(playtest, title)} />
        </div>
      );
    });
  return rows.length > 0 && <Section title="Open playtests">{rows.reverse()}</Section>;
}
