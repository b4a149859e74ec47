import { gzipSync, zipSync } from 'fflate';
import { packTar } from 'modern-tar';
import { expect, test } from 'vitest';
import { testLab } from '../../../engine/testing.ts';
import { toBytes } from '../../../platform/bytes.ts';

test('gunzip keeps a file whose bytes are damaged', async () => {
  const lab = await testLab();
  const packed = gzipSync(toBytes('some text'), { level: 0 });
  await lab.write('a.gz', packed.with(-10, 0));
  expect(await lab.run('gunzip a.gz; ls')).toMatchObject({
    stdout: 'a.gz\n',
    stderr: '\ngzip: a.gz: invalid compressed data--crc error\n',
  });
});

test('no name in an archive leads out of the folder', async () => {
  const lab = await testLab();
  await lab.write('a.zip', zipSync({ '../zipped': toBytes('x') }));
  await lab.write('a.tar', await packTar([{ header: { name: '../tarred', size: 1 }, body: 'x' }]));
  const { stdout, stderr } = await lab.run('mkdir d; cd d; unzip -q ../a.zip; tar xf ../a.tar; find .. -type f');
  expect(stdout).toBe('../a.tar\n../a.zip\n../d/zipped\n');
  expect(stderr).toContain("Member name contains '..'");
});
