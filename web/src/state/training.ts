// Neither is stored: a study's files stay where they are, and a model in use is kept with its level.
import { signal } from '@preact/signals';
import type { Trained } from '../../../wasm/api/types.ts';

/** Its files are named by their paths in it. */
export const droppedStudy = signal<{ name: string; files: File[] }>();
export const trained = signal<Trained>();
