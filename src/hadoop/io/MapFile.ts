import { IOException } from '../../java/library/io/exceptions.ts';
import { Exception } from '../../java/library/lang/exceptions.ts';
import { type Class, defineClass } from '../../java/runtime/classes.ts';
import { nameOfClass } from '../../java/runtime/objects.ts';
import type { Configuration } from '../conf/Configuration.ts';
import type { FileSystem } from '../fs/FileSystem.ts';
import { Path } from '../fs/Path.ts';
import { ReflectionUtils } from '../util/ReflectionUtils.ts';
import { MapReader } from './sequence/MapReader.ts';
import { DATA_FILE_NAME, INDEX_FILE_NAME, IndexWriter, MapWriter } from './sequence/MapWriter.ts';
import { Reader } from './sequence/Reader.ts';
import type { Writable } from './Writable.ts';

/** A folder that holds a sorted SequenceFile and an index into it, for looking keys up. */
export class MapFile {
  static {
    defineClass(this, 'org.apache.hadoop.io.MapFile');
  }

  static readonly Reader = MapReader;
  static readonly Writer = MapWriter;
  static readonly DATA_FILE_NAME = DATA_FILE_NAME;
  static readonly INDEX_FILE_NAME = INDEX_FILE_NAME;

  static rename(fileSystem: FileSystem, from: string, to: string): void {
    if (!fileSystem.rename(new Path(from), new Path(to))) throw new IOException(`Could not rename ${from} to ${to}`);
  }

  static delete(fileSystem: FileSystem, folder: string): void {
    fileSystem.delete(new Path(folder), true);
  }

  /** Builds a missing index. Returns the number of records, or -1 if there is an index already. */
  static fix(
    fileSystem: FileSystem,
    folder: Path,
    keyClass: Class<Writable>,
    valueClass: Class<Writable>,
    dryRun: boolean,
    conf: Configuration,
  ): bigint {
    const refuse = (problem: string): never => {
      throw new Exception(`${dryRun ? '[DRY RUN ] ' : ''}${problem}`);
    };
    const checkSame = (role: string, expected: Class, found: Class): void => {
      if (found !== expected)
        refuse(
          `Wrong ${role} class in ${folder.toString()}, expected${nameOfClass(expected)}, got ${nameOfClass(found)}`,
        );
    };
    const data = new Path(folder, DATA_FILE_NAME);
    if (!fileSystem.exists(data)) refuse(`Missing data file in ${folder.toString()}, impossible to fix this.`);
    if (fileSystem.exists(new Path(folder, INDEX_FILE_NAME))) return -1n;
    const reader = new Reader(fileSystem, data, conf);
    checkSame('key', keyClass, reader.getKeyClass());
    checkSame('value', valueClass, reader.getValueClass());
    const index = dryRun ? undefined : new IndexWriter(conf, fileSystem.makeQualified(folder), keyClass);
    const key = ReflectionUtils.newInstance(keyClass, conf);
    let count = 0n;
    for (let start = 0n, end = reader.getPosition(); reader.next(key); count++) {
      // Inside a block the position stands still, and the record counts as starting where its block does.
      if (reader.getPosition() !== end) [start, end] = [end, reader.getPosition()];
      index?.note(key, start);
    }
    index?.close();
    reader.close();
    return count;
  }
}
