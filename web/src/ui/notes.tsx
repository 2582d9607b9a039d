import type { Note, Vec3 } from '../../../wasm/api/types.ts';
import { flyTo } from '../actions/looking.ts';
import { changeWithUndo } from '../state/history.ts';
import { state } from '../state/store.ts';
import { Button, IconButton, Section } from './controls.tsx';
import { closeDialog, Dialog, dialog, submitting } from './dialog.tsx';

/** Pins a new note at `at`, or rewrites `old`. */
export function writeNote(at: Vec3, old?: Note) {
  const pin = submitting((entries) => {
    const note = { at, text: `${entries.get('note')}` };
    changeWithUndo({ notes: old ? state.notes.map((each) => (each === old ? note : each)) : [...state.notes, note] });
    closeDialog();
  });
  dialog.value = (
    <Dialog title={old ? 'Change the note' : 'Pin a note'}>
      <form onSubmit={pin}>
        <input aria-label="Note" name="note" defaultValue={old?.text} maxLength={1000} required autofocus />
        <footer>
          <button class="primary">Pin</button>
        </footer>
      </form>
    </Dialog>
  );
}

export function Notes() {
  const remove = (note: Note) => changeWithUndo({ notes: state.notes.filter((each) => each !== note) });
  const rows = state.notes.map((note) => (
    <div class="row">
      <Button class="item" onClick={() => flyTo(note.at)}>
        <span>{note.text}</span>
        {note.inherited && <small>Written on an earlier version</small>}
      </Button>
      <IconButton icon="note" label="Change the note" onClick={() => writeNote(note.at, note)} />
      <IconButton icon="remove" label="Delete the note" onClick={() => remove(note)} />
    </div>
  ));
  return rows.length > 0 && <Section title="Notes">{rows}</Section>;
}
