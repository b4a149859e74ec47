import { readResource } from '../../launcher/classPath.ts';
import { findClass } from '../../launcher/findClass.ts';
import { type Class, defineClass } from '../../runtime/classes.ts';
import { ByteArrayInputStream } from '../io/ByteArrayInputStream.ts';
import type { InputStream } from '../io/InputStream.ts';
import { ClassNotFoundException } from './exceptions.ts';

/** Finds classes and other files on the class path. A program has one loader. */
export class ClassLoader {
  static {
    defineClass(this, 'java.lang.ClassLoader');
  }

  static readonly #system = new ClassLoader();

  static getSystemClassLoader(): ClassLoader {
    return ClassLoader.#system;
  }

  static getSystemResourceAsStream(name: string): InputStream | null {
    return ClassLoader.#system.getResourceAsStream(name);
  }

  loadClass(name: string): Class {
    const type = name.includes('/') ? undefined : findClass(name);
    if (!type) throw new ClassNotFoundException(name);
    return type;
  }

  getResourceAsStream(name: string): InputStream | null {
    const bytes = name.startsWith('/') ? null : readResource(name);
    return bytes && new ByteArrayInputStream(bytes);
  }

  getParent(): ClassLoader | null {
    return null;
  }

  getName(): string {
    return 'app';
  }
}
