// What `hadoop`, `hdfs`, `yarn` and `mapred` have in common: each hands its first word to a table of subcommands.
import type { DaemonKind } from '../../cluster/daemons/Daemons.ts';
import { HADOOP_HOME } from '../../disk/Disk.ts';
import { HADOOP_VERSION } from '../../hadoop/util/VersionInfo.ts';
import type { Process } from '../../shell/Process.ts';
import type { Command } from '../Command.ts';
import type { Lab } from '../Lab.ts';
import { controlDaemon } from './daemonControl.ts';
import { hadoopClassPath, launchWithHadoop } from './launchWithHadoop.ts';

export interface Subcommand {
  /** One line for the list of subcommands. Old spellings have none. */
  readonly summary?: string;
  /** `process.args` holds what follows the subcommand's name. */
  run(process: Process, lab: Lab): Promise<number>;
  complete?(this: void, process: Process, lab: Lab): string[] | undefined;
  /** Set if `--daemon` applies. */
  readonly daemon?: DaemonKind;
}

export type Subcommands = Readonly<Record<string, Subcommand>>;

const OPTIONS = ['--config', '--daemon', '--help'];
const DAEMON_ACTIONS = ['start', 'stop', 'status'];

/** A subcommand that is a main class. */
export const mainClass = (name: string, summary: string, complete?: Subcommand['complete']): Subcommand => ({
  summary,
  complete,
  run: (process, lab) => launchWithHadoop(process, lab, name, process.args),
});

/** A subcommand that starts a daemon. Without `--daemon` Hadoop would keep the terminal; here it is given back. */
export const daemon = (kind: DaemonKind, summary: string): Subcommand => ({
  summary,
  daemon: kind,
  run: (process, lab) => controlDaemon(process, lab, 'start', kind),
});

/** A subcommand that has moved to another script, and says so. */
export const movedTo = (script: string, name: string, complete?: Subcommand['complete']): Subcommand => ({
  complete,
  async run(process) {
    await process.stderr.write(
      `WARNING: Use of this script to execute ${name} is deprecated.\n` +
        `WARNING: Attempting to execute replacement "${script} ${name}" instead.\n\n`,
    );
    return process.spawn([`${HADOOP_HOME}/bin/${script}`, name, ...process.args]);
  },
});

/** Subcommands that Hadoop has and the lab does not. */
export function lacking(...names: string[]): Subcommands {
  const refusal = (name: string): Subcommand => ({
    async run({ stderr }) {
      await stderr.write(`ERROR: ${name} is a part of Hadoop that this lab does not have.\n`);
      return 1;
    },
  });
  return Object.fromEntries(names.map((name) => [name, refusal(name)]));
}

const COMMON: Subcommands = {
  classpath: {
    summary: 'print the class path for compiling and running against Hadoop',
    async run(process) {
      const expand = (entry: string): string[] => {
        const folder = entry.slice(0, -1);
        if (!entry.endsWith('/*') || !process.args.includes('--glob')) return [entry];
        const files = process.files.isDirectory(folder) ? process.files.list(folder) : [];
        return files.filter(({ name }) => name.endsWith('.jar')).map(({ name }) => folder + name);
      };
      await process.stdout.write(`${hadoopClassPath(process).flatMap(expand).join(':')}\n`);
      return 0;
    },
  },
  version: {
    summary: 'print the version',
    async run({ stdout }) {
      await stdout.write(
        `Hadoop ${HADOOP_VERSION}\nThis is Howdah, a lab that behaves like that release of Apache Hadoop.\n`,
      );
      return 0;
    },
  },
};

/** Makes one of Hadoop's scripts. Each also has `classpath` and `version`, and runs a class that is named instead. */
export function script(name: string, own: Subcommands): Command {
  const subcommands = new Map(Object.entries({ ...own, ...COMMON }));
  const listed = [...subcommands]
    .filter(([, { summary }]) => summary)
    .sort(([left], [right]) => (left < right ? -1 : 1));
  const usage = [
    `Usage: ${name} [OPTIONS] SUBCOMMAND [SUBCOMMAND OPTIONS]`,
    ` or    ${name} [OPTIONS] CLASSNAME [CLASSNAME OPTIONS]\n`,
    'Options:',
    '  --config FOLDER              read the settings from another folder',
    '  --daemon start|stop|status   control the daemon that the subcommand names\n',
    'Subcommands:',
    ...listed.map(([word, { summary }]) => `  ${word.padEnd(20)} ${summary}`),
    '',
  ].join('\n');

  return {
    name,
    async run(original, lab) {
      const { process, word, action } = takeOptions(original);
      const subcommand = subcommands.get(word ?? '');
      if (word === undefined || /^(-h|-?-?help|-\?)$/.test(word)) {
        await process.stdout.write(usage);
        return word === undefined ? 1 : 0;
      }
      if (action !== undefined && !DAEMON_ACTIONS.includes(action)) {
        await process.stderr.write(`ERROR: --daemon must be followed by either "start", "stop", or "status".\n`);
        return 1;
      }
      if (action && subcommand?.daemon) return controlDaemon(process, lab, action, subcommand.daemon);
      if (subcommand) return subcommand.run(process, lab);
      if (/^[A-Z]|\./.test(word)) return launchWithHadoop(process, lab, word, process.args);
      await process.stderr.write(`ERROR: ${word} is not COMMAND nor fully qualified CLASSNAME.\n`);
      await process.stdout.write(usage);
      return 1;
    },
    complete(original, lab) {
      const { process, word, action } = takeOptions(original);
      if (word !== undefined && process.args.length > 0) return subcommands.get(word)?.complete?.(process, lab);
      const offered = listed.filter(([, each]) => action === undefined || each.daemon).map(([each]) => each);
      if (word === undefined && action !== undefined) return startingWith(action, DAEMON_ACTIONS);
      return word === undefined ? undefined : startingWith(word, word.startsWith('-') ? OPTIONS : offered);
    },
  };
}

export const startingWith = (typed: string, candidates: readonly string[]): string[] =>
  candidates.filter((candidate) => candidate.startsWith(typed));

function takeOptions(process: Process): { process: Process; word?: string; action?: string } {
  const args = [...process.args];
  const options = new Map<string, string>();
  while (args.length > 1 && ['--config', '--daemon', '--loglevel'].includes(args[0]))
    options.set(args.shift()!, args.shift()!);
  const folder = options.get('--config');
  const environment = folder ? { ...process.environment, HADOOP_CONF_DIR: folder } : process.environment;
  const word = args.shift();
  return { process: { ...process, args, environment }, word, action: options.get('--daemon') };
}
