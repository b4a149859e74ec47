import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { layerFaults } from './layers.ts';

test('every folder imports only from the rows below its own', () => {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => /\.tsx?$/.test(path) && !/(\.test|\.d|\/testing)\.ts$/.test(path));
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.flatMap((path) => layerFaults(path, readFileSync(path, 'utf8')))).toEqual([]);
});

test.each([
  ["import { a } from '../engine/a.ts';", 'hdfs may not import from engine'],
  ["import type {\n  A,\n} from '../disk/A.ts';", 'hdfs may not import from disk'],
  ["export * from '../java/a.ts';", 'hdfs may not import from java'],
  ["const a = await import('../ui/a.ts');", 'hdfs may not import from ui'],
  ["import 'node:fs';", 'only cli may import node:fs'],
])('refuses %j', (source, fault) => {
  expect(layerFaults('src/hdfs/x.ts', source)).toEqual([`src/hdfs/x.ts: ${fault}`]);
});
