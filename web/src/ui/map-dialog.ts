import { button, h, openDialog } from './dom.ts';

/** Undefined if the user gives up. */
export function askForMap(archive: string, maps: string[]): Promise<string | undefined> {
  const dialog = openDialog(
    'Which level?',
    h('p', {}, `${archive} holds ${maps.length} levels.`),
    h(
      'div',
      'editors',
      maps.map((map) => button(map, () => dialog.close(map))),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue || undefined)));
}
