import { create } from 'zustand';
import type { Note } from '../../platform/note.ts';

const KEPT_NOTES = 20;

/** Newest first. */
export const useNotes = create<{ notes: readonly Note[] }>(() => ({ notes: [] }));

export function addNote(note: Note): void {
  const others = useNotes.getState().notes.filter(({ message }) => message !== note.message);
  useNotes.setState({ notes: [note, ...others].slice(0, KEPT_NOTES) });
}

export function dismissNote(note: Note): void {
  useNotes.setState(({ notes }) => ({ notes: notes.filter((other) => other !== note) }));
}
