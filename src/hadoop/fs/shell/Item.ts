import { IOException } from '../../../java/library/io/exceptions.ts';
import { URISyntaxException } from '../../../java/library/net/exceptions.ts';
import { URI } from '../../../java/library/net/URI.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { PathIsDirectoryException, PathIsNotDirectoryException, PathNotFoundException } from '../exceptions.ts';
import type { FileStatus } from '../FileStatus.ts';
import { FileSystem } from '../FileSystem.ts';
import { unescapeGlob } from '../glob.ts';
import { statusOrNull } from '../listing.ts';
import { Path } from '../Path.ts';

/** A path on a command line, or below one. Messages show it in the form in which it was typed. */
export class Item {
  #path: Path | undefined;

  private constructor(
    readonly fileSystem: FileSystem,
    readonly shown: string,
    /** As it was when the command first looked. */
    readonly found: FileStatus | null,
    path?: Path,
  ) {
    this.#path = path;
  }

  static at(fileSystem: FileSystem, shown: string, path = new Path(shown)): Item {
    const qualified = fileSystem.makeQualified(path);
    return new Item(fileSystem, shown, statusOrNull(fileSystem, qualified), qualified);
  }

  static named(word: string, configuration: Configuration): Item {
    return Item.at(new Path(word).getFileSystem(configuration), word);
  }

  /** The shell reads a local name as a URI, and keeps only its path. Undefined if it is none, as with a space. */
  static local(word: string, configuration: Configuration): Item | undefined {
    try {
      const path = new URI(word).getPath() ?? word;
      return Item.at(FileSystem.getLocal(configuration), path, new Path(null, null, path));
    } catch (error) {
      if (error instanceof URISyntaxException) return undefined;
      throw error;
    }
  }

  static localTarget(word: string, configuration: Configuration): Item {
    const item = Item.local(word, configuration);
    if (!item) throw new IOException('unexpected URISyntaxException');
    return item;
  }

  static matching(word: string, configuration: Configuration): Item[] {
    const pattern = new Path(word);
    const fileSystem = pattern.getFileSystem(configuration);
    const matches = fileSystem.globStatus(pattern);
    if (!matches) {
      const shown = unescapeGlob(word);
      return [new Item(fileSystem, shown, null, fileSystem.makeQualified(new Path(shown)))];
    }
    return matches.map((status) => new Item(fileSystem, inFormOf(pattern, status, fileSystem), status));
  }

  /** With scheme and authority. */
  get path(): Path {
    return (this.#path ??= this.status.getPath());
  }

  /** Ask only an item that exists. */
  get status(): FileStatus {
    return this.found!;
  }

  get isDirectory(): boolean {
    return this.found?.isDirectory() ?? false;
  }

  /** Whether it was typed as only a directory can be: with a slash or dots at the end. */
  get looksLikeDirectory(): boolean {
    return /(^|\/)\.{0,2}$/.test(this.shown);
  }

  existing(): this {
    if (!this.found) throw new PathNotFoundException(this.shown);
    return this;
  }

  file(): this {
    if (this.existing().isDirectory) throw new PathIsDirectoryException(this.shown);
    return this;
  }

  directory(): this {
    if (!this.existing().isDirectory) throw new PathIsNotDirectoryException(this.shown);
    return this;
  }

  /** For something that is about to be made. */
  requireParent(): void {
    if (this.fileSystem.exists(this.looksLikeDirectory ? this.path : this.path.getParent()!)) return;
    throw new PathNotFoundException(this.shown).withFullyQualifiedPath(this.path.toUri().toString());
  }

  /** In the order in which the file system lists them. */
  children(): Item[] {
    const statuses = this.fileSystem.listStatus(this.path);
    return statuses.map((status) => new Item(this.fileSystem, this.#below(nameOf(status)), status));
  }

  sortedChildren(): Item[] {
    return this.children().sort((left, right) => left.path.compareTo(right.path));
  }

  child(name: string): Item {
    return Item.at(this.fileSystem, this.#below(name), new Path(this.path, new Path(null, null, `./${name}`)));
  }

  #below(name: string): string {
    if (this.shown === '.') return name;
    return this.shown.endsWith('/') ? this.shown + name : `${this.shown}/${name}`;
  }
}

const nameOf = (status: FileStatus): string => status.getPath().getName();

/** A match is shown with a scheme, from the root or from the working directory, as its pattern was. */
function inFormOf(pattern: Path, match: FileStatus, fileSystem: FileSystem): string {
  const given = pattern.toUri();
  const path = match.getPath().toUri().getPath()!;
  if (given.getScheme() !== null) return `${given.getScheme()}://${given.getAuthority() ?? ''}${path}`;
  if (pattern.isAbsolute()) return path;
  const namesOf = (absolute: string): string[] => absolute.split('/').filter((name) => name !== '');
  const [from, to] = [namesOf(fileSystem.getWorkingDirectory().toUri().getPath()!), namesOf(path)];
  while (from.length > 0 && from[0] === to[0]) {
    from.shift();
    to.shift();
  }
  return [...from.map(() => '..'), ...to].join('/') || '.';
}
