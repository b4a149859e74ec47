import { defineClass } from '../../../../java/runtime/classes.ts';
import type { Configuration } from '../../../conf/Configuration.ts';
import { addLink, type Link, type LinkClasses, linksOf, requireReducer } from '../../../execution/chain.ts';
import type { Context, MapContext } from '../../contexts.ts';
import type { InputSplit } from '../../formats.ts';
import type { Job } from '../../Job.ts';
import type { AnyMapper, AnyReducer } from '../../JobContext.ts';
import { Mapper } from '../../Mapper.ts';
import { Reducer } from '../../Reducer.ts';
import {
  MapperContext,
  type RecordSink,
  type RecordSource,
  ReducerContext,
  surroundingsOf,
} from '../../task/recordContexts.ts';

type AnyContext = Context<unknown, unknown>;
type LinkArguments = [...LinkClasses, own: Configuration | null];

/** A mapper that is fed records. Hadoop gives each its own thread; here the link before calls it. */
class FedMapper implements RecordSink, RecordSource {
  readonly #context: MapperContext<unknown, unknown, unknown, unknown>;
  /** A mapper with its own `run` pulls its records, so they are saved up for it. */
  readonly #saved: (readonly [unknown, unknown])[] | undefined;
  #current: readonly [unknown, unknown] | undefined;
  #pulled = 0;

  constructor(
    private readonly link: Link<AnyMapper>,
    task: AnyContext,
    split: InputSplit | null,
    sink: RecordSink,
  ) {
    this.#context = new MapperContext(surroundingsOf(task, link.conf), split!, this, sink);
    if (link.worker.run === Mapper.prototype.run) link.worker.setup(this.#context);
    else this.#saved = [];
  }

  write(key: unknown, value: unknown): void {
    this.#current = [this.link.handOver(key), this.link.handOver(value)];
    if (this.#saved) this.#saved.push(this.#current);
    else this.link.worker.map(...this.#current, this.#context);
  }

  finish(): void {
    if (this.#saved) this.link.worker.run(this.#context);
    else this.link.worker.cleanup(this.#context);
  }

  nextKeyValue(): boolean {
    this.#current = this.#saved?.[this.#pulled++];
    return this.#current !== undefined;
  }

  getCurrentKey(): unknown {
    return this.#current?.[0];
  }

  getCurrentValue(): unknown {
    return this.#current?.[1];
  }
}

/** Runs the head of a chain with its output passing through the mappers. */
function feed(
  mappers: Link<AnyMapper>[],
  task: AnyContext,
  split: InputSplit | null,
  runHead: (sink: RecordSink) => void,
): void {
  const fed: FedMapper[] = [];
  for (const link of mappers.toReversed()) fed.unshift(new FedMapper(link, task, split, fed[0] ?? task));
  runHead(fed[0] ?? task);
  for (const mapper of fed) mapper.finish();
}

/** Runs several mappers in one map task, each on the output of the one before. */
export class ChainMapper extends Mapper<unknown, unknown, unknown, unknown> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.chain.ChainMapper');
  }

  /** Takes the mapper, the classes of its input key and value and of its output key and value, and its own settings. */
  static addMapper(job: Job, ...link: LinkArguments): void {
    job.setMapperClass(ChainMapper);
    job.setMapOutputKeyClass(link[3]);
    job.setMapOutputValueClass(link[4]);
    addLink(job.getConfiguration(), 'mapreduce.chain.mapper', link.slice(0, 5) as LinkClasses, link[5]);
  }

  override run(context: MapContext<unknown, unknown, unknown, unknown>): void {
    const [head, ...rest] = linksOf<AnyMapper>(context.getConfiguration(), 'mapreduce.chain.mapper');
    const split = context.getInputSplit();
    feed(rest, context, split, (sink) =>
      head.worker.run(new MapperContext(surroundingsOf(context, head.conf), split, context, sink)),
    );
  }
}

/** Runs a reducer and then mappers in one reduce task. */
export class ChainReducer extends Reducer<unknown, unknown, unknown, unknown> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.chain.ChainReducer');
  }

  static setReducer(job: Job, ...link: LinkArguments): void {
    requireReducer(job.getConfiguration(), false);
    job.setReducerClass(ChainReducer);
    extendReducer(job, link);
  }

  static addMapper(job: Job, ...link: LinkArguments): void {
    requireReducer(job.getConfiguration(), true);
    extendReducer(job, link);
  }

  override run(context: ReducerContext<unknown, unknown, unknown, unknown>): void {
    const [head, ...rest] = linksOf<unknown>(context.getConfiguration(), 'mapreduce.chain.reducer');
    feed(rest as Link<AnyMapper>[], context, null, (sink) =>
      (head.worker as AnyReducer).run(new ReducerContext(surroundingsOf(context, head.conf), context, sink)),
    );
  }
}

function extendReducer(job: Job, link: LinkArguments): void {
  job.setOutputKeyClass(link[3]);
  job.setOutputValueClass(link[4]);
  addLink(job.getConfiguration(), 'mapreduce.chain.reducer', link.slice(0, 5) as LinkClasses, link[5]);
}
