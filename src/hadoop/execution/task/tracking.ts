// Wrappers that count what goes into a mapper and what comes out of a job.
import { statisticsOf } from '../../fs/Statistics.ts';
import { Path } from '../../fs/Path.ts';
import type { NamedCounter } from '../../mapreduce/Counter.ts';
import { FileInputFormatCounter, FileOutputFormatCounter, TaskCounter } from '../../mapreduce/counters/builtIn.ts';
import { OUTPUT_DIRECTORY } from '../files/outputFiles.ts';
import { FileRange } from '../files/FileRange.ts';
import type { Input, Output } from '../Api.ts';
import { outputApiOf } from '../apis.ts';
import type { Task } from './Task.ts';

interface Traffic {
  readonly bytesRead: number;
  readonly bytesWritten: number;
}

/** The running totals of the file system that holds the path. Side files move them too, so only differences count. */
function trafficOf({ conf }: Task, path: Path | undefined): Traffic {
  return path ? statisticsOf(path.getFileSystem(conf).getScheme()).counts : { bytesRead: 0, bytesWritten: 0 };
}

export class TrackedInput implements Input {
  readonly #records: NamedCounter;
  readonly #bytes: NamedCounter;
  readonly #traffic: Traffic;

  constructor(
    private readonly task: Task,
    private readonly input: Input,
  ) {
    const { reporter } = task;
    this.#records = reporter.getCounter(TaskCounter.MAP_INPUT_RECORDS);
    this.#bytes = reporter.getCounter(FileInputFormatCounter.BYTES_READ);
    this.#traffic = trafficOf(task, reporter.split instanceof FileRange ? reporter.split.getPath() : undefined);
    reporter.measure = () => (this.#records.tally > 0 ? input.getProgress() : 0);
  }

  nextKeyValue(): boolean {
    const before = this.#traffic.bytesRead;
    const found = this.input.nextKeyValue();
    this.#bytes.tally += this.#traffic.bytesRead - before;
    if (found) this.#records.tally++;
    this.task.reporter.tick();
    return found;
  }

  getCurrentKey(): unknown {
    return this.input.getCurrentKey();
  }

  getCurrentValue(): unknown {
    return this.input.getCurrentValue();
  }

  getProgress(): number {
    return this.input.getProgress();
  }

  close(): void {
    this.task.reporter.measure = () => 1;
    this.input.close();
  }
}

/** Opens the job's output format. */
export class TrackedOutput implements Output {
  readonly #output: Output;
  readonly #records: NamedCounter;
  readonly #bytes: NamedCounter;
  readonly #traffic: Traffic;

  constructor(
    private readonly task: Task,
    records: TaskCounter,
  ) {
    const { conf, reporter } = task;
    const directory = conf.get(OUTPUT_DIRECTORY);
    this.#records = reporter.getCounter(records);
    this.#bytes = reporter.getCounter(FileOutputFormatCounter.BYTES_WRITTEN);
    this.#traffic = trafficOf(task, directory === null ? undefined : new Path(directory));
    const before = this.#traffic.bytesWritten;
    this.#output = outputApiOf(conf).openOutput(task);
    this.#countSince(before);
  }

  write(key: unknown, value: unknown): void {
    const before = this.#traffic.bytesWritten;
    this.#output.write(key, value);
    this.#countSince(before);
    this.#records.tally++;
    this.task.reporter.tick();
  }

  close(): void {
    const before = this.#traffic.bytesWritten;
    this.#output.close();
    this.#countSince(before);
  }

  #countSince(before: number): void {
    this.#bytes.tally += this.#traffic.bytesWritten - before;
  }
}
