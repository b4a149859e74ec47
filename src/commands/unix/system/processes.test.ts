import { expect, test } from 'vitest';
import { testLab } from '../../../engine/testing.ts';

test('kill ends the one daemon that has the id', async () => {
  const lab = await testLab();
  const { stdout, stderr } = await lab.run(`
    victim=$(jps | awk '/DataNode/ && ++n == 2 { print $1 }')
    sudo -u alice kill $victim; kill -9 $victim; kill $victim
    ps -ef | grep -c DataNode; jps | grep -c "^$victim "`);
  expect(stdout).toBe('2\n0\n');
  expect(stderr).toMatch(/^kill: \(\d+\) - Operation not permitted\nbash: kill: \(\d+\) - No such process\n$/);
});
