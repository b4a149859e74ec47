import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findCases, play, stepsOf, TRANSCRIPT } from './cases.ts';
import { howdah, reference } from './machines.ts';
import { render, type Step } from './transcript.ts';

const USAGE = `usage: npm run conform -- check [--with 'HOWDAH COMMAND'] [--quiet] FOLDER...
       npm run conform -- record [--raw] FOLDER...`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { with: { type: 'string' }, raw: { type: 'boolean' }, quiet: { type: 'boolean' } },
});

/** Resolves to the number of good steps. */
type Action = (folder: string, steps: readonly Step[]) => Promise<number>;

const record: Action = async (folder, steps) => {
  const played = await play(folder, reference, options.raw ? (text) => text : undefined);
  if (played.length < steps.length) return 0;
  if (options.raw) process.stdout.write(render(played));
  else writeFileSync(join(folder, TRANSCRIPT), render(played));
  return steps.length;
};

const check: Action = async (folder, steps) => {
  const played = await play(folder, options.with ? howdah(options.with.split(' ')) : reference);
  const wrong = [...steps.keys()].filter(
    (index) => played[index]?.result.join('\n') !== steps[index].result.join('\n'),
  );
  if (options.quiet && wrong.length > 0) console.log(`${folder}: ${wrong.length} wrong`);
  for (const index of wrong.slice(0, options.quiet ? 0 : 3)) {
    const [expected, actual] = [steps[index].result, played[index]?.result ?? []];
    const first = Math.max(
      0,
      [...expected, ''].findIndex((line, number) => line !== actual[number]),
    );
    const excerpt = (mark: string, lines: string[]): string[] =>
      lines.slice(first, first + 4).map((line) => `  ${mark} ${line}`);
    const heading = `${folder}: $ ${steps[index].command}`;
    console.log([heading, ...excerpt('expected', expected), ...excerpt('actual  ', actual)].join('\n'));
  }
  return steps.length - wrong.length;
};

const [verb, ...folders] = positionals;
const action = new Map(Object.entries({ record, check })).get(verb);
if (!action || folders.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

const total = { cases: 0, goodCases: 0, steps: 0, goodSteps: 0 };
for (const folder of folders.flatMap(findCases)) {
  const steps = stepsOf(folder);
  const good = await action(folder, steps);
  total.cases++;
  total.goodCases += Number(good === steps.length);
  total.steps += steps.length;
  total.goodSteps += good;
}
console.log(`${total.goodCases}/${total.cases} cases, ${total.goodSteps}/${total.steps} commands`);
process.exitCode = total.cases > 0 && total.goodCases === total.cases ? 0 : 1;
