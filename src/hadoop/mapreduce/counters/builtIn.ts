// The counters that Hadoop keeps by itself, in the order and with the labels that a job prints.
import { Enum } from '../../../java/library/lang/Enum.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import {
  FILE_SYSTEM_COUNTERS,
  INPUT_COUNTERS,
  JOB_COUNTERS,
  OUTPUT_COUNTERS,
  TASK_COUNTERS,
} from '../../execution/counterValues.ts';

/** What tasks count: records, bytes and groups. */
export class TaskCounter extends Enum {
  static {
    defineClass(this, TASK_COUNTERS);
  }

  static readonly MAP_INPUT_RECORDS = new TaskCounter('MAP_INPUT_RECORDS', 'Map input records');
  static readonly MAP_OUTPUT_RECORDS = new TaskCounter('MAP_OUTPUT_RECORDS', 'Map output records');
  static readonly MAP_SKIPPED_RECORDS = new TaskCounter('MAP_SKIPPED_RECORDS', 'Map skipped records');
  static readonly MAP_OUTPUT_BYTES = new TaskCounter('MAP_OUTPUT_BYTES', 'Map output bytes');
  static readonly MAP_OUTPUT_MATERIALIZED_BYTES = new TaskCounter(
    'MAP_OUTPUT_MATERIALIZED_BYTES',
    'Map output materialized bytes',
  );
  static readonly SPLIT_RAW_BYTES = new TaskCounter('SPLIT_RAW_BYTES', 'Input split bytes');
  static readonly COMBINE_INPUT_RECORDS = new TaskCounter('COMBINE_INPUT_RECORDS', 'Combine input records');
  static readonly COMBINE_OUTPUT_RECORDS = new TaskCounter('COMBINE_OUTPUT_RECORDS', 'Combine output records');
  static readonly REDUCE_INPUT_GROUPS = new TaskCounter('REDUCE_INPUT_GROUPS', 'Reduce input groups');
  static readonly REDUCE_SHUFFLE_BYTES = new TaskCounter('REDUCE_SHUFFLE_BYTES', 'Reduce shuffle bytes');
  static readonly REDUCE_INPUT_RECORDS = new TaskCounter('REDUCE_INPUT_RECORDS', 'Reduce input records');
  static readonly REDUCE_OUTPUT_RECORDS = new TaskCounter('REDUCE_OUTPUT_RECORDS', 'Reduce output records');
  static readonly REDUCE_SKIPPED_GROUPS = new TaskCounter('REDUCE_SKIPPED_GROUPS', 'Reduce skipped groups');
  static readonly REDUCE_SKIPPED_RECORDS = new TaskCounter('REDUCE_SKIPPED_RECORDS', 'Reduce skipped records');
  static readonly SPILLED_RECORDS = new TaskCounter('SPILLED_RECORDS', 'Spilled Records');
  static readonly SHUFFLED_MAPS = new TaskCounter('SHUFFLED_MAPS', 'Shuffled Maps ');
  static readonly FAILED_SHUFFLE = new TaskCounter('FAILED_SHUFFLE', 'Failed Shuffles');
  static readonly MERGED_MAP_OUTPUTS = new TaskCounter('MERGED_MAP_OUTPUTS', 'Merged Map outputs');
  static readonly GC_TIME_MILLIS = new TaskCounter('GC_TIME_MILLIS', 'GC time elapsed (ms)');
  static readonly CPU_MILLISECONDS = new TaskCounter('CPU_MILLISECONDS', 'CPU time spent (ms)');
  static readonly PHYSICAL_MEMORY_BYTES = new TaskCounter('PHYSICAL_MEMORY_BYTES', 'Physical memory (bytes) snapshot');
  static readonly VIRTUAL_MEMORY_BYTES = new TaskCounter('VIRTUAL_MEMORY_BYTES', 'Virtual memory (bytes) snapshot');
  static readonly COMMITTED_HEAP_BYTES = new TaskCounter('COMMITTED_HEAP_BYTES', 'Total committed heap usage (bytes)');
  static readonly MAP_PHYSICAL_MEMORY_BYTES_MAX = new TaskCounter(
    'MAP_PHYSICAL_MEMORY_BYTES_MAX',
    'Peak Map Physical memory (bytes)',
  );
  static readonly MAP_VIRTUAL_MEMORY_BYTES_MAX = new TaskCounter(
    'MAP_VIRTUAL_MEMORY_BYTES_MAX',
    'Peak Map Virtual memory (bytes)',
  );
  static readonly REDUCE_PHYSICAL_MEMORY_BYTES_MAX = new TaskCounter(
    'REDUCE_PHYSICAL_MEMORY_BYTES_MAX',
    'Peak Reduce Physical memory (bytes)',
  );
  static readonly REDUCE_VIRTUAL_MEMORY_BYTES_MAX = new TaskCounter(
    'REDUCE_VIRTUAL_MEMORY_BYTES_MAX',
    'Peak Reduce Virtual memory (bytes)',
  );

  constructor(
    name: string,
    readonly label = name,
  ) {
    super(name);
  }
}

/** What the scheduler counts: attempts, locality and time. */
export class JobCounter extends Enum {
  static {
    defineClass(this, JOB_COUNTERS);
  }

