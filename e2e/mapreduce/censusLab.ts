// A lab with the census job built and its input in HDFS.
import { readFileSync } from 'node:fs';
import type { Platform } from '../../src/engine/bootMachine.ts';
import { type Outcome, type TestLab, testLab } from '../../src/engine/testing.ts';
import { seededRandom } from '../../src/platform/random.ts';
import type { JobRecord } from '../../src/cluster/yarn/JobHistory.ts';

export interface Census extends Outcome {
  /** The lines of all output files, sorted. */
  readonly lines: string[];
  readonly record: JobRecord;
}

export interface CensusLab extends TestLab {
  census(settings?: Readonly<Record<string, string | number>>, signal?: AbortSignal): Promise<Census>;
}

/** Lines of words of very different frequency. */
export function randomText(seed: number, lineCount: number): string {
  const random = seededRandom(seed);
  const word = (): string => `${'abcé'[Math.floor(4 * random())]}${Math.floor(3000 ** random())}`;
  const line = (): string => Array.from({ length: Math.floor(20 * random()) }, word).join(' ');
  return Array.from({ length: lineCount }, line).join('\n');
}

export function countWords(text: string): string[] {
  const counts = new Map<string, number>();
  for (const word of text.match(/\S+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].map(([word, count]) => `${word}\t${count}`).sort();
}

export async function censusLab(text: string, platform: Partial<Platform> = {}): Promise<CensusLab> {
  const machine = await testLab(platform);
  const { yarn } = machine.lab;
  await machine.write('Census.ts', readFileSync(new URL('jobs/Census.ts', import.meta.url), 'utf8'));
  await machine.write('input', text);
  const { stderr } = await machine.run('tsjar -o census.jar Census.ts && hadoop fs -put input');
  if (stderr !== '') throw new Error(stderr);
  let runs = 0;
  return {
    ...machine,
    async census(settings = {}, signal) {
      const options = Object.entries(settings).map(([name, value]) => `-D ${name}=${value}`);
      const outcome = await machine.run(`hadoop jar census.jar Census ${options.join(' ')} input out${++runs}`, signal);
      await yarn.idle();
      const { stdout } = await machine.run(`hadoop fs -cat out${runs}/part*`);
      return {
        ...outcome,
        lines: stdout.split('\n').filter(Boolean).sort(),
        record: yarn.record(yarn.jobs().at(-1)!.id)!,
      };
    },
  };
}
