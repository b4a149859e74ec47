import { defineClass } from '../../java/runtime/classes.ts';
import { ReflectionUtils } from '../util/ReflectionUtils.ts';
import { type Mapper, MapRunnable, type OutputCollector, type RecordReader } from './interfaces.ts';
import type { JobConf } from './JobConf.ts';
import type { Reporter } from './Reporter.ts';

/** Calls the job's mapper for each record, with the same two objects refilled. */
export class MapRunner<KeyIn, ValueIn, KeyOut, ValueOut> extends MapRunnable<KeyIn, ValueIn, KeyOut, ValueOut> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.MapRunner');
  }

  #mapper: Mapper<KeyIn, ValueIn, KeyOut, ValueOut> | undefined;

  configure(job: JobConf): void {
    this.#mapper = ReflectionUtils.newInstance(job.getMapperClass(), job);
  }

  run(input: RecordReader<KeyIn, ValueIn>, output: OutputCollector<KeyOut, ValueOut>, reporter: Reporter): void {
    const mapper = this.getMapper();
    try {
      const key = input.createKey();
      const value = input.createValue();
      while (input.next(key, value)) mapper.map(key, value, output, reporter);
    } finally {
      mapper.close();
    }
  }

  getMapper(): Mapper<KeyIn, ValueIn, KeyOut, ValueOut> {
    return this.#mapper!;
  }
}
