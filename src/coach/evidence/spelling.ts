import leven from 'leven';

/** The candidate that the word is most likely a slip for: one with other capitals, or a letter or two apart. */
export function similarTo(word: string, candidates: Iterable<string>): string | undefined {
  const limit = Math.min(Math.floor(word.length / 3), 2);
  const distanceTo = (candidate: string): number => leven(word.toLowerCase(), candidate.toLowerCase());
  const near = [...candidates].filter((candidate) => candidate !== word && distanceTo(candidate) <= limit);
  return near.toSorted((left, right) => distanceTo(left) - distanceTo(right)).at(0);
}
