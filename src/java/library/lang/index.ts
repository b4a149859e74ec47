export { Enum } from './Enum.ts';
export * from './errors.ts';
export * from './exceptions.ts';
export * from './interfaces.ts';
export { JavaObject } from './JavaObject.ts';
export { StackTraceElement } from './StackTraceElement.ts';
export { System } from './System.ts';
export { Throwable } from './Throwable.ts';
