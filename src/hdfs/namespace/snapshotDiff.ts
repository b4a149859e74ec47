import type { InodeRow } from '../rows.ts';
import type { Inode } from './Inode.ts';

export interface Difference {
  /** Modified, created, deleted or renamed. */
  readonly kind: 'M' | '+' | '-' | 'R';
  /** Relative to the directory that was compared, and starting with a dot. */
  readonly path: string;
  readonly renamedTo?: string;
}

const OPPOSITES = { M: 'M', '+': '-', '-': '+', R: 'R' } as const;

const identityOf = (inode: Inode): number => inode.row.origin ?? inode.id;

/** What changed between two pictures of one directory. Either may be the directory itself. */
export function differencesBetween(earlier: Inode, later: Inode): Difference[] {
  const index = (top: Inode): Map<number, Inode> => new Map(top.subtree().map((inode) => [identityOf(inode), inode]));
  const [before, after] = [index(earlier), index(later)];
  const relative = (inode: Inode, top: Inode): string =>
    inode === top ? '.' : `${relative(inode.parent!, top)}/${inode.row.name}`;

  const compare = (old: Inode, current: Inode): Difference[] => {
    const added = current.children().filter((child) => !holds(old, child));
    const removed = old.children().filter((child) => !holds(current, child));
    const isModified = added.length + removed.length > 0 || fingerprint(old.row) !== fingerprint(current.row);
    const created = added.filter((child) => !before.has(identityOf(child)));
    const departure = (child: Inode): Difference => {
      const moved = after.get(identityOf(child));
      const path = relative(child, earlier);
      return moved ? { kind: 'R', path, renamedTo: relative(moved, later) } : { kind: '-', path };
    };
    return [
      ...(isModified ? [{ kind: 'M' as const, path: relative(old, earlier) }] : []),
      ...created.map((child) => ({ kind: '+' as const, path: relative(child, later) })),
      ...removed.map(departure),
    ];
  };

  // The report keeps the order in which the inodes were made.
  const survivors = [...before].filter(([identity]) => after.has(identity)).sort(([left], [right]) => left - right);
  return survivors.flatMap(([identity, old]) => compare(old, after.get(identity)!));
}

/** The same report, read from the later picture back to the earlier. */
export const reversed = (differences: readonly Difference[]): Difference[] =>
  differences.map(({ kind, path, renamedTo }) =>
    renamedTo ? { kind, path: renamedTo, renamedTo: path } : { kind: OPPOSITES[kind], path },
  );

function holds(directory: Inode, entry: Inode): boolean {
  const namesake = directory.child(entry.row.name);
  return namesake !== undefined && identityOf(namesake) === identityOf(entry);
}

/** A directory's time is left out, because taking a snapshot changes it. */
const fingerprint = ({ mode, owner, group, acl, attributes, file, modified }: InodeRow): string =>
  JSON.stringify([mode, owner, group, acl, attributes, file && [file.replication, file.length, file.blocks, modified]]);
