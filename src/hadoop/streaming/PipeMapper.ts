import { defineClass } from '../../java/runtime/classes.ts';
import type { Text } from '../io/Text.ts';
import { Mapper, type RecordReader } from '../mapred/interfaces.ts';
import { type JobConf, OLD } from '../mapred/JobConf.ts';
import { MapReduceBase } from '../mapred/MapReduceBase.ts';
import { MapRunner } from '../mapred/MapRunner.ts';
import type { Reporter } from '../mapred/Reporter.ts';
import { Subprocess, type TextCollector } from './Subprocess.ts';

/** A mapper that is a command. */
export class PipeMapper extends MapReduceBase {
  static {
    defineClass(this, 'org.apache.hadoop.streaming.PipeMapper', [Mapper]);
  }

  #command!: Subprocess;
  #ignoresKey = false;

  override configure(job: JobConf): void {
    // The key of a plain line is its offset, which no script wants.
    const readsPlainLines = job.get(OLD.inputFormat) === 'org.apache.hadoop.mapred.TextInputFormat';
    this.#ignoresKey = job.getBoolean('stream.map.input.ignoreKey', readsPlainLines);
    this.#command = new Subprocess(job, 'map');
  }

  startOutputThreads(output: TextCollector, reporter: Reporter): void {
    this.#command.connect(output, reporter);
  }

  map(key: unknown, value: unknown): void {
    if (!this.#ignoresKey) this.#command.writeKey(key);
    this.#command.writeValue(value);
  }

  override close(): void {
    this.#command.close();
  }
}

/** Connects the command before the first record, so that it can have output for an empty split. */
export class PipeMapRunner extends MapRunner<unknown, unknown, Text, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.streaming.PipeMapRunner');
  }

  override run(input: RecordReader<unknown, unknown>, output: TextCollector, reporter: Reporter): void {
    (this.getMapper() as PipeMapper).startOutputThreads(output, reporter);
    super.run(input, output, reporter);
  }
}
