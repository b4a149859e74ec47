import { LOGIN_USER, ROOT } from '../../../disk/Accounts.ts';
import { DAEMON_CLASSES, type DaemonName } from '../../../cluster/daemons/Daemons.ts';
import type { Lab } from '../../Lab.ts';
import { alignRows } from '../toolkit/columns.ts';
import { allOperands, tool } from '../toolkit/tool.ts';

export const ps = tool({
  name: 'ps',
  usage: '',
  summary: "List Hadoop's daemons with their process ids. Options change nothing.",
  rewrite: () => [],
  run(call) {
    const rows = call.lab.daemons
      .processes()
      .map(({ pid, kind }) => [LOGIN_USER, String(pid), `java -Dproc_${kind} ${DAEMON_CLASSES[kind]}`]);
    for (const line of alignRows([['UID', 'PID', 'CMD'], ...rows], '  ', [1])) call.say(line);
  },
});

export const kill = tool({
  name: 'kill',
  usage: '[-SIGNAL] PID...',
  summary: 'End a daemon, by the process id that jps shows.',
  rewrite: allOperands,
  async run(call) {
    const { lab, process } = call;
    const [first] = call.expectOperands(1);
    for (const pid of call.operands.slice(first === '-s' ? 2 : Number(first.startsWith('-')))) {
      const daemon = daemonWith(lab, Number(pid));
      if (!daemon) await call.fail(`(${pid}) - No such process`);
      else if (process.user !== LOGIN_USER && process.user !== ROOT)
        await call.fail(`(${pid}) - Operation not permitted`);
      else if (first !== '-0') lab.daemons.stop(daemon);
    }
  },
});

function daemonWith({ daemons }: Lab, pid: number): DaemonName | undefined {
  const kind = daemons.processes().find((process) => process.pid === pid)?.kind;
  if (kind !== 'datanode') return kind;
  const names = daemons.hdfs.dataNodes().map((_, index): DaemonName => `datanode${index + 1}`);
  return names.find((name) => daemons.pidOf(name) === pid);
}
