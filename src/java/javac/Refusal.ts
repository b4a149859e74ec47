/** javac's exit statuses. */
export const Status = { OK: 0, ERRORS: 1, COMMAND_LINE: 2, SYSTEM: 3 };

/** javac stops before it compiles anything. The message is all that it prints. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status = Status.COMMAND_LINE,
  ) {
    super(message);
  }
}

export const USAGE_LINE = 'Usage: javac <options> <source files>';

export const misuse = (problem: string): Refusal =>
  new Refusal(`error: ${problem}\n${USAGE_LINE}\nuse --help for a list of possible options`);
