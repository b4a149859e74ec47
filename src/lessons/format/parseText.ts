// The Markdown of a lesson: an introduction, then one step for each second-level heading.
import { fromMarkdown } from 'mdast-util-from-markdown';
import type { Language } from '../../build/projects.ts';
import type { Lesson, ShownCommand, Step } from '../Lesson.ts';
import { parseSettings, within } from './parseSettings.ts';
import { stepSchema } from './schema.ts';

type Block = ReturnType<typeof fromMarkdown>['children'][number];

const AUDIENCE = /^<!-- (java|typescript|all) -->\n/m;

/** Keeps the passages that are meant for one language, and fills in each `{{variable}}`. */
export function editionOf(text: string, language: Language | undefined, variables: Map<string, string>): string {
  const [opening, ...marked] = text.split(AUDIENCE);
  const kept = marked.filter((_, index) => index % 2 === 1 && ['all', language].includes(marked[index - 1]));
  return [opening, ...kept].join('').replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const value = variables.get(name);
    if (value === undefined) throw new Error(`{{${name}}} is not a variable`);
    return value;
  });
}

export function parseText(markdown: string): Pick<Lesson, 'introduction' | 'steps'> {
  const sections: Block[][] = [[]];
  for (const block of fromMarkdown(markdown).children) {
    if (block.type === 'heading' && block.depth === 2) sections.push([]);
    sections.at(-1)!.push(block);
  }
  const [introduction, ...rest] = sections;
  const steps = rest.map((blocks) => parseStep(blocks, markdown));
  if (steps.length === 0) throw new Error('there is no step; start each with "## Title"');
  const twin = steps.find(({ id }, index) => steps.findIndex((other) => other.id === id) < index);
  if (twin) throw new Error(`two steps are called "${twin.title}"`);
  return { introduction: sourceOf(introduction, markdown), steps };
}

function parseStep([heading, ...blocks]: readonly Block[], markdown: string): Step {
  const title = sourceOf([heading], markdown).replace(/^#+ */, '');
  const rules = blocks.filter((block) => block.type === 'code').filter(({ meta }) => meta === 'step');
  const shown = blocks.filter((block) => !rules.some((hidden) => hidden === block));
  return {
    id: title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-'),
    title,
    text: sourceOf(shown, markdown),
    commands: shown.flatMap(commandsIn),
    ...within(`step "${title}"`, () => parseSettings(stepSchema, rules.map(({ value }) => value).join('\n') || '{}')),
  };
}

function commandsIn(block: Block): ShownCommand[] {
  if (block.type !== 'code' || block.lang !== 'sh') return [];
  return block.value.split('\n').map((line) => ({ line, fails: block.meta === 'fails' }));
}

const sourceOf = (blocks: readonly Block[], markdown: string): string =>
  blocks.map(({ position }) => markdown.slice(position!.start.offset, position!.end.offset)).join('\n\n');
