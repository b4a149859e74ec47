import type { Frame } from '../../java/runtime/stackFrames.ts';
import type { Classes } from '../evidence/Classes.ts';
import type { Job } from '../evidence/Job.ts';
import type { Scene } from '../evidence/Scene.ts';

/** A program that failed. */
export interface Crash {
  readonly scene: Scene;
  readonly classes: Classes;
  /** The student's own, innermost first. */
  readonly frames: readonly Frame[];
}

export interface TaskCrash extends Crash {
  readonly job: Job;
}

const FRAME = /^\s+at (?!org\.apache\.|java\.|jdk\.)([\w$.]+)\.([\w$<>#]+)\(([^:()]+):(\d+)\)$/gm;

/** A cause is printed after what wraps it, and lies deeper. */
export function framesIn(trace: string): Frame[] {
  return trace
    .split(/^Caused by: /m)
    .toReversed()
    .flatMap((part) => [...part.matchAll(FRAME)])
    .map(([, className, method, file, line]) => ({ className, method, file, line: Number(line) }));
}
