import type { DataInput } from '../../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../../java/library/io/DataOutput.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { Path } from '../../fs/Path.ts';
import { Text } from '../../io/Text.ts';
import { InputSplit } from '../../mapreduce/formats.ts';
import { MRJobConfig } from '../../mapreduce/MRJobConfig.ts';

/** What the `FileSplit`s of both APIs share. Neither extends the other, so casting to the wrong one fails. */
export abstract class FileRange extends InputSplit {
  #path: Path | null;
  #start: bigint;
  #length: bigint;
  readonly #hosts: string[];

  constructor(path: Path | null = null, start: bigint | number = 0, length: bigint | number = 0, hosts?: unknown) {
    super();
    this.#path = path;
    this.#start = BigInt(start);
    this.#length = BigInt(length);
    this.#hosts = Array.isArray(hosts) ? hosts : [];
  }

  /** The file that the split is part of. */
  getPath(): Path {
    return this.#path!;
  }

  /** The position of the split's first byte in the file. */
  getStart(): bigint {
    return this.#start;
  }

  getLength(): bigint {
    return this.#length;
  }

  /** Empty in a task: only the scheduler is told. */
  getLocations(): string[] {
    return this.#hosts;
  }

  write(out: DataOutput): void {
    Text.writeString(out, this.getPath().toString());
    out.writeLong(this.#start);
    out.writeLong(this.#length);
  }

  readFields(input: DataInput): void {
    this.#path = new Path(Text.readString(input));
    this.#start = input.readLong();
    this.#length = input.readLong();
  }

  override toString(): string {
    return `${String(this.#path)}:${this.#start}+${this.#length}`;
  }
}

/** Says in the settings which part of which file is being read. */
export function describeInput(conf: Configuration, split: FileRange): void {
  conf.set(MRJobConfig.MAP_INPUT_FILE, split.getPath().toString());
  conf.setLong(MRJobConfig.MAP_INPUT_START, split.getStart());
  conf.setLong(MRJobConfig.MAP_INPUT_PATH, split.getLength());
}
