// Threads take turns: one that has been started runs, to its end, when another sleeps, joins or waits.
import { perProgram, system } from '../../../platform/program.ts';
import { onNewStack } from '../../runtime/stackFrames.ts';
import { JavaError } from './exceptions.ts';

/** Work that has been started and has not had its turn. */
export interface Turn {
  /** A program does not wait for a daemon. */
  readonly isDaemon: boolean;
  run(): void;
}

interface Schedule {
  /** Each with the turn that started it. */
  readonly waiting: Map<Turn, Turn | undefined>;
  current?: Turn;
  hasMainEnded?: boolean;
}

const schedule = perProgram((): Schedule => ({ waiting: new Map() }));

/** Undefined on the main thread. */
export const currentTurn = (): Turn | undefined => schedule().current;

export const hasMainEnded = (): boolean => schedule().hasMainEnded ?? false;

export function enqueue(turn: Turn): void {
  schedule().waiting.set(turn, currentTurn());
}

/** Returns false if the turn is over or under way. */
export function giveTurn(turn: Turn): boolean {
  const state = schedule();
  if (!state.waiting.delete(turn)) return false;
  const previous = state.current;
  state.current = turn;
  try {
    onNewStack(() => turn.run());
  } finally {
    state.current = previous;
  }
  return true;
}

/** Runs the threads that the current one has started. */
export function yieldToStarted(): void {
  for (const [turn, starter] of schedule().waiting) if (starter === currentTurn()) giveTurn(turn);
}

/** What a JVM does after `main`. */
export function finishThreads(): void {
  schedule().hasMainEnded = true;
  for (const turn of schedule().waiting.keys()) if (!turn.isDaemon) giveTurn(turn);
}

export function sleep(milliseconds: number): void {
  const end = Date.now() + milliseconds;
  yieldToStarted();
  if (Date.now() < end) system.sleep(end - Date.now());
}

/** One step of a wait for another thread. Call it in a loop that tests what is awaited. */
export function awaitOthers(milliseconds = 0): void {
  const [next] = schedule().waiting.keys();
  if (next) giveTurn(next);
  else if (milliseconds > 0) system.sleep(milliseconds);
  else throw new JavaError('This wait would never end: Howdah runs threads one at a time, and none is left to run');
}

/** `Object.wait`. Java allows it to return without a `notify`. */
export const waitOn = (_monitor: unknown, milliseconds = 0n): void => awaitOthers(Number(milliseconds));
