import type { TaskKind } from '../../hadoop/execution/protocol.ts';

/** Trouble made on purpose, to show how a job survives it. */
export class Faults {
  readonly #delays = new Map<string, number>();
  readonly #doomed: (TaskKind | undefined)[] = [];

  /** The next attempt of that kind, or of any kind, fails just before it would have committed. */
  failNextAttempt(kind?: TaskKind): void {
    this.#doomed.push(kind);
  }

  /** Attempts on the node pause whenever they report progress. 0 restores its speed. */
  slowDown(node: string, milliseconds: number): void {
    this.#delays.set(node, milliseconds);
  }

  delayOn(node: string): number {
    return this.#delays.get(node) ?? 0;
  }

  /** Whether an attempt that is starting must fail. */
  claimFailure(kind: TaskKind): boolean {
    const index = this.#doomed.findIndex((wanted) => (wanted ?? kind) === kind);
    return index >= 0 && this.#doomed.splice(index, 1).length > 0;
  }
}
