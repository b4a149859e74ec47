import { type Class, defineClass } from '../../../../java/runtime/classes.ts';
import { configuredClass } from '../../../execution/configuredClass.ts';
import { matcherOf, REGEX, REGEX_GROUP, tokensOf } from '../../../execution/textMatches.ts';
import { IntWritable } from '../../../io/IntWritable.ts';
import { LongWritable } from '../../../io/LongWritable.ts';
import { Text } from '../../../io/Text.ts';
import { ReflectionUtils } from '../../../util/ReflectionUtils.ts';
import type { Context, MapContext } from '../../contexts.ts';
import type { Job } from '../../Job.ts';
import type { AnyMapper, JobContext } from '../../JobContext.ts';
import { Mapper } from '../../Mapper.ts';

/** Swaps each key with its value. */
export class InverseMapper<Key, Value> extends Mapper<Key, Value, Value, Key> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.map.InverseMapper');
  }

  override map(key: Key, value: Value, context: Context<Value, Key>): void {
    context.write(value, key);
  }
}

/** Emits each word of a line with a count of 1. */
export class TokenCounterMapper extends Mapper<unknown, Text, Text, IntWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper');
  }

  override map(_key: unknown, line: Text, context: Context<Text, IntWritable>): void {
    for (const token of tokensOf(line)) context.write(new Text(token), new IntWritable(1));
  }
}

/** Emits each match of the job's pattern with a count of 1. */
export class RegexMapper<Key> extends Mapper<Key, Text, Text, LongWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.map.RegexMapper');
  }

  static readonly PATTERN = REGEX;
  static readonly GROUP = REGEX_GROUP;

  #matchesIn: ((line: Text) => string[]) | undefined;

  override setup(context: Context<Text, LongWritable>): void {
    this.#matchesIn = matcherOf(context.getConfiguration());
  }

  override map(_key: Key, line: Text, context: Context<Text, LongWritable>): void {
    for (const match of this.#matchesIn!(line)) context.write(new Text(match), new LongWritable(1));
  }
}

/** Runs another mapper. The lab has no threads, so one instance gets every record. */
export class MultithreadedMapper extends Mapper<unknown, unknown, unknown, unknown> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.map.MultithreadedMapper');
  }

  static readonly NUM_THREADS = 'mapreduce.mapper.multithreadedmapper.threads';
  static readonly MAP_CLASS = 'mapreduce.mapper.multithreadedmapper.mapclass';

  static getNumberOfThreads(job: JobContext): number {
    return job.getConfiguration().getInt(MultithreadedMapper.NUM_THREADS, 10);
  }

  static setNumberOfThreads(job: Job, count: number): void {
    job.getConfiguration().setInt(MultithreadedMapper.NUM_THREADS, count);
  }

  static getMapperClass(job: JobContext): Class<AnyMapper> {
    return configuredClass(job.getConfiguration(), MultithreadedMapper.MAP_CLASS, 'mapreduce.Mapper');
  }

  static setMapperClass(job: Job, type: Class<AnyMapper>): void {
    job.getConfiguration().setClass(MultithreadedMapper.MAP_CLASS, type, Mapper);
  }

  override run(context: MapContext<unknown, unknown, unknown, unknown>): void {
    ReflectionUtils.newInstance(MultithreadedMapper.getMapperClass(context), context.getConfiguration()).run(context);
  }
}
