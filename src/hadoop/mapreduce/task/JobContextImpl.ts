import { defineClass } from '../../../java/runtime/classes.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { OldJobContext } from '../../mapred/contexts.ts';
import { JobConf } from '../../mapred/JobConf.ts';
import type { JobID } from '../ids.ts';
import { JobContext } from '../JobContext.ts';

export class JobContextImpl extends JobContext {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.task.JobContextImpl', [OldJobContext]);
  }

  protected readonly conf: JobConf;
  #jobId: JobID | null;

  constructor(conf: Configuration, jobId: JobID | null) {
    super();
    this.conf = conf instanceof JobConf ? conf : new JobConf(conf);
    this.#jobId = jobId;
  }

  getConfiguration(): JobConf {
    return this.conf;
  }

  getJobID(): JobID | null {
    return this.#jobId;
  }

  setJobID(jobId: JobID): void {
    this.#jobId = jobId;
  }
}
