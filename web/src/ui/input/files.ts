import { signal } from '@preact/signals';
import { openFiles } from '../../actions/opening.ts';
import { element } from '../../view/element.ts';

export const isDraggingFiles = signal(false);

function fileInput(take: (files: File[]) => unknown): HTMLInputElement {
  const input = element('input', { type: 'file', multiple: true, hidden: true });
  input.onchange = () => {
    if (input.files?.length) take([...input.files]);
    // So that choosing the same file again, once it has been exported anew, is a change.
    input.value = '';
  };
  return input;
}

const mainInput = fileInput(openFiles);

/** Without `take`, the files are treated as if dropped. */
export function chooseFiles(take?: (files: File[]) => unknown) {
  (take ? fileInput(take) : mainInput).click();
}

export function listenForFiles() {
  document.body.append(mainInput);
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isDraggingFiles.value = true;
  });
  addEventListener('dragleave', ({ relatedTarget }) => (isDraggingFiles.value &&= relatedTarget !== null));
  addEventListener('drop', (event) => {
    isDraggingFiles.value = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFiles([...event.dataTransfer.files]);
  });
}