  static readonly NUM_FAILED_MAPS = new JobCounter('NUM_FAILED_MAPS', 'Failed map tasks');
  static readonly NUM_FAILED_REDUCES = new JobCounter('NUM_FAILED_REDUCES', 'Failed reduce tasks');
  static readonly NUM_KILLED_MAPS = new JobCounter('NUM_KILLED_MAPS', 'Killed map tasks');
  static readonly NUM_KILLED_REDUCES = new JobCounter('NUM_KILLED_REDUCES', 'Killed reduce tasks');
  static readonly TOTAL_LAUNCHED_MAPS = new JobCounter('TOTAL_LAUNCHED_MAPS', 'Launched map tasks');
  static readonly TOTAL_LAUNCHED_REDUCES = new JobCounter('TOTAL_LAUNCHED_REDUCES', 'Launched reduce tasks');
  static readonly OTHER_LOCAL_MAPS = new JobCounter('OTHER_LOCAL_MAPS', 'Other local map tasks');
  static readonly DATA_LOCAL_MAPS = new JobCounter('DATA_LOCAL_MAPS', 'Data-local map tasks');
  static readonly RACK_LOCAL_MAPS = new JobCounter('RACK_LOCAL_MAPS', 'Rack-local map tasks');
  static readonly SLOTS_MILLIS_MAPS = new JobCounter(
    'SLOTS_MILLIS_MAPS',
    'Total time spent by all maps in occupied slots (ms)',
  );
  static readonly SLOTS_MILLIS_REDUCES = new JobCounter(
    'SLOTS_MILLIS_REDUCES',
    'Total time spent by all reduces in occupied slots (ms)',
  );
  static readonly FALLOW_SLOTS_MILLIS_MAPS = new JobCounter(
    'FALLOW_SLOTS_MILLIS_MAPS',
    'Total time spent by all maps waiting after reserving slots (ms)',
  );
  static readonly FALLOW_SLOTS_MILLIS_REDUCES = new JobCounter(
    'FALLOW_SLOTS_MILLIS_REDUCES',
    'Total time spent by all reduces waiting after reserving slots (ms)',
  );
  static readonly TOTAL_LAUNCHED_UBERTASKS = new JobCounter('TOTAL_LAUNCHED_UBERTASKS');
  static readonly NUM_UBER_SUBMAPS = new JobCounter('NUM_UBER_SUBMAPS');
  static readonly NUM_UBER_SUBREDUCES = new JobCounter('NUM_UBER_SUBREDUCES');
  static readonly NUM_FAILED_UBERTASKS = new JobCounter('NUM_FAILED_UBERTASKS');
  static readonly TASKS_REQ_PREEMPT = new JobCounter('TASKS_REQ_PREEMPT', 'Tasks that have been asked to preempt');
  static readonly CHECKPOINTS = new JobCounter('CHECKPOINTS', 'Number of checkpoints reported');
  static readonly CHECKPOINT_BYTES = new JobCounter('CHECKPOINT_BYTES', 'Total amount of bytes in checkpoints');
  static readonly CHECKPOINT_TIME = new JobCounter('CHECKPOINT_TIME', 'Total time spent checkpointing (ms)');
  static readonly MILLIS_MAPS = new JobCounter('MILLIS_MAPS', 'Total time spent by all map tasks (ms)');
  static readonly MILLIS_REDUCES = new JobCounter('MILLIS_REDUCES', 'Total time spent by all reduce tasks (ms)');
  static readonly VCORES_MILLIS_MAPS = new JobCounter(
    'VCORES_MILLIS_MAPS',
    'Total vcore-milliseconds taken by all map tasks',
  );
  static readonly VCORES_MILLIS_REDUCES = new JobCounter(
    'VCORES_MILLIS_REDUCES',
    'Total vcore-milliseconds taken by all reduce tasks',
  );
  static readonly MB_MILLIS_MAPS = new JobCounter(
    'MB_MILLIS_MAPS',
    'Total megabyte-milliseconds taken by all map tasks',
  );
  static readonly MB_MILLIS_REDUCES = new JobCounter(
    'MB_MILLIS_REDUCES',
    'Total megabyte-milliseconds taken by all reduce tasks',
  );

  constructor(
    name: string,
    readonly label = name,
  ) {
    super(name);
  }
}

/** What is counted for each file system. */
export class FileSystemCounter extends Enum {
  static {
    defineClass(this, FILE_SYSTEM_COUNTERS);
  }

  static readonly BYTES_READ = new FileSystemCounter('BYTES_READ', 'Number of bytes read');
  static readonly BYTES_WRITTEN = new FileSystemCounter('BYTES_WRITTEN', 'Number of bytes written');
  static readonly READ_OPS = new FileSystemCounter('READ_OPS', 'Number of read operations');
  static readonly LARGE_READ_OPS = new FileSystemCounter('LARGE_READ_OPS', 'Number of large read operations');
  static readonly WRITE_OPS = new FileSystemCounter('WRITE_OPS', 'Number of write operations');
  static readonly BYTES_READ_EC = new FileSystemCounter('BYTES_READ_EC', 'Number of bytes read erasure-coded');

  constructor(
    name: string,
    readonly label = name,
  ) {
    super(name);
  }
}

/** The size of what the input format read. */
export class FileInputFormatCounter extends Enum {
  static {
    defineClass(this, INPUT_COUNTERS);
  }

  static readonly BYTES_READ = new FileInputFormatCounter('BYTES_READ', 'Bytes Read');

  constructor(
    name: string,
    readonly label = name,
  ) {
    super(name);
  }
}

/** The size of what the output format wrote. */
export class FileOutputFormatCounter extends Enum {
  static {
    defineClass(this, OUTPUT_COUNTERS);
  }

  static readonly BYTES_WRITTEN = new FileOutputFormatCounter('BYTES_WRITTEN', 'Bytes Written');

  constructor(
    name: string,
    readonly label = name,
  ) {
    super(name);
  }
}
