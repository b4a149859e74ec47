import type { Note } from '../../platform/note.ts';

type Verdict = Note | undefined;

/** Recognises a message, and is given the groups of its pattern. It may decline after a closer look. */
export type Rule<Context> = readonly [
  pattern: RegExp,
  explain: (context: Context, ...groups: string[]) => Verdict | Promise<Verdict>,
];

/** The note of the first rule that has one, so rules go from the particular to the general. */
export async function firstNote<Context>(
  rules: readonly Rule<Context>[],
  text: string,
  context: Context,
): Promise<Verdict> {
  for (const [pattern, explain] of rules) {
    const match = pattern.exec(text);
    const note = match && (await explain(context, ...match.slice(1)));
    if (note) return note;
  }
  return undefined;
}
