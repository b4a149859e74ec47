import { Refusal } from '../Refusal.ts';
import { type Inode, SNAPSHOT_FOLDER } from './Inode.ts';

/** A path followed down from the root as far as it exists. */
export class Walk {
  /** The root first. */
  readonly found: Inode[];
  /** The names that were not found, in order. */
  readonly missing: string[] = [];
  /** Whether the path leads into the `.snapshot` folder of a directory that has one. */
  readonly entersSnapshots: boolean = false;

  constructor(
    root: Inode,
    readonly path: string,
  ) {
    if (!isValidPath(path)) throw new Refusal('invalidPath', `Invalid path name Invalid file name: ${path}`);
    this.found = [root];
    const names = path.split('/').filter((name) => name !== '');
    for (let index = 0; index < names.length; index++) {
      const isSnapshot = names[index] === SNAPSHOT_FOLDER && this.deepest.row.isSnapshottable === true;
      this.entersSnapshots ||= isSnapshot;
      const next = isSnapshot ? this.deepest.snapshot(names[index + 1]) : this.deepest.child(names[index]);
      if (!next) {
        this.missing = names.slice(index);
        break;
      }
      this.found.push(next);
      if (isSnapshot) index++;
    }
  }

  /** The last inode on the way that exists. */
  get deepest(): Inode {
    return this.found.at(-1)!;
  }

  /** What the path names. */
  get inode(): Inode | undefined {
    return this.missing.length === 0 ? this.deepest : undefined;
  }

  /** The inodes that must be passed to get there. */
  get ancestors(): Inode[] {
    return this.inode ? this.found.slice(0, -1) : this.found;
  }

  get parent(): Inode | undefined {
    return this.missing.length <= 1 ? this.ancestors.at(-1) : undefined;
  }

  /** Whether the path names a `.snapshot` folder itself, which is no inode. */
  get isSnapshotFolder(): boolean {
    return this.missing.join('/') === SNAPSHOT_FOLDER && this.deepest.row.isSnapshottable === true;
  }

  existing(complaint = 'File does not exist:'): Inode {
    if (!this.inode) throw new Refusal('notFound', `${complaint} ${this.path}`);
    return this.inode;
  }

  file(): Inode {
    const inode = this.existing();
    if (inode.isDirectory) throw new Refusal('notFound', `Path is not a file: ${this.path}`);
    return inode;
  }

  directory(): Inode {
    const inode = this.existing('Directory does not exist:');
    if (!inode.isDirectory) throw new Refusal('notDirectory', `\`${this.path}': Is not a directory`);
    return inode;
  }
}

export const isValidPath = (path: string): boolean => path.startsWith('/') && !/:|\/\/|\/\.\.?(\/|$)/.test(path);
