import { ClassTable } from '../classes/ClassTable.ts';
import { Flag } from './flags.ts';
import { ClassSymbol, MethodSymbol, plainHeader, VariableSymbol } from './symbols.ts';
import { intType, type ClassType } from './types.ts';

/** The JDK's and Hadoop's classes. They never change, so all compilations share what has been read of them. */
export const library = new ClassTable(undefined);

export function libraryClass(internalName: string): ClassSymbol {
  return library.symbolFor(internalName);
}

const libraryType = (internalName: string): ClassType => libraryClass(internalName).erasure;

export const objectType = libraryType('java/lang/Object');
export const stringType = libraryType('java/lang/String');
export const throwableType = libraryType('java/lang/Throwable');
export const exceptionType = libraryType('java/lang/Exception');
export const runtimeExceptionType = libraryType('java/lang/RuntimeException');
export const javaErrorType = libraryType('java/lang/Error');
export const classClass = libraryClass('java/lang/Class');
export const enumClass = libraryClass('java/lang/Enum');
export const recordClass = libraryClass('java/lang/Record');
export const annotationClass = libraryClass('java/lang/annotation/Annotation');
export const iterableClass = libraryClass('java/lang/Iterable');
export const autoCloseableClass = libraryClass('java/lang/AutoCloseable');

/** The supertypes that every array has besides `Object`. */
export const arrayInterfaces = [libraryType('java/io/Serializable'), libraryType('java/lang/Cloneable')];

/** Holds the members of arrays. No class file has its name. */
export const arrayClass: ClassSymbol = new ClassSymbol('[', {
  header: () => plainHeader('Array', objectType, arrayInterfaces),
  methods: (name = 'clone') => (name === 'clone' ? [arrayClone] : []),
  fields: (name = 'length') => (name === 'length' ? [arrayLength] : []),
});

export const arrayLength = new VariableSymbol('length', Flag.Public | Flag.Final, intType, arrayClass, 'field');

export const arrayClone = new MethodSymbol(
  'clone',
  Flag.Public,
  { typeParameters: [], parameters: [], returnType: objectType, thrown: [] },
  arrayClass,
);
