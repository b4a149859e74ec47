import { OutputCollector } from '../mapred/interfaces.ts';
import type { RecordSink } from '../mapreduce/task/recordContexts.ts';

/** The old API's face of anything that takes records. */
export class Collector extends OutputCollector<unknown, unknown> {
  constructor(private readonly sink: RecordSink) {
    super();
  }

  collect(key: unknown, value: unknown): void {
    this.sink.write(key, value);
  }
}
