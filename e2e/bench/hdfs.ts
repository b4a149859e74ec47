// Times HDFS commands on a machine under Node. Build first, then run: npx tsx e2e/bench/hdfs.ts
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { sampleLines, textOfSize } from './sampleText.ts';

const MEGABYTES = 200;
const MARK = 'finished';

interface Step {
  /** Steps without one only prepare. */
  readonly label?: string;
  /** `$n` counts the repeats. */
  readonly command: string;
  readonly repeats?: number;
  readonly megabytes?: number;
}

const STEPS: readonly Step[] = [
  { label: 'first command', command: 'hadoop fs -ls /' },
  { label: '-mkdir', command: 'hadoop fs -mkdir d$n', repeats: 100 },
  { label: '-ls of 100 entries', command: 'hadoop fs -ls', repeats: 100 },
  { label: '-chmod', command: 'hadoop fs -chmod 700 d$n', repeats: 100 },
  { label: '-put', command: 'hadoop fs -put big.txt big$n', repeats: 5, megabytes: MEGABYTES },
  { label: '-put from a pipe', command: 'cat big.txt | hadoop fs -put - piped$n', repeats: 3, megabytes: MEGABYTES },
  { label: '-cat', command: 'hadoop fs -cat big1', repeats: 5, megabytes: MEGABYTES },
  { command: 'mkdir few; for f in $(seq 500); do echo $f > few/$f; done; hadoop fs -mkdir many' },
  { label: '-put of 500 files', command: 'hadoop fs -put few many/$n', repeats: 100 },
  { label: '-ls -R of 50,000 files', command: 'hadoop fs -ls -R many', repeats: 5 },
  { label: 'fsck of 50,000 files', command: 'hdfs fsck many 2>&1', repeats: 3 },
  { label: '-mkdir beside 50,000 files', command: 'hadoop fs -mkdir e$n', repeats: 100 },
];

const scriptOf = ({ command, repeats = 1 }: Step): string =>
  `for n in $(seq ${repeats}); do { ${command}; } > /dev/null || exit 1; echo ${MARK}; done\n`;

function describe({ label, megabytes }: Step, times: number[]): string {
  const median = times.sort((left, right) => left - right)[times.length >> 1];
  const speed = megabytes ? `${((megabytes * 1000) / median).toFixed(0).padStart(8)} MB/s` : '';
  return `${label!.padEnd(30)}${median.toFixed(1).padStart(8)} ms${speed}`;
}

const home = mkdtempSync(join(tmpdir(), 'howdah-bench-'));
try {
  const megabyte = Buffer.from(textOfSize(sampleLines(10_000), 2 ** 20)).subarray(0, 2 ** 20);
  writeFileSync(join(home, 'big.txt'), Buffer.concat(Array.from({ length: MEGABYTES }, () => megabyte)));
  writeFileSync(join(home, 'bench.sh'), `echo ${MARK}\n${STEPS.map(scriptOf).join('')}`);
  const args = ['dist/cli/howdah.js', 'run', join(home, 'bench.sh'), '--home', home];
  const { stdout } = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const marks = createInterface(stdout)[Symbol.asyncIterator]();
  const timeToNextMark = async (): Promise<number> => {
    const start = performance.now();
    if ((await marks.next()).done) throw new Error('A command failed');
    return performance.now() - start;
  };
  await timeToNextMark();
  for (const step of STEPS) {
    const times: number[] = [];
    while (times.length < (step.repeats ?? 1)) times.push(await timeToNextMark());
    if (step.label) console.log(describe(step, times));
  }
} finally {
  rmSync(home, { recursive: true });
}
