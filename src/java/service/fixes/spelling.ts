import leven from 'leven';
import { nameRangeOf, pathAt } from '../../compiler/query/positions.ts';
import type { FieldAccess, Identifier } from '../../compiler/syntax/tree.ts';
import { type ClassName, rankingFor, UNLIKELY } from '../classNames.ts';
import { replacement } from '../edits.ts';
import { Imports } from '../Imports.ts';
import type { Fix } from '../protocol.ts';
import { editFix, type FixSite } from './FixSite.ts';

const MOST_GUESSES = 3;

export function correctSpelling(site: FixSite): Fix[] {
  return site.errors
    .filter(({ text }) => /^cannot find symbol|^package [\w$]+ does not exist/.test(text))
    .flatMap(({ text, start, caret, end }) => {
      const isPackage = text.startsWith('package');
      const node = pathAt(site.unit, isPackage ? start : caret).findLast((found) => isPackage || found.end === end);
      if (node?.kind !== 'Identifier' && node?.kind !== 'FieldAccess') return [];
      return guessesFor(site, node, /^symbol: +method/m.test(text));
    });
}

function guessesFor({ snapshot, unit }: FixSite, node: Identifier | FieldAccess, isMethod: boolean): Fix[] {
  const range = nameRangeOf(node)!;
  const { symbols, packageName } = snapshot.analysis.completionsAt(unit, range.end);
  const rank = rankingFor(unit, snapshot.project.hasHadoop);
  const mayBeMeant = (name: ClassName): boolean =>
    packageName ? name.packageName === packageName : rank(name) < UNLIKELY;
  const classes = isMethod || packageName === undefined ? [] : snapshot.classNames.filter(mayBeMeant);
  const guesses: { name: string; imported?: ClassName }[] = [
    ...symbols.filter(({ kind }) => (kind === 'method') === isMethod).map(({ name }) => ({ name })),
    ...classes
      .sort((one, other) => rank(one) - rank(other))
      .map((found) => ({ name: found.simpleName, imported: packageName ? undefined : found })),
  ];
  // A name that exists is spelt right, and only lacks its import.
  if (guesses.some(({ name }) => name === node.name)) return [];
  const tolerance = Math.min(Math.ceil(node.name.length / 4), 3);
  return guesses
    .map((guess) => ({ ...guess, distance: leven(guess.name.toLowerCase(), node.name.toLowerCase()) }))
    .filter(({ distance }) => distance <= tolerance)
    .sort((one, other) => one.distance - other.distance)
    .slice(0, MOST_GUESSES)
    .map(({ name, imported }) => {
      const imports = new Imports(unit);
      const written = imported ? imports.name(imported) : name;
      return editFix(`Change to '${name}'`, [...imports.edits, replacement(range, written)]);
    });
}
