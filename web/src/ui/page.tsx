import { computed, effect, signal } from '@preact/signals';
import { render } from 'preact';
import { comparedVersion, currentEvaluation, currentReview } from '../state/derived.ts';
import { state, update } from '../state/store.ts';
import { element, isOnPhone } from '../view/element.ts';
import { stage } from '../view/stage.ts';
import { Button } from './controls.tsx';
import { dialog } from './dialog.tsx';
import { isDraggingFiles } from './input/files.ts';
import { LegendCard } from './legend.tsx';
import { SidePanel } from './panel.tsx';
import { PlaceCard } from './place-card.tsx';
import { ReplayBar } from './playtest/replay-bar.tsx';
import { Question } from './questions.tsx';
import { Slice } from './slice.tsx';
import { Status } from './status.tsx';
import { TesterPage } from './tester/tester-page.tsx';
import { RankingPage } from './tiles/ranking-page.tsx';
import { ToolOptions } from './tool-options.tsx';
import { ToolRail, ViewBar } from './toolbars.tsx';
import { TopBar } from './top-bar.tsx';
import { Welcome } from './welcome.tsx';

const wide = !isOnPhone();
/** Why the view is blank, for as long as it is. */
const graphicsProblem = signal('');
const isBusy = computed(() => state.busy !== undefined);

function startGraphics() {
  const paused =
    'The browser has paused the 3D view. It will come back by itself; if not, reload, which loses nothing.';
  stage.canvas.addEventListener('webglcontextlost', () => (graphicsProblem.value = paused));
  stage.canvas.addEventListener('webglcontextrestored', () => (graphicsProblem.value = ''));
  try {
    stage.start();
  } catch {
    graphicsProblem.value =
      'The 3D view needs WebGL 2, which this browser lacks or has turned off. Findings and exports still work.';
  }
}

/** Points to what must be read in the side panel, while that is shut. */
function Reminder() {
  const count = state.shown?.evaluation.notices.length;
  const isCompared = comparedVersion() !== undefined;
  const findings = currentReview()?.findings.filter(({ dismissed }) => dismissed === undefined).length;
  const news = findings ? `Findings (${findings})` : count && `Good to know (${count})`;
  const label = state.painting ? 'Send your painting' : isCompared ? 'What changed' : news;
  if (state.panelOpen || state.place || !label) return null;
  return (
    <Button class="reminder card" onClick={() => update({ panelOpen: true, tab: isCompared ? 'compare' : 'findings' })}>
      {label}
    </Button>
  );
}

const holdStage = (holder: HTMLElement | null) => holder?.append(stage.element);

const Page = () => (
  <>
    <TopBar />
    <main aria-busy={isBusy.value} data-tool={state.tool}>
      <div class="view">
        <div ref={holdStage} />
        {graphicsProblem.value && (
          <p class="blank-view" role="status">
            {graphicsProblem}
          </p>
        )}
        {state.shown && (
          <div class="controls">
            <div class="top-left">
              <ToolRail />
              <ToolOptions />
            </div>
            <div class="top-right">
              <PlaceCard />
              {!wide && <Welcome />}
            </div>
            <Slice />
            <div class="bottom">
              <LegendCard />
              <Reminder />
              <ViewBar />
              <Status>
                <ReplayBar />
              </Status>
            </div>
          </div>
        )}
        {state.ranking && <RankingPage key={state.id} bytes={state.ranking.bytes} />}
        {!state.shown && <Status />}
      </div>
      {state.shown && <SidePanel>{wide && <Welcome />}</SidePanel>}
    </main>
    {dialog.value}
    <Question />
    {isDraggingFiles.value && (
      <div class="drop">
        <strong>Drop to open</strong>It stays on this computer.
      </div>
    )}
  </>
);

const Either = () => (state.visit ? <TesterPage /> : <Page />);

export function mountPage() {
  update({ panelOpen: wide });
  render(<Either />, document.body.appendChild(element('div', { className: 'page' })));
  startGraphics();
  effect(() => {
    const name = state.ranking?.title ?? currentEvaluation()?.name;
    document.title = name ? `${name} · Playheat` : 'Playheat';
  });
}
