import { awaitOthers } from '../../lang/threads.ts';
import type { TimeUnit } from './TimeUnit.ts';

export type Timeout = [] | [amount: bigint, unit: TimeUnit];

/** Lets other threads run until a condition holds. False if the time ran out first. */
export function waitUntil(holds: () => boolean, timeout: Timeout): boolean {
  const deadline = timeout.length === 0 ? undefined : Date.now() + Number(timeout[1].toMillis(timeout[0]));
  while (!holds()) {
    const remaining = deadline === undefined ? undefined : deadline - Date.now();
    if (remaining !== undefined && remaining <= 0) return false;
    awaitOthers(remaining);
  }
  return true;
}
