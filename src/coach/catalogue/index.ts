import type { Note } from '../../platform/note.ts';
import { compilerEntries } from './compiler.ts';
import { dataEntries } from './data.ts';
import type { Entry } from './entry.ts';
import { exceptionEntries } from './exceptions.ts';
import { hdfsEntries } from './hdfs.ts';
import { launchingEntries } from './launching.ts';
import { shellEntries } from './shell.ts';
import { silentEntries } from './silent.ts';
import { taskEntries } from './tasks.ts';

/** All that the coach can say, by id. Marking scripts rely on the ids, so they never change. */
const CATALOGUE = {
  ...shellEntries,
  ...hdfsEntries,
  ...compilerEntries,
  ...launchingEntries,
  ...taskEntries,
  ...dataEntries,
  ...exceptionEntries,
  ...silentEntries,
};

type Catalogue = typeof CATALOGUE;

export interface Place {
  readonly file?: string | null;
  readonly line?: number;
}

export function noteOf<Id extends keyof Catalogue>(id: Id, ...facts: Parameters<Catalogue[Id]>): Note {
  const write = CATALOGUE[id] as (...given: typeof facts) => Entry;
  return { id, ...write(...facts) };
}

/** Says where in the student's code, unless the note already does. */
export function at(place: Place | undefined, note: Note): Note {
  if (!place?.file || note.file !== undefined) return note;
  const { file, line = -1 } = place;
  return { ...note, file, line: line > 0 ? line : undefined };
}

/** For a finding that a correct program might also give rise to. */
export const tipUnless = (isCertain: boolean, note: Note): Note => (isCertain ? note : { ...note, kind: 'tip' });
