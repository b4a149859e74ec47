import { chmodSync, cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Machine } from './machines.ts';
import { normalise } from './normalise.ts';
import { describe, parse, type Step } from './transcript.ts';

export const TRANSCRIPT = 'transcript.txt';
const END = '@@end-of-command@@';

export function findCases(folder: string): string[] {
  if (existsSync(join(folder, TRANSCRIPT))) return [folder];
  const children = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return children.flatMap((entry) => findCases(join(folder, entry.name))).sort();
}

export const stepsOf = (folder: string): Step[] => parse(readFileSync(join(folder, TRANSCRIPT), 'utf8'));

/** Runs a case's commands in one shell and returns its steps as they went. Steps never reached are left out. */
export async function play(folder: string, machine: Machine, clean = normalise): Promise<Step[]> {
  const steps = stepsOf(folder);
  const scratch = mkdtempSync(join(tmpdir(), 'conform-'));
  const [home, script] = [join(scratch, 'home'), join(scratch, 'script.sh')];
  copyWritable(folder, home);
  await writeFile(script, steps.map(({ command }) => `${command}\necho "${END}$?"\necho "${END}" >&2\n`).join(''));
  const { stdout, stderr } = await machine(script, home);
  rmSync(scratch, { recursive: true });
  const outputs = [...stdout.matchAll(new RegExp(`([^]*?)${END}(\\d+)\n`, 'g'))];
  const errors = stderr.split(`${END}\n`);
  if (outputs.length < steps.length) {
    console.error(`${folder}: stopped at step ${outputs.length + 1}: ${errors.at(-1)!.slice(0, 600).trim()}`);
  }
  return outputs.map(([, text, status], index) => ({
    ...steps[index],
    result: describe({ stdout: clean(text), stderr: clean(errors[index] ?? ''), status: Number(status) }),
  }));
}

function copyWritable(from: string, to: string): void {
  cpSync(from, to, { recursive: true, filter: (path) => !path.endsWith(TRANSCRIPT) });
  for (const name of ['', ...readdirSync(to, { recursive: true, encoding: 'utf8' })]) {
    chmodSync(join(to, name), statSync(join(to, name)).mode | 0o200);
  }
}
