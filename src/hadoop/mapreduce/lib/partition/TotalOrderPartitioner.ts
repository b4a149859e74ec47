import { IOException } from '../../../../java/library/io/exceptions.ts';
import { IllegalArgumentException } from '../../../../java/library/lang/exceptions.ts';
import { type Class, defineClass } from '../../../../java/runtime/classes.ts';
import { Configurable } from '../../../conf/Configurable.ts';
import type { Configuration } from '../../../conf/Configuration.ts';
import { FileSystem } from '../../../fs/FileSystem.ts';
import { Path } from '../../../fs/Path.ts';
import { NullWritable } from '../../../io/NullWritable.ts';
import type { RawComparator } from '../../../io/RawComparator.ts';
import { Reader } from '../../../io/sequence/Reader.ts';
import type { Writable } from '../../../io/Writable.ts';
import { JobConf } from '../../../mapred/JobConf.ts';
import { ReflectionUtils } from '../../../util/ReflectionUtils.ts';
import { Partitioner } from '../../formats.ts';

/** Gives each reducer a range of keys, so that the output files, end to end, are sorted. */
export class TotalOrderPartitioner<Key, Value> extends Partitioner<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner', [Configurable]);
  }

  static readonly DEFAULT_PATH = '_partition.lst';
  static readonly PARTITIONER_PATH = 'mapreduce.totalorderpartitioner.path';
  static readonly NATURAL_ORDER = 'mapreduce.totalorderpartitioner.naturalorder';

  #conf: Configuration | null = null;
  #comparator: RawComparator | undefined;
  #cuts: Writable[] = [];

  /** Names a SequenceFile of sorted keys, one fewer than there are reducers. `InputSampler` can write it. */
  static setPartitionFile(conf: Configuration, file: Path): void {
    conf.set(TotalOrderPartitioner.PARTITIONER_PATH, file.toString());
  }

  static getPartitionFile(conf: Configuration): string {
    return conf.get(TotalOrderPartitioner.PARTITIONER_PATH, TotalOrderPartitioner.DEFAULT_PATH);
  }

  getConf(): Configuration | null {
    return this.#conf;
  }

  setConf(conf: Configuration): void {
    const job = new JobConf(conf);
    this.#conf = conf;
    this.#comparator = job.getOutputKeyComparator();
    try {
      this.#cuts = readCuts(job, this.#comparator);
    } catch (error) {
      throw error instanceof IOException ? new IllegalArgumentException("Can't read partitions file", error) : error;
    }
  }

  getPartition(key: Key, _value: Value, _partitionCount: number): number {
    let low = 0;
    for (let high = this.#cuts.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.#comparator!.compare(this.#cuts[middle], key) <= 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function readCuts(job: JobConf, comparator: RawComparator): Writable[] {
  const name = TotalOrderPartitioner.getPartitionFile(job);
  const path = new Path(name);
  // The default name is one that the distributed cache puts in the task's folder.
  const fileSystem = name === TotalOrderPartitioner.DEFAULT_PATH ? FileSystem.getLocal(job) : path.getFileSystem(job);
  const reader = new Reader(job, Reader.file(fileSystem.makeQualified(path)));
  const newKey = (): Writable => ReflectionUtils.newInstance(job.getMapOutputKeyClass() as Class<Writable>, job);
  const cuts: Writable[] = [];
  for (let key = newKey(); reader.next(key, NullWritable.get()); key = newKey()) cuts.push(key);
  reader.close();
  if (cuts.length !== job.getNumReduceTasks() - 1) throw new IOException('Wrong number of partitions in keyset');
  if (cuts.some((cut, index) => index > 0 && comparator.compare(cuts[index - 1], cut) >= 0)) {
    throw new IOException('Split points are out of order');
  }
  return cuts;
}
