import { expect, test } from 'vitest';
import { parseCourse } from './parseCourse.ts';

const COURSE = 'format: 1\ntitle: Course\nchapters:\n  - { title: One, lessons: [hello] }\n';
const HEAD = '---\ntitle: Hello\nminutes: 5\nlanguages: [java, typescript]\nproject: Hello\n---\n';
const step = (rules) => `## Go\n\n\`\`\`yaml step\n${rules}\n\`\`\`\n`;
const parse = (body, more = {}) => parseCourse({ 'course.yaml': COURSE, 'hello/lesson.md': HEAD + body, ...more });

test('each language gets its own text, files and folder', () => {
  const body = '## Go\n\nOpen A.{{ext}}.\n<!-- java -->\nBeans.\n<!-- typescript -->\nTypes.\n<!-- all -->\nBye.\n';
  const files = { 'hello/start/A.java': 'j', 'hello/start/A.ts': 't', 'hello/start/input/a': 'a' };
  const [[java, typescript]] = parse(body, files).lessons;
  expect(java.steps[0].text).toBe('Open A.java.\nBeans.\nBye.');
  expect(typescript.steps[0].text).toBe('Open A.ts.\nTypes.\nBye.');
  expect(typescript.files).toEqual({ 'start/A.ts': 't', 'start/input/a': 'a' });
  expect([java.folder, typescript.folder]).toEqual(['/home/hadoop/workspace/Hello', '/home/hadoop/workspace/HelloTS']);
});

test('a step hides its rules and lists its commands, and a heading in a code block starts none', () => {
  const shown = '```sh fails\nls x\nls y\n```\n\n```text\n## no step\n```';
  const [[{ steps }]] = parse(`${step('hints: Look.')}\n${shown}\n`).lessons;
  const commands = ['ls x', 'ls y'].map((line) => ({ line, fails: true }));
  expect(steps).toMatchObject([{ id: 'go', text: shown, hints: ['Look.'], commands }]);
});

test.each([
  [step('checks: [{ hdfs: a, mood: 644 }]'), {}, 'hello/lesson.md: step "Go": checks.0: Unrecognized key: "mood"'],
  [step('checks: [{ file: a, sameAs: b.txt }]'), {}, 'there is no file b.txt'],
  [step('edit: A.java'), {}, 'there is no solution/A.java'],
  [step('ask: { question: Q, choices: [a, b], answer: c, because: B }'), {}, 'must be one of the choices'],
  ['## Go\n\n{{oops}}', {}, '{{oops}} is not a variable'],
  ['## Go\n\n## Go\n', {}, 'two steps are called "Go"'],
  ['Only prose.', {}, 'there is no step'],
  ['## Go', { 'stray/lesson.md': '' }, 'stray/lesson.md: no chapter of course.yaml lists this lesson'],
  ['## Go', { 'course.yaml': COURSE.replace('1', '2') }, 'course.yaml: format: this release reads format 1'],
])('a fault is named: %#', (body, files, message) => {
  expect(() => parse(body, files)).toThrow(message);
});
