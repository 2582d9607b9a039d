import { currentMarkers, currentPalette } from '../state/derived.ts';
import { state, update, watch } from '../state/store.ts';
import type { Tab } from '../state/types.ts';
import { comparePanel } from './compare-panel.ts';
import { h, live, segmented, type Child } from './dom.ts';
import { findingsPanel } from './findings-panel.ts';
import { titleOf } from './format.ts';
import { levelPanel } from './level-panel.ts';
import { modelPanel } from './model-panel.ts';
import { paintingPanel } from './painting-panel.ts';

/** Each tab's content, and what it depends on besides the level. */
const tabs: Record<Tab, { content: () => Child; values: () => unknown[] }> = {
  findings: { content: findingsPanel, values: () => [state.notes, currentPalette()] },
  level: {
    content: levelPanel,
    values: () => [state.game, currentMarkers(), state.telemetry, state.description, state.telemetryProblem],
  },
  compare: {
    content: comparePanel,
    values: () => [state.before, state.comparison, state.look.compare, state.look.layer],
  },
  model: { content: modelPanel, values: () => [state.model] },
};

export function sidePanel(top: Child): HTMLElement {
  const names = Object.keys(tabs) as Tab[];
  const tabBar = live(
    h('nav'),
    () => [state.tab, !state.painting],
    () =>
      !state.painting &&
      segmented(
        'Panel',
        names.map((tab) => [tab, titleOf(tab)]),
        state.tab,
        (tab) => update({ tab }),
      ),
  );
  const content = live(
    h('div', 'panel-content'),
    () => [
      state.tab,
      state.shown,
      ...(state.painting ? [state.painting, state.score, state.notes] : tabs[state.tab].values()),
    ],
    () => state.shown && (state.painting ? paintingPanel() : tabs[state.tab].content()),
  );
  const panel = h('aside', 'panel', top, tabBar, content);
  watch(
    () => [state.panelOpen, state.shown],
    () => (panel.hidden = !state.panelOpen || !state.shown),
  );
  watch(
    () => [state.tab, state.id],
    () => content.scrollTo(0, 0),
  );
  return panel;
}
