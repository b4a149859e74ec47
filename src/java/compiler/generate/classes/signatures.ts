// Generic signatures (JVMS 4.7.9.1). Each is undefined where the descriptor says it all.
import type { ClassSymbol } from '../../model/symbols.ts';
import { type ClassType, type MethodType, partsOf, type Type, type TypeVariable } from '../../model/types.ts';
import { descriptorOf } from '../names.ts';

const isGeneric = (type: Type): boolean => signatureOf(type) !== descriptorOf(type);

export const variableSignature = (type: Type): string | undefined => (isGeneric(type) ? signatureOf(type) : undefined);

export function classSignature({ header }: ClassSymbol): string | undefined {
  const supertypes = [header.superclass!, ...header.interfaces];
  if (header.typeParameters.length === 0 && !supertypes.some(isGeneric)) return undefined;
  return typeParametersOf(header.typeParameters) + supertypes.map(signatureOf).join('');
}

export function methodSignature({ typeParameters, parameters, returnType, thrown }: MethodType): string | undefined {
  if (typeParameters.length === 0 && ![...parameters, returnType, ...thrown].some(isGeneric)) return undefined;
  const throws = thrown.some(isGeneric) ? thrown.map((type) => `^${signatureOf(type)}`).join('') : '';
  return `${typeParametersOf(typeParameters)}(${parameters.map(signatureOf).join('')})${signatureOf(returnType)}${throws}`;
}

function typeParametersOf(variables: readonly TypeVariable[]): string {
  const declarations = variables.map(({ name, upperBound }) => {
    const bounds = partsOf(upperBound);
    const emptyClassBound = bounds[0].kind === 'class' && bounds[0].symbol.isInterface ? ':' : '';
    return name + emptyClassBound + bounds.map((bound) => `:${signatureOf(bound)}`).join('');
  });
  return variables.length > 0 ? `<${declarations.join('')}>` : '';
}

function signatureOf(type: Type): string {
  switch (type.kind) {
    case 'class':
      return `L${pathOf(type)};`;
    case 'array':
      return `[${signatureOf(type.element)}`;
    case 'variable':
      return type.captured ? descriptorOf(type) : `T${type.name};`;
    case 'wildcard':
      if (type.variance === 'unbounded') return '*';
      return (type.variance === 'extends' ? '+' : '-') + signatureOf(type.bound);
    default:
      return descriptorOf(type);
  }
}

function pathOf({ symbol, typeArguments, outer }: ClassType): string {
  const name = outer && symbol.header.nesting === 'member' ? `${pathOf(outer)}.${symbol.name}` : symbol.internalName;
  return typeArguments.length > 0 ? `${name}<${typeArguments.map(signatureOf).join('')}>` : name;
}
