// The whole page, for someone who has opened a playtest: they walk, rate, and may paint.
import { changeVisit } from '../../actions/testing.ts';
import { state } from '../../state/store.ts';
import { stage } from '../../view/stage.ts';
import { Button } from '../controls.tsx';
import { dialog } from '../dialog.tsx';
import { Slice } from '../slice.tsx';
import { Status } from '../status.tsx';
import { ToolOptions } from '../tool-options.tsx';
import { ToolRail, ViewBar } from '../toolbars.tsx';
import { Rating } from './rating.tsx';
import { Walking } from './walking.tsx';
import './tester.css';

const holdStage = (holder: HTMLElement | null) => holder?.append(stage.element);

const Painting = () => (
  <>
    <div ref={holdStage} />
    <div class="controls">
      <div class="top-left">
        <ToolRail />
        <ToolOptions />
      </div>
      <Slice />
      <div class="bottom">
        <Button class="primary reminder card" onClick={() => changeVisit({ step: 'rating' })}>
          Done painting
        </Button>
        <ViewBar />
        <Status />
      </div>
    </div>
    {dialog.value}
  </>
);

const steps = { walking: Walking, rating: Rating, painting: Painting };

export function TesterPage() {
  const Step = steps[state.visit!.step];
  return (
    <main class="tester" aria-busy={state.busy !== undefined} data-tool={state.tool}>
      <div class="view">
        <Step key={state.id} />
        {Step !== Painting && <Status />}
      </div>
    </main>
  );
}
