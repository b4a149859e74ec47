import { toBytes } from '../../platform/bytes.ts';
import { beginProgram, type Program, ProgramExit, perProgram } from '../../platform/program.ts';
import { host } from '../../platform/remote.ts';
import { IllegalStateException, NoSuchMethodException } from '../library/lang/exceptions.ts';
import { describeThrown } from '../library/lang/Throwable.ts';
import type { Class } from '../runtime/classes.ts';
import { nameOfClass } from '../runtime/objects.ts';
import { findClass } from './findClass.ts';

const exitHooks = perProgram((): (() => void)[] => []);

/** Runs `hook` when the program ends, unless it is killed. */
export function atExit(hook: () => void): void {
  exitHooks().push(hook);
}

/** Returns the exit status. */
export function runProgram(program: Program): number {
  beginProgram(program);
  const status = statusOf(() => {
    const { mainClass, args } = program;
    const type = findClass(mainClass);
    if (type) return runMain(type, args);
    printError(`Error: Could not find or load main class ${mainClass}\n`);
    printError(`Caused by: java.lang.ClassNotFoundException: ${mainClass}\n`);
    throw new ProgramExit(1);
  });
  for (const hook of exitHooks()) statusOf(hook);
  return status;
}

/** Calls the class's `main`. A number that it returns ends the program with that status. */
export function runMain(type: Class, args: readonly string[]): void {
  if (!('main' in type) || typeof type.main !== 'function') {
    throw new NoSuchMethodException(`${nameOfClass(type)}.main([Ljava.lang.String;)`);
  }
  const result: unknown = type.main([...args]);
  if (result instanceof Promise) {
    throw new IllegalStateException("main must not be async: Hadoop's calls wait for their result by themselves");
  }
  if (typeof result === 'number') throw new ProgramExit(result);
}

function statusOf(work: () => void): number {
  try {
    work();
    return 0;
  } catch (thrown) {
    if (thrown instanceof ProgramExit) return thrown.status;
    printError(`Exception in thread "main" ${describeThrown(thrown)}`);
    return 1;
  }
}

function printError(text: string): void {
  host().print(2, toBytes(text));
}
