import type { Builtin } from './Builtin.ts';
import { breakLoop, continueLoop, evaluate, exec, exit, returnFromCall, source, trap } from './control.ts';
import { cd, dirs, popd, pushd, pwd, umask } from './directories.ts';
import { getopts } from './getopts.ts';
import { help, history } from './help.ts';
import { foreground, jobs, kill, wait } from './jobs.ts';
import { alias, command, type, unalias } from './names.ts';
import { set, shift, shopt } from './options.ts';
import { echo, printf } from './printing.ts';
import { mapfile, read } from './read.ts';
import { bracket, test } from './test.ts';
import { declare, exportVariables, letExpressions, local, readonly, unset } from './variables.ts';

const succeed = (): number => 0;

let table: ReadonlyMap<string, Builtin> | undefined;

/** Made on first use: builtins run commands and commands run builtins, so either module may load first. */
export function builtins(): ReadonlyMap<string, Builtin> {
  return (table ??= new Map(
    Object.entries<Builtin>({
      '.': source,
      ':': succeed,
      '[': bracket,
      alias,
      break: breakLoop,
      builtin: command,
      cd,
      command,
      continue: continueLoop,
      declare,
      dirs,
      // Nothing hangs up on a job here, so there is nothing to shield it from.
      disown: succeed,
      echo,
      eval: evaluate,
      exec,
      exit,
      export: exportVariables,
      false: () => 1,
      fg: foreground,
      getopts,
      // No look-up is remembered, so there is nothing to forget.
      hash: succeed,
      help,
      history,
      jobs,
      kill,
      let: letExpressions,
      local,
      logout: exit,
      mapfile,
      popd,
      printf,
      pushd,
      pwd,
      read,
      readarray: mapfile,
      readonly,
      return: returnFromCall,
      set,
      shift,
      shopt,
      source,
      test,
      trap,
      true: succeed,
      type,
      typeset: declare,
      umask,
      unalias,
      unset,
      wait,
    }),
  ));
}
