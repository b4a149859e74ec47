// Java's view of a JavaScript class. A `java.lang.Class` object is the constructor itself.

export type Class<Instance = unknown> = abstract new (...args: never[]) => Instance;

export interface ClassInfo {
  /** As `Class.getName` gives it. */
  readonly name: string;
  readonly isInterface: boolean;
  /** Those that the class names itself. */
  readonly interfaces: readonly Class[];
  /** Of a functional interface: the method that a lambda implements. */
  readonly functional?: string;
  /** Of an interface: the methods that mark a TypeScript job's class as one, since `implements` leaves no trace. */
  readonly recognisedBy?: readonly string[];
  readonly origin: 'library' | 'java' | 'typescript';
}

const infos = new WeakMap<Class, ClassInfo>();
const libraryClasses = new Map<string, Class>();

export const infoOf = (type: Class): ClassInfo | undefined => infos.get(type);

/** Finds a class among the library packages that are loaded. */
export const libraryClass = (name: string): Class | undefined => libraryClasses.get(name);

export function registerClass(type: Class, info: ClassInfo): void {
  infos.set(type, info);
  if (info.origin === 'library') libraryClasses.set(info.name, type);
  for (const parent of info.interfaces) inheritDefaults(type, parent);
}

/** Call it in a static block of each library class. An interface that the class `extends` need not be listed. */
export function defineClass(type: Class, name: string, interfaces: readonly Class[] = []): void {
  registerClass(type, { name, interfaces, isInterface: false, origin: 'library' });
}

/** An interface is an abstract class whose concrete methods are its default methods. */
export function defineInterface(
  type: Class,
  name: string,
  traits: Partial<Pick<ClassInfo, 'interfaces' | 'functional' | 'recognisedBy'>> = {},
): void {
  registerClass(type, { name, interfaces: [], ...traits, isInterface: true, origin: 'library' });
}

/** The JavaScript superclass, which may be an interface. */
export function parentOf(type: Class): Class | undefined {
  const parent = Object.getPrototypeOf(type) as Class;
  return parent === Function.prototype ? undefined : parent;
}

function inheritDefaults(type: Class, from: Class): void {
  for (let source: Class | undefined = from; source; source = parentOf(source)) {
    for (const name of Reflect.ownKeys(source.prototype)) {
      if (name in type.prototype) continue;
      Object.defineProperty(type.prototype, name, Object.getOwnPropertyDescriptor(source.prototype, name)!);
    }
  }
}

export function isSubtype(type: Class, target: Class): boolean {
  if (type === target) return true;
  const info = infoOf(type);
  const marks = info?.origin === 'typescript' ? infoOf(target)?.recognisedBy : undefined;
  if (marks?.every((method) => method in type.prototype)) return true;
  const parent = parentOf(type);
  return [...(parent ? [parent] : []), ...(info?.interfaces ?? [])].some((above) => isSubtype(above, target));
}
