import { DAEMON_CLASSES } from '../../cluster/daemons/Daemons.ts';
import { PYTHON } from '../../python/protocol.ts';
import type { Command } from '../Command.ts';

export const jps: Command = {
  name: 'jps',
  async run({ args, stdout }, { daemons, programs }) {
    const firstPid = daemons.nextPid();
    const jvms = programs.running().filter(({ mainClass }) => mainClass !== PYTHON);
    const others = [...jvms.map(({ mainClass }) => mainClass.replace(/^.*\./, '')), 'Jps'];
    const processes = [
      ...daemons.processes().map(({ pid, kind }) => ({ pid, name: DAEMON_CLASSES[kind] })),
      ...others.map((name, index) => ({ pid: firstPid + index, name })),
    ];
    await stdout.write(
      processes.map(({ pid, name }) => (args.includes('-q') ? `${pid}\n` : `${pid} ${name}\n`)).join(''),
    );
    return 0;
  },
};
