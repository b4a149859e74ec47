import type { Assets } from '../platform/assets.ts';
import type { SimulatedClock } from '../platform/clock.ts';
import type { Random } from '../platform/random.ts';
import type { Store } from '../storage/Store.ts';

/** What the daemons and commands of one machine share. */
export interface MachineParts {
  readonly store: Store;
  readonly clock: SimulatedClock;
  readonly random: Random;
  readonly assets: Assets;
}
