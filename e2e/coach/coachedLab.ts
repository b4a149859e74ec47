import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { coaching } from '../../src/coach/coaching.ts';
import { testLab } from '../../src/engine/testing.ts';
import type { Note } from '../../src/platform/note.ts';

const PROGRAMS = 'e2e/coach/programs';

/** A machine with the coach attached, and the programs of this folder in its home. */
export async function coachedLab() {
  const notes: Note[] = [];
  const lab = await testLab({ observe: coaching((note) => notes.push(note)) });
  for (const name of readdirSync(PROGRAMS)) await lab.write(name, readFileSync(`${PROGRAMS}/${name}`));
  const notesOn = async (script: string) => {
    await lab.run(script);
    return notes.splice(0);
  };
  const prepare = async (script: string) => {
    expect(await lab.run(`set -e; ${script}; set +e`)).toMatchObject({ status: 0 });
    expect(notes).toEqual([]);
  };
  /** The ids of the notes; that of a tip is in brackets. */
  const verdictOn = async (script: string) =>
    (await notesOn(script)).map(({ id, kind }) => (kind === 'tip' ? `(${id})` : id)).join(' ');
  return { ...lab, notesOn, prepare, verdictOn };
}
