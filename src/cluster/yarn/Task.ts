import { attemptIdOf } from '../../hadoop/execution/names.ts';
import type { TaskPolicy, Work } from '../../hadoop/execution/protocol.ts';
import type { Attempt } from './Attempt.ts';
import type { Wishes } from './nodes.ts';

/** One piece of a job, and all the attempts at it. */
export class Task {
  readonly attempts: Attempt[] = [];
  /** The attempt whose result counts. */
  winner: Attempt | undefined;
  #active: Attempt[] = [];
  #isCommitting = false;

  constructor(
    readonly id: string,
    readonly kind: Work['kind'],
    readonly policy: TaskPolicy,
    /** Called as each attempt starts, since a reducer's inputs change when maps are run again. */
    readonly work: () => Work,
    private readonly hosts: readonly string[] = [],
  ) {}

  /** The attempts that hold a container. */
  get active(): readonly Attempt[] {
    return this.#active;
  }

  get hasFailed(): boolean {
    return !this.winner && this.#active.length === 0 && this.#failures().length >= this.policy.maxAttempts;
  }

  get isSettled(): boolean {
    return this.#active.length === 0 && (this.winner !== undefined || this.hasFailed);
  }

  get isWaiting(): boolean {
    return this.#active.length === 0 && !this.isSettled;
  }

  get progress(): number {
    return this.winner || this.hasFailed ? 1 : Math.max(0, ...this.#active.map(({ progress }) => progress.fraction));
  }

  /** Whether a second attempt may run beside the first. */
  get maySpeculate(): boolean {
    return this.policy.speculative && this.attempts.length === 1 && this.#active.length === 1 && !this.#isCommitting;
  }

  get nextAttemptId(): string {
    return attemptIdOf(this.id, this.attempts.length);
  }

  get wishes(): Wishes {
    return { near: this.hosts, avoid: [...this.#failures(), ...this.#active].map(({ container }) => container.node) };
  }

  begin(attempt: Attempt): void {
    this.attempts.push(attempt);
    this.#active.push(attempt);
  }

  /** The first attempt to ask wins, and its rivals are stopped. */
  claimCommit(attempt: Attempt): boolean {
    if (attempt.state !== 'RUNNING') return false;
    this.#isCommitting = true;
    for (const rival of this.#active) {
      if (rival !== attempt) rival.stop('KILLED', `Speculation: ${attempt.id} succeeded first!`);
    }
    return true;
  }

  end(attempt: Attempt): void {
    this.#active = this.#active.filter((other) => other !== attempt);
    if (attempt.state === 'SUCCEEDED') this.winner = attempt;
  }

  /** A map's output lies on its node's disk, so it is lost with the node. */
  loseOutput(reason: string): void {
    Object.assign(this.winner!, { state: 'KILLED', diagnostics: reason });
    this.winner = undefined;
  }

  #failures(): Attempt[] {
    return this.attempts.filter(({ state }) => state === 'FAILED');
  }
}

/** Shorter delays are the noise of one shared computer, not a slow node. */
const PATIENCE_MILLISECONDS = 1000;
/** An attempt can stall after its last record too, so it never counts as nearly finished. */
const TRUSTED_PROGRESS = 0.75;

/** A task that would end sooner if it began again elsewhere, judging by its finished peers. */
export function findStraggler(peers: readonly Task[]): Task | undefined {
  const times = peers.flatMap(({ winner }) => winner?.elapsed ?? []);
  if (times.length === 0) return undefined;
  const usual = times.reduce((sum, time) => sum + time) / times.length;
  return peers.find(({ maySpeculate, active, progress }) => {
    if (!maySpeculate || active[0].state !== 'RUNNING') return false;
    const { elapsed } = active[0];
    const done = Math.min(progress, TRUSTED_PROGRESS);
    const remaining = (elapsed * (1 - done)) / done;
    return elapsed > 2 * usual + PATIENCE_MILLISECONDS && remaining > usual;
  });
}
