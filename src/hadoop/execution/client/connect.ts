import { IOException } from '../../../java/library/io/exceptions.ts';
import { ConnectException } from '../../../java/library/net/exceptions.ts';
import { perProgram } from '../../../platform/program.ts';
import { type Blocking, remote } from '../../../platform/remote.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { logOf } from '../../util/log.ts';
import { JOB_SERVICE, type JobService, RESOURCE_MANAGER } from '../protocol.ts';
import { warnAboutMetrics } from './LocalJob.ts';
import { LocalJobRunner } from './LocalJobRunner.ts';

export type Jobs = Blocking<JobService>;

const local = perProgram((): { runner?: LocalJobRunner } => ({}));

function localRunner(): LocalJobRunner {
  if (local().runner) warnAboutMetrics();
  return (local().runner ??= new LocalJobRunner());
}

export const isLocal = (conf: Configuration): boolean => conf.get('mapreduce.framework.name', 'local') === 'local';

/** Whoever runs this configuration's jobs: YARN, or the driver itself. */
export function connect(conf: Configuration): Jobs {
  if (isLocal(conf)) {
    // The hint from which the old API and teragen take their number of splits.
    conf.setInt('mapreduce.job.maps', 1);
    return localRunner();
  }
  if (conf.get('mapreduce.framework.name') !== 'yarn') {
    throw new IOException(
      'Cannot initialize Cluster. Please check your configuration for mapreduce.framework.name and the correspond server addresses.',
    );
  }
  logOf('client.DefaultNoHARMFailoverProxyProvider').info(
    `Connecting to ResourceManager at ${RESOURCE_MANAGER.address}`,
  );
  const jobs = remote<JobService>(JOB_SERVICE);
  if (jobs.isUp()) return jobs;
  // Hadoop goes on retrying for a quarter of an hour.
  logOf('ipc.Client').info(RESOURCE_MANAGER.retrying);
  throw new ConnectException(RESOURCE_MANAGER.refused);
}
