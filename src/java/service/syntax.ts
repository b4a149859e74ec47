// Questions about a file that need no other file.
import { Log } from '../compiler/diagnostics/Log.ts';
import { Lexer } from '../compiler/lexer/Lexer.ts';
import { Scanner } from '../compiler/lexer/Scanner.ts';
import type { Token } from '../compiler/lexer/tokens.ts';
import { parse } from '../compiler/parser/parse.ts';
import { SourceFile } from '../compiler/source/SourceFile.ts';
import type { CompilationUnit, Node } from '../compiler/syntax/tree.ts';
import { walk } from '../compiler/syntax/walk.ts';

export function parseAlone(text: string): { unit: CompilationUnit; log: Log } {
  const log = new Log();
  return { unit: parse(new SourceFile('', text), log), log };
}

export function tokensOf(text: string): Token[] {
  const lexer = new Lexer(new Scanner(new SourceFile('', text), new Log()));
  const tokens: Token[] = [];
  for (let token = lexer.next(); token.kind !== 'eof'; token = lexer.next()) tokens.push(token);
  return tokens;
}

/** All nodes that the author wrote, parents first. */
export function nodesIn(root: Node): Node[] {
  const nodes = new Set<Node>();
  walk(root, (node) => {
    if (node.start < node.end) nodes.add(node);
  });
  return [...nodes];
}

/** Whether a name could be typed here: not in a comment, a string or a number. */
export function isInCode(text: string, offset: number): boolean {
  const last = tokensOf(`${text.slice(0, offset)}x`).at(-1);
  const isNumberSuffix = /(?<![\w$])\d+\.?$/.test(text.slice(Math.max(0, offset - 20), offset));
  return last?.kind === 'identifier' && last.end === offset + 1 && !isNumberSuffix;
}
