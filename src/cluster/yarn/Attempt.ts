import { LOGIN_USER } from '../../disk/Accounts.ts';
import {
  type Assignment,
  type AttemptState,
  type Partition,
  type Progress,
  UMBILICAL,
  type Umbilical,
} from '../../hadoop/execution/protocol.ts';
import { toText } from '../../platform/bytes.ts';
import type { Note } from '../../platform/note.ts';
import type { Launch } from '../../platform/program.ts';
import type { Content } from '../../storage/content.ts';
import type { MachineParts } from '../MachineParts.ts';
import type { LogType } from './JobHistory.ts';
import type { Placement } from './nodes.ts';
import { TaskLog } from './TaskLog.ts';

/** Where an attempt runs. */
export interface Container extends Placement {
  readonly id: string;
  readonly launch: Pick<Launch, 'directory' | 'classPath' | 'environment'>;
}

/** What an attempt needs from its task and job. */
export interface Supervisor {
  readonly timeout: number;
  note(this: void, note: Note): void;
  mayCommit(attempt: Attempt): boolean;
  /** Resolves when the attempt may go on. */
  progressed(attempt: Attempt): Promise<void>;
}

/** One try at a task: a fresh program that is told nothing but its assignment. */
export class Attempt {
  state: AttemptState = 'RUNNING';
  progress: Progress = { fraction: 0, status: '', counters: [] };
  diagnostics = '';
  partitions: readonly Partition[] = [];
  logs: Readonly<Record<LogType, Content>> = { stderr: [], stdout: [], syslog: [] };
  finished = 0;
  readonly started: number;
  readonly #stop = new AbortController();
  #lastHeard: number;

  constructor(
    private readonly parts: MachineParts,
    private readonly supervisor: Supervisor,
    readonly id: string,
    readonly container: Container,
  ) {
    this.started = this.#lastHeard = parts.clock.now();
  }

  get elapsed(): number {
    return (this.finished || this.parts.clock.now()) - this.started;
  }

  /** Resolves when the program has ended, however it ends. */
  async run(assignment: Assignment): Promise<void> {
    const { programs, disk, store } = this.parts;
    const { launch } = this.container;
    const [stdout, stderr, syslog] = [new TaskLog(), new TaskLog(), new TaskLog()];
    const mainClass = 'org.apache.hadoop.mapred.YarnChild';
    try {
      disk.as(LOGIN_USER).makeDirectory(launch.directory, { parents: true });
      const services = { [UMBILICAL]: this.#umbilical(assignment), syslog };
      const status = await programs.run(
        { ...launch, mainClass, args: [this.id], properties: {}, user: LOGIN_USER },
        { stdout, stderr, services, signal: this.#stop.signal, note: this.supervisor.note },
      );
      if (this.state === 'RUNNING') this.#end('FAILED', this.#describeExit(status, stderr));
    } catch (error) {
      this.#end('FAILED', `Container launch failed for ${this.container.id} : ${String(error)}`);
    }
    const keep = (log: TaskLog): Promise<Content> => store.contents.add(log.bytes());
    this.logs = { stderr: await keep(stderr), stdout: await keep(stdout), syslog: await keep(syslog) };
  }

  stop(state: 'FAILED' | 'KILLED', reason: string): void {
    if (this.state !== 'RUNNING') return;
    this.#end(state, reason);
    this.#stop.abort();
  }

  stopIfSilent(): void {
    const { timeout } = this.supervisor;
    if (timeout === 0 || this.parts.clock.now() - this.#lastHeard <= timeout) return;
    this.stop('FAILED', `AttemptID:${this.id} Timed out after ${Math.floor(timeout / 1000)} secs`);
  }

  #umbilical(assignment: Assignment): Umbilical {
    return {
      assignment: () => assignment,
      progress: (progress) => {
        this.progress = progress;
        this.#lastHeard = this.parts.clock.now();
        return this.supervisor.progressed(this);
      },
      mayCommit: () => this.supervisor.mayCommit(this),
      succeed: (partitions) => {
        this.partitions = partitions;
        this.#end('SUCCEEDED', '');
      },
      fail: (stackTrace) => this.#end('FAILED', stackTrace),
    };
  }

  #end(state: AttemptState, diagnostics: string): void {
    if (this.state !== 'RUNNING') return;
    this.state = state;
    this.diagnostics = diagnostics;
    this.finished = this.parts.clock.now();
  }

  #describeExit(status: number, stderr: TaskLog): string {
    return [
      'Exception from container-launch.',
      `Container id: ${this.container.id}`,
      `Exit code: ${status}`,
      '',
      'Last 4096 bytes of stderr :',
      toText(stderr.bytes().subarray(-4096)),
    ].join('\n');
  }
}
