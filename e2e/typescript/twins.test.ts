// Each job in jobs/ does what a Java lab case does, so it must replay that case's recording from real Hadoop.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play, stepsOf } from '../conformance/runner/cases.ts';
import { howdah, type Machine } from '../conformance/runner/machines.ts';
import { render, type Step } from '../conformance/runner/transcript.ts';

const TWINS = {
  averages: 'AverageMarks',
  counters: 'LogQuality',
  'custom-writable': 'TrafficDriver',
  'inverted-index': 'InvertedIndex',
  'map-side-join': 'PriceOrders',
  'matrix-multiply': 'MatrixMultiply',
  'max-temperature': 'MaxTemperature',
  'reduce-side-join': 'LoanJoin',
  'secondary-sort': 'RaceResults',
  'top-n': 'TopSongs',
};

const lab = howdah([process.execPath, 'dist/cli/howdah.js']);

/** Nothing is compiled, `tsjar` stands in for `jar`, and the main class has no package. */
const inTypeScript =
  (main: string): Machine =>
  (script, home) => {
    copyFileSync(join(import.meta.dirname, `jobs/${main}.ts`), join(home, `${main}.ts`));
    const commands = readFileSync(script, 'utf8')
      .replace(/^javac .*/m, ':')
      .replace(/^jar -?cf (\S+) .*/m, `tsjar -o $1 ${main}.ts`)
      .replace(/^jar cfe (\S+) .*/m, `tsjar -o $1 --main ${main} ${main}.ts`)
      .replace(new RegExp(` [\\w.]+\\.${main}\\b`), ` ${main}`);
    writeFileSync(script, commands);
    return lab(script, home);
  };

const withoutJavac = (steps: Step[]) => render(steps.filter(({ command }) => !command.startsWith('javac ')));

test.concurrent.each(Object.entries(TWINS))('%s in TypeScript', async (name, main) => {
  const folder = `e2e/conformance/cases/labs/${name}`;
  expect(withoutJavac(await play(folder, inTypeScript(main)))).toBe(withoutJavac(stepsOf(folder)));
});
