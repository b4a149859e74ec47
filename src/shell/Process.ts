import type { DiskService } from '../disk/DiskService.ts';
import type { Note } from '../platform/note.ts';
import type { Input, Output } from '../platform/streams.ts';

/** What a running command is given. */
export interface Process {
  /** The command's name, without any folder. */
  readonly name: string;
  readonly args: readonly string[];
  /** The exported variables. */
  readonly environment: Readonly<Record<string, string>>;
  readonly directory: string;
  readonly user: string;
  readonly disk: DiskService;
  readonly stdin: Input;
  readonly stdout: Output;
  readonly stderr: Output;
  /** Aborts on Ctrl+C. */
  readonly signal: AbortSignal;
  note(this: void, note: Note): void;
}
