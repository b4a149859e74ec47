// What `ChainMapper` and `ChainReducer` of both APIs share: how a chain is written into a job's settings.
import { IllegalArgumentException, IllegalStateException } from '../../java/library/lang/exceptions.ts';
import { type Class, isSubtype } from '../../java/runtime/classes.ts';
import { classOf, nameOfClass } from '../../java/runtime/objects.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { type PackedConfiguration, packConfiguration } from '../conf/transfer.ts';
import type { Writable } from '../io/Writable.ts';
import { JobConf } from '../mapred/JobConf.ts';
import { ReflectionUtils } from '../util/ReflectionUtils.ts';

/** The chain of a reduce task is its reducer, then mappers. */
export type Chain = 'mapreduce.chain.mapper' | 'mapreduce.chain.reducer';

export type LinkClasses = [worker: Class, inputKey: Class, inputValue: Class, outputKey: Class, outputValue: Class];

interface StoredLink {
  readonly classes: string[];
  readonly settings: PackedConfiguration;
  readonly byValue: boolean;
}

export interface Link<Worker> {
  readonly worker: Worker;
  /** The job's settings, overridden by the link's own. */
  readonly conf: JobConf;
  /** Gives the next link its own copy of a key or value, unless the job said that it need not. */
  handOver(this: void, item: unknown): unknown;
}

const storedIn = (job: Configuration, chain: Chain): StoredLink[] =>
  JSON.parse(job.getRaw(chain) ?? '[]') as StoredLink[];

export function addLink(
  job: Configuration,
  chain: Chain,
  classes: LinkClasses,
  own: Configuration | null,
  byValue = true,
): void {
  const links = storedIn(job, chain);
  const previous = links.at(-1)?.classes;
  (['key', 'value'] as const).forEach((role, index) => {
    if (!previous || isSubtype(job.getClassByName(previous[3 + index]), classes[1 + index])) return;
    const source = chain === 'mapreduce.chain.reducer' && links.length === 1 ? 'Reducer' : "previous Mapper's";
    throw new IllegalArgumentException(
      `The specified Mapper input ${role} class does not match the ${source} output ${role} class.`,
    );
  });
  const link = { classes: classes.map(nameOfClass), settings: own ? packConfiguration(own) : [], byValue };
  job.set(chain, JSON.stringify([...links, link]));
}

export function requireReducer(job: Configuration, isExpected: boolean): void {
  if (storedIn(job, 'mapreduce.chain.reducer').length > 0 === isExpected) return;
  throw new IllegalStateException(
    isExpected
      ? 'A Mapper can be added to the chain only after the Reducer has been set'
      : 'Reducer has been already set',
  );
}

export function linksOf<Worker>(job: Configuration, chain: Chain): Link<Worker>[] {
  return storedIn(job, chain).map(({ classes, settings, byValue }) => {
    const conf = new JobConf(job);
    for (const [name, value] of settings) conf.set(name, value);
    const copy = (item: unknown): unknown =>
      ReflectionUtils.copy(conf, item as Writable, ReflectionUtils.newInstance(classOf(item as Writable), conf));
    const worker = ReflectionUtils.newInstance(conf.getClassByName(classes[0]) as Class<Worker>, conf);
    return { worker, conf, handOver: byValue ? copy : (item) => item };
  });
}
