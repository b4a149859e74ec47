import { cpSync, existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { howdah, reference } from './machines.mjs';
import { normalise } from './normalise.mjs';
import { describe, parse, render } from './transcript.mjs';

const TRANSCRIPT = 'transcript.txt';
const END = '@@end-of-command@@';

function findCases(folder) {
  if (existsSync(join(folder, TRANSCRIPT))) return [folder];
  const children = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return children.flatMap((entry) => findCases(join(folder, entry.name))).sort();
}

/** Runs the commands in one shell and returns what each did. Steps that were never reached get no entry. */
function play(folder, steps, machine, clean) {
  const scratch = mkdtempSync(join(tmpdir(), 'conform-'));
  const [home, script] = [join(scratch, 'home'), join(scratch, 'script.sh')];
  cpSync(folder, home, { recursive: true, filter: (path) => !path.endsWith(TRANSCRIPT) });
  execFileSync('chmod', ['-R', 'u+w', home]);
  writeFileSync(script, steps.map(({ command }) => `${command}\necho "${END}$?"\necho "${END}" >&2\n`).join(''));
  const { stdout, stderr } = machine(script, home);
  rmSync(scratch, { recursive: true });
  const outputs = [...stdout.matchAll(new RegExp(`([^]*?)${END}(\\d+)\n`, 'g'))];
  const errors = stderr.split(`${END}\n`);
  if (outputs.length < steps.length)
    console.error(`${folder}: stopped at step ${outputs.length + 1}: ${errors.at(-1).slice(0, 300).trim()}`);
  return outputs.map(([, text, status], i) =>
    describe({ stdout: clean(text), stderr: clean(errors[i] ?? ''), status: Number(status) }),
  );
}

function record(folder, steps, { raw }) {
  const results = play(folder, steps, reference, raw ? (text) => text : normalise);
  if (results.length < steps.length) return 0;
  const text = render(steps.map((step, i) => ({ ...step, result: results[i] })));
  if (raw) process.stdout.write(text);
  else writeFileSync(join(folder, TRANSCRIPT), text);
  return steps.length;
}

function check(folder, steps, options) {
  const results = play(folder, steps, options.with ? howdah(options.with) : reference, normalise);
  const wrong = [...steps.keys()].filter((i) => results[i]?.join('\n') !== steps[i].result.join('\n'));
  for (const i of wrong.slice(0, options.quiet ? 0 : 3)) {
    const [expected, actual] = [steps[i].result, results[i] ?? []];
    const first = Math.max(
      0,
      [...expected, ''].findIndex((line, n) => line !== actual[n]),
    );
    const excerpt = (mark, lines) => lines.slice(first, first + 4).map((line) => `  ${mark} ${line}`);
    console.log(
      [`${folder}: $ ${steps[i].command}`, ...excerpt('expected', expected), ...excerpt('actual  ', actual)].join('\n'),
    );
  }
  return steps.length - wrong.length;
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { with: { type: 'string' }, raw: { type: 'boolean' }, quiet: { type: 'boolean' } },
});
const [verb, ...folders] = positionals;
const action = { record, check }[verb];
if (!action || folders.length === 0) {
  console.error(
    "usage: conform check [--with 'HOWDAH COMMAND'] [--quiet] FOLDER...\n       conform record [--raw] FOLDER...",
  );
  process.exit(2);
}
const scores = folders.flatMap(findCases).map((folder) => {
  const steps = parse(readFileSync(join(folder, TRANSCRIPT), 'utf8'));
  return { good: action(folder, steps, options), all: steps.length };
});
const sum = (key) => scores.reduce((total, score) => total + score[key], 0);
const whole = scores.filter(({ good, all }) => good === all).length;
console.log(`${whole}/${scores.length} cases, ${sum('good')}/${sum('all')} commands`);
process.exitCode = scores.length > 0 && whole === scores.length ? 0 : 1;
