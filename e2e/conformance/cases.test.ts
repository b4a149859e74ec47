import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import type { Note } from '../../src/platform/note.ts';
import { EXPECTED_NOTES } from './expectedNotes.ts';
import { findCases, play, stepsOf } from './runner/cases.ts';
import { howdah } from './runner/machines.ts';
import { render } from './runner/transcript.ts';

const CASES = 'e2e/conformance/cases';
const PENDING = 'e2e/conformance/pending.txt';

const pending = existsSync(PENDING) ? readFileSync(PENDING, 'utf8').split('\n') : [];
const scratch = mkdtempSync(join(tmpdir(), 'howdah-notes-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function checkNotes(name: string, file: string): void {
  const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  const notes = lines.map((line) => JSON.parse(line) as Note);
  const ids = notes.map(({ id }) => id);
  expect(ids).not.toContain('coach-failed');
  // The other folders provoke errors by the dozen, to pin their messages.
  if (!/^(mistakes|labs|first-labs)\//.test(name)) return;
  const expected = EXPECTED_NOTES[name] ?? [];
  const mistakes = notes.filter(({ kind }) => kind === 'mistake');
  expect(mistakes.filter(({ id }) => !expected.includes(id))).toEqual([]);
  expect(ids).toEqual(expect.arrayContaining([...expected]));
  if (name.startsWith('mistakes/')) expect(mistakes.map(({ id }) => id)).toContain(expected[0]);
}

for (const folder of findCases(CASES)) {
  const name = relative(CASES, folder).replaceAll('\\', '/');
  // A pending case must still fail, so that the list can only shrink.
  test.concurrent(name, { fails: pending.includes(name), timeout: 90_000 }, async () => {
    const notes = join(scratch, name.replaceAll('/', '-'));
    const machine = howdah([process.execPath, 'dist/cli/howdah.js'], '--coach', notes);
    expect(render(await play(folder, machine))).toBe(render(stepsOf(folder)));
    checkNotes(name, notes);
  });
}
