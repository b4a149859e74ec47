import { defineClass } from '../../java/runtime/classes.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { appendTo, DistributedCache as Base } from '../mapreduce/filecache/DistributedCache.ts';
import { MRJobConfig } from '../mapreduce/MRJobConfig.ts';

/** The older way to send files to every task; `Job.addCacheFile` is the newer. */
export class DistributedCache extends Base {
  static {
    defineClass(this, 'org.apache.hadoop.filecache.DistributedCache');
  }

  static addLocalFiles(conf: Configuration, paths: string): void {
    appendTo(conf, MRJobConfig.CACHE_LOCALFILES, paths);
  }

  static addLocalArchives(conf: Configuration, paths: string): void {
    appendTo(conf, MRJobConfig.CACHE_LOCALARCHIVES, paths);
  }

  static setLocalFiles(conf: Configuration, paths: string): void {
    conf.set(MRJobConfig.CACHE_LOCALFILES, paths);
  }

  static setLocalArchives(conf: Configuration, paths: string): void {
    conf.set(MRJobConfig.CACHE_LOCALARCHIVES, paths);
  }
}
