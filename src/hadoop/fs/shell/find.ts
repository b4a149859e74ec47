import { IOException } from '../../../java/library/io/exceptions.ts';
import { NoSuchElementException } from '../../../java/library/util/exceptions.ts';
import { globExpression } from '../GlobFilter.ts';
import type { Invocation } from './Invocation.ts';
import type { Item } from './Item.ts';

/** Returns whether to go on to the next one. */
type Step = (item: Item) => boolean;

export function find(shell: Invocation): void {
  const { args, out } = shell;
  // -L and -H are about symbolic links, which HDFS has turned off.
  shell.takeFlags({ flags: ['L', 'H'], keepsUnknown: true });
  const start = args.findIndex((word) => word.startsWith('-'));
  const words = start === -1 ? [] : args.splice(start);
  if (args.length === 0) args.push('.');

  const print =
    (ending: string): Step =>
    ({ shown }) => {
      out.print(shown + ending);
      return true;
    };
  const steps: Step[] = [];
  const prints = words.some((word) => word === '-print' || word === '-print0');
  for (let word; (word = words.shift()) !== undefined;) {
    if (word === '-name' || word === '-iname') steps.push(nameTest(words.shift(), word === '-iname'));
    else if (word === '-print' || word === '-print0') steps.push(print(word === '-print' ? '\n' : '\0'));
    else if (word !== '-a' && word !== '-and') throw new IOException(`Unexpected argument: ${word}`);
    else if (steps.length === 0 || words.length === 0) throw new NoSuchElementException();
  }
  if (!prints) steps.push(print('\n'));
  shell.eachBelow(true, (item) => steps.every((step) => step(item)));
}

function nameTest(pattern: string | undefined, ignoresCase: boolean): Step {
  if (pattern === undefined) throw new NoSuchElementException();
  const fold = (text: string): string => (ignoresCase ? text.toLowerCase() : text);
  const expression = globExpression(fold(pattern));
  return ({ path }) => expression.test(fold(path.getName()));
}
