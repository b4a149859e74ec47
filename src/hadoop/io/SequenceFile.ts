import { defineClass } from '../../java/runtime/classes.ts';
import { Configuration } from '../conf/Configuration.ts';
import { CompressionType } from './sequence/CompressionType.ts';
import { SYNC_INTERVAL } from './sequence/header.ts';
import { Metadata } from './sequence/Metadata.ts';
import { WriterOption, writerSettingsOf } from './sequence/options.ts';
import { Reader } from './sequence/Reader.ts';
import { Writer } from './sequence/Writer.ts';

const COMPRESSION_SETTING = 'io.seqfile.compression.type';

/** Hadoop's binary file of keys and values, which can be compressed and still be split. */
export class SequenceFile {
  static {
    defineClass(this, 'org.apache.hadoop.io.SequenceFile');
  }

  static readonly Reader = Reader;
  static readonly Writer = Writer;
  static readonly Metadata = Metadata;
  static readonly CompressionType = CompressionType;
  static readonly SYNC_INTERVAL = SYNC_INTERVAL;

  /**
   * Takes a Configuration and options, such as `SequenceFile.Writer.file(path)`; or a FileSystem, a Configuration, a
   * path, the key class and the value class, and perhaps a compression type and a codec.
   */
  static createWriter(...args: unknown[]): Writer {
    const conf = args.find((each) => each instanceof Configuration)!;
    const settings = writerSettingsOf(args);
    settings.compression ??= SequenceFile.getDefaultCompressionType(conf);
    return new Writer(conf, new WriterOption(settings));
  }

  static getDefaultCompressionType(conf: Configuration): CompressionType {
    return conf.getEnum(COMPRESSION_SETTING, CompressionType.RECORD);
  }

  static setDefaultCompressionType(conf: Configuration, type: CompressionType): void {
    conf.setEnum(COMPRESSION_SETTING, type);
  }
}
