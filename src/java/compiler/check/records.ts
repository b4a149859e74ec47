// The rules for a record's accessors and constructors (JLS 8.10).
import { message, type Message } from '../diagnostics/message.ts';
import { canonicalConstructor } from '../enter/implicitMembers.ts';
import { Flag, has } from '../model/flags.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { MethodDeclaration, VariableDeclaration } from '../syntax/tree.ts';
import { areSame, isSameType } from '../types/subtyping.ts';
import { accessNames, accessRank } from './overriding.ts';

export function checkRecordMethod(scope: Scope, declaration: MethodDeclaration): void {
  const { symbol: method, parameters, body } = declaration;
  const { owner } = method;
  const { components } = owner.declaration!;
  const reject = (what: string, reason?: Message | string): unknown =>
    reason && report(scope, declaration, message`invalid ${what} in record ${owner}\n(${reason})`);
  if (!method.isConstructor) {
    const component = components.find(({ name }) => name === method.name);
    if (component && parameters.length === 0) reject('accessor method', accessorProblem(declaration, component));
    return;
  }
  const first = body?.statements[0];
  const call =
    first?.kind === 'ExpressionStatement' && first.expression.kind === 'ConstructorCall' ? first.expression : undefined;
  const kind = has(method, Flag.Compact) ? 'compact' : 'canonical';
  if (method !== canonicalConstructor(owner)) {
    if (call?.keyword !== 'this')
      report(
        scope,
        declaration,
        message`constructor is not canonical, so its first statement must invoke another constructor of class ${owner}`,
      );
  } else if (call) {
    reject('canonical constructor', 'canonical constructor must not contain explicit constructor invocation');
  } else {
    reject(`${kind} constructor`, canonicalProblem(declaration, components, kind));
  }
}

function accessorProblem(
  { symbol: method, thrown, typeParameters }: MethodDeclaration,
  { symbol: field }: VariableDeclaration,
): Message | string | undefined {
  if (!has(method, Flag.Public)) return 'accessor method must be public';
  if (!isSameType(method.type.returnType, field.type))
    return message`return type of accessor method ${method} must match the type of record component ${field}`;
  if (thrown.length > 0) return 'throws clause not allowed for accessor method';
  if (typeParameters.length > 0) return 'accessor method must not be generic';
  return has(method, Flag.Static) ? 'accessor method must not be static' : undefined;
}

function canonicalProblem(
  { symbol: method, thrown, typeParameters, parameters }: MethodDeclaration,
  components: readonly VariableDeclaration[],
  kind: string,
): string | undefined {
  if (accessRank(method) < accessRank(method.owner))
    return `attempting to assign stronger access privileges; was ${accessNames[accessRank(method.owner)]}`;
  if (typeParameters.length > 0) return `${kind} constructor must not declare type variables`;
  if (
    !areSame(
      method.type.parameters,
      components.map(({ symbol }) => symbol.type),
    )
  )
    return 'type and arity of parameters in canonical constructor must match those of record components';
  if (parameters.some(({ name }, index) => name !== components[index].name))
    return 'invalid parameter names in canonical constructor';
  return thrown.length > 0 ? `throws clause not allowed for ${kind} constructor` : undefined;
}
