import { systemClock } from '../platform/clock.ts';

const LONGEST_TURN_MILLISECONDS = 15;

/** The engine has one thread, so all busy work shares one turn. It is over when the event loop has come round. */
let turn: { readonly start: number; readonly over: Promise<void> } | undefined;

/**
 * Long work calls this often. An `await` of something that is ready lets no message in, Ctrl+C included; this one
 * waits for the event loop whenever it has been kept waiting for long. It throws once the signal has aborted.
 */
export async function pace(signal: AbortSignal): Promise<void> {
  turn ??= { start: systemClock.now(), over: systemClock.sleep(0).then(() => (turn = undefined)) };
  if (systemClock.now() - turn.start > LONGEST_TURN_MILLISECONDS) await turn.over;
  signal.throwIfAborted();
}

/** Settles as the promise does, or rejects as soon as the signal aborts. */
export function unlessAborted<Result>(promise: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    void promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
