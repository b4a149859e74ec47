// What the `MultipleInputs` of both APIs share.
import type { DataInput } from '../../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../../java/library/io/DataOutput.ts';
import type { Class } from '../../../java/runtime/classes.ts';
import { classOf, nameOfClass, stringOf } from '../../../java/runtime/objects.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { Path } from '../../fs/Path.ts';
import { Text } from '../../io/Text.ts';
import type { Writable } from '../../io/Writable.ts';
import { JobConf } from '../../mapred/JobConf.ts';
import { appendTo } from '../../mapreduce/filecache/DistributedCache.ts';
import { InputSplit } from '../../mapreduce/formats.ts';
import { ReflectionUtils } from '../../util/ReflectionUtils.ts';
import { setInputPaths } from './inputFiles.ts';

export const DIR_FORMATS = 'mapreduce.input.multipleinputs.dir.formats';
export const DIR_MAPPERS = 'mapreduce.input.multipleinputs.dir.mappers';

/** A split that also names the format that reads it and the mapper that gets its records. */
export abstract class TaggedSplit extends InputSplit {
  #conf: Configuration | null = null;
  #split: InputSplit;
  #format: Class;
  #mapper: Class;

  constructor(split?: InputSplit, format?: Class, mapper?: Class) {
    super();
    [this.#split, this.#format, this.#mapper] = [split!, format!, mapper!];
  }

  getInputSplit(): InputSplit {
    return this.#split;
  }

  getInputFormatClass(): Class {
    return this.#format;
  }

  getMapperClass(): Class {
    return this.#mapper;
  }

  getLength(): bigint | number {
    return this.#split.getLength();
  }

  getLocations(): string[] {
    return this.#split.getLocations();
  }

  getConf(): Configuration | null {
    return this.#conf;
  }

  setConf(conf: Configuration): void {
    this.#conf = conf;
  }

  write(out: DataOutput): void {
    for (const type of [classOf(this.#split), this.#format, this.#mapper]) Text.writeString(out, nameOfClass(type));
    (this.#split as InputSplit & Writable).write(out);
  }

  readFields(input: DataInput): void {
    const readClass = (): Class => this.#conf!.getClassByName(Text.readString(input));
    const split = ReflectionUtils.newInstance(readClass() as Class<InputSplit & Writable>, this.#conf);
    [this.#split, this.#format, this.#mapper] = [split, readClass(), readClass()];
    split.readFields(input);
  }

  override toString(): string {
    return stringOf(this.#split);
  }
}

export function addTaggedInput(conf: Configuration, path: Path, format: Class, mapper?: Class): void {
  appendTo(conf, DIR_FORMATS, `${path.toString()};${nameOfClass(format)}`);
  if (mapper) appendTo(conf, DIR_MAPPERS, `${path.toString()};${nameOfClass(mapper)}`);
}

/** A path that was added twice keeps only its last class, as in Hadoop. */
function classNamesByPath(conf: Configuration, property: string): Map<string, string> {
  return new Map(conf.getStrings(property)?.map((entry) => entry.split(';') as [string, string]));
}

export interface TaggedInput {
  /** The job's settings, with these paths as the only input. */
  readonly conf: JobConf;
  readonly format: Class;
  readonly mapper: Class;
}

/** The job's input paths, grouped by their format and mapper. */
export function taggedInputsOf(job: JobConf, defaultMapper: Class): TaggedInput[] {
  const mappers = classNamesByPath(job, DIR_MAPPERS);
  const groups = new Map<string, Path[]>();
  for (const [path, format] of classNamesByPath(job, DIR_FORMATS)) {
    const names = `${format};${mappers.get(path) ?? nameOfClass(defaultMapper)}`;
    groups.set(names, [...(groups.get(names) ?? []), new Path(path)]);
  }
  return [...groups].map(([names, paths]) => {
    const [format, mapper] = names.split(';').map((name) => job.getClassByName(name));
    const conf = new JobConf(job);
    setInputPaths(conf, paths);
    return { conf, format, mapper };
  });
}
