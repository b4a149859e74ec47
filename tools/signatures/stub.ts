// What the compiler needs to know of a real class.
import { parseMethodDescriptor, slotsOf } from '../../src/java/classfile/descriptors.ts';
import { Access, type Attributed, type ClassFile, type Field } from '../../src/java/classfile/model.ts';
import type { InnerClass, Method, Parameter } from '../../src/java/classfile/model.ts';

/** The annotations that change how a use of their bearer compiles. */
const MEANINGFUL_ANNOTATION = /^Ljava\/lang\/(annotation\/\w+|Deprecated|SafeVarargs|FunctionalInterface);$/;

const isApi = ({ access }: { access: number }): boolean => (access & (Access.PUBLIC | Access.PROTECTED)) !== 0;
const isWritten = ({ access }: { access: number }): boolean => (access & Access.SYNTHETIC) === 0;

// Hidden fields and constructors stay, so that `list.size` and `new Math()` fail with "has private access".
const isKeptField = (field: Field): boolean => isWritten(field) && (isApi(field) || !(field.access & Access.STATIC));
const isKeptMethod = (method: Method): boolean => isWritten(method) && (isApi(method) || method.name === '<init>');

const nestingOf = (real: ClassFile): InnerClass | undefined =>
  real.innerClasses?.find(({ name }) => name === real.name);

export const isApiClass = (real: ClassFile): boolean => isApi(nestingOf(real) ?? real) && !real.enclosingMethod;

/** Without `withMembers`, only the class's place in the hierarchy remains. */
export function stubOf(real: ClassFile, withMembers: boolean): ClassFile {
  const stub: ClassFile = {
    ...withMeaningfulAnnotations(real),
    fields: withMembers ? real.fields.filter(isKeptField).map(withMeaningfulAnnotations) : [],
    methods: withMembers ? real.methods.filter(isKeptMethod).map(methodStub) : [],
    sourceFile: undefined,
    nestHost: undefined,
    nestMembers: undefined,
  };
  const named = new Set([real.name, ...classesNamedBy(stub)]);
  const isMember = (inner: InnerClass): boolean => withMembers && inner.outerName === real.name && isApi(inner);
  stub.innerClasses = real.innerClasses?.filter((inner) => named.has(inner.name) || isMember(inner));
  return stub;
}

/** The classes without which this one's members are incomplete. */
export const parentsOf = (stub: ClassFile): string[] =>
  [stub.superName, ...stub.interfaces].filter((name) => name !== null);

export function classesNamedBy(stub: ClassFile): string[] {
  const members = [...stub.fields, ...stub.methods];
  const types = [stub.signature, ...members.flatMap(({ descriptor, signature }) => [descriptor, signature])].join(' ');
  return [
    ...parentsOf(stub),
    ...(stub.permittedSubclasses ?? []),
    ...stub.methods.flatMap(({ exceptions }) => exceptions ?? []),
    ...Array.from(types.matchAll(/L([a-z][\w/$]+)[;<]/g), ([, name]) => name),
    ...(nestingOf(stub)?.outerName ? [nestingOf(stub)!.outerName!] : []),
  ];
}

function withMeaningfulAnnotations<Owner extends Attributed>(owner: Owner): Owner {
  const annotations = owner.annotations?.filter(({ descriptor }) => MEANINGFUL_ANNOTATION.test(descriptor));
  return { ...owner, annotations };
}

function methodStub(method: Method): Method {
  const parameters = parameterNamesOf(method);
  return { ...withMeaningfulAnnotations(method), parameters, code: undefined, parameterAnnotations: undefined };
}

/** For the editor. They are known where the class was compiled with `-g`. */
function parameterNamesOf({ access, descriptor, code }: Method): Parameter[] | undefined {
  const { parameters } = parseMethodDescriptor(descriptor);
  if (!code?.locals.length || parameters.length === 0) return undefined;
  let nextSlot = access & Access.STATIC ? 0 : 1;
  return parameters.map((type) => {
    const local = code.locals.find(({ slot, start }) => slot === nextSlot && start === 0);
    nextSlot += slotsOf(type);
    return { name: local?.name ?? null, access: 0 };
  });
}
