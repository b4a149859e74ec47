// Leaving statements early, through the `finally` blocks on the way.
import type { Range } from '../../../classfile/model.ts';
import { voidType } from '../../model/types.ts';
import type { Break, Continue, Expression, Node, Return } from '../../syntax/tree.ts';
import type { Assembler } from '../assembly/Assembler.ts';
import type { Label } from '../assembly/Label.ts';
import { descriptorOf } from '../names.ts';
import type { Body } from './Body.ts';
import { emitValue } from './expressions.ts';

/** The code that a set of handlers covers. It has a gap wherever a jump runs a finalizer. */
export class Region {
  readonly ranges: Range[] = [];
  #start: number;

  constructor(private readonly code: Assembler) {
    this.#start = code.position;
  }

  close(): void {
    if (this.#start < this.code.position) this.ranges.push({ start: this.#start, end: this.code.position });
  }

  reopen(): void {
    this.#start = this.code.position;
  }
}

export interface Scope {
  /** The statement or switch expression that jumps name. */
  readonly target?: Node;
  readonly onBreak?: Label;
  readonly onContinue?: Label;
  readonly onYield?: (value: Expression) => void;
  readonly region?: Region;
  /** Emits what must run on every way out. */
  readonly finalize?: () => void;
}

export function withScope(body: Body, scope: Scope, emit: () => void): void {
  body.scopes.push(scope);
  emit();
  body.scopes.pop();
}

export const scopeOf = (body: Body, target: Node): Scope => body.scopes.findLast((scope) => scope.target === target)!;

/** The scopes inside the target's, or all of them. */
const scopesWithin = (body: Body, target?: Node): Scope[] =>
  body.scopes.slice(target ? body.scopes.indexOf(scopeOf(body, target)) + 1 : 0);

function leave(body: Body, target: Node | undefined, emitJump: () => void): void {
  const left = scopesWithin(body, target);
  for (const { region, finalize } of left.toReversed()) {
    body.scopes.pop();
    region?.close();
    finalize?.();
  }
  emitJump();
  for (const { region } of left) region?.reopen();
  body.scopes.push(...left);
}

/** A finalizer may contain a `try`, which empties the stack, so the value waits in a local. */
export function leaveWithValue(body: Body, target: Node | undefined, type: string, emitJump: () => void): void {
  const { code } = body;
  code.scoped(() => {
    const saved = scopesWithin(body, target).some(({ finalize }) => finalize) && code.save(type);
    leave(body, target, () => {
      if (saved) code.load(saved);
      emitJump();
    });
  });
}

export function emitJump(body: Body, { kind, target }: Break | Continue): void {
  const { onBreak, onContinue } = scopeOf(body, target!);
  leave(body, target, () => body.code.jump(kind === 'Break' ? onBreak! : onContinue!));
}

export function emitReturn(body: Body, node: Return): void {
  const type = descriptorOf(body.returnType);
  const finish = (): void => {
    body.at(node);
    body.code.return(type);
  };
  if (body.returnType === voidType) return leave(body, undefined, finish);
  emitValue(body, node.value!, body.returnType);
  leaveWithValue(body, undefined, type, finish);
}
