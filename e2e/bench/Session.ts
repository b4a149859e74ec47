export interface Timed {
  /** From Enter to the next prompt. */
  readonly seconds: number;
  /** Standard output; in a browser, what is on the screen. */
  readonly printed: string;
}

/** A shell that stays open, on one of the machines that are compared. */
export interface Session {
  /** Rejects if the command fails. */
  run(command: string): Promise<Timed>;
  close(): Promise<void>;
}

/** Opens a shell whose home folder holds the files of `home`. */
export type OpenSession = (home: string) => Promise<Session>;
