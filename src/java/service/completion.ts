import { keywords, wordLiterals } from '../compiler/lexer/tokens.ts';
import { Flag, has } from '../compiler/model/flags.ts';
import { objectType } from '../compiler/model/library.ts';
import type { MethodSymbol } from '../compiler/model/symbols.ts';
import type { Completion } from '../compiler/query/completions.ts';
import { nameRangeOf, pathAt } from '../compiler/query/positions.ts';
import type { ClassDeclaration, CompilationUnit, Node } from '../compiler/syntax/tree.ts';
import { type ClassName, rankingFor } from './classNames.ts';
import { Imports } from './Imports.ts';
import { overridableIn, overrideText } from './overrides.ts';
import type { Suggestion } from './protocol.ts';
import type { Snapshot } from './Snapshot.ts';
import { kindOf, parameterNamesOf, summaryOf } from './symbols.ts';
import { isInCode } from './syntax.ts';
import { parameterTexts, typeText } from './typeText.ts';

/** Classes add their own ranking to theirs, and so come between keywords and what is seldom wanted. */
const Rank = { Local: 0, Member: 1, Keyword: 2, Class: 3, Seldom: 99 } as const;

/** The editor asks again as the student types on. */
const MOST_CLASSES = 50;

const WORDS: readonly Suggestion[] = [
  ...[...keywords, ...wordLiterals.keys(), 'var', 'record']
    .filter((name) => !['_', 'const', 'goto'].includes(name))
    .map((name): Suggestion => ({ kind: 'keyword', name, rank: Rank.Keyword })),
  ...Object.entries({
    sysout: 'System.out.println($0);',
    syserr: 'System.err.println($0);',
    main: 'public static void main(String[] args) throws Exception {\n\t$0\n}',
    foreach: 'for (${1:String} ${2:item} : ${3:items}) {\n\t$0\n}',
  }).map(([name, snippet]): Suggestion => ({ kind: 'template', name, snippet, rank: Rank.Keyword })),
];

