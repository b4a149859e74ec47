import { expect, test } from 'vitest';
import { nodePlatform } from '../cli/nodePlatform.ts';
import { testLab } from '../engine/testing.ts';

function labWhoseWorkersFail(failures) {
  const { startWorker } = nodePlatform('dist/site');
  return testLab({
    startWorker(start) {
      if (failures-- <= 0) return startWorker(start);
      setTimeout(() => start.died('No worker'));
      return () => undefined;
    },
  });
}

test('a worker that fails to start is replaced', async () => {
  const lab = await labWhoseWorkersFail(2);
  expect(await lab.run('hadoop fs -ls -C /')).toEqual({ stdout: '/tmp\n/user\n', stderr: '', status: 0 });
});

test('when no worker will start, the command says why', async () => {
  const lab = await labWhoseWorkersFail(Infinity);
  expect(await lab.run('hadoop fs -ls /')).toEqual({ stdout: '', stderr: 'No worker\n', status: 1 });
});
