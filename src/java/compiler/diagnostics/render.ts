import { Flag, has } from '../model/flags.ts';
import type { ClassSymbol, JavaSymbol, MethodSymbol } from '../model/symbols.ts';
import { partsOf, type ClassType, type IntersectionType, type Type, type TypeVariable } from '../model/types.ts';
import type { Message, MessagePart } from './message.ts';

/** The text of a message, followed by the `where` clauses that explain its type variables. */
export function renderMessage(content: Message): string {
  // A name depends on all the others in the message, so the first pass only gathers them.
  const printer = new Printer();
  printer.fill(content);
  return [printer.fill(content), ...printer.whereClauses()].join('\n');
}

/** A type or symbol by itself. */
export function describe(part: MessagePart, style: 'simple' | 'qualified' = 'simple'): string {
  return new Printer(style === 'qualified').print(part);
}

/** What javac calls this kind of symbol. */
export function kindName(symbol: JavaSymbol): string {
  switch (symbol.kind) {
    case 'package':
      return 'package';
    case 'variable':
      return 'type-variable';
    case 'value':
      return 'variable';
    case 'method':
      return symbol.isConstructor ? 'constructor' : 'method';
    case 'classSymbol':
      if (has(symbol, Flag.Enum)) return 'enum';
      if (has(symbol, Flag.Annotation)) return '@interface';
      return symbol.isInterface ? 'interface' : 'class';
  }
}

class Printer {
  readonly #classesByName = new Map<string, Set<string>>();
  readonly #variables: TypeVariable[] = [];
  readonly #captures: TypeVariable[] = [];
  readonly #intersections: IntersectionType[] = [];

  constructor(private readonly qualifiesAll = false) {}

  print(part: MessagePart): string {
    if (typeof part !== 'object') return String(part);
    if (!('kind' in part)) return part.map((item) => this.print(item)).join(',');
    switch (part.kind) {
      case 'message':
        return this.fill(part).replaceAll('\n', '\n  ');
      case 'sequence': {
        const texts = part.parts.map((item) => this.print(item));
        return part.isSilent ? '' : texts.join('');
      }
      case 'package':
        return part.name || 'unnamed package';
      case 'classSymbol':
        return part.name ? this.#className(part) : `<anonymous ${part.internalName.replaceAll('/', '.')}>`;
      case 'method':
        return this.#method(part);
      case 'value':
        return part.name;
      default:
        return this.#type(part);
    }
  }

  fill({ texts, parts }: Message): string {
    return parts.reduce<string>((text, part, index) => text + this.print(part) + texts[index + 1], texts[0]);
  }

  whereClauses(): string[] {
    const variables = this.#clause(this.#variables, 'a type-variable', 'type-variables', (variable) => {
      const { owner, upperBound } = variable;
      const origin = owner ? ` declared in ${kindName(owner)} ${this.print(owner)}` : '';
      return `extends ${this.print(partsOf(upperBound))}${origin}`;
    });
    const captures = this.#clause(this.#captures, 'a fresh type-variable', 'fresh type-variables', (variable) => {
      const lower = variable.lowerBound ? ` super: ${this.print(variable.lowerBound)}` : '';
      return `extends ${this.print(variable.upperBound)}${lower} from capture of ${this.print(variable.captured!)}`;
    });
    const intersections = this.#clause(
      this.#intersections,
      'an intersection type',
      'intersection types',
      ({ parts }) => {
        const hasClass = parts[0].kind !== 'class' || !parts[0].symbol.isInterface;
        return `extends ${hasClass ? '' : 'Object,'}${this.print(parts)}`;
      },
    );
    return [...variables, ...captures, ...intersections];
  }

  #clause<T extends Type>(types: T[], one: string, many: string, explain: (type: T) => string): string[] {
    if (types.length === 0) return [];
    const heading = `where ${this.print(types)} ${types.length === 1 ? `is ${one}` : `are ${many}`}:`;
    return [heading, ...types.map((type) => `  ${this.print(type)} ${explain(type)}`)];
  }

  #type(type: Type): string {
    switch (type.kind) {
      case 'primitive':
        return type.name;
      case 'void':
        return 'void';
      case 'null':
        return '<null>';
      case 'error':
        return type.name ?? '<any>';
      case 'array':
        return `${this.print(type.element)}[]`;
      case 'wildcard':
        return type.variance === 'unbounded' ? '?' : `? ${type.variance} ${this.print(type.bound)}`;
      case 'class':
        return this.#classType(type);
      case 'inference':
        return this.#variable(type.parameter);
      case 'variable':
        return this.#variable(type);
      case 'intersection':
        return `INT#${this.#number(this.#intersections, type, type.parts)}`;
    }
  }

  #classType({ symbol, typeArguments, outer }: ClassType): string {
    const { name, nesting, interfaces, superclass } = symbol.header;
    if (nesting === 'anonymous') return `<anonymous ${this.print(interfaces[0] ?? superclass)}>`;
    const base = outer && nesting === 'member' ? `${this.print(outer)}.${name}` : this.#className(symbol);
    return typeArguments.length > 0 ? `${base}<${this.print(typeArguments)}>` : base;
  }

  #className({ name, qualifiedName, header }: ClassSymbol): string {
    const namesakes = this.#classesByName.get(name) ?? new Set();
    this.#classesByName.set(name, namesakes.add(qualifiedName));
    if (this.qualifiesAll || namesakes.size > 1) return qualifiedName;
    const isInnerMember = header.nesting === 'member' && header.hasOuterInstance;
    return isInnerMember ? `${innerPath(header.enclosingClass!)}.${name}` : name;
  }

  #variable(variable: TypeVariable): string {
    const { name, captured, upperBound, owner } = variable;
    if (captured) return `CAP#${this.#number(this.#captures, variable, [captured, upperBound])}`;
    this.#number(this.#variables, variable, [partsOf(upperBound), owner ?? '']);
    const namesakes = this.#variables.filter((other) => other.name === name);
    return namesakes.length > 1 ? `${name}#${namesakes.indexOf(variable) + 1}` : name;
  }

  /** Numbers a type that needs a `where` clause, and gathers what that clause will mention. */
  #number<T>(known: T[], type: T, mentioned: MessagePart): number {
    if (!known.includes(type)) {
      known.push(type);
      this.print(mentioned);
    }
    return known.indexOf(type) + 1;
  }

  #method(method: MethodSymbol): string {
    const { typeParameters, parameters } = method.type;
    const prefix = typeParameters.length > 0 ? `<${this.print(typeParameters)}>` : '';
    const list = this.print(parameters);
    // javac explains the type variables of the result too, though it does not show it.
    this.print(method.type.returnType);
    const name = method.isConstructor ? this.print(method.owner) : method.name;
    return `${prefix}${name}(${has(method, Flag.Varargs) ? list.replace(/\[]$/, '...') : list})`;
  }
}

function innerPath({ name, header }: ClassSymbol): string {
  return header.nesting === 'member' && header.hasOuterInstance ? `${innerPath(header.enclosingClass!)}.${name}` : name;
}
