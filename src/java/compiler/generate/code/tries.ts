// Exception handlers. A finalizer is generated anew for each way out of the code that it guards.
import { closingOf } from '../../flow/trees.ts';
import { autoCloseableClass } from '../../model/library.ts';
import type { Type } from '../../model/types.ts';
import type { Catch, Synchronized, Try } from '../../syntax/tree.ts';
import { erasure } from '../../types/erasure.ts';
import { isSubtype } from '../../types/subtyping.ts';
import { Label, type Local } from '../assembly/Label.ts';
import { classNameOf, classOf, descriptorOf, memberOf, OBJECT, THROWABLE } from '../names.ts';
import type { Body } from './Body.ts';
import { emitValue } from './expressions.ts';
import { Region, withScope } from './jumps.ts';
import { emitLocalVariable, emitStatement } from './statements.ts';

const ADD_SUPPRESSED = memberOf('java/lang/Throwable', 'addSuppressed', `(${THROWABLE})V`);

interface Rescue {
  /** Null catches everything. */
  readonly catchTypes: readonly (string | null)[];
  readonly descriptor: string;
  /** Starts with the exception on the stack. */
  readonly emit: () => void;
}

function protect(body: Body, emitInside: () => void, rescues: readonly Rescue[], finalize?: () => void): void {
  const { code } = body;
  const handlers = rescues.map(({ descriptor }) => code.handlerLabel(descriptor));
  const region = new Region(code);
  withScope(body, { region, finalize }, emitInside);
  region.close();
  finalize?.();
  if (region.ranges.length === 0) return;
  const end = new Label();
  rescues.forEach(({ catchTypes, emit }, index) => {
    code.jump(end);
    code.place(handlers[index]);
    for (const catchType of catchTypes) {
      code.handlers.push(...region.ranges.map((range) => ({ ...range, target: code.position, catchType })));
    }
    code.scoped(emit);
  });
  code.place(end);
}

/** @param onThrow What runs instead of `finalize` before an exception goes on. */
function withFinalizer(
  body: Body,
  emitInside: () => void,
  finalize: () => void,
  onThrow: (thrown: Local) => void = finalize,
): void {
  const { code } = body;
  const rethrow = (): void => {
    const thrown = code.save(THROWABLE);
    onThrow(thrown);
    code.load(thrown);
    code.throw();
  };
  protect(body, emitInside, [{ catchTypes: [null], descriptor: THROWABLE, emit: rethrow }], finalize);
}

export function emitTry(body: Body, node: Try): void {
  const { catches, finalizer } = node;
  const rescues = catches.map((clause) => rescueOf(body, clause));
  const emitCatching = (): void => protect(body, () => emitResources(body, node, 0), rescues);
  if (finalizer) withFinalizer(body, emitCatching, () => emitStatement(body, finalizer));
  else emitCatching();
}

function rescueOf(body: Body, clause: Catch): Rescue {
  const { symbol } = clause.parameter;
  return {
    catchTypes: clause.typeTrees.map(({ type }) => classNameOf(type)),
    descriptor: descriptorOf(symbol.type),
    emit: () => {
      body.at(clause);
      body.code.store(body.declare(symbol));
      emitStatement(body, clause.body);
    },
  };
}

/** Opens the resources from `index` on, runs the block, and closes them in reverse. */
function emitResources(body: Body, node: Try, index: number): void {
  const { code } = body;
  if (index === node.resources.length) return emitStatement(body, node.body);
  code.scoped(() => {
    const { local, type } = openResource(body, node.resources[index]);
    const closeNormally = (): void => {
      body.at(closingOf(node.body));
      closeResource(body, local, type);
    };
    const closeSuppressing = (thrown: Local): void => {
      const suppress = (): void => {
        code.load(thrown);
        code.swap();
        code.use('invokevirtual', ADD_SUPPRESSED);
      };
      body.at(node);
      protect(body, () => closeResource(body, local, type), [
        { catchTypes: [null], descriptor: THROWABLE, emit: suppress },
      ]);
    };
    withFinalizer(body, () => emitResources(body, node, index + 1), closeNormally, closeSuppressing);
  });
}

function openResource(body: Body, resource: Try['resources'][number]): { local: Local; type: Type } {
  body.at(resource);
  if (resource.kind === 'Variable') {
    emitLocalVariable(body, resource);
    return { local: body.localOf(resource.symbol)!, type: resource.symbol.type };
  }
  emitValue(body, resource);
  return { local: body.code.save(descriptorOf(resource.type)), type: resource.type };
}

function closeResource({ code }: Body, resource: Local, type: Type): void {
  const owner = isSubtype(erasure(type), autoCloseableClass.erasure) ? classOf(type) : autoCloseableClass;
  const end = new Label();
  code.load(resource);
  code.jumpIf('ifnull', end);
  code.load(resource);
  code.use(owner.isInterface ? 'invokeinterface' : 'invokevirtual', memberOf(owner, 'close', '()V'));
  code.place(end);
}

export function emitSynchronized(body: Body, node: Synchronized): void {
  const { code } = body;
  emitValue(body, node.lock);
  code.scoped(() => {
    code.duplicate();
    const lock = code.save(OBJECT);
    code.apply('monitorenter', 1);
    const release = (): void => {
      code.load(lock);
      code.apply('monitorexit', 1);
    };
    withFinalizer(body, () => emitStatement(body, node.body), release);
  });
}
