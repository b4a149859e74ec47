import { parseMethodDescriptor } from '../../../classfile/descriptors.ts';
import { Access, type Method } from '../../../classfile/model.ts';
import { Assembler } from './Assembler.ts';
import type { Local } from './Label.ts';

/** Where a method that has no source belongs. */
export interface Home {
  readonly descriptor: string;
  readonly line: number;
}

/** A method that has no source. `emit` gets `this` and the parameters, and leaves the result on the stack. */
export function simpleMethod(home: Home, header: Method, emit: (code: Assembler, locals: Local[]) => void): Method {
  const code = new Assembler();
  code.line = home.line;
  const { parameters, result } = parseMethodDescriptor(header.descriptor);
  const types = header.access & Access.STATIC ? parameters : [home.descriptor, ...parameters];
  const locals = types.map((type) => code.declareParameter(type));
  emit(code, locals);
  code.return(result);
  return { ...header, code: code.finish() };
}
