import type { Evaluation } from '../../../wasm/api/types.ts';
import { blankPaintingDocument, currentDocument, saveDocument } from '../actions/exporting.ts';
import { openStored } from '../actions/opening.ts';
import { scorePainting, startPainting, storedPrediction } from '../actions/painting.ts';
import { task } from '../actions/task.ts';
import { currentEvaluation } from '../state/derived.ts';
import { loadWorkspace } from '../state/library.ts';
import { state } from '../state/store.ts';
import { Button, Facts, Item, Section } from './controls.tsx';
import { closeDialog, Dialog, dialog } from './dialog.tsx';
import { formatPercent } from './format.ts';
import { chooseFiles } from './input/files.ts';
import { Notes } from './notes.tsx';
import { openShareDialog } from './share-dialog.tsx';
import { usePromise } from './use-promise.ts';

export function openPlaytestDialog() {
  const paintHere = () => task('Preparing the painting', () => startPainting(currentEvaluation()!));
  const leaving = (work: () => unknown) => () => {
    closeDialog();
    work();
  };
  dialog.value = (
    <Dialog title="Test the prediction against a player">
      <p>
        A playtester paints the floor that they found good and bad, without seeing the heat. Playheat then scores how
        well the two agree.
      </p>
      <div class="choices">
        <Item
          label="Send a blank painting"
          hint="A link with the level and no prediction in it"
          onClick={() => openShareDialog(blankPaintingDocument, true)}
        />
        <Item
          label="Paint here"
          hint="Hides the prediction, for a playtester at this computer"
          onClick={leaving(paintHere)}
        />
        <Item
          label="Score a painting…"
          hint="Choose the file that came back, or just open its link"
          onClick={leaving(chooseFiles)}
        />
      </div>
    </Dialog>
  );
}

function paintedShare({ floor }: Evaluation, value: number): string {
  const painting = state.painting!;
  const total = floor.areas.reduce((sum, area) => sum + area, 0);
  const painted = floor.areas.reduce((sum, area, point) => sum + (painting[point] === value ? area : 0), 0);
  return painted > 0 && painted < total / 100 ? 'Under 1%' : formatPercent(painted / total);
}

export function PaintingPanel() {
  const { evaluation } = state.shown!;
  const { score } = state;
  const prediction = usePromise(() => storedPrediction(evaluation.name), [evaluation]);
  const scoreAgainst = (id: string) => task('Scoring', async () => scorePainting((await loadWorkspace(id)).shown!));
  return (
    <>
      <Section title="Your painting">
        <p>Paint the places that you enjoyed as good, and those that you didn’t as bad. Leave the rest.</p>
        <Facts
          rows={[
            ['Good', paintedShare(evaluation, 1)],
            ['Bad', paintedShare(evaluation, -1)],
          ]}
        />
        <div class="row wrap">
          <Button class="primary" onClick={() => openShareDialog(currentDocument)}>
            Send as a link
          </Button>
          <Button onClick={() => saveDocument()}>Save as a file</Button>
        </div>
      </Section>
      <Notes />
      {score && score.painting === state.painting && (
        <Section title="Heat map accuracy">
          <Facts
            rows={[
              ['Agreement', formatPercent(score.accuracy)],
              ['By chance', formatPercent(score.chance)],
            ]}
          />
          <p class="quiet">
            The share of the floor where painting and prediction agree, once the prediction is cut into good, bad and
            neither in the painting’s own proportions.
          </p>
        </Section>
      )}
      {prediction && (
        <div class="row wrap">
          <Button onClick={() => scoreAgainst(prediction.id)}>Score against the prediction</Button>
          <Button onClick={() => openStored(prediction.id)}>Back to the prediction</Button>
        </div>
      )}
    </>
  );
}
