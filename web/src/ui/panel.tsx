import { isViewer } from '../links/viewer.ts';
import { currentReport } from '../state/playtest.ts';
import { state, update } from '../state/store.ts';
import type { Tab } from '../state/types.ts';
import { ComparePanel } from './compare-panel.tsx';
import type { Children } from './controls.tsx';
import { Segmented } from './fields.tsx';
import { FindingsPanel } from './findings-panel.tsx';
import { titleOf } from './format.ts';
import { LevelPanel } from './level-panel.tsx';
import { PaintingPanel } from './painting-panel.tsx';
import { PlaytestPanel } from './playtest/playtest-panel.tsx';
import { TeachPanel } from './teach/teach-panel.tsx';

const panels = {
  findings: FindingsPanel,
  level: LevelPanel,
  compare: ComparePanel,
  playtest: PlaytestPanel,
  teach: TeachPanel,
};

/** A result that was sent has no tab for what it neither holds nor can be given. */
function tabsOnOffer() {
  const lacks: Partial<Record<Tab, boolean>> = {
    compare: isViewer && !state.before,
    playtest: !state.source && !currentReport()?.groups.length,
    teach: isViewer,
  };
  return (Object.keys(panels) as Tab[]).filter((tab) => !lacks[tab]);
}

export function SidePanel({ children }: Children) {
  const tabs = tabsOnOffer();
  const tab = tabs.includes(state.tab) ? state.tab : 'findings';
  const Content = state.painting ? PaintingPanel : panels[tab];
  return (
    <aside class="panel" hidden={!state.panelOpen}>
      {children}
      {!state.painting && (
        <nav>
          <Segmented
            label="Panel"
            choices={tabs.map((each) => [each, titleOf(each)])}
            value={tab}
            choose={(tab) => update({ tab })}
          />
        </nav>
      )}
      <div class="panel-content" key={`${state.id} ${tab}`}>
        <Content />
      </div>
    </aside>
  );
}
