// javac's command line.
import { toText } from '../../platform/bytes.ts';
import { defaultLint } from '../compiler/diagnostics/Log.ts';
import type { GenerateOptions } from '../compiler/generate/Nest.ts';
import { argumentsIn } from './argumentFiles.ts';
import { readFile, statusOf } from './files.ts';
import { misuse, Refusal, Status } from './Refusal.ts';

/** The options that take a value, each with all its spellings. */
const VALUE_OPTIONS = {
  classPath: ['-cp', '-classpath', '--class-path'],
  sourcePath: ['-sourcepath', '--source-path'],
  output: ['-d'],
  encoding: ['-encoding'],
  release: ['--release'],
  source: ['-source', '--source'],
  target: ['-target', '--target'],
  // Accepted for the sake of copied build lines: the lab has one JDK, and runs no annotation processors.
  ignored: ['-bootclasspath', '--boot-class-path', '--system', '-processorpath', '-s', '-Xmaxerrs', '-Xmaxwarns'],
};

const IGNORED_FLAG = /^(-J.+|-O|-verbose|-proc:none|-implicit:class|-Xdiags:(compact|verbose)|-XD.+)$/;

// oxfmt-ignore
const LINT_KEYS = [
  'auxiliaryclass', 'cast', 'classfile', 'dep-ann', 'deprecation', 'divzero', 'empty', 'exports', 'fallthrough',
  'finally', 'missing-explicit-ctor', 'module', 'opens', 'options', 'overloads', 'overrides', 'path', 'preview',
  'processing', 'rawtypes', 'removal', 'requires-automatic', 'requires-transitive-automatic', 'serial', 'static',
  'strictfp', 'synchronization', 'text-blocks', 'try', 'unchecked', 'varargs',
];

type ValueOption = keyof typeof VALUE_OPTIONS;

export interface Options extends Partial<Record<ValueOption, string>> {
  readonly files: string[];
  /** Arguments that look like class names. */
  readonly classNames: string[];
  readonly lint: Set<string>;
  debug?: GenerateOptions['debug'];
  parameterNames?: boolean;
  warningsAreErrors?: boolean;
  showsHelp?: boolean;
  showsVersion?: boolean;
}

export function parseOptions(commandLine: readonly string[]): Options {
  const args = commandLine.flatMap(expandArgumentFile);
  const options: Options = { files: [], classNames: [], lint: new Set([...defaultLint, 'options']) };
  for (let arg = args.shift(); arg !== undefined; arg = args.shift()) {
    const [, spelling = arg, attached] = /^(--[\w-]+)=(.*)$/s.exec(arg) ?? [];
    const name = (Object.keys(VALUE_OPTIONS) as ValueOption[]).find((key) => VALUE_OPTIONS[key].includes(spelling));
    if (name) {
      options[name] = attached ?? args.shift();
      if (options[name] === undefined) throw misuse(`${arg} requires an argument`);
    } else if (!applyFlag(options, arg)) {
      addOperand(options, arg);
    }
  }
  return options;
}

function expandArgumentFile(arg: string): string[] {
  if (!/^@[^@]/.test(arg)) return [arg];
  const path = arg.slice(1);
  if (!statusOf(path)) throw new Refusal(`error: file not found: ${path}`, Status.SYSTEM);
  return argumentsIn(toText(readFile(path)));
}

function applyFlag(options: Options, flag: string): boolean {
  if (/^-g(:none|:(source|lines|vars)(,(source|lines|vars))*)?$/.test(flag)) {
    options.debug = new Set(
      (['source', 'lines', 'vars'] as const).filter((part) => flag === '-g' || flag.includes(part)),
    );
  } else if (/^-Xlint(:|$)/.test(flag))
    return (flag.split(':')[1] ?? 'all').split(',').every((key) => applyLint(options, key));
  else if (flag === '-nowarn') applyLint(options, 'none');
  else if (flag === '-deprecation') applyLint(options, 'deprecation');
  else if (flag === '-parameters') options.parameterNames = true;
  else if (flag === '-Werror') options.warningsAreErrors = true;
  else if (/^(--?help|-\?)$/.test(flag)) options.showsHelp = true;
  else if (/^--?version$/.test(flag)) options.showsVersion = true;
  else return IGNORED_FLAG.test(flag);
  return true;
}

/** Returns false for an unknown key. */
function applyLint({ lint }: Options, key: string): boolean {
  if (key === 'all') for (const known of LINT_KEYS) lint.add(known);
  else if (key === 'none') lint.clear();
  else if (LINT_KEYS.includes(key)) lint.add(key);
  else if (key.startsWith('-') && LINT_KEYS.includes(key.slice(1))) lint.delete(key.slice(1));
  else return false;
  return true;
}

function addOperand(options: Options, arg: string): void {
  if (arg.endsWith('.java')) {
    const kind = statusOf(arg)?.kind;
    if (kind !== 'file') throw misuse(`${kind ? 'not a file' : 'file not found'}: ${arg}`);
    options.files.push(arg);
  } else if (/^[\p{L}_$][\p{L}\d_$]*(\.(?!class$)[\p{L}_$][\p{L}\d_$]*)*$/u.test(arg)) {
    options.classNames.push(arg);
  } else {
    throw misuse(`invalid flag: ${arg}`);
  }
}
