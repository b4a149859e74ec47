import { DiskError } from '../../../disk/DiskService.ts';
import type { Process } from '../../../shell/Process.ts';
import { BadExpression } from '../../../shell/text/regularExpressions.ts';
import type { Command } from '../../Command.ts';
import type { Lab } from '../../Lab.ts';
import { Call } from './Call.ts';
import { Failure, Misuse } from './failures.ts';
import { type OptionHelp, Options, optionsByName } from './Options.ts';

export interface Tool {
  readonly name: string;
  /** The name before its messages, where that is another. */
  readonly speaksAs?: string;
  /** What follows the name in the usage line. */
  readonly usage: string;
  readonly summary: string;
  readonly options?: OptionHelp;
  /** The first operand ends the options, since the rest are another command's. */
  readonly runsCommand?: boolean;
  /** The exit status after trouble, where it is not 1. */
  readonly failureStatus?: number;
  /** Turns old spellings, such as `head -5`, into regular options. */
  rewrite?(args: readonly string[]): readonly string[];
  /** Without a result, the status says whether `call.fail` was used. */
  run(call: Call): Promise<number | void> | number | void;
}

/** Gives a tool what all of GNU's share: option parsing, `--help`, and the form of error messages. */
export function tool(definition: Tool): Command {
  return {
    name: definition.name,
    run(started, lab) {
      const process = { ...started, name: definition.speaksAs ?? definition.name };
      return runTool(definition, process, lab).catch((error: unknown) => report(definition, process, error));
    },
    complete: ({ args }) =>
      args.at(-1)?.startsWith('-') ? [...optionsByName(definition.options ?? {}).keys()] : undefined,
  };
}

async function runTool(definition: Tool, process: Process, lab: Lab): Promise<number> {
  const asksForHelp = process.args.join() === '--help';
  const args = asksForHelp ? process.args : (definition.rewrite?.(process.args) ?? process.args);
  const options = new Options(definition.options ?? {}, args, definition.runsCommand ?? false);
  const call = new Call(process, lab, options, definition.failureStatus ?? 1);
  try {
    if (!options.has('--help')) return (await definition.run(call)) ?? call.status;
    call.say(helpOf(definition));
    return 0;
  } finally {
    if (!process.signal.aborted) await call.flush();
  }
}

async function report({ failureStatus = 1 }: Tool, { name, stderr }: Process, error: unknown): Promise<number> {
  if (!(error instanceof Failure || error instanceof DiskError || error instanceof BadExpression)) throw error;
  const pointer = error instanceof Misuse ? `Try '${name} --help' for more information.\n` : '';
  await stderr.write(`${name}: ${error.message}\n${pointer}`);
  return (error instanceof Failure ? error.status : undefined) ?? failureStatus;
}

function helpOf({ name, usage, summary, options = {} }: Tool): string {
  const width = Math.max(...Object.keys(options).map((spelling) => spelling.length));
  const described = Object.entries(options).filter(([, meaning]) => meaning);
  const rows = described.map(([spelling, meaning]) => `  ${spelling.padEnd(width)}  ${meaning}`);
  return [`Usage: ${name} ${usage}`.trimEnd(), summary, ...(rows.length > 0 ? ['', ...rows] : [])].join('\n');
}

/** For tools that take no options, and whose operands may begin with a hyphen. */
export const allOperands = (args: readonly string[]): string[] => ['--', ...args];
