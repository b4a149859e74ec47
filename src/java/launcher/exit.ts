import { perProgram, ProgramExit } from '../../platform/program.ts';

interface Ending {
  readonly hooks: (() => void)[];
  /** Of the first `System.exit`. It counts even if TypeScript code has caught the exit and gone on. */
  status?: number;
}

export const ending = perProgram((): Ending => ({ hooks: [] }));

/** Runs `hook` when the program ends, unless it is killed. */
export function atExit(hook: () => void): void {
  ending().hooks.push(hook);
}

export function exit(status: number): never {
  throw new ProgramExit((ending().status ??= status & 0xff));
}
