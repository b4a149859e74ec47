import { resolvePath } from '../../../disk/paths.ts';
import { disk } from '../../../java/library/io/localFiles.ts';
import { URI } from '../../../java/library/net/URI.ts';
import { currentProgram } from '../../../platform/program.ts';
import type { Content } from '../../../storage/content.ts';
import { FileSystem } from '../../fs/FileSystem.ts';
import { FileUtil } from '../../fs/FileUtil.ts';
import { Path } from '../../fs/Path.ts';
import type { JobConf } from '../../mapred/JobConf.ts';
import { appendTo, DistributedCache } from '../../mapreduce/filecache/DistributedCache.ts';
import { MRJobConfig } from '../../mapreduce/MRJobConfig.ts';
import { logOf } from '../../util/log.ts';
import { LIBRARY_JARS, pathOf } from '../task/localise.ts';

const log = logOf('org.apache.hadoop.mapreduce.JobResourceUploader');

/** The generic options that name files: where each is listed, its folder in the staging area, and its list in the job. */
const SHIPPED = [
  ['tmpfiles', 'files', MRJobConfig.CACHE_FILES],
  ['tmpjars', 'libjars', LIBRARY_JARS],
  ['tmparchives', 'archives', MRJobConfig.CACHE_ARCHIVES],
];

/** Puts what the job brings along where its tasks can get it. Returns the job's jar. */
export function stageFiles(conf: JobConf, staging: Path): Content | null {
  if (!conf.getBoolean('mapreduce.client.genericoptionsparser.used', false)) {
    log.warn(
      'Hadoop command-line option parsing not performed. Implement the Tool interface and execute your application with ToolRunner to remedy this.',
    );
  }
  staging.getFileSystem(conf).mkdirs(staging);
  for (const [option, folder, property] of SHIPPED) {
    for (const uri of conf.getStrings(option) ?? [])
      appendTo(conf, property, upload(conf, new URI(uri), new Path(staging, folder)));
  }
  const jar = readJobJar(conf);
  const cached = [DistributedCache.getCacheFiles(conf), DistributedCache.getCacheArchives(conf)].flatMap(
    (uris) => uris ?? [],
  );
  // A missing file is reported here, in the driver.
  for (const path of cached.map(pathOf)) path.getFileSystem(conf).getFileStatus(path);
  return jar;
}

function upload(conf: JobConf, uri: URI, folder: Path): string {
  const source = pathOf(uri);
  const [from, to] = [source.getFileSystem(conf), folder.getFileSystem(conf)];
  if (from.getUri().equals(to.getUri())) return uri.toString();
  const target = new Path(folder, source.getName());
  FileUtil.copy(from, source, to, target, false, conf);
  return target.toUri().toString() + (uri.getFragment() === null ? '' : `#${uri.getFragment()}`);
}

function readJobJar(conf: JobConf): Content | null {
  const jar = conf.getJar();
  if (jar === null) {
    log.warn('No job jar file set.  User classes may not be found. See Job or Job#setJar(String).');
    return null;
  }
  const path = new Path(jar);
  if (conf.getJobName() === '') conf.setJobName(path.getName());
  FileSystem.getLocal(conf).getFileStatus(path);
  return disk.read(resolvePath(currentProgram().directory, path.toUri().getPath()!));
}
