import { buildPathFileOf, formatBuildPath, hadoopJarsOn } from '../../build/buildPath.ts';
import type { Lab } from '../../commands/Lab.ts';
import { LOGIN_USER } from '../../disk/Accounts.ts';
import { parentOf } from '../../disk/paths.ts';
import readme from '../files/README.txt?raw';
import sample from '../files/starters/elephant.txt?raw';
import java from '../files/starters/WordCount/src/WordCount.java?raw';
import typescript from '../files/starters/WordCountTS/src/WordCount.ts?raw';
import { HOME, STARTERS, WORKSPACE } from '../../platform/places.ts';

const JAVA_PROJECT = `${WORKSPACE}/WordCount`;

const FILES = {
  [`${HOME}/README.txt`]: readme,
  [STARTERS.java]: java,
  [`${JAVA_PROJECT}/input/elephant.txt`]: sample,
  [STARTERS.typescript]: typescript,
  [`${WORKSPACE}/WordCountTS/input/elephant.txt`]: sample,
};

/** Gives a new lab its two word-count projects, once: a student who deletes them does not get them back. */
export async function addStarterFiles({ store, disk }: Lab): Promise<void> {
  const done = store.table<true>('firstVisit');
  if (done.get('starters')) return;
  const owner = disk.as(LOGIN_USER);
  const buildPath = { [buildPathFileOf(JAVA_PROJECT)]: formatBuildPath(JAVA_PROJECT, hadoopJarsOn(owner)) };
  for (const [path, text] of Object.entries({ ...FILES, ...buildPath })) {
    owner.makeDirectory(parentOf(path), { parents: true });
    owner.write(path, await store.contents.add(text));
  }
  done.set('starters', true);
}
