// Each half of the Java tool chain against the real other half. A case runs in a real bash, where one command is ours.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findCases, play, stepsOf } from '../conformance/runner/cases.ts';
import { type Machine, reference } from '../conformance/runner/machines.ts';
import { type Check, HERE, HOWDAH } from './tools.ts';

const CROSSINGS = { javac: 'our compiler, real JVM', java: 'real compiler, our translator' };

const withOurs =
  (command: string): Machine =>
  (script, home) => {
    const prelude = `HOWDAH='${HOWDAH}'; source '${HERE}/in-howdah.sh'; ${command}() { in_howdah ${command} "$@"; }; `;
    writeFileSync(script, prelude + readFileSync(script, 'utf8'));
    return reference(script, home);
  };

async function replay(folder: string, machine: Machine): Promise<string> {
  const steps = stepsOf(folder);
  const played = await play(folder, machine);
  steps.forEach(({ command, result }, index) => {
    const actual = played[index]?.result ?? ['(not reached)'];
    const line = [...result, undefined].findIndex((expected, number) => expected !== actual[number]);
    if (line >= 0) throw new Error(`$ ${command}\n  expected ${result[line]}\n  actual   ${actual[line]}`);
  });
  return `${steps.length} commands`;
}

export const crossings = (): Check[] =>
  Object.entries(CROSSINGS).flatMap(([command, description]) =>
    findCases(join(HERE, '../conformance/cases/java')).map((folder) => ({
      name: `${description}: ${basename(folder)}`,
      run: () => replay(folder, withOurs(command)),
    })),
  );
