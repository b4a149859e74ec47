// What the `FileOutputFormat`s of both APIs share.
import { DataOutputStream } from '../../../java/library/io/DataOutputStream.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import type { Class } from '../../../java/runtime/classes.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { Path } from '../../fs/Path.ts';
import { FileAlreadyExistsException } from '../../mapred/exceptions.ts';
import { ReflectionUtils } from '../../util/ReflectionUtils.ts';
import type { Codec } from './codecs.ts';

export const OUTPUT_DIRECTORY = 'mapreduce.output.fileoutputformat.outputdir';
export const COMPRESS = 'mapreduce.output.fileoutputformat.compress';
export const COMPRESS_CODEC = 'mapreduce.output.fileoutputformat.compress.codec';
export const COMPRESS_TYPE = 'mapreduce.output.fileoutputformat.compress.type';
export const TEMPORARY = '_temporary';

export function setOutputPath(conf: Configuration, path: Path): void {
  conf.set(OUTPUT_DIRECTORY, path.getFileSystem(conf).makeQualified(path).toString());
}

export function outputPathOf(conf: Configuration): Path | null {
  const directory = conf.get(OUTPUT_DIRECTORY);
  return directory === null ? null : new Path(directory);
}

export function requireAbsent(conf: Configuration, directory: Path): void {
  const fileSystem = directory.getFileSystem(conf);
  if (!fileSystem.exists(directory)) return;
  throw new FileAlreadyExistsException(
    `Output directory ${fileSystem.makeQualified(directory).toString()} already exists`,
  );
}

export function setOutputCodec(conf: Configuration, codec: Class): void {
  conf.setBoolean(COMPRESS, true);
  conf.setClass(COMPRESS_CODEC, codec, conf.getClassByName('org.apache.hadoop.io.compress.CompressionCodec'));
}

export function outputCodecClassOf(conf: Configuration, fallback: Class | null): Class | null {
  const name = conf.get(COMPRESS_CODEC);
  if (name === null) return fallback;
  const type = conf.getClassByNameOrNull(name);
  if (type === null) throw new IllegalArgumentException(`Compression codec ${name} was not found.`);
  return type;
}

/** Null unless the job compresses its output. */
export function outputCodecOf(conf: Configuration): Codec | null {
  if (!conf.getBoolean(COMPRESS, false)) return null;
  const fallback = conf.getClassByName('org.apache.hadoop.io.compress.DefaultCodec');
  return ReflectionUtils.newInstance(outputCodecClassOf(conf, fallback) as Class<Codec>, conf);
}

/** @param pathFor Takes the extension that the job's compression adds. */
export function createTextFile(conf: Configuration, pathFor: (extension: string) => Path): DataOutputStream {
  const codec = outputCodecOf(conf);
  const path = pathFor(codec?.getDefaultExtension() ?? '');
  const file = path.getFileSystem(conf).create(path, false);
  return codec ? new DataOutputStream(codec.createOutputStream(file)) : file;
}
