// Two engines on one database would overwrite each other's work, so one tab at a time owns the lab.
import { siteName } from './site.ts';

const LOCK = siteName('lab');
/** After a reload the old page may hold the lock a moment longer. */
const PATIENCE_MS = 500;

const handover = new BroadcastChannel(siteName('handover'));

export interface OwnershipEvents {
  /** Another tab owns the lab. Calling `takeOver` asks it to let go. */
  occupied(takeOver: () => void): void;
  /** Another tab takes over. Save everything and stop the engine. */
  release(): Promise<void>;
}

/** Resolves once this tab owns the lab. */
export function ownLab(events: OwnershipEvents): Promise<void> {
  return new Promise((owned) => {
    const waiting = setTimeout(() => events.occupied(() => handover.postMessage('let go')), PATIENCE_MS);
    void navigator.locks.request(LOCK, async () => {
      clearTimeout(waiting);
      owned();
      await new Promise((asked) => handover.addEventListener('message', asked, { once: true }));
      await events.release();
    });
  });
}
