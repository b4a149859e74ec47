import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { REFERENCE, run } from './tools.ts';

export const APACHE_EXAMPLES = 'org.apache.hadoop:hadoop-mapreduce-examples:3.4.2';

/** Resolves to the path of the jar, which is downloaded once and kept outside the project. */
export async function fetchJar(coordinates: string, classifier?: string): Promise<string> {
  const [, artifact, version] = coordinates.split(':');
  const folder = join(REFERENCE, 'code-bases');
  const path = join(folder, `${artifact}-${version}${classifier ? `-${classifier}` : ''}.jar`);
  const wanted = classifier ? `${coordinates}:jar:${classifier}` : coordinates;
  if (!existsSync(path))
    await run('mvn', '-q', '-B', 'dependency:copy', `-Dartifact=${wanted}`, `-DoutputDirectory=${folder}`);
  return path;
}
