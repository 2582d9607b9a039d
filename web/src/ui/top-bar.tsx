import { useId, useState } from 'preact/hooks';
import {
  currentDocument,
  saveDocument,
  saveEdits,
  saveMarkers,
  saveMesh,
  savePage,
  savePicture,
  saveRules,
  saveTable,
} from '../actions/exporting.ts';
import { openSample, openTileSamples, samples } from '../actions/opening.ts';
import { isViewer } from '../links/viewer.ts';
import logoUrl from '../logo.svg';
import { isEdit } from '../space/marker-edits.ts';
import { currentEvaluation, currentMarkers, currentReview } from '../state/derived.ts';
import { state, update } from '../state/store.ts';
import type { IconName } from '../view/icons.ts';
import { Button, Icon, IconButton, Item, type Children } from './controls.tsx';
import { openHelp } from './help.tsx';
import { chooseFiles } from './input/files.ts';
import { KeptWork } from './kept-work.tsx';
import { LiveBadge, WatchItem } from './live.tsx';
import { openShareDialog } from './share-dialog.tsx';

const Labelled = ({ icon, label }: { icon: IconName; label: string }) => [
  <Icon name={icon} />,
  <span class="label">{label}</span>,
];

/** Its content exists only while it is open. */
function Menu({ icon, label, disabled, children }: Children & { icon: IconName; label: string; disabled?: boolean }) {
  const id = useId();
  const [style, setStyle] = useState<{ top: string; left: string }>();
  const place = ({ left, bottom }: DOMRect) =>
    setStyle({ top: `${bottom + 6}px`, left: `${Math.max(8, Math.min(left, innerWidth - 308))}px` });
  return (
    <>
      <Button
        aria-label={label}
        disabled={disabled}
        popovertarget={id}
        onClick={(event) => place(event.currentTarget.getBoundingClientRect())}
      >
        <Labelled icon={icon} label={label} />
      </Button>
      <div
        id={id}
        class="menu"
        popover="auto"
        style={style}
        onClick={(event) => event.currentTarget.hidePopover()}
        onBeforeToggle={({ newState }) => newState === 'closed' && setStyle(undefined)}
      >
        {style && children}
      </div>
    </>
  );
}

export function TopBar() {
  const isReady = currentEvaluation() !== undefined || state.ranking !== undefined;
  const version = state.origin?.version && `Version ${state.origin.version}`;
  const badge = state.painting ? 'Painting' : state.source?.sample ? 'Sample' : version;
  return (
    <header class="top-bar">
      <div class="brand">
        <img src={logoUrl} alt="" />
        <span class="label">Playheat</span>
      </div>
      <div class="level-name">
        <h1>{state.ranking?.title ?? state.shown?.evaluation.name}</h1>
        {badge && <span class="badge">{badge}</span>}
        <LiveBadge />
      </div>
      <div class="row">
        {!isViewer && (
          <Menu icon="open" label="Open">
            <Item
              label="Choose files…"
              hint="A level, its markers, a model, telemetry or a .playheat file"
              onClick={chooseFiles}
            />
            <WatchItem />
            <h2>Samples</h2>
            {samples.map(({ name, title }) => (
              <Item label={title} onClick={() => openSample(name)} />
            ))}
            <Item label="Platformer levels" onClick={openTileSamples} />
            <KeptWork />
          </Menu>
        )}
        <Menu icon="export" label="Export" disabled={!isReady}>
          {!state.ranking && (
            <>
              <Item label="Picture (PNG)" hint="This view, with its legend" onClick={savePicture} />
              <Item label="Coloured mesh (GLB)" hint="Lines up with the level in your editor" onClick={saveMesh} />
              <Item label="Table (CSV)" hint="Every layer at every floor point" onClick={saveTable} />
              <Item label="Markers (CSV)" hint="For the playheat command, or the next export" onClick={saveMarkers} />
              {currentMarkers().some(isEdit) && (
                <Item label="Blocks and openings (GLB)" hint="Boxes that line up in your editor" onClick={saveEdits} />
              )}
              {Object.values(currentReview()?.rules ?? {}).flat().length > 0 && (
                <Item label="Rules (JSON)" hint="With dismissed findings, for playheat check" onClick={saveRules} />
              )}
            </>
          )}
          {!isViewer && (
            <Item label="Web page (HTML)" hint="Opens by itself, offline: for tickets and mail" onClick={savePage} />
          )}
          <Item label="Playheat file" hint="Opens on Playheat’s page as you see it now" onClick={saveDocument} />
        </Menu>
        {!isViewer && (
          <Button
            class="primary"
            aria-label="Share"
            disabled={!isReady}
            onClick={() => openShareDialog(currentDocument)}
          >
            <Labelled icon="share" label="Share" />
          </Button>
        )}
        <IconButton icon="help" label="Help" onClick={openHelp} />
        <IconButton
          icon="panel"
          label="Side panel"
          aria-expanded={state.panelOpen}
          disabled={!state.shown}
          onClick={() => update({ panelOpen: !state.panelOpen })}
        />
      </div>
    </header>
  );
}
