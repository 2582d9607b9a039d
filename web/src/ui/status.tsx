import { useEffect } from 'preact/hooks';
import { repaint } from '../actions/evaluating.ts';
import { cancel } from '../actions/latest.ts';
import { openSample, samples } from '../actions/opening.ts';
import { isViewer } from '../links/viewer.ts';
import { isDraft } from '../space/floor.ts';
import { isStoreFailing } from '../state/library.ts';
import { state, update } from '../state/store.ts';
import type { Message } from '../state/types.ts';
import { Button, IconButton, Warning, type Children } from './controls.tsx';
import { asSentence, capitalised } from './format.ts';
import { chooseFiles } from './input/files.ts';

const newsMilliseconds = 12_000;

const dismiss = () => update({ message: undefined });

/** A problem stays until it is dismissed or put right. */
function Toast({ message }: { message: Message }) {
  const { text, problem, actions } = message;
  useEffect(() => {
    const timer = problem ? undefined : setTimeout(dismiss, newsMilliseconds);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div class="toast card">
      {problem ? <Warning role="alert">{asSentence(text)}</Warning> : <p role="status">{text}</p>}
      {actions.map(({ label, run }) => (
        <Button onClick={() => (dismiss(), run())}>{label}</Button>
      ))}
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}

const Empty = ({ message }: { message?: Message }) => (
  <div class="empty">
    <h1>
      {isViewer || (state.link && message) ? `This ${isViewer ? 'file' : 'link'} can’t be opened` : 'Drop a level here'}
    </h1>
    {message && <p role={message.problem ? 'alert' : 'status'}>{message.text}</p>}
    {!isViewer && (
      <div class="row">
        <Button class="primary" onClick={() => chooseFiles()}>
          Choose a level…
        </Button>
        <Button onClick={() => openSample(samples[0].name)}>See a sample</Button>
      </div>
    )}
  </div>
);

export function Status({ children }: Children) {
  const { busy, message } = state;
  if (!state.shown && !state.ranking && !busy) return <Empty message={message} />;
  const isCoarse = state.stale && state.shown && isDraft(state.shown.evaluation);
  return (
    <div class="status">
      {busy && (
        <div class="progress card">
          <div>
            <span>
              {isCoarse && 'Coarse heat for now. '}
              {capitalised(busy.stage)}…
            </span>
            <progress max={1} value={busy.done} aria-label="Progress" />
          </div>
          <Button onClick={cancel}>Cancel</Button>
        </div>
      )}
      {state.stale && !busy && (
        <div class="toast card">
          <p>The heat is {isCoarse ? 'only coarse' : 'not up to date'}.</p>
          <Button class="primary" onClick={repaint}>
            Repaint
          </Button>
        </div>
      )}
      {isStoreFailing.value && (
        <div class="toast card">
          <Warning>
            The browser’s storage is full or turned off, so your latest work is only in this tab. Export it, or forget
            older work under Open.
          </Warning>
        </div>
      )}
      {message && <Toast message={message} />}
      {children}
    </div>
  );
}
