import type { Note } from '../../platform/note.ts';

/** Why a daemon did not start. The message is what Hadoop would write to its log, and the note explains it. */
export class StartFailure extends Error {
  readonly note: Note;

  constructor(logged: string, note: Omit<Note, 'kind'>) {
    super(logged);
    this.note = { kind: 'mistake', ...note };
  }
}
