import { variableOf } from '../../flow/trees.ts';
import { Flag, has } from '../../model/flags.ts';
import { arrayLength } from '../../model/library.ts';
import type { VariableSymbol } from '../../model/symbols.ts';
import { type ArrayType, intType, type Type } from '../../model/types.ts';
import type { ArrayAccess, Expression, FieldAccess, Identifier } from '../../syntax/tree.ts';
import { withoutParentheses } from '../../syntax/walk.ts';
import { erasure } from '../../types/erasure.ts';
import { descriptorOf, literalOf, referenceTo } from '../names.ts';
import { emitUse } from './access.ts';
import type { Body } from './Body.ts';
import { checkNotNull } from './conversions.ts';
import { emitValue } from './expressions.ts';
import { emitSelection } from './selections.ts';

type VariableNode = Identifier | FieldAccess | ArrayAccess;

/** A local variable, a field or an array element. Both `load` and `store` consume the operands that locate it. */
export interface Storage {
  readonly operands: number;
  /** The erased type that it is declared with. */
  readonly type: Type;
  /** Returns the erased type of the value. */
  load(): Type;
  store(): void;
}

export function emitRead(body: Body, node: VariableNode): Type {
  const { code } = body;
  const variable = variableOf(node);
  if (node.kind === 'FieldAccess' && variable === arrayLength) {
    emitValue(body, node.target);
    code.apply('arraylength', 1, 'I');
    return intType;
  }
  const storage = emitStorage(body, node);
  if (variable?.constant === undefined) return storage.load();
  if (storage.operands > 0) {
    checkNotNull(code);
    code.pop();
  }
  code.push(literalOf(variable.constant, variable.type));
  return storage.type;
}

/** Pushes the operands that locate a variable. */
export function emitStorage(body: Body, expression: Expression): Storage {
  const node = withoutParentheses(expression) as VariableNode;
  if (node.kind === 'ArrayAccess') return emitElement(body, node);
  const variable = variableOf(node)!;
  if (variable.role === 'field') return emitField(body, node, variable);
  return {
    operands: 0,
    type: erasure(variable.type),
    load: () => body.load(variable),
    store: () => body.code.store(body.localOf(variable)!),
  };
}

function emitElement(body: Body, node: ArrayAccess): Storage {
  const type = (erasure(node.array.type) as ArrayType).element;
  emitValue(body, node.array);
  emitValue(body, node.index, intType);
  return {
    operands: 2,
    type,
    load: () => {
      body.code.loadElement(descriptorOf(type));
      return type;
    },
    store: () => body.code.storeElement(descriptorOf(type)),
  };
}

function emitField(body: Body, node: Identifier | FieldAccess, field: VariableSymbol): Storage {
  const { qualifier, receiver } = emitSelection(body, node, field);
  const member = referenceTo(field, qualifier);
  const kind = has(field, Flag.Static) ? 'static' : 'field';
  const type = erasure(field.type);
  return {
    operands: kind === 'static' ? 0 : 1,
    type,
    load: () => {
      emitUse(body, { op: `get${kind}`, member }, field, receiver);
      return type;
    },
    store: () => emitUse(body, { op: `put${kind}`, member }, field, receiver),
  };
}