/** What could be written at an offset. The editor narrows the list down by what is typed. */
export function suggestionsAt(snapshot: Snapshot, path: string, offset: number): Suggestion[] {
  const unit = snapshot.unit(path);
  const { text } = unit.source;
  const linePrefix = text.slice(unit.source.lineStart(unit.source.lineOf(offset)), offset);
  const [typed] = /[\p{L}\d_$]*$/u.exec(linePrefix)!;
  const start = offset - typed.length;
  const before = linePrefix.slice(0, linePrefix.length - typed.length);
  const around = pathAt(unit, start);
  if (!isInCode(text, offset) || isNewName(around, start, before)) return [];

  const { symbols: reachable, packageName } = snapshot.analysis.completionsAt(unit, offset);
  const symbols = packageName === undefined ? withoutStrayStatics(reachable) : reachable;
  if (packageName || /^\s*import\s+$/.test(before)) return packageContents(snapshot, packageName ?? '');
  const hasArguments = /^[\p{L}\d_$]*\s*\(/u.test(text.slice(offset)) || before.endsWith('::');
  const inScope = symbols.map((symbol) => suggestionOf(snapshot, symbol, hasArguments));
  if (packageName === undefined) return inScope;

  const classes = classesMatching(snapshot, unit, typed);
  const types = inScope.filter(
    (_, index) => symbols[index].kind === 'classSymbol' || symbols[index].kind === 'variable',
  );
  if (/(\bnew\s+|@)$/.test(before)) return [...types, ...classes];
  const owner = before.trim() ? undefined : classWhoseBodyHolds(around);
  return [...(owner ? [...overridesIn(snapshot, unit, owner), ...types] : inScope), ...WORDS, ...classes];
}

/** Java lets an instance reach static members too, and through `context` those are hundreds of constants. */
function withoutStrayStatics(members: readonly Completion[]): readonly Completion[] {
  const ofInstance = members.filter(
    (member) => (member.kind === 'method' || member.kind === 'value') && !has(member, Flag.Static),
  );
  return ofInstance.length > 0 ? ofInstance : members;
}

/** A name that is being declared is the student's to invent. A word alone on its line only looks like one. */
function isNewName(around: readonly Node[], start: number, before: string): boolean {
  const node = around.at(-1)!;
  return ['Class', 'Method', 'Variable'].includes(node.kind) && nameRangeOf(node)?.start === start && /\S/.test(before);
}

function classWhoseBodyHolds(around: readonly Node[]): ClassDeclaration | undefined {
  const innermost = around.findLast(({ kind }) => kind === 'Class' || kind === 'Block');
  return innermost?.kind === 'Class' && innermost.symbol ? innermost : undefined;
}

function suggestionOf(snapshot: Snapshot, symbol: Completion, hasArguments: boolean): Suggestion {
  const { name } = symbol;
  if (symbol.kind === 'variable') return { kind: 'class', name, rank: Rank.Member };
  const isDeprecated = has(symbol, Flag.Deprecated);
  const common = { kind: kindOf(symbol), name, summary: summaryOf(snapshot, symbol), isDeprecated };
  if (symbol.kind === 'classSymbol') return { ...common, rank: Rank.Member };
  const isSeldom = isDeprecated || symbol.owner === objectType.symbol || snapshot.library.lacks(symbol.owner, symbol);
  const rank = isSeldom ? Rank.Seldom : Rank.Member;
  if (symbol.kind === 'value')
    return { ...common, type: typeText(symbol.type), rank: symbol.role === 'field' ? rank : Rank.Local };
  const placeholders = parameterNamesOf(snapshot, symbol).map((parameter, index) => `\${${index + 1}:${parameter}}`);
  return {
    ...common,
    detail: parameterList(snapshot, symbol),
    type: typeText(symbol.type.returnType),
    snippet: hasArguments ? undefined : `${name.replaceAll('$', '\\$')}(${placeholders.join(', ')})`,
    rank,
  };
}

const parameterList = (snapshot: Snapshot, method: MethodSymbol): string =>
  `(${parameterTexts(method, parameterNamesOf(snapshot, method)).join(', ')})`;

function overridesIn(snapshot: Snapshot, unit: CompilationUnit, declaration: ClassDeclaration): Suggestion[] {
  return overridableIn(declaration.symbol).map((method) => {
    const imports = new Imports(unit);
    const snippet = overrideText(snapshot, method, imports.namerIn(declaration), '$0');
    return {
      kind: 'method',
      name: method.name,
      detail: parameterList(snapshot, method),
      type: 'override',
      summary: summaryOf(snapshot, method),
      snippet,
      edits: imports.edits,
      rank: Rank.Member,
    };
  });
}

function visibleClasses({ classNames, project }: Snapshot): ClassName[] {
  return classNames.filter(({ origin }) => origin !== 'hadoop' || project.hasHadoop);
}

/** `intw` and `IW` both find `IntWritable`. */
function classesMatching(snapshot: Snapshot, unit: CompilationUnit, typed: string): Suggestion[] {
  const lowered = typed.toLowerCase();
  const humps = new RegExp(`^${typed.replaceAll('$', '\\$').replace(/(?<=.)(?=[A-Z])/g, '[a-z\\d]*')}`);
  const rank = rankingFor(unit, snapshot.project.hasHadoop);
  return visibleClasses(snapshot)
    .filter(({ simpleName }) => simpleName.toLowerCase().startsWith(lowered) || humps.test(simpleName))
    .map((name) => ({ name, rank: Rank.Class + rank(name) }))
    .sort((one, other) => one.rank - other.rank || one.name.simpleName.length - other.name.simpleName.length)
    .slice(0, MOST_CLASSES)
    .map((match) => {
      const imports = new Imports(unit);
      const snippet = imports.name(match.name).replaceAll('$', '\\$');
      return { ...classSuggestion(snapshot, match.name), snippet, edits: imports.edits, rank: match.rank };
    });
}

function classSuggestion({ library }: Snapshot, name: ClassName): Suggestion {
  return {
    kind: 'class',
    name: name.simpleName,
    detail: ` ${name.packageName}`,
    summary: library.summaryOfClass(name.internalName),
    rank: name.isLacking ? Rank.Seldom : Rank.Class,
  };
}

function packageContents(snapshot: Snapshot, packageName: string): Suggestion[] {
  const prefix = packageName && `${packageName}.`;
  const below = visibleClasses(snapshot).filter(({ qualifiedName }) => qualifiedName.startsWith(prefix));
  const packages = new Set(below.map((name) => name.packageName.slice(prefix.length).split('.')[0]));
  return [
    ...[...packages].filter(Boolean).map((name): Suggestion => ({ kind: 'package', name, rank: Rank.Member })),
    ...below
      .filter(({ qualifiedName, simpleName }) => prefix && qualifiedName === prefix + simpleName)
      .map((name) => classSuggestion(snapshot, name)),
  ];
}
