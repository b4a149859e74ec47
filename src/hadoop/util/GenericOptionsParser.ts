import { addToClassPath } from '../../java/launcher/classPath.ts';
import { FileNotFoundException } from '../../java/library/io/exceptions.ts';
import type { PrintStream } from '../../java/library/io/PrintStream.ts';
import { standardStreams } from '../../java/library/io/standardStreams.ts';
import { IllegalArgumentException } from '../../java/library/lang/exceptions.ts';
import { URISyntaxException } from '../../java/library/net/exceptions.ts';
import { URI } from '../../java/library/net/URI.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { Configuration } from '../conf/Configuration.ts';
import { FileSystem } from '../fs/FileSystem.ts';
import { Path } from '../fs/Path.ts';
import { GENERIC_USAGE, type GenericOptions, parseGenericOptions } from './genericOptions.ts';
import { logOf } from './log.ts';

const log = logOf('org.apache.hadoop.util.GenericOptionsParser');

const LIST_SETTINGS = [
  ['libjars', 'tmpjars'],
  ['files', 'tmpfiles'],
  ['archives', 'tmparchives'],
] as const;

/** Applies `-conf`, `-D`, `-fs`, `-jt`, `-files`, `-libjars` and `-archives` to a configuration. They must come first. */
export class GenericOptionsParser {
  static {
    defineClass(this, 'org.apache.hadoop.util.GenericOptionsParser');
  }

  readonly #conf: Configuration;
  readonly #options: GenericOptions;

  constructor(...given: [args: string[]] | [conf: Configuration, args: string[]]) {
    const [conf, args] = given.length === 1 ? [new Configuration(), given[0]] : given;
    this.#conf = conf;
    this.#options = parseGenericOptions(args ?? []);
    if (this.#options.incomplete) {
      log.warn(`options parsing failed: Missing argument for option: ${this.#options.incomplete}`);
      standardStreams().out.print(GENERIC_USAGE);
    } else {
      apply(this.#options, conf);
    }
  }

  static printGenericCommandUsage(out: PrintStream): void {
    out.println(GENERIC_USAGE);
  }

  /** The arguments after the generic options. */
  getRemainingArgs(): string[] {
    return [...this.#options.remaining];
  }

  getConfiguration(): Configuration {
    return this.#conf;
  }

  isParseSuccessful(): boolean {
    return !this.#options.incomplete;
  }
}

function apply({ values }: GenericOptions, conf: Configuration): void {
  const [fileSystem] = values.get('fs') ?? [];
  if (fileSystem !== undefined) FileSystem.setDefaultUri(conf, fileSystem);
  const [tracker] = values.get('jt') ?? [];
  if (tracker?.toLowerCase() === 'local') conf.set('mapreduce.framework.name', tracker);
  if (tracker !== undefined) conf.set('yarn.resourcemanager.address', tracker, 'from -jt command line option');
  for (const file of values.get('conf') ?? []) conf.addResource(new Path(file));
  for (const [, name, value] of (values.get('D') ?? []).map((text) => /^([^=]*)=(.*)$/s.exec(text) ?? [])) {
    if (name !== undefined) conf.set(name, value, 'from command line');
  }
  for (const [option, setting] of LIST_SETTINGS) {
    const [list] = values.get(option) ?? [];
    if (list === undefined) continue;
    const files = list
      .replace(/,+$/, '')
      .split(',')
      .flatMap((name) => locate(name, conf, option === 'libjars'));
    conf.set(setting, files.join(','), `from -${option} command line option`);
    if (option !== 'libjars') continue;
    for (const uri of files.map((file) => file.toUri())) if (uri.getScheme() === 'file') addToClassPath(uri.getPath()!);
  }
  conf.setBoolean('mapreduce.client.genericoptionsparser.used', true);
}

/** A name without a scheme is local. The result keeps any `#link`. */
function locate(name: string, conf: Configuration, allowsWildcard: boolean): Path[] {
  if (name === '') throw new IllegalArgumentException("File name can't be empty string");
  const isWildcard = allowsWildcard && /(^|\/)\*$/.test(name);
  const uri = uriOf(isWildcard ? name.slice(0, -1) || '.' : name);
  const path = new Path(uri);
  const fileSystem = uri.getScheme() === null ? FileSystem.getLocal(conf) : path.getFileSystem(conf);
  if (!fileSystem.exists(path)) throw new FileNotFoundException(`File ${path.toString()} does not exist`);
  if (!isWildcard) return [path.makeQualified(fileSystem.getUri(), fileSystem.getWorkingDirectory())];
  return fileSystem
    .listStatus(path)
    .map((status) => status.getPath())
    .filter((file) => /\.jar$/i.test(file.getName()));
}

function uriOf(name: string): URI {
  try {
    return new URI(name);
  } catch (error) {
    throw error instanceof URISyntaxException ? new IllegalArgumentException(error) : error;
  }
}
