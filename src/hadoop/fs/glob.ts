import { FileNotFoundException, IOException } from '../../java/library/io/exceptions.ts';
import type { FileStatus } from './FileStatus.ts';
import type { FileSystem } from './FileSystem.ts';
import { GlobFilter } from './GlobFilter.ts';
import type { PathFilter } from './interfaces.ts';
import { statusOrNull } from './listing.ts';
import { Path } from './Path.ts';

export const unescapeGlob = (pattern: string): string => pattern.replaceAll(/\\(.)/gs, '$1');

/** The matches in order. Null if the pattern is a plain path and nothing is there. */
export function glob(fileSystem: FileSystem, pattern: Path, filter?: PathFilter): FileStatus[] | null {
  const given = pattern.toUri();
  const root = fileSystem.makeQualified(new Path(given.getScheme(), given.getAuthority(), '/'));
  const alternatives = expandSlashedGroups(given.getPath()! || '.').map((alternative) => {
    const absolute = new Path(fileSystem.getWorkingDirectory(), new Path(null, null, alternative));
    const names = absolute.toUri().getPath()!.split('/');
    return names.filter((name) => name !== '').map((name) => ({ name, filter: new GlobFilter(name) }));
  });
  const matches = alternatives
    .flatMap((steps) => follow(fileSystem, root, steps))
    .filter((status) => filter?.accept(status.getPath()) ?? true);
  const isPlain = alternatives.length === 1 && !alternatives[0].some((step) => step.filter.hasPattern());
  return isPlain && matches.length === 0 ? null : matches.sort((left, right) => left.compareTo(right));
}

interface Step {
  readonly name: string;
  readonly filter: GlobFilter;
}

/** Only a name with a wildcard needs its directory listed, and so the right to read it. */
function follow(fileSystem: FileSystem, path: Path, [step, ...rest]: readonly Step[]): FileStatus[] {
  if (!step) return [statusOrNull(fileSystem, path) ?? []].flat();
  if (!step.filter.hasPattern()) return follow(fileSystem, new Path(path, unescapeGlob(step.name)), rest);
  const matches = childrenOf(fileSystem, path).filter((child) => step.filter.accept(child.getPath()));
  if (rest.length === 0) return matches;
  return matches.filter((match) => match.isDirectory()).flatMap((match) => follow(fileSystem, match.getPath(), rest));
}

function childrenOf(fileSystem: FileSystem, path: Path): FileStatus[] {
  try {
    const children = fileSystem.listStatus(path);
    // A file lists as itself.
    return children.length === 1 && children[0].getPath().equals(path) ? [] : children;
  } catch (error) {
    if (error instanceof FileNotFoundException) return [];
    throw error;
  }
}

/** Patterns are matched a name at a time, so a group such as `{a/b,c}` becomes several patterns first. */
function expandSlashedGroups(pattern: string): string[] {
  if (/(?<!\\)(\\\\)*\\$/.test(pattern)) {
    throw new IOException(
      `Illegal file pattern: An escaped character does not present for glob ${pattern} at ${pattern.length}`,
    );
  }
  let depth = 0;
  let marks: number[] = [];
  for (const { 0: sign, index } of pattern.matchAll(/\\.|[{,}]/gs)) {
    if (sign === '{' && depth++ === 0) marks = [index];
    else if (sign === ',' && depth === 1) marks.push(index);
    else if (sign === '}' && depth > 0 && --depth === 0 && pattern.slice(marks[0], index).includes('/')) {
      const choices = marks.map((mark, position) => pattern.slice(mark + 1, marks[position + 1] ?? index));
      return choices.flatMap((choice) =>
        expandSlashedGroups(pattern.slice(0, marks[0]) + choice + pattern.slice(index + 1)),
      );
    }
  }
  return [pattern];
}
