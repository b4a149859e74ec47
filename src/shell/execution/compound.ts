import { evaluateArithmetic } from '../expansion/arithmetic.ts';
import { expandPattern, expandText, expandWords } from '../expansion/words.ts';
import type { Case, Construct, CountingLoop, ForLoop, If, List, Parts, SimpleCommand } from '../syntax/tree.ts';
import { wildcardExpression } from '../text/wildcards.ts';
import { evaluateCondition } from './conditions.ts';
import type { Interpreter } from './Interpreter.ts';
import { CommandError, ExpansionError, LoopJump } from './interruptions.ts';
import { isName } from './Variables.ts';

export async function runCompound(shell: Interpreter, construct: Exclude<Construct, SimpleCommand>): Promise<number> {
  switch (construct.kind) {
    case 'group':
      return shell.runList(construct.body);
    case 'subshell': {
      const child = shell.subshell();
      return child.live(() => child.runList(construct.body));
    }
    case 'if':
      return runIf(shell, construct);
    case 'while':
      return loop(shell, construct.body, () => holds(shell, construct.test));
    case 'until':
      return loop(shell, construct.body, async () => !(await holds(shell, construct.test)));
    case 'for':
      return runFor(shell, construct);
    case 'counting':
      return runCounting(shell, construct);
    case 'case':
      return runCase(shell, construct);
    case 'arithmetic':
      return Number((await calculate(shell, construct.expression)) === 0n);
    case 'condition':
      return Number(!(await evaluateCondition(shell, construct.condition)));
    case 'function':
      shell.state.functions.set(construct.name, construct);
      return 0;
  }
}

async function holds(shell: Interpreter, test: List): Promise<boolean> {
  return (await shell.state.within('tests', () => shell.runList(test))) === 0;
}

async function runIf(shell: Interpreter, { branches }: If): Promise<number> {
  for (const { test, body } of branches) if (!test || (await holds(shell, test))) return shell.runList(body);
  return 0;
}

/** @param advance Prepares the next round, and says whether there is one. */
function loop(shell: Interpreter, body: List, advance: (round: number) => Promise<boolean>): Promise<number> {
  return shell.state.within('loops', async () => {
    let status = 0;
    for (let round = 0; ; round++) {
      try {
        if (!(await advance(round))) return status;
        status = await shell.runList(body);
      } catch (error) {
        if (!(error instanceof LoopJump)) throw error;
        if (error.levels > 1) throw new LoopJump(error.kind, error.levels - 1);
        if (error.kind === 'break') return 0;
        status = 0;
      }
    }
  });
}

async function runFor(shell: Interpreter, { name, words, body }: ForLoop): Promise<number> {
  if (!isName(name)) throw new CommandError(`\`${name}': not a valid identifier`);
  const items = words ? await expandWords(shell, words) : shell.state.args;
  return loop(shell, body, async (round) => {
    if (round < items.length) shell.state.variables.set(name, items[round]);
    return round < items.length;
  });
}

function runCounting(shell: Interpreter, { start, test, step, body }: CountingLoop): Promise<number> {
  const endless = test.every((part) => part.kind === 'text' && part.text.trim() === '');
  return loop(shell, body, async (round) => {
    await calculate(shell, round === 0 ? start : step);
    return endless || (await calculate(shell, test)) !== 0n;
  });
}

async function runCase(shell: Interpreter, { subject, clauses }: Case): Promise<number> {
  const text = await expandText(shell, subject.parts);
  const ignoreCase = shell.state.options.has('nocasematch');
  let status = 0;
  let fallsThrough = false;
  for (const { patterns, body, ending } of clauses) {
    let chosen = fallsThrough;
    for (const { parts } of patterns) {
      chosen ||= wildcardExpression(await expandPattern(shell, parts), { ignoreCase }).test(text);
    }
    if (!chosen) continue;
    status = await shell.runList(body);
    if (ending === ';;') break;
    fallsThrough = ending === ';&';
  }
  return status;
}

async function calculate(shell: Interpreter, parts: Parts): Promise<bigint> {
  const expression = await expandText(shell, parts);
  try {
    return evaluateArithmetic(shell, expression);
  } catch (error) {
    throw error instanceof ExpansionError ? new CommandError(`((: ${error.message}`) : error;
  }
}
