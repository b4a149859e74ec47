import { defineClass } from '../../../java/runtime/classes.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { OldTaskAttemptContext } from '../../mapred/contexts.ts';
import { Reporter } from '../../mapred/Reporter.ts';
import type { Counter } from '../Counter.ts';
import type { CounterName } from '../counters/AbstractCounters.ts';
import type { TaskAttemptID } from '../ids.ts';
import { type StatusReporter, TaskAttemptContext } from '../TaskAttemptContext.ts';
import { JobContextImpl } from './JobContextImpl.ts';

export class TaskAttemptContextImpl extends JobContextImpl implements TaskAttemptContext {
  static {
    const interfaces = [TaskAttemptContext, OldTaskAttemptContext];
    defineClass(this, 'org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl', interfaces);
  }

  readonly #id: TaskAttemptID;
  readonly #reporter: StatusReporter;
  #status = '';

  constructor(conf: Configuration, id: TaskAttemptID, reporter: StatusReporter = Reporter.NULL) {
    super(conf, id.getJobID());
    this.#id = id;
    this.#reporter = reporter;
  }

  getTaskAttemptID(): TaskAttemptID {
    return this.#id;
  }

  getCounter(...name: CounterName): Counter {
    return this.#reporter.getCounter(...name);
  }

  getStatus(): string {
    return this.#status;
  }

  setStatus(status: string): void {
    this.#status = status;
    this.#reporter.setStatus(status);
  }

  progress(): void {
    this.#reporter.progress();
  }

  getProgress(): number {
    return this.#reporter.getProgress();
  }
}
