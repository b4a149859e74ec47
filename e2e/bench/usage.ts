// What a tree of processes costs, read from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;
const SAMPLE_MS = 100;

export interface Usage {
  /** The highest sum of the processes' proportional set sizes. */
  readonly peakMegabytes: number;
  /** Processor time over elapsed time. */
  readonly cores: number;
}

/** Watches this process's descendants until the returned function is called. */
export function watchChildren(): () => Usage {
  const start = performance.now();
  const ticksAtStart = new Map(descendants().map((pid) => [pid, ticksOf(pid)]));
  const ticks = new Map<string, number>();
  let peakKilobytes = 0;
  const sample = (): void => {
    const pids = descendants();
    peakKilobytes = Math.max(peakKilobytes, sum(pids.map(kilobytesOf)));
    for (const pid of pids) ticks.set(pid, Math.max(ticks.get(pid) ?? 0, ticksOf(pid) - (ticksAtStart.get(pid) ?? 0)));
  };
  const timer = setInterval(sample, SAMPLE_MS);
  return () => {
    clearInterval(timer);
    sample();
    const seconds = (performance.now() - start) / 1000;
    return { peakMegabytes: peakKilobytes / 1024, cores: sum([...ticks.values()]) / TICKS_PER_SECOND / seconds };
  };
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** A process may end at any moment. */
function read(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields after the command's name, which may hold spaces. */
const statOf = (pid: string): string[] =>
  read(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ');

function ticksOf(pid: string): number {
  const [user = 0, system = 0] = statOf(pid).slice(11, 13);
  return Number(user) + Number(system);
}

const kilobytesOf = (pid: string): number => Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0);

function descendants(): string[] {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const parents = new Map(pids.map((pid) => [pid, statOf(pid)[1]]));
  const below = (parent: string): string[] =>
    pids.filter((pid) => parents.get(pid) === parent).flatMap((pid) => [pid, ...below(pid)]);
  return below(String(process.pid));
}
