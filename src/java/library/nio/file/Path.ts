import { currentProgram } from '../../../../platform/program.ts';
import { defineClass, defineInterface } from '../../../runtime/classes.ts';
import { compareStrings, hashOfString } from '../../../runtime/objects.ts';
import { File } from '../../io/File.ts';
import { absolutePath, disk, localPathOf, tidyPath } from '../../io/localFiles.ts';
import { IllegalArgumentException } from '../../lang/exceptions.ts';
import { Comparable } from '../../lang/interfaces.ts';
import { JavaIterable } from '../../lang/JavaIterable.ts';
import { URI } from '../../net/URI.ts';
import { iteratorOver, type JavaIterator } from '../../util/JavaIterator.ts';
import { NoSuchFileException } from './exceptions.ts';

/** A path on the local disk. Hadoop's own `Path` is in `org.apache.hadoop.fs`. */
export class Path extends JavaIterable<Path> {
  static {
    defineInterface(this, 'java.nio.file.Path', { interfaces: [Comparable] });
  }

  readonly #text: string;

  constructor(text: string) {
    super();
    this.#text = tidyPath(text);
  }

  static of(first: string | URI, ...more: string[]): Path {
    return new Path(first instanceof URI ? localPathOf(first) : [first, ...more].filter(Boolean).join('/'));
  }

  isAbsolute(): boolean {
    return this.#text.startsWith('/');
  }

  getRoot(): Path | null {
    return this.isAbsolute() ? new Path('/') : null;
  }

  getFileName(): Path | null {
    return this.#text === '/' ? null : new Path(this.toFile().getName());
  }

  getParent(): Path | null {
    return this.toFile().getParentFile()?.toPath() ?? null;
  }

  getNameCount(): number {
    return this.#text === '' ? 1 : this.#names().length;
  }

  getName(index: number): Path {
    return this.subpath(index, index + 1);
  }

  subpath(start: number, end: number): Path {
    if (start < 0 || end <= start || end > this.getNameCount()) throw new IllegalArgumentException();
    return new Path(this.#names().slice(start, end).join('/'));
  }

  startsWith(other: Path | string): boolean {
    const prefix = tidyPath(other.toString());
    return prefix === '/' ? this.isAbsolute() : `${this.#text}/`.startsWith(`${prefix}/`);
  }

  endsWith(other: Path | string): boolean {
    const suffix = tidyPath(other.toString());
    return suffix === this.#text || (!suffix.startsWith('/') && this.#text.endsWith(`/${suffix}`));
  }

  normalize(): Path {
    if (this.isAbsolute()) return new Path(absolutePath(this.#text));
    const names: string[] = [];
    for (const name of this.#names()) {
      if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop();
      else if (name !== '.') names.push(name);
    }
    return new Path(names.join('/'));
  }

  resolve(other: Path | string): Path {
    const child = other.toString();
    return child.startsWith('/') ? new Path(child) : Path.of(this.#text, child);
  }

  resolveSibling(other: Path | string): Path {
    return (this.getParent() ?? new Path('')).resolve(other);
  }

  relativize(other: Path): Path {
    if (this.isAbsolute() !== other.isAbsolute())
      throw new IllegalArgumentException("'other' is different type of Path");
    const from = this.normalize().#names();
    const to = other.normalize().#names();
    let shared = 0;
    while (shared < from.length && from[shared] === to[shared]) shared++;
    return new Path([...from.slice(shared).fill('..'), ...to.slice(shared)].join('/'));
  }

  toAbsolutePath(): Path {
    return new Path(currentProgram().directory).resolve(this);
  }

  toRealPath(): Path {
    const path = absolutePath(this.#text);
    if (!disk.status(path)) throw new NoSuchFileException(this.#text);
    return new Path(path);
  }

  toFile(): File {
    return new File(this.#text);
  }

  toUri(): URI {
    return new URI(`file://${this.toFile().toURI().getRawPath()}`);
  }

  iterator(): JavaIterator<Path> {
    return iteratorOver(this.#names().map((name) => new Path(name)));
  }

  compareTo(other: Path): number {
    return compareStrings(this.#text, other.#text);
  }

  equals(other: unknown): boolean {
    return other instanceof Path && other.#text === this.#text;
  }

  hashCode(): number {
    return hashOfString(this.#text);
  }

  override toString(): string {
    return this.#text;
  }

  #names(): string[] {
    return this.#text.split('/').filter(Boolean);
  }
}

export class Paths {
  static {
    defineClass(this, 'java.nio.file.Paths');
  }

  static get(first: string | URI, ...more: string[]): Path {
    return Path.of(first, ...more);
  }
}
