import { expect, test } from 'vitest';
import { testLab } from '../../engine/testing.ts';

const STREAM = 'mapred streaming -D mapreduce.map.maxattempts=1 -D mapreduce.job.maps=1';

const FORGETFUL = `import sys
current, total = None, 0
for line in sys.stdin:
    word = line.split()[0]
    if current not in (None, word):
        print(current, total, sep="\\t")
        total = 0
    current, total = word, total + 1
`;

test('megabytes flow through both commands although the only task slot is taken', async () => {
  const lab = await testLab({ parallelism: 1 });
  await lab.write('twice.py', 'import sys\nfor line in sys.stdin: sys.stdout.write(line * 2)\n');
  const { stdout } = await lab.run(`seq 200000 | hadoop fs -put - numbers
    ${STREAM} -files twice.py -mapper 'python3 twice.py' -reducer 'uniq -c' -input numbers -output out > /dev/null
    hadoop fs -cat out/part-00000 | awk '{ lines += $1; sum += $2 } END { printf "%d %d", lines, sum }'`);
  expect(stdout).toBe('400000 20000100000');
});

test('the classic mistakes are explained', async () => {
  const lab = await testLab({ parallelism: 1 });
  await lab.write('crash.py', 'import sys\nint(sys.stdin.readline())\n');
  await lab.write('forgetful.py', FORGETFUL);
  await lab.run(`printf 'ant\\nbee\\ncat\\n' | hadoop fs -put - in`);
  let runs = 0;
  const notesOf = async (options) => {
    const before = lab.notes.length;
    await lab.run(`${STREAM} ${options} -input in -output out${runs++}`);
    return lab.notes.slice(before).filter(({ id }) => id.startsWith('streaming-'));
  };
  expect(await notesOf(`-mapper 'python3 crash.py'`)).toMatchObject([{ id: 'streaming-not-shipped' }]);
  expect(await notesOf('-mapper crash.py')).toMatchObject([{ id: 'streaming-not-shipped' }]);
  expect(await notesOf('-mapper cat -files crash.py')).toMatchObject([{ id: 'streaming-option-order' }]);
  expect(await notesOf('-mapper python3 crash.py')).toMatchObject([{ id: 'streaming-unquoted-command' }]);
  expect(await notesOf(`-files crash.py -mapper 'python3 crash.py'`)).toMatchObject([
    { message: expect.stringContaining('ValueError'), file: '/home/hadoop/crash.py', line: 2 },
  ]);
  expect(await notesOf(`-files forgetful.py -mapper cat -reducer 'python3 forgetful.py'`)).toMatchObject([
    { id: 'streaming-last-key', message: expect.stringContaining('"cat"') },
  ]);
  expect(await notesOf('-mapper cat -reducer uniq')).toEqual([]);
});

test('a killed job takes its commands with it', async () => {
  const lab = await testLab();
  const stop = new AbortController();
  const running = () => lab.lab.programs.running().map(({ mainClass }) => mainClass);
  await lab.write('loop.py', 'while True: print("again")\n');
  const job = lab.run(
    `hadoop fs -put loop.py; ${STREAM} -files loop.py -mapper 'python3 loop.py' -input loop.py -output out`,
    stop.signal,
  );
  await expect.poll(running, { timeout: 20_000 }).toContain('python3');
  stop.abort();
  await job;
  await expect.poll(running, { timeout: 20_000 }).toEqual([]);
});
