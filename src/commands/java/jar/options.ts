import { ToolFailure } from '../Tool.ts';

/** A file to pack, or the name of an entry to list or unpack. */
export interface Operand {
  readonly path: string;
  /** From `-C`. */
  readonly folder?: string;
}

export interface JarOptions {
  readonly mode: (typeof MODES)[number];
  readonly file?: string;
  readonly manifest?: string;
  readonly mainClass?: string;
  readonly isVerbose: boolean;
  readonly compresses: boolean;
  readonly omitsManifest: boolean;
  readonly operands: Operand[];
}

const LONG_OPTIONS = new Map([
  ['--create', 'c'],
  ['--update', 'u'],
  ['--list', 't'],
  ['--extract', 'x'],
  ['--file', 'f'],
  ['--manifest', 'm'],
  ['--main-class', 'e'],
  ['--verbose', 'v'],
  ['--no-compress', '0'],
  ['--no-manifest', 'M'],
]);
const LETTERS = [...LONG_OPTIONS.values()];
const MODES = ['c', 'u', 't', 'x'] as const;
const TAKES_VALUE = ['f', 'm', 'e'];

const misuse = (problem: string): ToolFailure => new ToolFailure(`${problem}\nTry \`jar --help' for more information.`);
const incomplete = (): ToolFailure => misuse('Usage: jar [OPTION...] [ [--release VERSION] [-C dir] files] ...');

export function parseOptions(commandLine: readonly string[]): JarOptions {
  const args = [...commandLine];
  if (args.length === 0) throw incomplete();
  const given = new Map<string, string | undefined>();
  // The first argument holds options even without a dash.
  do takeOptions(args, given);
  while (args[0]?.startsWith('-') && args[0] !== '-C');

  const [mode, rival] = MODES.filter((letter) => given.has(letter));
  if (rival) throw misuse("You may not specify more than one '-cuxtid' options");
  if (!mode) throw misuse('One of options -{ctxuid} or --validate must be specified.');
  const operands = operandsOf(args);
  if (operands.length === 0 && !given.has('m') && !(mode === 'u' && given.has('e'))) {
    if (mode === 'c') throw misuse("'c' flag requires manifest or input files to be specified!");
    if (mode === 'u') throw misuse("'u' flag requires manifest, 'e' flag or input files to be specified!");
  }
  return {
    mode,
    file: given.get('f'),
    manifest: given.get('m'),
    mainClass: given.get('e'),
    isVerbose: given.has('v'),
    compresses: !given.has('0'),
    omitsManifest: given.has('M'),
    operands,
  };
}

function takeOptions(args: string[], given: Map<string, string | undefined>): void {
  const arg = args.shift()!;
  const [, long, attached] = /^(--[^=]*)(?:=(.*))?$/s.exec(arg) ?? [];
  if (long && !LONG_OPTIONS.has(long)) throw misuse(`unrecognized option : ${arg}`);
  for (const letter of long ? LONG_OPTIONS.get(long)! : arg.replace(/^-/, '')) {
    if (!LETTERS.includes(letter)) throw misuse(`Illegal option: ${letter}`);
    const takesValue = TAKES_VALUE.includes(letter);
    if (takesValue && attached === undefined && args.length === 0) throw incomplete();
    given.set(letter, takesValue ? (attached ?? args.shift()) : undefined);
  }
}

function operandsOf(args: string[]): Operand[] {
  const operands: Operand[] = [];
  for (let arg = args.shift(); arg !== undefined; arg = args.shift()) {
    if (arg === '-C' && args.length < 2) throw misuse('Error parsing file arguments');
    operands.push(arg === '-C' ? { folder: args.shift(), path: args.shift()! } : { path: arg });
  }
  return operands;
}

export const twoMainClasses = (): ToolFailure =>
  misuse("'e' flag and manifest with the 'Main-Class' attribute cannot be specified \ntogether!");
