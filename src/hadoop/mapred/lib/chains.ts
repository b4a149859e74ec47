import type { JavaIterator } from '../../../java/library/util/JavaIterator.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { addLink, type Link, type LinkClasses, linksOf, requireReducer } from '../../execution/chain.ts';
import { Collector } from '../../execution/Collector.ts';
import { Mapper, type OutputCollector, Reducer } from '../interfaces.ts';
import type { JobConf } from '../JobConf.ts';
import type { Reporter } from '../Reporter.ts';

type AnyMapper = Mapper<unknown, unknown, unknown, unknown>;
type AnyReducer = Reducer<unknown, unknown, unknown, unknown>;
type Output = OutputCollector<unknown, unknown>;
type LinkArguments = [...LinkClasses, byValue: boolean, own: JobConf | null];

/** The collector for the link at `index`: it feeds the mapper after it, or is the task's own after the last. */
function outputOf(links: readonly Link<unknown>[], index: number, output: Output, reporter: Reporter): Output {
  if (index === links.length - 1) return output;
  const { handOver } = links[index];
  const next = links[index + 1].worker as AnyMapper;
  const rest = outputOf(links, index + 1, output, reporter);
  return new Collector({ write: (key, value) => next.map(handOver(key), handOver(value), rest, reporter) });
}

/** Runs several mappers in one map task, each on the output of the one before. */
export class ChainMapper extends Mapper<unknown, unknown, unknown, unknown> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.ChainMapper');
  }

  #links: Link<AnyMapper>[] = [];

  static addMapper(job: JobConf, ...link: LinkArguments): void {
    job.setMapperClass(ChainMapper);
    job.setMapOutputKeyClass(link[3]);
    job.setMapOutputValueClass(link[4]);
    addLink(job, 'mapreduce.chain.mapper', link.slice(0, 5) as LinkClasses, link[6], link[5]);
  }

  configure(job: JobConf): void {
    this.#links = linksOf(job, 'mapreduce.chain.mapper');
  }

  map(key: unknown, value: unknown, output: Output, reporter: Reporter): void {
    this.#links[0].worker.map(key, value, outputOf(this.#links, 0, output, reporter), reporter);
  }

  close(): void {
    for (const { worker } of this.#links) worker.close();
  }
}

/** Runs a reducer and then mappers in one reduce task. */
export class ChainReducer extends Reducer<unknown, unknown, unknown, unknown> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.ChainReducer');
  }

  #links: Link<AnyMapper | AnyReducer>[] = [];

  static setReducer(job: JobConf, ...link: LinkArguments): void {
    requireReducer(job, false);
    job.setReducerClass(ChainReducer);
    extendReducer(job, link);
  }

  static addMapper(job: JobConf, ...link: LinkArguments): void {
    requireReducer(job, true);
    extendReducer(job, link);
  }

  configure(job: JobConf): void {
    this.#links = linksOf(job, 'mapreduce.chain.reducer');
  }

  reduce(key: unknown, values: JavaIterator<unknown>, output: Output, reporter: Reporter): void {
    (this.#links[0].worker as AnyReducer).reduce(key, values, outputOf(this.#links, 0, output, reporter), reporter);
  }

  close(): void {
    for (const { worker } of this.#links) worker.close();
  }
}

function extendReducer(job: JobConf, link: LinkArguments): void {
  job.setOutputKeyClass(link[3]);
  job.setOutputValueClass(link[4]);
  addLink(job, 'mapreduce.chain.reducer', link.slice(0, 5) as LinkClasses, link[6], link[5]);
}
