import { useState } from 'preact/hooks';
import { counted } from '../../actions/answers.ts';
import { task } from '../../actions/task.ts';
import {
  answerLink,
  canSendToServer,
  changeVisit,
  currentAnswer,
  handOver,
  saveAnswer,
  sendToServer,
} from '../../actions/testing.ts';
import { maxWalkSeconds } from '../../actions/walk.ts';
import { isViewer } from '../../links/viewer.ts';
import { secondsOf } from '../../space/answers.ts';
import { state, update } from '../../state/store.ts';
import { Button, IconButton, Section, Warning } from '../controls.tsx';
import { asSentence } from '../format.ts';
import { MadeLink } from '../link-form.tsx';
import { summaryOf } from '../teach/answers.tsx';

function Sending() {
  const { visit } = state;
  const [made, setMade] = useState<{ visit: unknown; link: string }>();
  const [problem, setProblem] = useState<Error>();
  const attempt = (work: () => Promise<unknown>) => () => (
    setProblem(undefined),
    task('Sending', () => work().catch(setProblem))
  );
  const hasServer = canSendToServer();
  return (
    <Section title="Send your answer">
      <p>{summaryOf(currentAnswer())}.</p>
      <p class="quiet">
        {hasServer
          ? 'It is encrypted, so that only the designer can read it.'
          : 'Pass it to whoever sent you this playtest.'}{' '}
        If you send it again, it counts once.
      </p>
      <div class="row wrap">
        {hasServer && (
          <Button class="primary" disabled={visit!.isSent || !!state.busy} onClick={attempt(sendToServer)}>
            Send to the designer
          </Button>
        )}
        <Button class={hasServer ? '' : 'primary'} onClick={saveAnswer}>
          Save as a file
        </Button>
        {!isViewer && (
          <Button onClick={attempt(async () => setMade({ visit, link: await answerLink() }))}>Make a link</Button>
        )}
      </div>
      {visit!.isSent && (
        <p class="lead" role="status">
          Sent. Thank you.
        </p>
      )}
      {problem && <Warning role="alert">{asSentence(problem.message)} You can still save it as a file.</Warning>}
      {made && made.visit === visit && <MadeLink link={made.link} advice="send the file" />}
    </Section>
  );
}

export function Rating() {
  const { rating = 0, track, isSent } = state.visit!;
  const paint = () => (update({ tool: 'paint' }), changeVisit({ step: 'painting' }));
  return (
    <div class="card sheet">
      <h1>How did you like {state.shown!.evaluation.name}?</h1>
      <div class="row stars" role="group" aria-label="Rating">
        {[1, 2, 3, 4, 5].map((stars) => (
          <IconButton
            icon="star"
            label={counted(stars, 'star')}
            aria-pressed={stars === rating}
            data-lit={stars <= rating}
            onClick={() => changeVisit({ rating: stars })}
          />
        ))}
      </div>
      <div class="row wrap">
        <Button onClick={paint}>Paint good and bad places</Button>
        {secondsOf(track) < maxWalkSeconds && (
          <Button onClick={() => changeVisit({ step: 'walking', isSent })}>Walk some more</Button>
        )}
      </div>
      <Sending />
      <details>
        <summary>Is someone else testing on this device?</summary>
        <p class="quiet">Send your answer first. They start afresh, under a name of their own.</p>
        <Button onClick={handOver}>Start as another tester</Button>
      </details>
    </div>
  );
}
