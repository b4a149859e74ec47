import type { Accounts } from '../../disk/Accounts.ts';
import type { Disk } from '../../disk/Disk.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Note } from '../../platform/note.ts';
import type { Random } from '../../platform/random.ts';
import type { ShellObserver } from '../observations.ts';
import type { Executable, Screen } from '../Process.ts';
import type { FileWriter } from '../streams/FileWriter.ts';
import type { Reader } from '../streams/Reader.ts';
import type { Jobs } from './Jobs.ts';
import type { ShellState } from './ShellState.ts';

/** What a shell shares with all its subshells and scripts. */
export interface System {
  readonly disk: Disk;
  readonly accounts: Accounts;
  readonly clock: Clock;
  readonly random: Random;
  readonly commands: ReadonlyMap<string, Executable>;
  readonly observe?: ShellObserver;
  readonly jobs: Jobs;
  readonly history: string[];
  readonly unflushed: Set<FileWriter>;
  liveSubshells: number;
}

/** Whoever gave the shell the line that it is running. */
export interface Caller {
  readonly signal: AbortSignal;
  readonly screen?: Screen;
  /** A shell that would read its commands from here, as after `su`, is entered instead. */
  readonly keyboard?: Reader;
  note(this: void, note: Note): void;
  /** The caller's next lines run in this shell, until it exits. */
  enter(this: void, state: ShellState): void;
}
