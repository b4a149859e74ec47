import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseCourse } from '../lessons/format/parseCourse.ts';
import { within } from '../lessons/format/parseSettings.ts';
import { type Course, COURSE_FOLDER, OUTLINE_FILE } from '../lessons/Lesson.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function readCourse(folder: string): Course {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder`);
  const read = (path: string): string =>
    within(path, () => utf8.decode(readFileSync(join(folder, path)))).replaceAll('\r\n', '\n');
  return parseCourse(Object.fromEntries(pathsIn(folder).map((path) => [path, read(path)])));
}

/** Makes a course the one that a site teaches. Each lesson is a file of its own, to be fetched when it is opened. */
export function publishCourse({ outline, lessons }: Course, site: string): void {
  const folder = join(site, COURSE_FOLDER);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, OUTLINE_FILE), JSON.stringify(outline));
  for (const editions of lessons) writeFileSync(join(folder, `${editions[0].id}.json`), JSON.stringify(editions));
}

/** Leaves out hidden files, and links, which could lead to any file of the host. */
function pathsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.')) return [];
    if (entry.isDirectory()) return pathsIn(join(folder, entry.name)).map((path) => `${entry.name}/${path}`);
    return entry.isFile() ? [entry.name] : [];
  });
}
