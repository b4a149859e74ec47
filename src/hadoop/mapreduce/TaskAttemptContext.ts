import { defineClass, defineInterface } from '../../java/runtime/classes.ts';
import { Progressable } from '../util/Progressable.ts';
import type { Counter } from './Counter.ts';
import type { CounterName } from './counters/AbstractCounters.ts';
import type { TaskAttemptID } from './ids.ts';
import { JobContext } from './JobContext.ts';

/** Where a task's counters and status go. */
export abstract class StatusReporter {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.StatusReporter');
  }

  abstract getCounter(...name: CounterName): Counter;
  abstract progress(): void;
  abstract getProgress(): number;
  abstract setStatus(status: string): void;
}

/** What a running task knows about itself. */
export abstract class TaskAttemptContext extends JobContext {
  static {
    defineInterface(this, 'org.apache.hadoop.mapreduce.TaskAttemptContext', { interfaces: [Progressable] });
  }

  /** Names this try at the task. */
  abstract getTaskAttemptID(): TaskAttemptID;
  /** The counter for an enum constant, or for a group and a name. */
  abstract getCounter(...name: CounterName): Counter;
  /** Sets the line of text that is shown beside the attempt. */
  abstract setStatus(status: string): void;
  abstract getStatus(): string;
  /** Says that the task is alive, so that it does not time out. */
  abstract progress(): void;
  abstract getProgress(): number;
}
