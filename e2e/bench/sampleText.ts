import { seededRandom } from '../../src/platform/random.ts';

const LETTERS = 'etaoinshrdlcumwfgypbvkjxqz';

/** Lines of made-up words whose frequencies fall off as a language's do. Every call with one seed gives the same. */
export function* sampleLines(vocabulary: number, seed = 1): Generator<string, never> {
  const random = seededRandom(seed);
  const letter = (): string => LETTERS[Math.floor(random() ** 2 * LETTERS.length)];
  const words = Array.from({ length: vocabulary }, (_, rank) => {
    const length = 2 + Math.floor(Math.log10(rank + 1) + random() * 4);
    const word = Array.from({ length }, letter).join('');
    return rank % 7 === 3 ? word[0].toUpperCase() + word.slice(1) : rank % 97 === 5 ? `${word}é` : word;
  });
  const pick = (): string => words[Math.floor(vocabulary ** random()) - 1];
  for (;;) yield `${Array.from({ length: 4 + Math.floor(random() * 14) }, pick).join(' ')}\n`;
}

export function textOfSize(lines: Iterator<string, never>, characters: number): string {
  const taken: string[] = [];
  for (let size = 0; size < characters; size += taken.at(-1)!.length) taken.push(lines.next().value);
  return taken.join('');
}
