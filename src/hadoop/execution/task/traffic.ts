import type { Configuration } from '../../conf/Configuration.ts';
import type { Path } from '../../fs/Path.ts';
import { statisticsOf } from '../../fs/Statistics.ts';

export interface Traffic {
  readonly bytesRead: number;
  readonly bytesWritten: number;
}

/** The running totals of the file system that holds the path. Side files move them too, so only differences count. */
export function trafficOf(conf: Configuration, path: Path | null): Traffic {
  return path ? statisticsOf(path.getFileSystem(conf).getScheme()).counts : { bytesRead: 0, bytesWritten: 0 };
}
