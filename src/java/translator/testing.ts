// For tests: classes put together from instructions, and a linker that loads them without a lab.
import type { Instruction } from '../classfile/instructions.ts';
import { Access, type ClassFile, type Handler, type Method } from '../classfile/model.ts';
import { writeClass } from '../classfile/writeClass.ts';
import '../library/lang/index.ts';
import '../library/util/index.ts';
import { testIndex } from '../signatures/testing.ts';
import type { Member } from './link/binding.ts';
import { glueClass } from './link/glue.ts';
import { Linker } from './link/Linker.ts';

export const linkerOver = (files: ReadonlyMap<string, Uint8Array>): Linker =>
  new Linker({ readClassFile: (name) => files.get(name) ?? null, findRealClass: (name) => testIndex.findClass(name) });

export const linkerOf = (...classes: ClassFile[]): Linker =>
  linkerOver(new Map(classes.map((file) => [file.name, writeClass(file)])));

export function staticMethod(
  name: string,
  descriptor: string,
  instructions: Instruction[],
  handlers: Handler[] = [],
): Method {
  const code = { instructions, handlers, maxStack: 100, maxLocals: 100, lines: [], locals: [] };
  return { access: Access.PUBLIC | Access.STATIC, name, descriptor, code };
}

export function functionOf(descriptor: string, instructions: Instruction[], handlers?: Handler[]): Member {
  const methods = [staticMethod('run', descriptor, instructions, handlers)];
  return linkerOf(glueClass('Sample', { methods })).require('Sample').methods[0].code;
}

export const pushInt = (value: number): Instruction => ({ op: 'ldc', constant: { kind: 'int', value } });
