import { guardDepth } from '../diagnostics/depth.ts';
import type { Log } from '../diagnostics/Log.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import type {
  ClassDeclaration,
  CompilationUnit,
  Expression,
  Import,
  Modifiers,
  PackageDeclaration,
} from '../syntax/tree.ts';
import { parseClassDeclaration } from './classes.ts';
import { parseModifiers, rejectModifiers } from './modifiers.ts';
import { makeNode, Parser, Resume } from './Parser.ts';
import { parseIdentifier, parseQualifiedName, parseSelection } from './typeTrees.ts';

/** Always gives a tree: what cannot be parsed is reported and skipped. */
export function parse(source: SourceFile, log: Log): CompilationUnit {
  const parser = new Parser(source, log);
  const contents: Contents = { imports: [], classes: [] };
  guardDepth(
    log,
    source,
    () => parser.token.start,
    () => parseContents(parser, contents),
  );
  return makeNode('CompilationUnit', { start: 0, end: source.text.length, caret: 0 }, { source, ...contents });
}

interface Contents {
  packageDeclaration?: PackageDeclaration;
  readonly imports: Import[];
  readonly classes: ClassDeclaration[];
}

function parseContents(parser: Parser, contents: Contents): void {
  const { imports, classes } = contents;
  let modifiers = parser.at('@') ? parseModifiers(parser) : undefined;
  if (parser.at('package')) {
    contents.packageDeclaration = parsePackage(parser, modifiers);
    modifiers = undefined;
  }
  while (!parser.at('eof')) {
    if (parser.isStuck) parser.resume(classes.length === 0 ? Resume.atImport : Resume.atClass);
    if (parser.at('eof')) break;
    if (classes.length === 0 && !modifiers && parser.at('import')) {
      imports.push(parseImport(parser));
    } else if (modifiers || !parser.skip(';')) {
      const start = modifiers?.annotations[0]?.start ?? parser.token.start;
      const declaration = parseClassDeclaration(parser, start, modifiers ?? parseModifiers(parser));
      if (declaration.kind === 'Class') classes.push(declaration);
    }
    modifiers = undefined;
  }
}

function parsePackage(parser: Parser, modifiers: Modifiers | undefined): PackageDeclaration {
  rejectModifiers(parser, modifiers?.flags ?? 0);
  const { start } = parser.next();
  const name = parseQualifiedName(parser);
  parser.expect(';');
  return parser.node('Package', start, start, { annotations: modifiers?.annotations ?? [], name });
}

function parseImport(parser: Parser): Import {
  const { start } = parser.next();
  const isStatic = parser.skip('static');
  let path = parseImportedName(parser, parseIdentifier(parser));
  while (path.name !== '*' && parser.at('.')) path = parseImportedName(parser, path);
  parser.expect(';');
  return parser.node('Import', start, start, { isStatic, path });
}

function parseImportedName(parser: Parser, target: Expression): Import['path'] {
  const dot = parser.token.start;
  parser.expect('.');
  return parser.skip('*')
    ? parser.node('FieldAccess', target.start, dot, { target, name: '*' })
    : parseSelection(parser, target, dot);
}
