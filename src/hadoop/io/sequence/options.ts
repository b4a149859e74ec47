import { type Class, defineInterface } from '../../../java/runtime/classes.ts';
import { isInstance } from '../../../java/runtime/objects.ts';
import { FSDataOutputStream } from '../../fs/FSDataOutputStream.ts';
import type { FSDataInputStream } from '../../fs/FSDataInputStream.ts';
import { FileSystem } from '../../fs/FileSystem.ts';
import { Path } from '../../fs/Path.ts';
import { CompressionCodec } from '../compress/CompressionCodec.ts';
import { WritableComparator } from '../WritableComparator.ts';
import { CompressionType } from './CompressionType.ts';
import { Metadata } from './Metadata.ts';

export interface WriterSettings {
  fileSystem?: FileSystem;
  file?: Path;
  stream?: FSDataOutputStream;
  keyClass?: Class;
  valueClass?: Class;
  comparator?: WritableComparator;
  compression?: CompressionType;
  codec?: CompressionCodec | null;
  metadata?: Metadata;
  replication?: number;
  blockSize?: bigint | number;
  appendIfExists?: boolean;
  syncInterval?: number;
}

export interface ReaderSettings {
  fileSystem?: FileSystem;
  file?: Path;
  stream?: FSDataInputStream;
  start?: bigint | number;
  length?: bigint | number;
  comparator?: WritableComparator;
}

export class WriterOption {
  static {
    defineInterface(this, 'org.apache.hadoop.io.SequenceFile$Writer$Option');
  }

  constructor(readonly settings: WriterSettings) {}
}

export class ReaderOption {
  static {
    defineInterface(this, 'org.apache.hadoop.io.SequenceFile$Reader$Option');
  }

  constructor(readonly settings: ReaderSettings) {}
}

/** Reads the arguments of any of the two dozen ways to make a writer: they differ only in which types they take. */
export function writerSettingsOf(args: readonly unknown[]): WriterSettings {
  const find = <Value>(type: Class<Value>): Value | undefined => args.find((each) => isInstance(each, type));
  const comparator = find(WritableComparator);
  const classes = args.filter((each) => typeof each === 'function') as Class[];
  const [, replication, blockSize] = args.filter((each) => typeof each === 'number' || typeof each === 'bigint');
  const name = args.find((each) => typeof each === 'string');
  const positional: WriterSettings = {
    fileSystem: find(FileSystem),
    file: name === undefined ? find(Path) : new Path(name),
    stream: find(FSDataOutputStream),
    keyClass: comparator ? undefined : classes[0],
    valueClass: classes.at(-1),
    comparator,
    compression: find(CompressionType),
    codec: find(CompressionCodec),
    metadata: find(Metadata),
    replication: replication as number | undefined,
    blockSize,
  };
  return Object.assign(
    positional,
    ...args.filter((each) => each instanceof WriterOption).map(({ settings }) => settings),
  ) as WriterSettings;
}
