import { chooseFiles } from '../input/files.ts';
import { state } from '../state/store.ts';
import { button, h, iconButton, live } from './dom.ts';

/** Shown over a sample until the user begins to work with it. */
export function welcome(): HTMLElement {
  let dismissed = false;
  const isInUse = () =>
    state.place !== undefined || state.tool !== 'inspect' || state.look.mode !== 'orbit' || state.before !== undefined;
  const element = h('section', { className: 'welcome card', ariaLabel: 'Welcome' });
  const dismiss = () => (dismissed = element.hidden = true);
  return live(
    element,
    () => [state.source?.sample, isInUse()],
    () => {
      dismissed ||= isInUse();
      if (dismissed || !state.source?.sample) return undefined;
      return [
        h(
          'header',
          {},
          h('strong', {}, 'See where players enjoy a level'),
          iconButton('close', 'Dismiss the welcome', dismiss),
        ),
        h('p', {}, 'This sample is coloured by a model’s prediction. Drag to turn it, and click the floor to ask why.'),
        h('p', {}, 'Then drop your own GLB, FBX, OBJ, Quake .map, .bsp or .pk3 here. It stays on this computer.'),
        button('Choose a level…', () => chooseFiles(), 'primary'),
      ];
    },
  );
}
