import { iterableClass, libraryClass, objectType } from '../../model/library.ts';
import type { ArrayType, Type } from '../../model/types.ts';
import type { DoWhile, For, ForEach, Loop, While } from '../../syntax/tree.ts';
import { erasure } from '../../types/erasure.ts';
import { isSubtype } from '../../types/subtyping.ts';
import { Label } from '../assembly/Label.ts';
import { classOf, descriptorOf, memberOf, OBJECT } from '../names.ts';
import type { Body } from './Body.ts';
import { declareBindings, jumpIf } from './conditions.ts';
import { convert } from './conversions.ts';
import { emitValue } from './expressions.ts';
import { withScope } from './jumps.ts';
import { emitStatement, emitStatements } from './statements.ts';

const iteratorClass = libraryClass('java/util/Iterator');

/** The code around a loop's body. Each part can leave by jumping to `end`. */
interface Round {
  readonly before?: (end: Label) => void;
  readonly after?: (end: Label) => void;
}

export function emitLoop(body: Body, loop: Loop): void {
  if (loop.kind !== 'ForEach' && loop.condition) declareBindings(body, loop.condition);
  const { code } = body;
  const [next, end] = [new Label(), new Label()];
  code.scoped(() => {
    const { before, after } = loop.kind === 'ForEach' ? prepareForEach(body, loop) : prepareLoop(body, loop);
    const start = code.loopStart();
    withScope(body, { target: loop, onBreak: end, onContinue: next }, () => {
      before?.(end);
      emitStatement(body, loop.body);
    });
    code.place(next);
    after?.(end);
    code.jump(start);
  });
  code.place(end);
}

function prepareLoop(body: Body, loop: While | DoWhile | For): Round {
  const { condition } = loop;
  const test = (end: Label): void => {
    if (!condition) return;
    body.at(condition);
    jumpIf(body, condition, false, end);
  };
  if (loop.kind !== 'For') return loop.kind === 'While' ? { before: test } : { after: test };
  emitStatements(body, loop.initializers);
  return { before: test, after: () => emitStatements(body, loop.updates) };
}

function prepareForEach(body: Body, loop: ForEach): Round {
  const { symbol } = loop.variable;
  const assign = (erased: Type): void => {
    convert(body.code, erased, loop.elementType!, symbol.type);
    body.code.store(body.declare(symbol));
  };
  body.at(loop.iterable);
  return (erasure(loop.iterable.type).kind === 'array' ? overArray : overIterable)(body, loop, assign);
}

function overArray(body: Body, loop: ForEach, assign: (erased: Type) => void): Round {
  const { code } = body;
  const type = erasure(loop.iterable.type) as ArrayType;
  emitValue(body, loop.iterable);
  const array = code.save(descriptorOf(type));
  code.load(array);
  code.apply('arraylength', 1, 'I');
  const length = code.save('I');
  code.pushInt(0);
  const index = code.save('I');
  return {
    before: (end) => {
      code.load(index);
      code.load(length);
      code.jumpIf('if_icmpge', end);
      code.load(array);
      code.load(index);
      code.loadElement(descriptorOf(type.element));
      assign(type.element);
    },
    after: () => {
      body.at(loop);
      code.increment(index, 1);
    },
  };
}

function overIterable(body: Body, { iterable }: ForEach, assign: (erased: Type) => void): Round {
  const { code } = body;
  const isPlain = isSubtype(erasure(iterable.type), iterableClass.erasure);
  const owner = isPlain ? classOf(iterable.type) : iterableClass;
  const type = descriptorOf(iteratorClass.erasure);
  emitValue(body, iterable, owner.erasure);
  code.use(owner.isInterface ? 'invokeinterface' : 'invokevirtual', memberOf(owner, 'iterator', `()${type}`));
  const iterator = code.save(type);
  return {
    before: (end) => {
      code.load(iterator);
      code.use('invokeinterface', memberOf(iteratorClass, 'hasNext', '()Z'));
      code.jumpIf('ifeq', end);
      code.load(iterator);
      code.use('invokeinterface', memberOf(iteratorClass, 'next', `()${OBJECT}`));
      assign(objectType);
    },
  };
}
