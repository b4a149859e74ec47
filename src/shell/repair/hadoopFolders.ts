import { HADOOP_HOME } from '../../disk/Disk.ts';
import { nameOf } from '../../disk/paths.ts';
import { matchPaths } from '../expansion/pathnames.ts';
import type { Files } from '../Files.ts';
import { escapeWildcards } from '../text/wildcards.ts';

/** Where manuals have Hadoop, or where they stand when they name its folders from inside. */
const HADOOP_FOLDER =
  /^\/(?:usr\/local|usr\/lib|opt|home\/[^/]+)\/hadoop[-_]?[\d.]*(?=\/|$)|^(?=(?:share|etc)\/hadoop\/)/;

/** This lab's counterpart of a missing path in another lab's Hadoop, or else the path itself. */
export function repairHadoopPath(files: Files, path: string): string {
  const folder = HADOOP_FOLDER.exec(path)?.[0];
  const exists = (candidate: string): boolean => files.status(candidate.replace(/\/\*$/, '')) !== null;
  if (folder === undefined || exists(path)) return path;
  const here = `${HADOOP_HOME}${folder ? '' : '/'}${path.slice(folder.length)}`;
  return exists(here) ? here : (sameJar(files, nameOf(path)) ?? path);
}

function sameJar(files: Files, name: string): string | undefined {
  if (!name.endsWith('.jar')) return undefined;
  const artifact = name.replace(/(?:-?[\d*].*)?\.jar$/, '').replace('hadoop-examples', 'hadoop-mapreduce-examples');
  const find = (ending: string): string | undefined =>
    matchPaths(files, `${HADOOP_HOME}/**/${escapeWildcards(artifact)}${ending}`, new Set(['globstar'])).at(0);
  return find('-[0-9]*.jar') ?? find('.jar');
}
