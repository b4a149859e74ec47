import { ArrayIndexOutOfBoundsException } from '../../../../java/library/lang/exceptions.ts';
import { Random } from '../../../../java/library/util/Random.ts';
import { defineClass, defineInterface } from '../../../../java/runtime/classes.ts';
import { classOf } from '../../../../java/runtime/objects.ts';
import { Path } from '../../../fs/Path.ts';
import { NullWritable } from '../../../io/NullWritable.ts';
import { SequenceFile } from '../../../io/SequenceFile.ts';
import type { Writable } from '../../../io/Writable.ts';
import { logOf } from '../../../util/log.ts';
import { ReflectionUtils } from '../../../util/ReflectionUtils.ts';
import type { InputFormat, InputSplit } from '../../formats.ts';
import { TaskAttemptID } from '../../ids.ts';
import type { Job } from '../../Job.ts';
import { TaskAttemptContextImpl } from '../../task/TaskAttemptContextImpl.ts';
import { TotalOrderPartitioner } from './TotalOrderPartitioner.ts';

const NAME = 'org.apache.hadoop.mapreduce.lib.partition.InputSampler';
const ALL_SPLITS = 0x7fffffff;

type Format = InputFormat<Writable, unknown>;

/** The split's keys, in one reused object. */
function* keysOf(format: Format, split: InputSplit, job: Job): Generator<Writable> {
  const context = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
  const reader = format.createRecordReader(split, context);
  reader.initialize(split, context);
  try {
    while (reader.nextKeyValue()) yield reader.getCurrentKey();
  } finally {
    reader.close();
  }
}

const copyOf = (key: Writable): Writable =>
  ReflectionUtils.copy(null, key, ReflectionUtils.newInstance(classOf(key), null));

/** Picks keys from a job's input. */
abstract class Sampler {
  static {
    defineInterface(this, `${NAME}$Sampler`, { functional: 'getSample' });
  }

  abstract getSample(format: Format, job: Job): Writable[];
}

/** Takes the first keys of each split. */
class SplitSampler extends Sampler {
  static {
    defineClass(this, `${NAME}$SplitSampler`);
  }

  constructor(
    protected readonly numSamples: number,
    protected readonly maxSplitsSampled = ALL_SPLITS,
  ) {
    super();
  }

  getSample(format: Format, job: Job): Writable[] {
    const splits = [...format.getSplits(job)].slice(0, this.maxSplitsSampled);
    const share = Math.floor(this.numSamples / splits.length);
    const samples: Writable[] = [];
    splits.forEach((split, index) => {
      for (const key of keysOf(format, split, job)) if (samples.push(copyOf(key)) >= (index + 1) * share) break;
    });
    return samples;
  }
}

/** Takes keys at regular steps. */
class IntervalSampler extends Sampler {
  static {
    defineClass(this, `${NAME}$IntervalSampler`);
  }

  constructor(
    protected readonly freq: number,
    protected readonly maxSplitsSampled = ALL_SPLITS,
  ) {
    super();
  }

  getSample(format: Format, job: Job): Writable[] {
    const samples: Writable[] = [];
    let seen = 0;
    for (const split of [...format.getSplits(job)].slice(0, this.maxSplitsSampled)) {
      for (const key of keysOf(format, split, job)) if (samples.length / ++seen < this.freq) samples.push(copyOf(key));
    }
    return samples;
  }
}

/** Takes each key with some probability, up to a number of keys. */
class RandomSampler extends Sampler {
  static {
    defineClass(this, `${NAME}$RandomSampler`);
  }

  constructor(
    protected freq: number,
    protected readonly numSamples: number,
    protected readonly maxSplitsSampled = ALL_SPLITS,
  ) {
    super();
  }

  getSample(format: Format, job: Job): Writable[] {
    const random = new Random();
    const splits = [...format.getSplits(job)].map((split) => ({ split, rank: random.nextDouble() }));
    const samples: Writable[] = [];
    for (const [index, { split }] of splits.sort((left, right) => left.rank - right.rank).entries()) {
      if (index >= this.maxSplitsSampled && samples.length >= this.numSamples) break;
      for (const key of keysOf(format, split, job)) {
        if (random.nextDouble() > this.freq) continue;
        if (samples.length < this.numSamples) samples.push(copyOf(key));
        else {
          samples[random.nextInt(this.numSamples)] = copyOf(key);
          this.freq *= (this.numSamples - 1) / this.numSamples;
        }
      }
    }
    return samples;
  }
}

/** Chooses the key ranges for `TotalOrderPartitioner`. It samples the input's keys, not the mapper's. */
export class InputSampler {
  static {
    defineClass(this, NAME);
  }

  static readonly Sampler = Sampler;
  static readonly SplitSampler = SplitSampler;
  static readonly IntervalSampler = IntervalSampler;
  static readonly RandomSampler = RandomSampler;

  static writePartitionFile(job: Job, sampler: Sampler): void {
    const conf = job.getConfiguration();
    const samples = sampler.getSample(ReflectionUtils.newInstance(job.getInputFormatClass(), conf) as Format, job);
    logOf(NAME).info(`Using ${samples.length} samples`);
    const comparator = job.getSortComparator();
    samples.sort((left, right) => comparator.compare(left, right));
    const path = new Path(TotalOrderPartitioner.getPartitionFile(conf));
    const writer = SequenceFile.createWriter(
      path.getFileSystem(conf),
      conf,
      path,
      job.getMapOutputKeyClass(),
      NullWritable,
    );
    const step = Math.fround(samples.length / job.getNumReduceTasks());
    const sampleAt = (index: number): Writable => {
      if (index < samples.length) return samples[index];
      throw new ArrayIndexOutOfBoundsException(`Index ${index} out of bounds for length ${samples.length}`);
    };
    for (let cut = 1, last = -1; cut < job.getNumReduceTasks(); cut++) {
      let index = Math.round(Math.fround(step * cut));
      while (last >= index && comparator.compare(samples[last], sampleAt(index)) === 0) index++;
      writer.append(sampleAt((last = index)), NullWritable.get());
    }
    writer.close();
  }
}
