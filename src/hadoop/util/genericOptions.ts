// The syntax of the options that every Hadoop command accepts before its own.

const NAMES = ['conf', 'D', 'fs', 'jt', 'files', 'libjars', 'archives', 'tokenCacheFile'] as const;
export type OptionName = (typeof NAMES)[number];

export const GENERIC_USAGE = `Generic options supported are:
-conf <configuration file>        read settings from an XML file
-D <property=value>               set one property
-fs <file:///|hdfs://namenode:port> choose the default file system
-jt <local|resourcemanager:port>  choose where jobs run
-files <file1,...>                copy files into each task's working directory
-libjars <jar1,...>               add jars to the class path of the driver and the tasks
-archives <archive1,...>          unpack archives into each task's working directory

The general command line syntax is:
command [genericOptions] [commandOptions]
`;

export interface GenericOptions {
  readonly values: ReadonlyMap<OptionName, string[]>;
  readonly remaining: string[];
  /** The option whose value is missing, if any. */
  readonly incomplete?: OptionName;
}

const optionNamed = (word: string): OptionName | undefined =>
  NAMES.find((name) => word.replace(/^--?/, '-') === `-${name}`);

/** Makes two words of `-fs=URI` and `-Dname=value`. Hadoop does so even among the tool's own arguments. */
function separateValues(args: readonly string[]): string[] {
  const stop = args.findIndex(
    (word) => word === '--' || (/^-./.test(word) && separated(word).length === 1 && !optionNamed(word)),
  );
  return args.flatMap((word, index) => (stop >= 0 && index >= stop ? word : separated(word)));
}

function separated(word: string): string[] {
  const [, option, value] = /^(-[^=]+)=(.*)$/s.exec(word) ?? [];
  if (option && optionNamed(option)) return [option, value];
  return /^-D./s.test(word) ? ['-D', word.slice(2)] : [word];
}

/** Stops at the first word that is no generic option. */
export function parseGenericOptions(args: readonly string[]): GenericOptions {
  const words = separateValues(args);
  const values = new Map<OptionName, string[]>();
  for (let name; (name = optionNamed(words[0] ?? ''));) {
    const [, value] = words.splice(0, 2);
    if (value === undefined || optionNamed(value)) return { values: new Map(), remaining: [], incomplete: name };
    values.set(name, [...(values.get(name) ?? []), value.replace(/^"([^"]*)"$/, '$1')]);
  }
  if (words[0] === '-') words.shift();
  if (words.includes('--')) words.splice(words.indexOf('--'), 1);
  return { values, remaining: words };
}
