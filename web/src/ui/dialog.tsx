import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton, type Children } from './controls.tsx';

/** The one that the user has opened. */
export const dialog = signal<VNode>();

export const closeDialog = () => (dialog.value = undefined);

/** Modal for as long as it is rendered. */
export function Dialog({ title, onClose = closeDialog, children }: Children & { title: string; onClose?: () => void }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opened = element.current!;
    opened.showModal();
    // Closing is what hands the focus back.
    return () => opened.close();
  }, []);
  return (
    <dialog ref={element} aria-label={title} onCancel={() => onClose()}>
      <header>
        <h1>{title}</h1>
        <IconButton icon="close" label="Close" onClick={() => onClose()} />
      </header>
      {children}
    </dialog>
  );
}

/** For a form that is handled in the page. */
export const submitting = (handle: (entries: FormData) => unknown) => (event: SubmitEvent) => {
  event.preventDefault();
  handle(new FormData(event.currentTarget as HTMLFormElement));
};
