import { markerTraits, type MarkerKind } from '../../../wasm/api/types.ts';
import { isViewer } from '../links/viewer.ts';
import { Facts, Icon, Section } from './controls.tsx';
import { Dialog, dialog } from './dialog.tsx';
import { titleOf } from './format.ts';

const drawn: [string, string][] = [
  ['Small dots', 'Items'],
  ['A coloured pin', 'Belongs to a team'],
  ['A faint pin', 'Lies under other floor'],
  ['Dark lines', 'Some of the sampled paths'],
  ['Pale blue lines', 'Where a teleporter, pad, lift or ladder leads'],
  ['A small warning sign', 'A finding: choose it in the list to see why'],
  ['Green rays', 'What a player sees from the inspected place'],
  ['Green figure', 'The player’s height'],
];
const pinKinds = markerTraits.map(({ kind }) => kind as MarkerKind).filter((kind) => kind !== 'item');

const pointer: [string, string][] = [
  ['Turn', 'Drag, or one finger'],
  ['Pan', 'Right-drag, or two fingers'],
  ['Zoom', 'Scroll, or pinch'],
  ['Inspect a place', 'Click or tap the floor'],
];

const keys = [
  ['Orbit, plan, walk', '1 2 3'],
  ['Pan or walk', 'W A S D'],
  ['Turn', '← ↑ ↓ →'],
  ['Zoom', '+ -'],
  ['Show the whole level', 'F'],
  ['Use the tool in the middle of the view', 'Enter'],
  ['Next and previous layer', 'L Shift+L'],
  ['Lower and raise the slice', '[ ]'],
  ['Down and up a storey', '{ }'],
  ['Show or hide paths', 'P'],
  ['Delete the selected marker', 'Delete'],
  ['Undo and redo', 'Ctrl+Z Ctrl+Y'],
];

export function openHelp() {
  dialog.value = (
    <Dialog title="Help">
      <p hidden={isViewer}>
        Drop a level on the page to see where players are likely to enjoy it. Drop each new export the same way: your
        camera, markers and settings are kept. Nothing leaves this computer unless you share it.
      </p>
      <Section title="On the level">
        <div class="row wrap">
          {pinKinds.map((kind) => (
            <span class="row">
              <Icon name={kind} />
              {titleOf(kind)}
            </span>
          ))}
        </div>
        <Facts rows={drawn} />
      </Section>
      <Section title="Mouse and touch">
        <Facts rows={pointer} />
      </Section>
      <Section title="Keyboard">
        <Facts rows={keys.map(([action, names]) => [action, names.split(' ').map((name) => <kbd>{name}</kbd>)])} />
      </Section>
      {isViewer && (
        <p class="quiet">
          Playheat includes open-source software, whose licences are at the end of this file’s source.
        </p>
      )}
      <p class="quiet" hidden={isViewer}>
        Playheat includes open-source software: see the licences of{' '}
        <a href="licences/packages.txt" target="_blank">
          its packages
        </a>{' '}
        and of{' '}
        <a href="licences/embedded.txt" target="_blank">
          the libraries built into it
        </a>
        .
      </p>
    </Dialog>
  );
}
