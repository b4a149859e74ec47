import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { coaching } from '../../src/coach/coaching.ts';
import { type TestLab, testLab } from '../../src/engine/testing.ts';
import type { Note } from '../../src/platform/note.ts';

const PROGRAMS = 'e2e/coach/jobs';

export interface CoachedLab extends TestLab {
  /** Runs a script that must succeed and get no note. */
  prepare(script: string): Promise<void>;
  notesOn(script: string): Promise<Note[]>;
  /** The ids of the script's notes; that of a tip is in brackets. */
  verdictOn(script: string): Promise<string>;
}

/** A machine with the coach attached, and the programs of this folder in its home. */
export async function coachedLab(): Promise<CoachedLab> {
  const notes: Note[] = [];
  const lab = await testLab({ observe: coaching((note) => notes.push(note)) });
  for (const name of readdirSync(PROGRAMS)) await lab.write(name, readFileSync(`${PROGRAMS}/${name}`));
  const notesOn = async (script: string): Promise<Note[]> => {
    await lab.run(script);
    return notes.splice(0);
  };
  const prepare = async (script: string): Promise<void> => {
    expect(await lab.run(`set -e; ${script}; set +e`)).toMatchObject({ status: 0 });
    expect(notes).toEqual([]);
  };
  const verdictOn = async (script: string): Promise<string> =>
    (await notesOn(script)).map(({ id, kind }) => (kind === 'tip' ? `(${id})` : id)).join(' ');
  return { ...lab, notesOn, prepare, verdictOn };
}
