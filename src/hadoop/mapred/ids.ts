// The old API's names for the same ids.
import { defineClass } from '../../java/runtime/classes.ts';
import * as ids from '../mapreduce/ids.ts';

export class JobID extends ids.JobID {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.JobID');
  }
}

export class TaskID extends ids.TaskID {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.TaskID');
  }
}

export class TaskAttemptID extends ids.TaskAttemptID {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.TaskAttemptID');
  }
}
