// Skipped time is stored. Otherwise a reload would turn the clock back behind the lab's own files and jobs.
import type { MachineParts } from './MachineParts.ts';

type Parts = Pick<MachineParts, 'store' | 'clock'>;

const TABLE = 'clock';
const KEY = 'skipped';

export function skipTime({ store, clock }: Parts, milliseconds: number): void {
  const table = store.table<number>(TABLE);
  table.set(KEY, (table.get(KEY) ?? 0) + milliseconds);
  clock.skip(milliseconds);
}

export function restoreSkippedTime({ store, clock }: Parts): void {
  clock.skip(store.table<number>(TABLE).get(KEY) ?? 0);
}
