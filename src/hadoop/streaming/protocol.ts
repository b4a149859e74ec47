// How a task has the engine run a command of the lab's shell.

export const STREAMING_MAIN_CLASS = 'org.apache.hadoop.streaming.HadoopStreaming';

export const PROCESSES = 'processes';

/** What a child has done since the last look. */
export interface News {
  readonly stdout: Uint8Array;
  readonly stderr: Uint8Array;
  /** It has taken all the input that it was given. */
  readonly isHungry: boolean;
  /** Set once it has ended. No output follows. */
  readonly status?: number;
}

export interface Processes {
  /** Returns the child's number. It runs as the caller's user, in the caller's folder, and dies with the caller. */
  start(words: string[], environment: Record<string, string>): number;
  /** Gives the child more input without waiting for it. Null ends the input. */
  feed(child: number, bytes: Uint8Array | null): void;
  /** Waits until there is news. */
  listen(child: number): Promise<News>;
}
