// What the conformance cases cannot show: real Hadoop's disks and nodes do not fail on cue.
import { expect, test } from 'vitest';
import { testLab } from '../../engine/testing.ts';

const DEATH = 11 * 60_000;

test('fsck and the report follow a DataNode that dies and a new one that joins', async () => {
  const lab = await testLab();
  const { daemons, clock } = lab.lab;
  const health = async () =>
    (await lab.run('hdfs dfsadmin -report | grep "datanodes ("; hdfs fsck / | grep Under-rep')).stdout.split('\n');
  await lab.run('echo rain | hadoop fs -put - poem');
  daemons.stop('datanode2');
  expect(await health()).toEqual(['Live datanodes (3):', ' Under-replicated blocks:\t0 (0.0 %)', '']);
  clock.skip(DEATH);
  expect(await health()).toEqual([
    'Live datanodes (2):',
    'Dead datanodes (1):',
    ' Under-replicated blocks:\t1 (100.0 %)',
    '',
  ]);
  await daemons.addDataNode('/rack2');
  clock.skip(DEATH);
  expect(await health()).toEqual([
    'Live datanodes (3):',
    'Dead datanodes (1):',
    ' Under-replicated blocks:\t0 (0.0 %)',
    '',
  ]);
  expect((await lab.run('hdfs dfsadmin -printTopology')).stdout).toContain('Rack: /rack2\n   127.0.0.1:9906 ');
});

test('a reader gets past a corrupt replica, and fsck salvages what is left of a file that has no other', async () => {
  const lab = await testLab();
  const { hdfs } = lab.lab.daemons;
  await lab.run(`echo rain | hadoop fs -put - poem
    seq 400000 | hadoop fs -D dfs.replication=1 -D dfs.blocksize=1m -put - /numbers`);
  hdfs.corruptReplica('/user/hadoop/poem');
  hdfs.corruptReplica('/numbers', 1);
  expect(await lab.run('hadoop fs -cat poem')).toMatchObject({
    stdout: 'rain\n',
    stderr: expect.stringContaining('Found Checksum error'),
  });
  expect((await lab.run('hadoop fs -cat /numbers | wc -c')).stdout).toBe('1048576\n');
  expect(await lab.run('hdfs fsck / -move -delete')).toMatchObject({
    stdout: expect.stringContaining('/numbers: CORRUPT 1 blocks of total size 1048576 B.'),
    status: 1,
  });
  expect((await lab.run("hadoop fs -stat '%n %b' '/lost+found/numbers/*'")).stdout).toBe('0 1048576\n1 591743\n');
  expect((await lab.run('hdfs fsck /')).status).toBe(0);
});

test('-setrep -w waits for the new replicas', async () => {
  const lab = await testLab();
  await lab.run('echo rain | hadoop fs -D dfs.replication=1 -put - poem');
  expect((await lab.run('hadoop fs -setrep -w 3 poem')).stdout).toBe(
    'Replication 3 set: poem\nWaiting for poem .... done\n',
  );
  expect((await lab.run('hdfs fsck poem -files -blocks')).stdout).toContain('Live_repl=3');
});

test('-refreshNodes decommissions the nodes in the exclude file', async () => {
  const lab = await testLab();
  const { stdout } = await lab.run(`echo datanode3 > leaving
    hdfs dfsadmin -D dfs.hosts.exclude=leaving -refreshNodes; hdfs dfsadmin -printTopology`);
  expect(stdout).toContain('9886 (localhost) In Service\n   127.0.0.1:9896 (localhost) Decommissioned');
});
