import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { findCases, play, stepsOf } from './runner/cases.ts';
import { howdah } from './runner/machines.ts';
import { render } from './runner/transcript.ts';

const CASES = 'e2e/conformance/cases';
const PENDING = 'e2e/conformance/pending.txt';

const pending = existsSync(PENDING) ? readFileSync(PENDING, 'utf8').split('\n') : [];
const machine = howdah([process.execPath, 'dist/cli/howdah.js']);

for (const folder of findCases(CASES)) {
  const name = relative(CASES, folder).replaceAll('\\', '/');
  // A pending case must still fail, so that the list can only shrink.
  test.concurrent(name, { fails: pending.includes(name), timeout: 90_000 }, async () => {
    expect(render(await play(folder, machine))).toBe(render(stepsOf(folder)));
  });
}
