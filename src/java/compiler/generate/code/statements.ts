import type { If, Statement, VariableDeclaration } from '../../syntax/tree.ts';
import { Label } from '../assembly/Label.ts';
import { emitAssert } from './assertions.ts';
import type { Body } from './Body.ts';
import { jumpIf } from './conditions.ts';
import { emitEffect, emitValue } from './expressions.ts';
import { emitJump, emitReturn, scopeOf, withScope } from './jumps.ts';
import { emitLoop } from './loops.ts';
import { emitSwitch } from './switches.ts';
import { emitSynchronized, emitTry } from './tries.ts';

export function emitStatements(body: Body, statements: readonly Statement[]): void {
  for (const statement of statements) emitStatement(body, statement);
}

export function emitStatement(body: Body, node: Statement): void {
  const { code } = body;
  body.at(node);
  switch (node.kind) {
    case 'Block':
      return code.scoped(() => emitStatements(body, node.statements));
    case 'Variable':
      return emitLocalVariable(body, node);
    case 'ExpressionStatement':
      return emitEffect(body, node.expression);
    case 'If':
      return emitIf(body, node);
    case 'While':
    case 'DoWhile':
    case 'For':
    case 'ForEach':
      return emitLoop(body, node);
    case 'Labeled': {
      const end = new Label();
      withScope(body, { target: node, onBreak: end }, () => emitStatement(body, node.body));
      return code.place(end);
    }
    case 'Switch':
      return emitSwitch(body, node);
    case 'Break':
    case 'Continue':
      return emitJump(body, node);
    case 'Yield':
      return scopeOf(body, node.target!).onYield!(node.value);
    case 'Return':
      return emitReturn(body, node);
    case 'Throw':
      emitValue(body, node.exception);
      body.at(node);
      return code.throw();
    case 'Try':
      return emitTry(body, node);
    case 'Synchronized':
      return emitSynchronized(body, node);
    case 'Assert':
      return emitAssert(body, node);
    case 'Class':
    case 'Empty':
      return;
  }
}

export function emitLocalVariable(body: Body, { symbol, initializer }: VariableDeclaration): void {
  const local = body.declare(symbol);
  if (!initializer) return;
  emitValue(body, initializer, symbol.type);
  body.code.store(local);
}

function emitIf(body: Body, { condition, whenTrue, whenFalse }: If): void {
  const { code } = body;
  const [otherwise, end] = [new Label(), new Label()];
  jumpIf(body, condition, false, otherwise);
  emitStatement(body, whenTrue);
  if (whenFalse) code.jump(end);
  code.place(otherwise);
  if (whenFalse) emitStatement(body, whenFalse);
  code.place(end);
}
