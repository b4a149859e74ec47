import { Lightbulb, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Note } from '../../platform/note.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { dismissNote, useNotes } from './notes.ts';
import { runInTerminal } from './terminal.ts';

/** The coach's notes, beside the output that they explain. */
export function NoteList(): ReactNode {
  const { notes } = useNotes();
  return (
    <div className="notes" role="log" aria-label="Notes from the coach">
      {notes.map((note) => (
        <NoteCard key={note.message} note={note} />
      ))}
    </div>
  );
}

function NoteCard({ note }: { readonly note: Note }): ReactNode {
  const { kind, message, fix } = note;
  const apply = (command: string): void => {
    dismissNote(note);
    void runInTerminal(command);
  };
  return (
    <article className={`note ${kind}`}>
      {kind === 'tip' ? <Lightbulb /> : <TriangleAlert />}
      <div>
        <p>{message}</p>
        {fix && (
          <button className="button" title={fix.command} onClick={() => apply(fix.command)}>
            {fix.label}
          </button>
        )}
      </div>
      <IconButton icon={X} label="Dismiss this note" onClick={() => dismissNote(note)} />
    </article>
  );
}
