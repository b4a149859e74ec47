import { perProgram } from '../../platform/program.ts';
import { type Class, libraryClass } from '../runtime/classes.ts';
import { classSources } from './classPath.ts';
import { loadPackage } from './packages.ts';
import { bundledClasses } from './typescript/bundledClasses.ts';

const loaded = perProgram(() => new Map<string, Class>());
const sources = new WeakMap<Class, string>();

/** Takes a name as `Class.getName` gives it. The library comes first, as a JVM's own classes do. */
export function findClass(name: string): Class | undefined {
  return libraryClass(name) ?? loaded().get(name) ?? loadFromLibrary(name) ?? loadFromClassPath(name);
}

/** The jar or folder that a class came from. Undefined for a library class. */
export const sourceOf = (type: Class): string | undefined => sources.get(type);

function loadFromLibrary(name: string): Class | undefined {
  if (name.includes('.')) loadPackage(name.slice(0, name.lastIndexOf('.')));
  return libraryClass(name);
}

function loadFromClassPath(name: string): Class | undefined {
  for (const { path, jar } of classSources()) {
    for (const [bundledName, type] of jar ? bundledClasses(jar) : []) {
      if (loaded().has(bundledName)) continue;
      loaded().set(bundledName, type);
      sources.set(type, path);
    }
    if (loaded().has(name)) break;
  }
  return loaded().get(name);
}
