import { Flag, has } from '../../compiler/model/flags.ts';
import type { MethodSymbol } from '../../compiler/model/symbols.ts';
import { occurrenceAt, pathAt } from '../../compiler/query/positions.ts';
import type { ClassDeclaration, CompilationUnit, Declaration, Initializer } from '../../compiler/syntax/tree.ts';
import { INDENT, indentAt, indented, insertion, replacement } from '../edits.ts';
import { Imports } from '../Imports.ts';
import { overridableIn, overrideText, unimplementedIn } from '../overrides.ts';
import type { Edit, Fix } from '../protocol.ts';
import { isMember } from '../symbols.ts';
import { nodesIn, tokensOf } from '../syntax.ts';
import { typeText } from '../typeText.ts';
import { editFix, type FixSite, isOn } from './FixSite.ts';

const MOST_OVERRIDES = 12;

function classesNamedOn({ unit, line }: FixSite): ClassDeclaration[] {
  return nodesIn(unit)
    .filter((node) => node.kind === 'Class')
    .filter(({ symbol, name, nameStart, start }) => symbol && isOn(line, name ? nameStart : start));
}

export function matchFileName({ errors }: FixSite): Fix[] {
  return errors.flatMap(({ text }) => {
    const fileName = /should be declared in a file named (\S+)/.exec(text)?.[1];
    return fileName ? [{ kind: 'renameFile', title: `Rename the file to '${fileName}'`, fileName }] : [];
  });
}

export function implementMethods(site: FixSite): Fix[] {
  return classesNamedOn(site).flatMap((declaration) => {
    const missing = has(declaration.symbol, Flag.Abstract) ? [] : unimplementedIn(declaration.symbol);
    return missing.length > 0 ? [editFix('Add unimplemented methods', addMethods(site, declaration, missing))] : [];
  });
}

export function overrideMethods(site: FixSite): Fix[] {
  return classesNamedOn(site).flatMap((declaration) =>
    overridableIn(declaration.symbol)
      .filter((method) => !has(method, Flag.Abstract | Flag.Deprecated))
      .slice(0, MOST_OVERRIDES)
      .map((method) => {
        const parameters = method.type.parameters.map((type) => typeText(type)).join(', ');
        return editFix(`Override ${method.name}(${parameters})`, addMethods(site, declaration, [method]));
      }),
  );
}

function addMethods(
  { snapshot, unit }: FixSite,
  declaration: ClassDeclaration,
  methods: readonly MethodSymbol[],
): Edit[] {
  const imports = new Imports(unit);
  const nameOf = imports.namerIn(declaration);
  const texts = methods.map((method) => overrideText(snapshot, method, nameOf, '// TODO'));
  const indent = indentAt(unit.source, declaration.start);
  const brace = declaration.end - 1;
  const blanks = { start: unit.source.text.slice(0, brace).trimEnd().length, end: brace };
  return [...imports.edits, replacement(blanks, `\n\n${indented(texts.join('\n\n'), indent + INDENT)}\n${indent}`)];
}

type Named = Exclude<Declaration, Initializer>;

/** Hadoop cannot make an instance of an inner class, so this is offered for one even where javac is content. */
export function makeStatic(site: FixSite): Fix[] {
  const { unit, errors } = site;
  const inner = classesNamedOn(site).filter(({ symbol }) => symbol.header.nesting === 'member');
  const blamed = errors
    .filter(({ text }) => text.startsWith('non-static'))
    .flatMap(({ caret }) => declarationUsedAt(unit, caret) ?? []);
  const written = nodesIn(unit);
  return [...blamed, ...inner]
    .filter((declaration) => written.includes(declaration) && !has(declaration.symbol, Flag.Static))
    .map((declaration) =>
      editFix(`Make '${declaration.name}' static`, [insertion(afterAccess(unit, declaration), 'static ')]),
    );
}

function declarationUsedAt(unit: CompilationUnit, offset: number): Named | undefined {
  const node = pathAt(unit, offset).at(-1)!;
  if (node.kind === 'NewObject')
    return node.typeTree.type.kind === 'class' ? node.typeTree.type.symbol.declaration : undefined;
  const symbol = occurrenceAt(unit, node.end - 1)?.symbol;
  return symbol && isMember(symbol) ? symbol.declaration : undefined;
}

function afterAccess({ source }: CompilationUnit, { start, end, modifiers }: Named): number {
  const from = modifiers.annotations.at(-1)?.end ?? start;
  return (
    from +
    tokensOf(source.text.slice(from, end)).find(({ kind }) => !['public', 'protected', 'private'].includes(kind))!.start
  );
}
