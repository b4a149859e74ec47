import { Flag, has } from '../compiler/model/flags.ts';
import { objectType } from '../compiler/model/library.ts';
import type { ClassSymbol, MethodSymbol } from '../compiler/model/symbols.ts';
import { partsOf, type Type, type TypeVariable } from '../compiler/model/types.ts';

export type ClassNamer = (symbol: ClassSymbol) => string;

const bySimpleName: ClassNamer = ({ name }) => name;

/** A type as a programmer writes it, which is not always as javac's messages do. */
export function typeText(type: Type, nameOf = bySimpleName): string {
  const text = (part: Type): string => typeText(part, nameOf);
  switch (type.kind) {
    case 'class': {
      const { symbol, typeArguments } = type;
      if (!symbol.name) return text(symbol.header.interfaces[0] ?? symbol.header.superclass);
      return nameOf(symbol) + inAngles(typeArguments.map(text));
    }
    case 'array':
      return `${text(type.element)}[]`;
    case 'wildcard':
      return type.variance === 'unbounded' ? '?' : `? ${type.variance} ${text(type.bound)}`;
    case 'variable':
      return type.captured ? text(type.captured) : type.name;
    case 'inference':
      return type.parameter.name;
    case 'intersection':
      return type.parts.map(text).join(' & ');
    case 'primitive':
      return type.name;
    case 'error':
      return type.name ?? '?';
    case 'void':
    case 'null':
      return type.kind;
  }
}

const inAngles = (parts: readonly string[]): string => (parts.length > 0 ? `<${parts.join(', ')}>` : '');

export function typeParametersText(parameters: readonly TypeVariable[], nameOf = bySimpleName): string {
  const bounded = ({ name, upperBound }: TypeVariable): string =>
    partsOf(upperBound).every((part) => part.kind === 'class' && part.symbol === objectType.symbol)
      ? name
      : `${name} extends ${typeText(upperBound, nameOf)}`;
  return inAngles(parameters.map(bounded));
}

/** Such as `Text key`. */
export function parameterTexts(method: MethodSymbol, names: readonly string[], nameOf = bySimpleName): string[] {
  return method.type.parameters.map((type, index) => {
    const isRest = has(method, Flag.Varargs) && index === names.length - 1;
    const text = typeText(type, nameOf);
    return `${isRest ? text.replace(/\[]$/, '...') : text} ${names[index]}`;
  });
}

/** A method's declaration from after its modifiers to before its body. */
export function methodText(
  method: MethodSymbol,
  name: string,
  parameters: readonly string[],
  nameOf = bySimpleName,
): string {
  const { typeParameters, returnType, thrown } = method.type;
  return [
    typeParametersText(typeParameters, nameOf),
    !method.isConstructor && typeText(returnType, nameOf),
    `${name}(${parameterTexts(method, parameters, nameOf).join(', ')})`,
    thrown.length > 0 && `throws ${thrown.map((type) => typeText(type, nameOf)).join(', ')}`,
  ]
    .filter(Boolean)
    .join(' ');
}
