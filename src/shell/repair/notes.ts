import type { Interpreter } from '../execution/Interpreter.ts';

/** Tells the student what ran in place of what they pasted. */
export function noteRepair({ caller, state }: Interpreter, cleanForm: string): void {
  const place = state.script === undefined ? {} : { file: state.script, line: state.line };
  const message = `A real terminal would not take that command as written. It ran as: ${cleanForm}`;
  caller.note({ id: 'pasted-command', kind: 'tip', message, ...place });
}
