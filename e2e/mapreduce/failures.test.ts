import { expect, test, vi } from 'vitest';
import { JobHistory } from '../../src/cluster/yarn/JobHistory.ts';
import { type CensusLab, censusLab, countWords, randomText } from './censusLab.ts';

const TEXT = randomText(7, 300);
const THREE_SPLITS = { 'mapreduce.input.fileinputformat.split.maxsize': Math.ceil(Buffer.byteLength(TEXT) / 3) };
const ENDLESS = { 'mapreduce.job.map.class': 'Endless' };

const attemptsOf = ({ lab: { yarn } }: CensusLab) => yarn.record(yarn.jobs().at(-1)?.id ?? '')?.attempts ?? [];

const mapsStarted = (lab: CensusLab, count = 1) =>
  vi.waitUntil(() => attemptsOf(lab).filter(({ state }) => state === 'RUNNING').length === count, { timeout: 30_000 });

test('the maps of a lost node run again elsewhere', async () => {
  const lab = await censusLab(TEXT, { parallelism: 1 });
  const { yarn, daemons } = lab.lab;
  const stopListening = yarn.onChange(() => {
    const done = attemptsOf(lab).find(({ state }) => state === 'SUCCEEDED');
    if (!done || attemptsOf(lab).length < 2) return;
    stopListening();
    daemons.stop(done.node as `datanode${number}`);
  });
  const { lines, record } = await lab.census(THREE_SPLITS);
  const [lost, again] = record.attempts;
  expect(lines).toEqual(countWords(TEXT));
  expect([lost.state, again.state]).toEqual(['KILLED', 'SUCCEEDED']);
  expect(again.node).not.toBe(lost.node);
});

test('a task on a slow node is overtaken by a second attempt', async () => {
  const lab = await censusLab(TEXT, { parallelism: 3 });
  lab.lab.yarn.faults.slowDown('datanode2', 600_000);
  const { lines, record } = await lab.census({ ...THREE_SPLITS, 'mapreduce.job.reduces': 2 });
  const overtaken = record.attempts.filter(({ node }) => node === 'datanode2');
  expect(lines).toEqual(countWords(TEXT));
  expect(overtaken[0].diagnostics).toMatch(/^Speculation: attempt_\w+_1 succeeded first!$/);
});

test('a silent attempt times out', async () => {
  const lab = await censusLab(TEXT);
  const running = lab.census({ ...ENDLESS, 'mapreduce.map.maxattempts': 1 });
  await mapsStarted(lab);
  lab.lab.clock.skip(601_000);
  const { status, record } = await running;
  expect(status).toBe(1);
  expect(record.attempts[0].diagnostics).toMatch(/Timed out after 600 secs$/);
});

test('Ctrl+C kills the job and leaves no temporary files', async () => {
  const lab = await censusLab(TEXT);
  const interrupt = new AbortController();
  const running = lab.census(ENDLESS, interrupt.signal);
  await mapsStarted(lab);
  interrupt.abort();
  expect((await running).record.report.state).toBe('KILLED');
  expect(await lab.run('hadoop fs -ls -R out1 /tmp/hadoop-yarn/staging/hadoop/.staging')).toMatchObject({
    stdout: '',
    status: 0,
  });
});

test('a job that was running when the lab closed is remembered as failed', async () => {
  const lab = await censusLab(TEXT);
  const running = lab.census(ENDLESS);
  await mapsStarted(lab);
  const { yarn, store } = lab.lab;
  expect(new JobHistory(store).all().map(({ report }) => report.state)).toEqual(['FAILED']);
  await yarn.kill(yarn.jobs()[0].id, 'The test is over.');
  await running;
});

test('yarn and mapred show a finished job and what its tasks printed', async () => {
  const lab = await censusLab('flip the switch');
  const { id } = (await lab.census({ 'mapreduce.job.map.class': 'Printing' })).record.report;
  const application = id.replace('job', 'application');
  const output = async (command: string) => (await lab.run(command)).stdout;
  expect(await output(`yarn logs -applicationId ${application} -log_files stdout`)).toContain(
    'LogContents:\nMet the switch\n',
  );
  expect(await output(`yarn application -status ${application}`)).toContain('\tFinal-State : SUCCEEDED\n');
  expect(await output(`yarn application -kill ${application}`)).toBe(
    `Application ${application} has already finished \n`,
  );
  expect(await output(`mapred job -counter ${id} Initials f`)).toBe('1\n');
  expect(await output('mapred job -list all')).toMatch(/^Total jobs:1\n.*\n.*census\t SUCCEEDED/);
});

test('without YARN the driver fails at once and says how to start it', async () => {
  const lab = await censusLab(TEXT);
  const { stderr, status } = await lab.run('stop-yarn.sh; hadoop jar census.jar Census input out');
  expect([status, stderr]).toEqual([1, expect.stringContaining('java.net.ConnectException')]);
  expect(lab.notes.map(({ id }) => id)).toContain('yarn-stopped');
});
