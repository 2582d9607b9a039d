import { addPainting } from '../actions/answers.ts';
import { blankPaintingDocument, currentDocument, saveDocument } from '../actions/exporting.ts';
import { openStored } from '../actions/latest.ts';
import { currentPainting, predictionOf, scorePainting, startPainting } from '../actions/painting.ts';
import { task } from '../actions/task.ts';
import { isViewer } from '../links/viewer.ts';
import { currentEvaluation, paintedShare } from '../state/derived.ts';
import { versionTitle } from '../state/library.ts';
import { state, update } from '../state/store.ts';
import { isOnPhone } from '../view/element.ts';
import { Button, Facts, Item, Section, Warning } from './controls.tsx';
import { closeDialog, Dialog, dialog } from './dialog.tsx';
import { formatPercent } from './format.ts';
import { chooseFiles } from './input/files.ts';
import { Notes } from './notes.tsx';
import { openShareDialog } from './share-dialog.tsx';
import { usePromise } from './use-promise.ts';

export function openPaintingDialog() {
  const paintHere = () => {
    if (isOnPhone()) update({ panelOpen: false });
    return task('Preparing the painting', () => startPainting(currentEvaluation()!));
  };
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
          hint="A link or a file with the level and no prediction in it"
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

export function PaintingPanel() {
  const { evaluation } = state.shown!;
  const { score } = state;
  const prediction = usePromise(() => predictionOf(evaluation).catch(() => undefined), [evaluation]);
  return (
    <>
      <Section title="Your painting">
        <Facts
          rows={[
            ['Good', paintedShare(evaluation.floor, state.painting!, 1)],
            ['Bad', paintedShare(evaluation.floor, state.painting!, -1)],
          ]}
        />
        <div class="row wrap">
          {!isViewer && (
            <Button class="primary" onClick={() => openShareDialog(currentDocument)}>
              Send as a link
            </Button>
          )}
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
          <p>
            Scored against {score.against}, {score.isSameVersion ? 'which is' : 'which is not'} the version that was
            painted.
          </p>
          <p class="quiet">
            The share of the floor where painting and prediction agree, once the prediction is cut into good, bad and
            neither in the painting’s own proportions.
          </p>
        </Section>
      )}
      {prediction && (
        <Section title="The prediction">
          {!prediction.isSameVersion && (
            <Warning>This was painted on a version of {evaluation.name} that is not kept in this browser.</Warning>
          )}
          <div class="row wrap">
            <Button onClick={() => task('Scoring', () => scorePainting(prediction))}>
              Score against {prediction.isSameVersion ? 'the prediction' : `${versionTitle(prediction.summary)} anyway`}
            </Button>
            {prediction.isSameVersion && prediction.hasLevelFile && (
              <Button onClick={() => task('Adding', () => addPainting(currentPainting()))}>Add to the answers</Button>
            )}
            <Button onClick={() => openStored(prediction.summary.id)}>Back to the prediction</Button>
          </div>
        </Section>
      )}
    </>
  );
}
