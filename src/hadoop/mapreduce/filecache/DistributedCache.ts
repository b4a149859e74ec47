import { URI } from '../../../java/library/net/URI.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import type { FileSystem } from '../../fs/FileSystem.ts';
import { Path } from '../../fs/Path.ts';
import { MRJobConfig } from '../MRJobConfig.ts';

export function appendTo(conf: Configuration, property: string, item: string): void {
  const earlier = conf.get(property);
  conf.set(property, earlier === null ? item : `${earlier},${item}`);
}

const urisIn = (conf: Configuration, property: string): URI[] | null =>
  conf.getStrings(property)?.map((text) => new URI(text)) ?? null;

const pathsIn = (conf: Configuration, property: string): Path[] | null =>
  conf.getStrings(property)?.map((text) => new Path(text)) ?? null;

/** Lists the files and archives that are copied to every task's folder before it starts. */
export class DistributedCache {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.filecache.DistributedCache');
  }

  /** A `#name` at the end of the URI renames the copy. */
  static addCacheFile(uri: URI, conf: Configuration): void {
    appendTo(conf, MRJobConfig.CACHE_FILES, uri.toString());
  }

  /** The archive is unpacked into a folder of its name. */
  static addCacheArchive(uri: URI, conf: Configuration): void {
    appendTo(conf, MRJobConfig.CACHE_ARCHIVES, uri.toString());
  }

  static setCacheFiles(uris: URI[], conf: Configuration): void {
    conf.set(MRJobConfig.CACHE_FILES, uris.join(','));
  }

  static setCacheArchives(uris: URI[], conf: Configuration): void {
    conf.set(MRJobConfig.CACHE_ARCHIVES, uris.join(','));
  }

  static getCacheFiles(conf: Configuration): URI[] | null {
    return urisIn(conf, MRJobConfig.CACHE_FILES);
  }

  static getCacheArchives(conf: Configuration): URI[] | null {
    return urisIn(conf, MRJobConfig.CACHE_ARCHIVES);
  }

  /** Where the copies are, on the task's local disk. */
  static getLocalCacheFiles(conf: Configuration): Path[] | null {
    return pathsIn(conf, MRJobConfig.CACHE_LOCALFILES);
  }

  static getLocalCacheArchives(conf: Configuration): Path[] | null {
    return pathsIn(conf, MRJobConfig.CACHE_LOCALARCHIVES);
  }

  static addFileToClassPath(file: Path, conf: Configuration, fileSystem: FileSystem = file.getFileSystem(conf)): void {
    appendTo(conf, MRJobConfig.CLASSPATH_FILES, file.toString());
    DistributedCache.addCacheFile(fileSystem.makeQualified(file).toUri(), conf);
  }

  static addArchiveToClassPath(
    archive: Path,
    conf: Configuration,
    fileSystem: FileSystem = archive.getFileSystem(conf),
  ): void {
    appendTo(conf, MRJobConfig.CLASSPATH_ARCHIVES, archive.toString());
    DistributedCache.addCacheArchive(fileSystem.makeQualified(archive).toUri(), conf);
  }

  static getFileClassPaths(conf: Configuration): Path[] | null {
    return pathsIn(conf, MRJobConfig.CLASSPATH_FILES);
  }

  static getArchiveClassPaths(conf: Configuration): Path[] | null {
    return pathsIn(conf, MRJobConfig.CLASSPATH_ARCHIVES);
  }

  /** Does nothing: the copies always appear in the task's folder. */
  static createSymlink(_conf: Configuration): void {}

  static getSymlink(_conf: Configuration): boolean {
    return true;
  }
}
