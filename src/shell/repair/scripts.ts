// Explanations for a script that is run by its name.
import { nameOf } from '../../disk/paths.ts';
import type { Interpreter } from '../execution/Interpreter.ts';

export function noteFirstLine({ caller }: Interpreter, path: string, firstLine: string): void {
  const name = nameOf(path);
  if (name.endsWith('.py') && !firstLine.startsWith('#!')) {
    const message = `${name} was run by the shell, not by Python. Make its very first line #!/usr/bin/env python3, or run it as: python3 ${name}`;
    caller.note({ id: 'script-without-interpreter', kind: 'mistake', message });
  } else if (/^#!.*python.*\r$/.test(firstLine)) {
    const message = `${name} has Windows line ends (CRLF), with which a real machine cannot follow its #! line. It ran all the same; dos2unix converts it.`;
    caller.note({ id: 'crlf-script', kind: 'tip', message });
  }
}
