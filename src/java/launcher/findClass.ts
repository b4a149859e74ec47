import { perProgram } from '../../platform/program.ts';
import { type Class, findLibraryClass, infoOf } from '../runtime/classes.ts';
import { nameOfClass } from '../runtime/objects.ts';
import { providedClass } from '../translator/link/Linker.ts';
import { classSources } from './classPath.ts';
import { currentLinker } from './linkers.ts';
import { bundledClasses } from './typescript/bundledClasses.ts';

const loaded = perProgram(() => new Map<string, Class>());

/** Takes a name as `Class.getName` gives it. A real class that the library lacks is found too, and fails when used. */
export function findClass(name: string): Class | undefined {
  const type =
    loaded().get(name) ?? providedClass(name) ?? findBundled(name) ?? findInJava(name) ?? findLibraryClass(name);
  if (type) loaded().set(name, type);
  return type;
}

/** The jar or folder that a class came from. Undefined for a library class. */
export function sourceOf(type: Class): string | undefined {
  if (infoOf(type)?.origin === 'library') return undefined;
  const name = nameOfClass(type);
  for (const source of classSources()) {
    if (source.jar && bundledClasses(source.jar).get(name) === type) return source.path;
    if (source.read(`${name.replaceAll('.', '/')}.class`)) return source.path;
  }
  return undefined;
}

const findInJava = (name: string): Class | undefined => currentLinker().find(name.replaceAll('.', '/'))?.type;

function findBundled(name: string): Class | undefined {
  for (const { jar } of classSources()) {
    const type = jar && bundledClasses(jar).get(name);
    if (type) return type;
  }
  return undefined;
}
