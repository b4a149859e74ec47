import { defineClass } from '../../java/runtime/classes.ts';
import { AbstractCounters } from './counters/AbstractCounters.ts';

/** All the counters of a job, in groups. */
export class Counters extends AbstractCounters {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.Counters');
  }
}
