import { defineClass } from '../../java/runtime/classes.ts';
import { perProgram } from '../../platform/program.ts';
import { logOf } from '../util/log.ts';
import { AbstractCounters } from './counters/AbstractCounters.ts';

const warnedAbout = perProgram(() => new Set<string>());

/** All the counters of a job, in groups. */
export class Counters extends AbstractCounters {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.Counters');
  }

  protected override noteRenamed(group: string, current: string): void {
    if (!warnedAbout().has(group))
      logOf('mapreduce.Counters').warn(`Group ${group} is deprecated. Use ${current} instead`);
    warnedAbout().add(group);
  }
}
