import { COURSE_FOLDER, FORMAT, type Lesson, type Outline, OUTLINE_FILE } from '../../lessons/Lesson.ts';
import { SITE } from '../boot/site.ts';

export type Fetched<Value> = Value | Error;

const fetched = new Map<string, Promise<unknown>>();

/** Always the same promise for one file, as React's `use` requires. */
function fetchOnce<Value>(file: string, accept: (value: Value) => Value = (value) => value): Promise<Fetched<Value>> {
  const load = async (): Promise<Value> => {
    const response = await fetch(new URL(`${COURSE_FOLDER}/${file}`, SITE));
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    return accept((await response.json()) as Value);
  };
  if (!fetched.has(file)) {
    fetched.set(
      file,
      load().catch((error: Error) => error),
    );
  }
  return fetched.get(file) as Promise<Fetched<Value>>;
}

export const forgetCourse = (): void => fetched.clear();

export const fetchOutline = (): Promise<Fetched<Outline>> =>
  fetchOnce<Outline>(OUTLINE_FILE, (outline) => {
    if (outline.format === FORMAT) return outline;
    throw new Error(`The course is in format ${outline.format}, and this release reads format ${FORMAT}.`);
  });

/** One edition a language. */
export const fetchLesson = (id: string): Promise<Fetched<Lesson[]>> => fetchOnce(`${id}.json`);
