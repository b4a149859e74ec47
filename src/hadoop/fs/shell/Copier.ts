import { COPYING_SUFFIX } from '../../../hdfs/protocol.ts';
import type { InputStream } from '../../../java/library/io/InputStream.ts';
import { PathExistsException, PathIOException } from '../exceptions.ts';
import { Path } from '../Path.ts';
import { entryFrom } from '../permission/AclEntry.ts';
import { transfer } from '../shareContent.ts';
import { wholeAclOf } from './acl.ts';
import type { Invocation } from './Invocation.ts';
import { Item } from './Item.ts';

export interface CopyOptions {
  readonly overwrite: boolean;
  /** Writes under the final name from the start. */
  readonly isDirect?: boolean;
  readonly replication?: number;
  /** What to keep, by the letters of `-cp -ptopax`. */
  readonly preserved: string;
  /** Runs after each file or directory has been copied. */
  readonly after?: (source: Item) => void;
}

/** Takes the last word as the place in HDFS to copy or move to. A single word leaves the home directory. */
export function takeDestination(shell: Invocation): Item {
  if (shell.args.length < 2) return Item.named('.', shell.configuration);
  const word = shell.args.pop()!;
  const matches = shell.expand(word);
  if (matches.length > 1) throw new PathIOException(word, 'Too many matches');
  return matches[0];
}

/** Works out where each source goes: into the destination if that is a directory, or else to that very name. */
export function eachWithTarget(
  shell: Invocation,
  sources: readonly Item[],
  destination: Item,
  overwrite: boolean,
  work: (source: Item, target: Item) => void,
): void {
  if (sources.length > 1) destination.directory();
  else if (!destination.found) destination.requireParent();
  else if (!destination.isDirectory && !overwrite) throw new PathExistsException(destination.shown);
  shell.eachExisting((source) => {
    const name = source.path.getName();
    const target = destination.isDirectory && name !== '' ? destination.child(name) : destination;
    if (source.isDirectory) refuseNesting(source, target);
    work(source, target);
  }, sources);
}

function refuseNesting(source: Item, target: Item): void {
  const [from, to] = [source.path.toString(), target.path.toString()];
  if (from !== to && !to.startsWith(from.replace(/\/?$/, '/'))) return;
  const failure = new PathIOException(source.shown, from === to ? 'are identical' : 'is a subdirectory of itself');
  failure.setTargetPath(from === to ? to : target.shown);
  throw failure;
}

/** Copies trees. A file gets its name only when it is complete, so that nobody reads half of one. */
export class Copier {
  constructor(
    private readonly shell: Invocation,
    private readonly options: CopyOptions,
  ) {}

  copyAll(sources: readonly Item[], destination: Item): void {
    eachWithTarget(this.shell, sources, destination, this.options.overwrite, (source, target) =>
      this.#copy(source, target),
    );
  }

  copyStream(input: InputStream, target: Item): void {
    const { overwrite, isDirect, replication } = this.options;
    const { fileSystem } = target;
    if (target.found && (target.isDirectory || !overwrite)) throw new PathExistsException(target.shown);
    const written = isDirect ? target.path : new Path(target.path.toString() + COPYING_SUFFIX);
    const output = fileSystem.create(written, replication ?? fileSystem.getDefaultReplication());
    try {
      transfer(input, output);
      output.close();
      if (isDirect) return;
      if (target.found) fileSystem.delete(target.path, false);
      if (!fileSystem.rename(written, target.path)) throw new PathIOException(target.shown);
    } catch (error) {
      // The file system closes the stream when the command ends, and then deletes what it holds.
      if (!isDirect) fileSystem.deleteOnExit(written);
      throw error;
    }
  }

  #copy(source: Item, target: Item): void {
    if (source.isDirectory) {
      if (target.found) target.directory();
      else if (!target.fileSystem.mkdirs(target.path)) throw new PathIOException(target.shown);
      this.shell.each((child) => this.#copy(child, target.child(child.path.getName())), source.children());
    } else this.copyStream(source.fileSystem.open(source.path), target);
    this.#preserve(source, target);
    this.options.after?.(source);
  }

  #preserve(source: Item, { fileSystem, path }: Item): void {
    const { status } = source;
    const keeps = (letter: string): boolean => this.options.preserved.includes(letter);
    if (keeps('t')) fileSystem.setTimes(path, status.getModificationTime(), status.getAccessTime());
    if (keeps('o')) fileSystem.setOwner(path, status.getOwner(), status.getGroup());
    if (keeps('p') || keeps('a')) fileSystem.setPermission(path, status.getPermission());
    if (keeps('a') && status.hasAcl()) fileSystem.setAcl(path, wholeAclOf(source).map(entryFrom));
    if (!keeps('x')) return;
    for (const entry of source.fileSystem.getXAttrs(source.path).entrySet()) {
      fileSystem.setXAttr(path, entry.getKey(), entry.getValue());
    }
  }
}
