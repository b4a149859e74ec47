// A glance at a Java or TypeScript file. Unlike a compiler it needs no loading, and code with errors does not put it off.
import { type Language, qualified } from './projects.ts';

export interface DeclaredClass {
  /** What a launcher is given: `shop.Sales$Driver` in Java, the bare name in TypeScript. */
  readonly name: string;
  readonly isNested: boolean;
  readonly isPublic: boolean;
  readonly superclass?: { readonly name: string; readonly typeArguments: readonly string[] };
  main?: { readonly readsArguments: boolean };
}

export const IDENTIFIER = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;

const PROSE = /"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\/\/.*|\/\*[^]*?\*\//g;
const CLASS_HEADER = String.raw`(?<modifiers>(?:\b(?:public|export|static|final|abstract)\s+)*)(?<![\w$.])(?:class|interface|enum|record)\s+(?<name>${IDENTIFIER})(?<rest>[^{;]*)\{`;
const MAIN_HEADER = String.raw`\bstatic\b[\w\s]*\bmain\s*\((?<parameter>[^)]*)\)`;
const LANDMARKS = new RegExp(`${CLASS_HEADER}|${MAIN_HEADER}|[{}]`, 'gu');
const SUPERCLASS = /\bextends\s+(?:\w+\.)*(\w+)\s*(?:<([^<>]*)>)?/;

export const PACKAGE_DECLARATION = /\bpackage\s+([\p{L}\p{N}_$.]+)\s*;/u;

/** Blanks out comments and literals, and keeps every offset. */
export const codeOf = (source: string): string => source.replace(PROSE, (prose) => ' '.repeat(prose.length));

export const declaredPackage = (source: string): string => PACKAGE_DECLARATION.exec(codeOf(source))?.[1] ?? '';

export function scanClasses(source: string, language: Language): DeclaredClass[] {
  const code = codeOf(source);
  const packageName = language === 'java' ? declaredPackage(source) : '';
  const classes: DeclaredClass[] = [];
  // For each open brace, the class that it is in.
  const open: (DeclaredClass | undefined)[] = [];
  for (const { 0: text, index, groups } of code.matchAll(LANDMARKS)) {
    const { modifiers, name, rest, parameter } = groups as Partial<Record<string, string>>;
    const owner = open.at(-1);
    if (name !== undefined) {
      const declared = {
        name: owner && language === 'java' ? `${owner.name}$${name}` : qualified(packageName, name),
        isNested: owner !== undefined,
        isPublic: /public|export/.test(modifiers!),
        superclass: superclassIn(rest!),
      };
      classes.push(declared);
      open.push(declared);
    } else if (parameter !== undefined) {
      if (owner) owner.main = { readsArguments: isRead(parameter, code.slice(index + text.length), language) };
    } else if (text === '{') open.push(owner);
    else open.pop();
  }
  return classes;
}

function superclassIn(header: string): DeclaredClass['superclass'] {
  const [, name, typeArguments] = SUPERCLASS.exec(header) ?? [];
  return name ? { name, typeArguments: typeArguments?.split(',').map((type) => type.trim()) ?? [] } : undefined;
}

function isRead(parameter: string, codeAfter: string, language: Language): boolean {
  const words = wordsIn(parameter);
  const name = language === 'java' ? words.at(-1) : words.at(0);
  return name !== undefined && wordsIn(codeAfter).includes(name);
}

export const wordsIn = (code: string): string[] => code.match(new RegExp(IDENTIFIER, 'gu')) ?? [];
