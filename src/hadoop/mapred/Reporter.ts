import type { Enum } from '../../java/library/lang/Enum.ts';
import { UnsupportedOperationException } from '../../java/library/lang/exceptions.ts';
import { defineInterface } from '../../java/runtime/classes.ts';
import type { NamedCounter } from '../mapreduce/Counter.ts';
import { Counters } from '../mapreduce/Counters.ts';
import type { CounterName } from '../mapreduce/counters/AbstractCounters.ts';
import type { InputSplit } from '../mapreduce/formats.ts';
import { Progressable } from '../util/Progressable.ts';

type Amount = bigint | number;

/** The old API's way to count, to set a status, and to say that a task is alive. */
export abstract class Reporter extends Progressable {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.Reporter');
  }

  /** Reports to nobody. */
  static readonly NULL: Reporter = new (class extends Reporter {
    getCounter(...name: CounterName): NamedCounter {
      return new Counters().findCounter(...name);
    }

    getInputSplit(): never {
      throw new UnsupportedOperationException('Input only available on map');
    }

    getProgress(): number {
      return 0;
    }

    setStatus(): void {}

    progress(): void {}
  })();

  /** The counter for an enum constant, or for a group and a name. */
  abstract getCounter(...name: CounterName): NamedCounter;
  /** The part of the input that this map task reads. */
  abstract getInputSplit(): InputSplit;
  abstract getProgress(): number;
  abstract setStatus(status: string): void;

  incrCounter(...args: [constant: Enum, amount: Amount] | [group: string, name: string, amount: Amount]): void {
    if (args.length === 2) this.getCounter(args[0]).increment(args[1]);
    else this.getCounter(args[0], args[1]).increment(args[2]);
  }
}
