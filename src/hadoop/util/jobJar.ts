import { parentOf } from '../../disk/paths.ts';
import { addToClassPath } from '../../java/launcher/classPath.ts';
import { type Jar, openJar } from '../../java/launcher/jars.ts';
import { atExit } from '../../java/launcher/exit.ts';
import { disk, unusedName } from '../../java/library/io/localFiles.ts';
import { contents } from '../../storage/remoteContents.ts';

/** Undefined if the file is no jar. */
export const jarAt = (path: string): Jar | undefined => openJar(disk.read(path));

/** Puts a job's jar on the class path, with the `classes/` folder and the `lib/*.jar` files inside it. */
export function addJobJarToClassPath(path: string): void {
  addToClassPath(path);
  const nested = [...(jarAt(path)?.values() ?? [])].filter(({ name }) => /^(lib|classes)\/.*[^/]$/.test(name));
  if (nested.length === 0) return;
  const folder = unusedName(undefined, 'hadoop-unjar', '');
  disk.makeDirectory(folder);
  atExit(() => disk.remove(folder, { recursive: true }));
  for (const entry of nested.filter(({ name }) => !name.split('/').includes('..'))) {
    disk.makeDirectory(parentOf(`${folder}/${entry.name}`), { parents: true });
    disk.write(`${folder}/${entry.name}`, contents.add(entry.read()));
  }
  addToClassPath(`${folder}/classes`);
  addToClassPath(`${folder}/lib/*`);
}
