import { changeWithUndo } from '../state/history.ts';
import { state, update } from '../state/store.ts';
import { droppedStudy, trained } from '../state/training.ts';
import { call } from '../worker/client.ts';
import { studyFiles } from './answers.ts';
import { save } from './exporting.ts';
import { task, tellToo } from './task.ts';

const hasOpinions = ({ name }: File) => /^(feelings\.|pairs\.|paintings\/)/i.test(name);

export function offerTraining(name: string, files: File[], wasTeaching: boolean) {
  droppedStudy.value = { name, files };
  trained.value = undefined;
  const show = () => update({ tab: 'teach', panelOpen: true });
  if (wasTeaching || files.some(hasOpinions)) show();
  else tellToo('A study can also teach a model.', { label: 'Go to training', run: show });
}

export function useTrained() {
  const { model, card } = trained.value!;
  changeWithUndo({ model: new File([model as BlobPart], `${card.study}.model`) });
}

/** On the dropped study, or else on the answers. A model that is no better than chance is not put to use. */
export function train(continues: boolean) {
  return task('Training', async () => {
    const { name, files } = droppedStudy.value ?? {
      name: 'our-testers',
      files: (await studyFiles()).map(({ name, bytes }) => new File([bytes as BlobPart], name)),
    };
    trained.value = await call('trainOn', name, files, continues ? state.model : undefined);
    if (trained.value.card.held_out.beats_chance && state.source) useTrained();
  });
}

export function saveModel() {
  const made = trained.value;
  return save(
    'model',
    async () => made?.model ?? state.model!,
    made?.card.study ?? state.model!.name.replace(/\.model$/i, ''),
  );
}
