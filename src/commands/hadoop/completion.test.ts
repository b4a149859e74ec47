import { expect, test } from 'vitest';
import { testLab } from '../../engine/testing.ts';
import type { Process } from '../../shell/Process.ts';
import { hadoopCommands } from './index.ts';

test('Tab offers subcommands, flags and the paths that the user may see', async () => {
  const { lab } = await testLab();
  lab.daemons.hdfs.as('hadoop').makeDirectories('/user/hadoop/input', { mode: 0o700, umask: 0 });
  lab.daemons.hdfs.as('hadoop').makeDirectories('/user/hadoop/input/secret', { mode: 0o700, umask: 0 });
  const complete = (line: string, user = 'hadoop') => {
    const [name, ...args] = line.split(' ');
    const process = { args, user, environment: {} } as Partial<Process> as Process;
    return hadoopCommands.find((command) => command.name === name)!.complete!(process, lab);
  };

  expect(complete('hdfs dfs')).toEqual(['dfs', 'dfsadmin']);
  expect(complete('hdfs --daemon st')).toEqual(['start', 'stop', 'status']);
  expect(complete('hdfs --daemon start ')).toEqual(['datanode', 'namenode', 'secondarynamenode']);
  expect(complete('hadoop fs -ch')).toEqual(['-checksum', '-chgrp', '-chmod', '-chown']);
  expect(complete('hadoop fs -rm -')).toEqual(['-r', '-R', '-f', '-skipTrash', '-safely']);
  expect(complete('hadoop dfsadmin -safemode l')).toEqual(['leave']);
  expect(complete('hdfs fsck / -lo')).toEqual(['-locations']);

  expect(complete('hadoop fs -ls i')).toEqual(['input/']);
  expect(complete('hdfs dfs -ls hdfs://localhost:9000/u')).toEqual(['hdfs://localhost:9000/user/']);
  expect(complete('hadoop fs -ls /user/hadoop/input/')).toEqual(['/user/hadoop/input/secret/']);
  expect(complete('hadoop fs -ls /user/hadoop/input/', 'alice')).toEqual([]);

  // Undefined hands over to the shell, for the local disk.
  expect([complete('hadoop fs -put -f i'), complete('hadoop fs -put a i')]).toEqual([undefined, ['input/']]);
  expect([complete('hadoop fs -get i'), complete('hadoop fs -get a i')]).toEqual([['input/'], undefined]);
  expect([complete('hadoop jar i'), complete('hadoop jar a.jar i')]).toEqual([undefined, ['input/']]);
});
