import { Serializable } from '../../java/library/io/interfaces.ts';
import { IllegalArgumentException } from '../../java/library/lang/exceptions.ts';
import { Comparable } from '../../java/library/lang/interfaces.ts';
import { URISyntaxException } from '../../java/library/net/exceptions.ts';
import { URI } from '../../java/library/net/URI.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import type { Configuration } from '../conf/Configuration.ts';
import type { FileSystem } from './FileSystem.ts';
import { fileSystemFor } from './fileSystems.ts';

/** Names a file or directory in a file system. It is only a name: making one touches nothing. */
export class Path extends Comparable<Path> {
  static {
    defineClass(this, 'org.apache.hadoop.fs.Path', [Serializable]);
  }

  static readonly SEPARATOR = '/';
  static readonly SEPARATOR_CHAR = 0x2f;
  static readonly CUR_DIR = '.';
  static readonly WINDOWS = false;

  readonly #uri: URI;

  constructor(path: string | URI);
  constructor(parent: Path | string, child: Path | string);
  constructor(scheme: string | null, authority: string | null, path: string);
  constructor(...parts: (Path | URI | string | null)[]) {
    super();
    const [first, second, third] = parts;
    if (parts.length === 3) this.#uri = uriOf(first as string | null, second as string | null, required(third));
    else if (parts.length === 2) this.#uri = resolve(uriFrom(first), uriFrom(second));
    else this.#uri = uriFrom(first);
  }

  static getPathWithoutSchemeAndAuthority(path: Path): Path {
    return path.isUriPathAbsolute() ? new Path(null, null, path.#path) : path;
  }

  /** Appends the whole of the second path to the first, even if it is absolute. */
  static mergePaths(first: Path, second: Path): Path {
    return new Path(first.#uri.getScheme(), first.#uri.getAuthority(), first.#path + second.#path);
  }

  get #path(): string {
    return this.#uri.getPath()!;
  }

  /** The path as a URI, such as `addCacheFile` takes. */
  toUri(): URI {
    return this.#uri;
  }

  /** The file system that this path belongs to: the one its scheme names, or else the default one. */
  getFileSystem(configuration: Configuration): FileSystem {
    return fileSystemFor(this.#uri, configuration);
  }

  /** The last part of the path. */
  getName(): string {
    return this.#path.slice(this.#path.lastIndexOf('/') + 1);
  }

  /** The directory above, or null for the root. */
  getParent(): Path | null {
    if (this.#path === '' || this.#path === '/') return null;
    const slash = this.#path.lastIndexOf('/');
    const parent = slash === -1 ? '.' : this.#path.slice(0, Math.max(slash, 1));
    return new Path(this.#uri.getScheme(), this.#uri.getAuthority(), parent);
  }

  /** A sibling whose name is this one's with more text after it. */
  suffix(suffix: string): Path {
    const parent = this.getParent();
    return parent ? new Path(parent, this.getName() + suffix) : new Path('/', this.getName() + suffix);
  }

  isAbsolute(): boolean {
    return this.isUriPathAbsolute();
  }

  isUriPathAbsolute(): boolean {
    return this.#path.startsWith('/');
  }

  isAbsoluteAndSchemeAuthorityNull(): boolean {
    return this.isUriPathAbsolute() && this.#uri.getScheme() === null && this.#uri.getAuthority() === null;
  }

  isRoot(): boolean {
    return this.getParent() === null;
  }

  /** The number of names in the path. */
  depth(): number {
    return this.#path === '/' ? 0 : this.#path.replace(/^\//, '').split('/').length;
  }

  /** The absolute form, with scheme and authority. */
  makeQualified(fileSystem: FileSystem): Path;
  makeQualified(defaultUri: URI, workingDirectory: Path): Path;
  makeQualified(defaults: FileSystem | URI, workingDirectory?: Path): Path {
    if (!(defaults instanceof URI)) return this.makeQualified(defaults.getUri(), defaults.getWorkingDirectory());
    const path = this.isAbsolute() ? this : new Path(workingDirectory!, this);
    const scheme = path.#uri.getScheme();
    const authority = path.#uri.getAuthority();
    if (scheme !== null && (authority !== null || defaults.getAuthority() === null)) return path;
    const fullAuthority = authority ?? defaults.getAuthority() ?? '';
    return new Path(uriOf(scheme ?? defaults.getScheme(), fullAuthority, path.#path, path.#uri.getFragment()));
  }

  /** Unlike a URI's text, this escapes nothing. */
  override toString(): string {
    const scheme = this.#uri.getScheme();
    const authority = this.#uri.getAuthority();
    const fragment = this.#uri.getFragment();
    const prefix = (scheme === null ? '' : `${scheme}:`) + (authority === null ? '' : `//${authority}`);
    return prefix + this.#path + (fragment === null ? '' : `#${fragment}`);
  }

  equals(other: unknown): boolean {
    return other instanceof Path && this.#uri.equals(other.#uri);
  }

  hashCode(): number {
    return this.#uri.hashCode();
  }

  compareTo(other: Path): number {
    return this.#uri.compareTo(other.#uri);
  }
}

function required(text: unknown): string {
  if (text == null) throw new IllegalArgumentException('Can not create a Path from a null string');
  if (text === '') throw new IllegalArgumentException('Can not create a Path from an empty string');
  return text as string;
}

function uriFrom(source: Path | URI | string | null): URI {
  if (source instanceof Path) return source.toUri();
  if (source instanceof URI) return source.normalize();
  const [, scheme, authority, path] = /^(?:([^:/]*):)?(?:\/\/(?=.)([^/]*))?(.*)$/s.exec(required(source))!;
  return uriOf(scheme ?? null, authority ?? null, path);
}

function uriOf(scheme: string | null, authority: string | null, path: string, fragment: string | null = null): URI {
  const tidy = path.replaceAll(/\/{2,}/g, '/').replace(/(?<=.)\/$/s, '');
  try {
    return new URI(scheme, authority, tidy, null, fragment).normalize();
  } catch (error) {
    throw error instanceof URISyntaxException ? new IllegalArgumentException(error) : error;
  }
}

function resolve(parent: URI, child: URI): URI {
  const path = parent.getPath()!;
  const directory =
    path === '/' || path === '' ? parent : new URI(parent.getScheme(), parent.getAuthority(), `${path}/`, null, null);
  const resolved = directory.resolve(child);
  return uriOf(resolved.getScheme(), resolved.getAuthority(), resolved.getPath()!, resolved.getFragment());
}
