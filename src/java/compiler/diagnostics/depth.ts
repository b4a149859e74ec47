import type { SourceFile } from '../source/SourceFile.ts';
import type { Log, Place } from './Log.ts';

/** Runs a phase that recurses over a tree, and turns running out of stack into an error. */
export function guardDepth(log: Log, source: SourceFile, place: () => Place, phase: () => void): void {
  try {
    phase();
  } catch (error) {
    // Firefox has an error class of its own for this.
    const isOverflow = error instanceof Error && /call stack|too much recursion/.test(error.message);
    if (!isOverflow) throw error;
    log.error(source, place(), 'code is nested too deeply to compile');
  }
}
