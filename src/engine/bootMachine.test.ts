import { expect, test } from 'vitest';
import { MemoryBackend } from '../storage/MemoryBackend.ts';
import { testLab } from './testing.ts';

async function afterRestart(script) {
  const backend = new MemoryBackend();
  const first = await testLab({ backend });
  await first.run(script);
  await first.lab.store.commit();
  await first.lab.store.collectGarbage();
  return testLab({ backend });
}

test('the disk and HDFS are as they were after a restart', async () => {
  const lab = await afterRestart('echo one > a; hadoop fs -put a; hadoop fs -chmod 640 a; echo two > a');
  expect((await lab.run('cat a; hadoop fs -cat a; hadoop fs -stat %a a')).stdout).toBe('two\none\n640\n');
});

test.each([
  'sudo rm -rf /etc /usr /tmp /home',
  'sudo rm -rf /etc /usr/local; sudo touch /etc /usr/local',
  'sudo rm /etc/passwd; sudo mkdir /etc/passwd',
  'sudo chmod -R 000 /usr/local/hadoop',
  'echo "<broken" > $HADOOP_HOME/etc/hadoop/hdfs-site.xml',
])('the lab still starts after: %s', async (script) => {
  expect((await (await afterRestart(script)).run('echo alive')).stdout).toBe('alive\n');
});

test('a lab of a later release is refused and left untouched', async () => {
  const backend = new MemoryBackend();
  const rows = [{ table: 'about', key: 'format', value: 99 }];
  await backend.commit(rows);
  await expect(testLab({ backend })).rejects.toThrow('saved by a newer Howdah (format 99');
  expect(await backend.load()).toEqual({ rows, blobs: [] });
});
