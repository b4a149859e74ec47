// The old API's names for the contexts that an output committer is given.
import { defineInterface } from '../../java/runtime/classes.ts';
import { JobContext } from '../mapreduce/JobContext.ts';
import type { JobConf } from './JobConf.ts';

export abstract class OldJobContext extends JobContext {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.JobContext');
  }

  getJobConf(): JobConf {
    return this.getConfiguration();
  }
}

export abstract class OldTaskAttemptContext extends OldJobContext {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.TaskAttemptContext');
  }
}
