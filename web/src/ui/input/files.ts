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

export function chooseFolder() {
  Object.assign(fileInput(openFiles), { webkitdirectory: true }).click();
}

/** Each gets its path, as one from a chosen folder has. */
async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [Object.defineProperty(file, 'webkitRelativePath', { value: entry.fullPath.slice(1) })];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: File[][] = [];
  // A reader gives a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.filter(({ name }) => !name.startsWith('.')).map(filesIn))));
  }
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
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const hasFolder = entries.some(({ isDirectory }) => isDirectory);
    void openFiles(
      hasFolder ? Promise.all(entries.map(filesIn)).then((each) => each.flat()) : [...event.dataTransfer.files],
    );
  });
}
