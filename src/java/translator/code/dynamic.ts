// The call sites that Java compilers emit `invokedynamic` for. Their bootstrap methods are never run.
import { descriptorOfClass, parseMethodDescriptor } from '../../classfile/descriptors.ts';
import type { CallSite, Constant } from '../../classfile/model.ts';
import { Enum } from '../../library/lang/Enum.ts';
import { notImplemented } from '../../library/lang/errors.ts';
import { defineLambda } from '../link/lambdas.ts';
import { TypeTest } from '../link/TypeTest.ts';
import { concatenate } from './concatenation.ts';
import type { Emitter } from './Emitter.ts';
import { callRecordMethod } from './records.ts';
import { handOver, plain } from './values.ts';

const BOOTSTRAPS = new Map<string, (emitter: Emitter, site: CallSite) => void>([
  ['java/lang/invoke/LambdaMetafactory', makeLambda],
  ['java/lang/invoke/StringConcatFactory', concatenate],
  ['java/lang/runtime/ObjectMethods', callRecordMethod],
  ['java/lang/runtime/SwitchBootstraps', findCase],
]);

export function invokeDynamic(emitter: Emitter, site: CallSite): void {
  const { owner, name } = site.bootstrap.member;
  const translate = BOOTSTRAPS.get(owner);
  if (!translate) throw notImplemented(`the bootstrap method ${owner.replaceAll('/', '.')}.${name}`);
  translate(emitter, site);
}

function makeLambda(emitter: Emitter, site: CallSite): void {
  const lambda = defineLambda(emitter.unit.method, site);
  const { parameters } = parseMethodDescriptor(site.descriptor);
  if (parameters.length === 0) {
    return emitter.push({ code: emitter.link(Reflect.construct(lambda.type, [])), effect: 'stable', isNonNull: true });
  }
  const constructor = emitter.link(lambda.overloadsOf('<init>')[0]);
  const captured = emitter.popAll(parameters.length).map((value, index) => handOver(value, parameters[index]));
  const code = `${constructor}.code(new ${emitter.link(lambda.type)}(), ${captured.join(', ')})`;
  emitter.push({ code, effect: 'acts', isNonNull: true });
}

/** A switch with patterns asks for the first case, from a given one on, that fits a value. */
function findCase(emitter: Emitter, { args }: CallSite): void {
  const tests = args.map((label) => testForLabel(emitter, label));
  const find = (value: unknown, first: number): number => {
    if (value === null) return -1;
    const found = tests.findIndex((fits, index) => index >= first && fits(value));
    return found < 0 ? tests.length : found;
  };
  emitter.push({ code: emitter.call(find, ...emitter.popAll(2).map(plain)), effect: 'acts' });
}

function testForLabel({ linker }: Emitter, label: Constant): (value: unknown) => boolean {
  switch (label.kind) {
    case 'class': {
      const test = new TypeTest(linker, descriptorOfClass(label.name));
      return (value) => test.accepts(value);
    }
    case 'string':
      return (value) => (value instanceof Enum ? value.name() : value) === label.value;
    case 'int':
      return (value) => (value as { value?: unknown }).value === label.value;
    default:
      throw notImplemented('qualified enum constants in a switch with patterns');
  }
}
