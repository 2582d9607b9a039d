import { isViewer } from '../links/viewer.ts';
import { state, update } from '../state/store.ts';
import type { Tab } from '../state/types.ts';
import { ComparePanel } from './compare-panel.tsx';
import type { Children } from './controls.tsx';
import { Segmented } from './fields.tsx';
import { FindingsPanel } from './findings-panel.tsx';
import { titleOf } from './format.ts';
import { LevelPanel } from './level-panel.tsx';
import { ModelPanel } from './model-panel.tsx';
import { PaintingPanel } from './painting-panel.tsx';
import { PlaytestPanel } from './playtest/playtest-panel.tsx';
import { TeachPanel } from './teach/teach-panel.tsx';

const panels = {
  findings: FindingsPanel,
  level: LevelPanel,
  playtest: PlaytestPanel,
  compare: ComparePanel,
  teach: TeachPanel,
  model: ModelPanel,
};
const tabs = Object.keys(panels)
  .filter((tab) => tab !== 'teach' || !isViewer)
  .map((tab): [Tab, string] => [tab as Tab, titleOf(tab)]);

export function SidePanel({ children }: Children) {
  const Content = state.painting ? PaintingPanel : panels[state.tab];
  return (
    <aside class="panel" hidden={!state.panelOpen}>
      {children}
      {!state.painting && (
        <nav>
          <Segmented label="Panel" choices={tabs} value={state.tab} choose={(tab) => update({ tab })} />
        </nav>
      )}
      <div class="panel-content" key={`${state.id} ${state.tab}`}>
        <Content />
      </div>
    </aside>
  );
}
