import { nameOf } from '../../disk/paths.ts';
import type { Member } from '../compiler/model/symbols.ts';
import { replacement } from './edits.ts';
import { definitionOf, referencesTo, symbolAt } from './navigation.ts';
import { type Edit, type Location, Refusal, type Renaming } from './protocol.ts';
import type { Snapshot } from './Snapshot.ts';
import { parseAlone, tokensOf } from './syntax.ts';

interface Renamable {
  readonly symbol: Member;
  readonly locations: readonly Location[];
}

/** @throws Refusal if the name at the offset is not the student's to change. */
export function renamableAt(snapshot: Snapshot, path: string, offset: number): Renamable {
  const symbol = symbolAt(snapshot, path, offset);
  if (!symbol) throw new Refusal('Put the cursor on the name of a class, a method or a variable.');
  const { family, locations } = referencesTo(snapshot, symbol);
  const foreign = [...family].find((member) => !definitionOf(snapshot, member));
  if (foreign) {
    const owner = foreign.kind === 'classSymbol' ? foreign.packageName : foreign.owner.qualifiedName;
    throw new Refusal(`${symbol.name} has its name from ${owner}, which you cannot change.`);
  }
  // Code that does not parse may hide uses of the name.
  const broken = [...snapshot.project.sources].find(
    ([, text]) => text.includes(symbol.name) && parseAlone(text).log.errorCount > 0,
  );
  if (broken) throw new Refusal(`Correct the syntax error in ${nameOf(broken[0])} first.`);
  return { symbol, locations };
}

/** @throws Refusal if the new name would break the program or change its meaning. */
export function rename(snapshot: Snapshot, path: string, offset: number, name: string): Renaming {
  const [token] = tokensOf(name);
  if (token?.kind !== 'identifier' || token.name !== name) throw new Refusal(`"${name}" is not a valid Java name.`);
  const { symbol, locations } = renamableAt(snapshot, path, offset);
  const edits = new Map<string, Edit[]>();
  for (const location of locations)
    edits.set(location.path, [...(edits.get(location.path) ?? []), replacement(location, name)]);

  const renamed = snapshot.edited(edits);
  checkNoNewError(snapshot, renamed);
  // The first edit of a file stays where it was.
  const start = Math.min(...edits.get(path)!.map((edit) => edit.start));
  const successor = symbolAt(renamed, path, start);
  if (!successor || referencesTo(renamed, successor).locations.length !== locations.length) {
    throw new Refusal(`${name} already means something else where ${symbol.name} is used.`);
  }
  const home = definitionOf(snapshot, symbol)!.path;
  const namesFile =
    symbol.kind === 'classSymbol' && symbol.header.nesting === 'top' && nameOf(home) === `${symbol.name}.java`;
  return { edits, file: namesFile && name !== symbol.name ? { path: home, fileName: `${name}.java` } : undefined };
}

function checkNoNewError(before: Snapshot, after: Snapshot): void {
  for (const path of before.paths) {
    const [earlier, later] = [before, after].map((snapshot) =>
      snapshot
        .errors(path)
        .map(({ text }) => text.split('\n')[0])
        // The file is about to be renamed too.
        .filter((text) => !text.includes('should be declared in a file named')),
    );
    const added = later.length > earlier.length && (later.find((text) => !earlier.includes(text)) ?? later[0]);
    if (added) throw new Refusal(`That name would break ${nameOf(path)}: ${added}`);
  }
}
