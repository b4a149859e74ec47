// Jobs as students write them, on 100 MB, beside Hadoop's local mode.
import { join } from 'node:path';
import { inChromium } from './browserSession.ts';
import { type INPUTS, writeInput } from './inputs.ts';
import { asTime, buildJava, digestOf, printHeading, printRow, STARTERS, withHome, withSession } from './measure.ts';
import type { OpenSession } from './Session.ts';
import { hadoopLocalMode, howdahCommand } from './shellSessions.ts';
import { type Usage, watchChildren } from './usage.ts';

const JOBS: Record<string, keyof typeof INPUTS> = {
  WordCount: 'book',
  NoCombiner: 'book',
  OldApi: 'book',
  AveragePrice: 'sales',
  SecondarySort: 'sales',
  BusiestYears: 'sales',
  Join: 'sales',
  SortLines: 'sales',
  LogHits: 'log',
  NearestCentre: 'points',
};

interface Result extends Usage {
  readonly seconds: number;
  readonly digest: string;
}

/** One run in a new session, as the first large job of a lab class would be. */
function runOnce(open: OpenSession, home: string, build: string, name: string): Promise<Result> {
  return withSession(open(home), async (session) => {
    await session.run(`${build} && hadoop fs -put data.txt input`);
    const stopWatching = watchChildren();
    const { seconds } = await session.run(`hadoop jar job.jar ${name} input output`).catch((error: unknown) => {
      stopWatching();
      throw error;
    });
    return { seconds, ...stopWatching(), digest: await digestOf(session, 'output') };
  });
}

export async function largeJobs(chosen: readonly string[]): Promise<void> {
  printHeading('Job on 100 MB', 'Local mode', 'Command', 'Speed-up', 'Cores', 'Memory', 'Chromium', 'Speed-up');
  const speedUps: number[][] = [];
  for (const [name, input] of Object.entries(JOBS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    await withHome(name === 'WordCount' ? STARTERS : [`e2e/bench/jobs/${name}.java`], async (home) => {
      writeInput(input, 100, join(home, 'data.txt'));
      const peer = await runOnce(hadoopLocalMode, home, buildJava(name), name);
      speedUps.push(await compare(name, peer, (open) => runOnce(open, home, buildJava(name), name)));
      if (name !== 'WordCount') return;
      await compare('WordCount in TypeScript', peer, (open) =>
        runOnce(open, home, 'tsjar -o job.jar WordCount.ts', name),
      );
    });
  }
  const [command, browser] = [0, 1].map((column) => geometricMean(speedUps.map((row) => row[column])).toFixed(1));
  printRow('Geometric mean, Java', '', '', command, '', '', '', browser);
}

/** Resolves to the speed-ups of the command and the browser. */
async function compare(label: string, peer: Result, run: (open: OpenSession) => Promise<Result>): Promise<number[]> {
  const [command, browser] = [await run(howdahCommand), await run(inChromium)];
  if (command.digest !== peer.digest || browser.digest !== peer.digest) throw new Error(`${label}: the outputs differ`);
  const speedUp = ({ seconds }: Result): number => peer.seconds / seconds;
  const cells = (result: Result): string[] => [asTime(result.seconds), speedUp(result).toFixed(1)];
  const usage = [command.cores.toFixed(1), `${Math.round(command.peakMegabytes)} MB`];
  printRow(label, asTime(peer.seconds), ...cells(command), ...usage, ...cells(browser));
  return [speedUp(command), speedUp(browser)];
}

const geometricMean = (numbers: readonly number[]): number =>
  numbers.reduce((product, number) => product * number, 1) ** (1 / numbers.length);
