import type { SafeModeAction } from '../../../hdfs/operations/cluster.ts';
import { IOException } from '../../../java/library/io/exceptions.ts';
import { readLocalFile } from '../../../java/library/io/localFiles.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { toText } from '../../../platform/bytes.ts';
import { system } from '../../../platform/program.ts';
import { Path } from '../../fs/Path.ts';
import { firstLineOf } from '../../fs/shell/Invocation.ts';
import { RemoteException } from '../../ipc/RemoteException.ts';
import { Tool } from '../../util/Tool.ts';
import { ToolRunner } from '../../util/ToolRunner.ts';
import { TraditionalBinaryPrefix } from '../../util/TraditionalBinaryPrefix.ts';
import { SnapshotException } from '../protocol/exceptions.ts';
import { FAILURE, HdfsTool } from './HdfsTool.ts';
import { ADMIN_MANUAL, type AdminCommandName } from './manual.ts';
import { quotaCommand } from './quotas.ts';
import { printTopology, report } from './report.ts';

interface AdminCommand {
  /** The number of words that must follow, if it is fixed. */
  readonly words?: number;
  /** Whether Hadoop prints all of a refusal, and not just its first line. */
  readonly isWordy?: boolean;
  /** Returns the exit status, if that is not 0. */
  run(tool: HdfsTool, args: string[]): number | void;
}

const SAFE_MODE_POLL_MILLISECONDS = 1000;
const SAFE_MODE_ACTIONS = new Map<string, SafeModeAction>([
  ['enter', 'enter'],
  ['leave', 'leave'],
  ['get', 'get'],
  ['wait', 'get'],
  ['forceexit', 'force_exit'],
]);

/** Hadoop has these too. */
const LACKING =
  /^-(rollEdits|restoreFailedStorage|rollingUpgrade|upgrade|refresh\w*|reconfig|getVolumeReport|deleteBlockPool|getBalancerBandwidth|fetchImage|provisionSnapshotTrash|shutdownDatanode|evictWriters|getDatanodeInfo|metasave|triggerBlockReport)$/;

const COMMANDS: Record<AdminCommandName, AdminCommand> = {
  report: { run: report },
  safemode: { words: 1, run: safemode },
  saveNamespace: {
    isWordy: true,
    run(tool) {
      tool.nameNode().saveNamespace();
      tool.out.println('Save namespace successful');
    },
  },
  refreshNodes: { words: 0, run: refreshNodes },
  setQuota: { run: quotaCommand('setQuota') },
  clrQuota: { run: quotaCommand('clrQuota') },
  setSpaceQuota: { run: quotaCommand('setSpaceQuota') },
  clrSpaceQuota: { run: quotaCommand('clrSpaceQuota') },
  finalizeUpgrade: { words: 0, run: (tool) => acknowledge(tool, 'finalizeUpgrade', 'Finalize upgrade successful') },
  refreshUserToGroupsMappings: {
    words: 0,
    run: (tool) => acknowledge(tool, 'refreshUserToGroupsMappings', 'Refresh user to groups mapping successful'),
  },
  setBalancerBandwidth: {
    words: 1,
    run: (tool, [size]) =>
      acknowledge(
        tool,
        'setBalancerBandwidth',
        `Balancer bandwidth is set to ${TraditionalBinaryPrefix.string2long(size)}`,
      ),
  },
  printTopology: { words: 0, run: printTopology },
  allowSnapshot: {
    words: 1,
    isWordy: true,
    run(tool, [name]) {
      tool.hdfs(new Path(name)).allowSnapshot(new Path(name));
      tool.out.println(`Allowing snapshot on ${name} succeeded`);
    },
  },
  disallowSnapshot: {
    words: 1,
    isWordy: true,
    run(tool, [name]) {
      tool.hdfs(new Path(name)).disallowSnapshot(new Path(name));
      tool.out.println(`Disallowing snapshot on ${name} succeeded`);
    },
  },
  listOpenFiles: { run: listOpenFiles },
  help: {
    run({ out }, [word]) {
      const names = NAMES.filter((name) => name === word);
      for (const name of names.length > 0 ? names : NAMES)
        out.println(`${synopsisOf(name)}:\n\t${ADMIN_MANUAL[name].help}\n`);
    },
  },
};

