// The ways in which a command ends other than by returning its status.

/** A mistake that the shell reports under its own name. The command fails and the next one runs. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly status = 1,
  ) {
    super(message);
  }
}

/** A mistake that abandons the whole line, or, if it is fatal, the whole script. */
export class ExpansionError extends Error {
  constructor(
    message: string,
    readonly fatal = false,
  ) {
    super(message);
  }
}

export class ShellExit {
  constructor(readonly status: number) {}
}

export class FunctionReturn {
  constructor(readonly status: number) {}
}

export class LoopJump {
  constructor(
    readonly kind: 'break' | 'continue',
    readonly levels: number,
  ) {}
}

export const MISUSE = 2;
export const NOT_RUNNABLE = 126;
export const NOT_FOUND = 127;
export const INTERRUPTED = 130;
export const BROKEN_PIPE = 141;
export const TERMINATED = 143;
