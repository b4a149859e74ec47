import { expect, test } from 'vitest';
import { testLab } from '../../engine/testing.ts';

const SHOW = `
import { Configuration } from 'hadoop/conf';
import { GenericOptionsParser } from 'hadoop/util';
import { System } from 'java/lang';

export class Show {
  static main(args: string[]): void {
    const conf = new Configuration();
    for (const name of new GenericOptionsParser(conf, args).getRemainingArgs()) System.out.println(conf.get(name));
  }
}`;

const settings = (value, declaration = '') =>
  `${declaration}<configuration>\r\n<property><name>city</name><value>${value}</value></property>\r\n</configuration>`;

async function labWithShow() {
  const lab = await testLab();
  await lab.write('Show.ts', SHOW);
  await lab.run('tsjar -o show.jar --main Show Show.ts');
  return lab;
}

test('reads a settings file however an editor saved it', async () => {
  const lab = await labWithShow();
  const savings = [
    Buffer.from(`\ufeff${settings('Zürich', '<?xml version="1.0"?>')}`),
    Buffer.from(`\ufeff${settings('Zürich')}`, 'utf16le'),
    Buffer.from(settings('Zürich', '<?xml version="1.0" encoding="ISO-8859-1"?>'), 'latin1'),
  ];
  for (const bytes of savings) {
    await lab.write('city.xml', new Uint8Array(bytes));
    expect(await lab.run('hadoop jar show.jar -conf city.xml city')).toEqual({
      stdout: 'Zürich\n',
      stderr: '',
      status: 0,
    });
  }
}, 30_000);

test('names the file and the line of broken XML', async () => {
  const lab = await labWithShow();
  await lab.write('city.xml', settings('A & B'));
  const { stderr, status } = await lab.run('hadoop jar show.jar -conf city.xml city');
  expect(stderr).toMatch(/RuntimeException: city.xml is not well-formed XML: .*line 2/);
  expect(status).toBe(1);
}, 30_000);

test('says once that a key is deprecated', async () => {
  const lab = await labWithShow();
  const { stdout, stderr } = await lab.run(
    'hadoop jar show.jar -D fs.default.name=file:/// fs.defaultFS fs.default.name',
  );
  expect(stdout).toBe('file:///\nfile:///\n');
  expect(stderr).toMatch(
    /^[\d :,-]+ INFO Configuration.deprecation: fs.default.name is deprecated. Instead, use fs.defaultFS\n$/,
  );
}, 30_000);