const NAMES = Object.keys(COMMANDS) as AdminCommandName[];

const synopsisOf = (name: AdminCommandName): string => `-${name} ${ADMIN_MANUAL[name].usage}`.trimEnd();

const usageOf = (name: AdminCommandName): string => `Usage: hdfs dfsadmin [${synopsisOf(name)}]`;

/** `hdfs dfsadmin`. */
export class DFSAdmin extends HdfsTool {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.tools.DFSAdmin', [Tool]);
  }

  run([word, ...args]: string[]): number {
    const name = NAMES.find((each) => `-${each}` === word);
    if (!name) return this.#refuse(word);
    const command = COMMANDS[name];
    try {
      if (args.length === (command.words ?? args.length)) return command.run(this, args) ?? 0;
      this.err.println(usageOf(name));
    } catch (error) {
      if (error instanceof IllegalArgumentException)
        this.err.println(`${name}: ${error.getMessage()}\n${usageOf(name)}`);
      else if (error instanceof IOException) {
        const isWhole = command.isWordy && !(error instanceof SnapshotException || error instanceof RemoteException);
        this.err.println(`${name}: ${isWhole ? error.getMessage() : firstLineOf(error)}`);
      } else throw error;
    }
    return FAILURE;
  }

  #refuse(word: string | undefined): number {
    if (word !== undefined) {
      // Hadoop drops the first character, whether or not it is a dash.
      this.err.println(
        `${word.slice(1)}: ${LACKING.test(word) ? 'This lab does not have this command' : 'Unknown command'}`,
      );
    }
    this.err.println('Usage: hdfs dfsadmin\nNote: Administrative commands can only be run as the HDFS superuser.');
    this.err.println(`${NAMES.map((name) => `\t[${synopsisOf(name)}]`).join('\n')}\n`);
    ToolRunner.printGenericCommandUsage(this.err);
    return FAILURE;
  }
}

/** For a command that has nothing to change in this lab. */
function acknowledge(tool: HdfsTool, operation: string, answer: string): void {
  tool.nameNode().checkSuperuser(operation);
  tool.out.println(answer);
}

function safemode(tool: HdfsTool, [word]: string[]): void {
  const action = SAFE_MODE_ACTIONS.get(word.toLowerCase());
  if (!action) return tool.err.println(usageOf('safemode'));
  const waits = word.toLowerCase() === 'wait';
  while (waits && tool.nameNode().safeMode('get')) system.sleep(SAFE_MODE_POLL_MILLISECONDS);
  tool.out.println(`Safe mode is ${tool.nameNode().safeMode(action) ? 'ON' : 'OFF'}`);
}

function refreshNodes(tool: HdfsTool): void {
  const path = tool.getConf().getTrimmed('dfs.hosts.exclude');
  const bytes = path ? readLocalFile(path) : new Uint8Array(0);
  if (!bytes) throw new IOException(`${path} (No such file or directory)`);
  tool.nameNode().excludeNodes(toText(bytes).replaceAll(/#.*/g, '').split(/\s+/));
  tool.out.println('Refresh nodes successful');
}

function listOpenFiles(tool: HdfsTool, args: string[]): void {
  const prefix = args.includes('-path') ? args[args.indexOf('-path') + 1] : '/';
  const printRow = (...cells: string[]): void =>
    tool.out.println(`${cells[0].padEnd(20)}\t${cells[1].padEnd(20)}\t${cells[2]}`);
  printRow('Client Host', 'Client Name', 'Open File Path');
  for (const { client, path } of tool.nameNode().listOpenFiles())
    if (path.startsWith(prefix)) printRow('127.0.0.1', client, path);
}
