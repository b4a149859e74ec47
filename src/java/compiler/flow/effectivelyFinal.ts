// A lambda or a local class gets a copy of each local variable that it uses, so the variable must never change.
import type { Log } from '../diagnostics/Log.ts';
import { Flag, has } from '../model/flags.ts';
import type { VariableSymbol } from '../model/symbols.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import type { ClassDeclaration, Lambda, Node } from '../syntax/tree.ts';
import { childrenOf, withoutParentheses } from '../syntax/walk.ts';
import { variableOf } from './trees.ts';

export function checkEffectivelyFinal(
  declaration: ClassDeclaration,
  log: Log,
  source: SourceFile,
  reassigned: ReadonlySet<VariableSymbol>,
): void {
  const homes = new Map<VariableSymbol, Node>();

  function visit(node: Node, home: ClassDeclaration | Lambda): void {
    if (node.kind === 'Variable' && node.symbol.role !== 'field') homes.set(node.symbol, home);
    if (node.kind === 'Try') node.resources.forEach(checkResource);
    const use = node.kind === 'Assignment' ? withoutParentheses(node.target) : node;
    const variable = variableOf(use);
    const isCaptured = variable && (homes.get(variable) ?? home) !== home;
    if (isCaptured && (use !== node || reassigned.has(variable))) {
      const captor = home.kind === 'Lambda' ? 'a lambda expression' : 'an inner class';
      log.error(source, use, `local variables referenced from ${captor} must be final or effectively final`);
    }
    for (const child of childrenOf(node)) visit(child, node.kind === 'Class' || node.kind === 'Lambda' ? node : home);
  }

  function checkResource(resource: Node): void {
    const variable = variableOf(resource);
    if (!variable || has(variable, Flag.Final) || (variable.role !== 'field' && !reassigned.has(variable))) return;
    const problem = 'used as a try-with-resources resource neither final nor effectively final';
    log.error(source, resource, `variable ${variable.name} ${problem}`);
  }

  visit(declaration, declaration);
}
