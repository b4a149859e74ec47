import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import type { PrintStream } from '../../../java/library/io/PrintStream.ts';
import { ToolRunner } from '../../util/ToolRunner.ts';
import type { Invocation } from './Invocation.ts';
import { isSubcommand, MANUAL, SUBCOMMAND_NAMES, type SubcommandName } from './manual.ts';

const USAGE = 'Usage: hadoop fs [generic options]';
const LISTED = SUBCOMMAND_NAMES.filter((name) => MANUAL[name].usage !== '');

const synopsisOf = (name: SubcommandName): string => `-${name} ${MANUAL[name].usage}`.trimEnd();

export const usageOf = (name: SubcommandName): string => `${USAGE} ${synopsisOf(name)}`;

const helpOf = (name: SubcommandName): string => [`${synopsisOf(name)} :`, ...MANUAL[name].help].join('\n  ');

export function printAllUsage(stream: PrintStream, ...details: string[]): void {
  stream.println([USAGE, ...LISTED.map((name) => `\t[${synopsisOf(name)}]`), ...details, ''].join('\n'));
  ToolRunner.printGenericCommandUsage(stream);
}

export function usage({ args, out }: Invocation): void {
  if (args.length === 0) printAllUsage(out);
  for (const name of args) out.println(usageOf(known(name)));
}

export function help({ args, out }: Invocation): void {
  if (args.length === 0) printAllUsage(out, ...LISTED.map((name) => `\n${helpOf(name)}`));
  for (const name of args) out.println(helpOf(known(name)));
}

function known(name: string): SubcommandName {
  if (isSubcommand(name)) return name;
  throw new IllegalArgumentException(`\`${name}': Unknown command`);
}
