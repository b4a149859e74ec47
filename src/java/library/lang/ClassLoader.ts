import { classSources } from '../../launcher/classPath.ts';
import { findClass } from '../../launcher/findClass.ts';
import { type Class, defineClass } from '../../runtime/classes.ts';
import { ByteArrayInputStream } from '../io/ByteArrayInputStream.ts';
import type { InputStream } from '../io/InputStream.ts';
import { URL } from '../net/URL.ts';
import { Collections } from '../util/Collections.ts';
import { ArrayList } from '../util/ArrayList.ts';
import type { Enumeration } from '../util/Enumeration.ts';
import { ClassNotFoundException } from './exceptions.ts';

/** A plain URL cannot look inside a jar. */
class ResourceUrl extends URL {
  readonly #bytes: Uint8Array;

  constructor(address: string, bytes: Uint8Array) {
    super(address);
    this.#bytes = bytes;
  }

  override openStream(): InputStream {
    return new ByteArrayInputStream(this.#bytes);
  }
}

function* resourcesNamed(name: string): Generator<URL> {
  if (name.startsWith('/')) return;
  for (const source of classSources()) {
    const bytes = source.read(name);
    const address = source.jar ? `jar:file:${source.path}!/${name}` : `file:${source.path}/${name}`;
    if (bytes) yield new ResourceUrl(encodeURI(address), bytes);
  }
}

/** Finds classes and other files on the class path. A program has one loader. */
export class ClassLoader {
  static {
    defineClass(this, 'java.lang.ClassLoader');
  }

  static readonly #system = new ClassLoader();

  static getSystemClassLoader(): ClassLoader {
    return ClassLoader.#system;
  }

  static getSystemResource(name: string): URL | null {
    return ClassLoader.#system.getResource(name);
  }

  static getSystemResourceAsStream(name: string): InputStream | null {
    return ClassLoader.#system.getResourceAsStream(name);
  }

  loadClass(name: string): Class {
    const type = name.includes('/') ? undefined : findClass(name);
    if (!type) throw new ClassNotFoundException(name);
    return type;
  }

  getResource(name: string): URL | null {
    const [first = null] = resourcesNamed(name);
    return first;
  }

  getResources(name: string): Enumeration<URL> {
    return Collections.enumeration<URL>(new ArrayList(resourcesNamed(name)));
  }

  getResourceAsStream(name: string): InputStream | null {
    return this.getResource(name)?.openStream() ?? null;
  }

  getParent(): ClassLoader | null {
    return null;
  }

  getName(): string {
    return 'app';
  }
}
