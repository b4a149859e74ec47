import type { Language } from '../../build/projects.ts';
import { HOME, WORKSPACE } from '../../platform/places.ts';
import { type Course, editsOf, type Files, filesIn, FORMAT, type Lesson } from '../Lesson.ts';
import { parseSettings, within } from './parseSettings.ts';
import { editionOf, parseText } from './parseText.ts';
import { courseSchema, type CourseSettings, lessonSchema } from './schema.ts';

const FRONT_MATTER = /^---\n([^]*?)\n---\n([^]*)$/;

const EDITIONS = {
  java: { extension: 'java', projectSuffix: '', foreignFile: /\.ts$/ },
  typescript: { extension: 'ts', projectSuffix: 'TS', foreignFile: /\.java$/ },
};

/** @param files All of the course's folder. */
export function parseCourse(files: Files): Course {
  const settings = within('course.yaml', () => parseSettings(courseSchema, demand(files, 'course.yaml')));
  const ids = settings.chapters.flatMap(({ lessons }) => lessons);
  const unlisted = Object.keys(files).find((path) => path.endsWith('/lesson.md') && !ids.includes(path.split('/')[0]));
  if (unlisted) throw new Error(`${unlisted}: no chapter of course.yaml lists this lesson`);

  const lessons = new Map(ids.map((id) => [id, within(`${id}/lesson.md`, () => parseLesson(id, files, settings))]));
  const chapters = settings.chapters.map((chapter) => ({
    title: chapter.title,
    lessons: chapter.lessons.map((id) => {
      const editions = lessons.get(id)!;
      const [{ title, minutes }] = editions;
      return { id, title, minutes, languages: editions.flatMap(({ language }) => language ?? []) };
    }),
  }));
  return { outline: { format: FORMAT, title: settings.title, chapters }, lessons: [...lessons.values()] };
}

function parseLesson(id: string, course: Files, settings: CourseSettings): Lesson[] {
  const [, frontMatter, body] = FRONT_MATTER.exec(demand(course, `${id}/lesson.md`)) ?? [];
  if (body === undefined) throw new Error('it must begin with its settings, between two lines of ---');
  const { languages, project, include, ...about } = parseSettings(lessonSchema, frontMatter);
  const files = [...include, id].flatMap((folder) => {
    const found = Object.entries(filesIn(course, folder));
    if (found.length === 0) throw new Error(`include: the course has no folder ${folder}`);
    return found.filter(([path]) => path !== 'lesson.md');
  });

  const editionFor = (language?: Language): Lesson => {
    const edition = language && EDITIONS[language];
    const name = project && project + (edition?.projectSuffix ?? '');
    const folder = name ? `${WORKSPACE}/${name}` : `${HOME}/lessons/${id}`;
    const variables = new Map(Object.entries((language && settings.variables[language]) ?? {})).set('folder', folder);
    if (name) variables.set('project', name);
    if (edition) variables.set('ext', edition.extension);
    return withNothingMissing({
      id,
      ...about,
      setup: about.setup && editionOf(about.setup, language, variables),
      language,
      folder,
      build: variables.get('build'),
      ...parseText(editionOf(body, language, variables)),
      files: Object.fromEntries(files.filter(([path]) => !edition?.foreignFile.test(path))),
    });
  };
  return languages.length > 0 ? languages.map(editionFor) : [editionFor()];
}

function withNothingMissing(lesson: Lesson): Lesson {
  for (const step of lesson.steps) {
    const unsolved = step.edit.find((path) => !(path in editsOf(lesson, step, 'solution')));
    if (unsolved) throw new Error(`step "${step.title}" edits ${unsolved}, but there is no solution/${unsolved}`);
    for (const check of step.checks.flatMap((outer) => ('run' in outer ? outer.expect : [outer]))) {
      if ('sameAs' in check && check.sameAs) demand(lesson.files, check.sameAs);
    }
  }
  return lesson;
}

function demand(files: Files, path: string): string {
  if (!Object.hasOwn(files, path)) throw new Error(`there is no file ${path}`);
  return files[path];
}
