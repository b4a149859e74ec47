import type { JavaIterator } from '../../java/library/util/JavaIterator.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { system } from '../../platform/program.ts';
import { Text } from '../io/Text.ts';
import { Reducer } from '../mapred/interfaces.ts';
import type { JobConf } from '../mapred/JobConf.ts';
import { MapReduceBase } from '../mapred/MapReduceBase.ts';
import type { Reporter } from '../mapred/Reporter.ts';
import { lastKeyForgotten } from './notes.ts';
import type { Stage } from './settings.ts';
import { Subprocess, type TextCollector } from './Subprocess.ts';

/** With fewer keys, a reducer that filters looks too much like one that forgets. */
const FEWEST_TELLING_KEYS = 3;

/** A reducer that is a command. It gets sorted lines, and must notice for itself where a key ends. */
export class PipeReducer extends MapReduceBase {
  static {
    defineClass(this, 'org.apache.hadoop.streaming.PipeReducer', [Reducer]);
  }

  protected readonly stage: Stage = 'reduce';
  #command!: Subprocess;
  #keys = 0;
  #lastKey = new Text();
  #keyBeforeLast = new Text();

  override configure(job: JobConf): void {
    this.#command = new Subprocess(job, this.stage);
  }

  reduce(key: unknown, values: JavaIterator<unknown>, output: TextCollector, reporter: Reporter): void {
    const command = this.#command;
    command.connect(output, reporter);
    if (key instanceof Text) this.#remember(key);
    while (values.hasNext()) {
      command.writeKey(key);
      command.writeValue(values.next());
    }
  }

  override close(): void {
    const command = this.#command;
    command.close();
    const isOneShort = this.#keys >= FEWEST_TELLING_KEYS && command.recordsOut === this.#keys - 1;
    if (isOneShort && command.key.equals(this.#keyBeforeLast)) {
      system.note(lastKeyForgotten(this.stage, this.#lastKey.toString()));
    }
  }

  #remember(key: Text): void {
    [this.#keyBeforeLast, this.#lastKey] = [this.#lastKey, this.#keyBeforeLast];
    this.#lastKey.set(key);
    this.#keys++;
  }
}

export class PipeCombiner extends PipeReducer {
  static {
    defineClass(this, 'org.apache.hadoop.streaming.PipeCombiner');
  }

  protected override readonly stage = 'combine';
}
