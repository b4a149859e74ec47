// The child process of `howdah lessons check`.
import { readFileSync } from 'node:fs';
import type { Lesson } from '../lessons/Lesson.ts';
import { scratchOn } from '../lessons/machines.ts';
import { progressKeyOf } from '../lessons/progress.ts';
import { rehearse } from '../lessons/rehearse.ts';
import { cachedAssets } from '../platform/assets.ts';
import type { RehearsalRequest } from './lessonsCommand.ts';
import { siteBeside } from './locations.ts';
import { nodePlatform } from './nodePlatform.ts';

const request = JSON.parse(process.argv[2]) as RehearsalRequest;
const lessons = JSON.parse(readFileSync(request.lessons, 'utf8')) as Lesson[][];

const platform = nodePlatform(siteBeside(import.meta.url));
// All the code is one author's, so the machines may pass their warm workers on.
const scratch = scratchOn({ ...platform, assets: cachedAssets(platform.assets), idleWorkers: [] });

const indented = (text: string): string => text.replace(/^/gm, '        ');

async function isSound(lesson: Lesson): Promise<boolean> {
  const name = progressKeyOf(lesson);
  try {
    const complaints = await rehearse(lesson, scratch);
    console.log(`ok      ${name}: the start fails, the solution passes, the wrong answer fails`);
    if (request.verbose) console.log(indented(complaints.join('\n')));
    return true;
  } catch (error) {
    console.log(`FAILED  ${name}\n${indented((error as Error).message)}`);
    return false;
  }
}

const failed = new Set<string>();
for (const edition of lessons.flat()) if (!(await isSound(edition))) failed.add(edition.id);

const total = lessons.length === 1 ? '1 lesson' : `${lessons.length} lessons`;
// Workers that are still warm would keep the process alive.
process.stdout.write(`${total} checked, ${failed.size} failed\n`, () => process.exit(failed.size > 0 ? 1 : 0));
