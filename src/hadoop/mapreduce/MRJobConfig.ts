import { defineInterface } from '../../java/runtime/classes.ts';

/** The names of the properties that describe a job. */
export abstract class MRJobConfig {
  static {
    defineInterface(this, 'org.apache.hadoop.mapreduce.MRJobConfig');
  }

  static readonly INPUT_FORMAT_CLASS_ATTR = 'mapreduce.job.inputformat.class';
  static readonly MAP_CLASS_ATTR = 'mapreduce.job.map.class';
  static readonly COMBINE_CLASS_ATTR = 'mapreduce.job.combine.class';
  static readonly PARTITIONER_CLASS_ATTR = 'mapreduce.job.partitioner.class';
  static readonly REDUCE_CLASS_ATTR = 'mapreduce.job.reduce.class';
  static readonly OUTPUT_FORMAT_CLASS_ATTR = 'mapreduce.job.outputformat.class';
  static readonly MAP_OUTPUT_KEY_CLASS = 'mapreduce.map.output.key.class';
  static readonly MAP_OUTPUT_VALUE_CLASS = 'mapreduce.map.output.value.class';
  static readonly OUTPUT_KEY_CLASS = 'mapreduce.job.output.key.class';
  static readonly OUTPUT_VALUE_CLASS = 'mapreduce.job.output.value.class';
  static readonly KEY_COMPARATOR = 'mapreduce.job.output.key.comparator.class';
  static readonly GROUP_COMPARATOR_CLASS = 'mapreduce.job.output.group.comparator.class';
  static readonly COMBINER_GROUP_COMPARATOR_CLASS = 'mapreduce.job.combiner.group.comparator.class';
  static readonly JAR = 'mapreduce.job.jar';
  static readonly ID = 'mapreduce.job.id';
  static readonly JOB_NAME = 'mapreduce.job.name';
  static readonly USER_NAME = 'mapreduce.job.user.name';
  static readonly PRIORITY = 'mapreduce.job.priority';
  static readonly QUEUE_NAME = 'mapreduce.job.queuename';
  static readonly WORKING_DIR = 'mapreduce.job.working.dir';
  static readonly MAPREDUCE_JOB_DIR = 'mapreduce.job.dir';
  static readonly NUM_MAPS = 'mapreduce.job.maps';
  static readonly NUM_REDUCES = 'mapreduce.job.reduces';
  static readonly SETUP_CLEANUP_NEEDED = 'mapreduce.job.committer.setup.cleanup.needed';
  static readonly CACHE_FILES = 'mapreduce.job.cache.files';
  static readonly CACHE_ARCHIVES = 'mapreduce.job.cache.archives';
  static readonly CACHE_LOCALFILES = 'mapreduce.job.cache.local.files';
  static readonly CACHE_LOCALARCHIVES = 'mapreduce.job.cache.local.archives';
  static readonly CLASSPATH_FILES = 'mapreduce.job.classpath.files';
  static readonly CLASSPATH_ARCHIVES = 'mapreduce.job.classpath.archives';
  static readonly IO_SORT_MB = 'mapreduce.task.io.sort.mb';
  static readonly MAP_SORT_SPILL_PERCENT = 'mapreduce.map.sort.spill.percent';
  static readonly MAP_COMBINE_MIN_SPILLS = 'mapreduce.map.combine.minspills';
  static readonly MAP_OUTPUT_COMPRESS = 'mapreduce.map.output.compress';
  static readonly MAP_OUTPUT_COMPRESS_CODEC = 'mapreduce.map.output.compress.codec';
  static readonly MAP_MAX_ATTEMPTS = 'mapreduce.map.maxattempts';
  static readonly REDUCE_MAX_ATTEMPTS = 'mapreduce.reduce.maxattempts';
  static readonly MAP_SPECULATIVE = 'mapreduce.map.speculative';
  static readonly REDUCE_SPECULATIVE = 'mapreduce.reduce.speculative';
  static readonly MAP_FAILURES_MAX_PERCENT = 'mapreduce.map.failures.maxpercent';
  static readonly REDUCE_FAILURES_MAXPERCENT = 'mapreduce.reduce.failures.maxpercent';
  static readonly TASK_TIMEOUT = 'mapreduce.task.timeout';
  static readonly COUNTERS_MAX_KEY = 'mapreduce.job.counters.max';
  static readonly TASK_ID = 'mapreduce.task.id';
  static readonly TASK_ATTEMPT_ID = 'mapreduce.task.attempt.id';
  static readonly TASK_ISMAP = 'mapreduce.task.ismap';
  static readonly TASK_PARTITION = 'mapreduce.task.partition';
  static readonly TASK_OUTPUT_DIR = 'mapreduce.task.output.dir';
  static readonly MAP_INPUT_FILE = 'mapreduce.map.input.file';
  static readonly MAP_INPUT_START = 'mapreduce.map.input.start';
  static readonly MAP_INPUT_PATH = 'mapreduce.map.input.length';
}
