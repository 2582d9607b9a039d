import { keepComparisonFresh } from './actions/comparing.ts';
import { keepHeatFresh } from './actions/evaluating.ts';
import { watchAtStart } from './actions/live.ts';
import { openAtStart } from './actions/opening.ts';
import { keepPlaytestFresh } from './actions/playtest.ts';
import { keepReplayRunning } from './actions/replay.ts';
import { keepReviewToolsFresh } from './actions/reviewing.ts';
import { keepImportedFresh } from './actions/surfaces.ts';
import { keepWorkspaceStored } from './actions/workspaces.ts';
import { loadTeaching } from './state/teaching.ts';
import { listenForFiles } from './ui/input/files.ts';
import { listenToKeyboard } from './ui/input/keyboard.ts';
import { listenToPointer } from './ui/input/pointer.ts';
import { mountPage } from './ui/page.tsx';

keepWorkspaceStored();
keepHeatFresh();
keepPlaytestFresh();
keepReplayRunning();
keepComparisonFresh();
keepImportedFresh();
keepReviewToolsFresh();
// Where the browser allows no storage, the first attempt to keep something says so.
loadTeaching().catch(() => undefined);
void openAtStart().then(watchAtStart);
mountPage();
listenForFiles();
listenToKeyboard();
listenToPointer();
