// `new` (JLS 15.9).
import { validateType } from '../check/typeArguments.ts';
import { message, type Message } from '../diagnostics/message.ts';
import { checkSupertype } from '../enter/supertypes.ts';
import { Flag, has } from '../model/flags.ts';
import { objectType } from '../model/library.ts';
import { constructorName } from '../model/symbols.ts';
import { errorType, type ClassType, type Type } from '../model/types.ts';
import { isBroken, type CallSite, type Candidate } from '../overload/applicability.ts';
import { abandonArguments, reportUnresolved } from '../overload/failures.ts';
import { constructorCandidates, diamondCandidates, resolve, type Resolution } from '../overload/resolve.ts';
import { findMemberClass } from '../scope/lookup.ts';
import { cannotFind } from '../scope/problems.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { Expression, Invocation, NewObject } from '../syntax/tree.ts';
import { upwardProjection } from '../types/capture.ts';

import { callOperand } from './CallOperand.ts';
import { prepareCallArguments } from './calls.ts';
import { attributeClass } from './classes.ts';
import { attributeExpression } from './expressions.ts';
import { Value, type Operand } from './Operand.ts';
import { requireOuterInstance } from './selfReferences.ts';
import { attributeType, parameterize, requireReference, typeOfClassName } from './typeTrees.ts';

export function isDiamond(typeTree: Expression): boolean {
  return typeTree.kind === 'ParameterizedType' && typeTree.typeArguments.length === 0;
}

export function prepareCreation(scope: Scope, tree: NewObject): Operand {
  const site = instantiatedClass(scope, tree);
  const given = prepareCallArguments(scope, tree);
  const objection = site && objectionTo(scope, tree, site);
  if (objection) report(scope, tree, objection);
  if (!site || objection) {
    abandonArguments(given);
    return brokenCreation(scope, tree, site, false);
  }
  const call = { ...given, name: constructorName, place: tree, site, viaSuper: tree.body !== undefined };
  const resolution = resolve(call, candidatesFor(tree, site));
  const explain = (reason: Message): Message =>
    message`cannot infer type arguments for ${site.symbol}<>\nreason: ${reason}`;
  if (resolution.outcome !== 'found') {
    reportCreation(call, tree, resolution, explain);
    return brokenCreation(scope, tree, site, call.args.some(isBroken));
  }
  const finish = (invocation: Invocation, result: Type): void => {
    tree.invocation = invocation;
    const created = isDiamond(tree.typeTree) ? result : site;
    tree.typeTree.type = created;
    tree.type = tree.body ? attributeAnonymousClass(scope, tree, upwardProjection(created)) : created;
  };
  return callOperand(
    {
      call,
      choice: resolution.choice,
      node: tree,
      finish,
      diamond: isDiamond(tree.typeTree) ? { place: tree.typeTree, explain } : undefined,
    },
    tree,
  );
}

function reportCreation(
  call: CallSite,
  tree: NewObject,
  resolution: Resolution,
  explain: (reason: Message) => Message,
): void {
  if (!isDiamond(tree.typeTree) || resolution.outcome !== 'inapplicable' || call.args.some(isBroken)) {
    return reportUnresolved(call, resolution);
  }
  const plausible =
    resolution.rejections.length === 1
      ? resolution.rejections
      : resolution.rejections.filter(({ isArity }) => !isArity);
  const { symbol } = call.site as ClassType;
  report(
    call.scope,
    tree,
    plausible.length === 1 ? explain(plausible[0].reason) : message`cannot infer type arguments for ${symbol}<>`,
  );
  abandonArguments(call);
}

/** The body is still attributed. */
function brokenCreation(scope: Scope, tree: NewObject, site: ClassType | undefined, keepsType: boolean): Operand {
  if (tree.body) attributeAnonymousClass(scope, tree, site ?? errorType);
  tree.type = site && !tree.body && !isDiamond(tree.typeTree) && keepsType ? site : errorType;
  return Value.of(scope, tree);
}

function candidatesFor({ typeTree }: NewObject, site: ClassType): Candidate[] {
  if (!site.symbol.isInterface) return isDiamond(typeTree) ? diamondCandidates(site) : constructorCandidates(site);
  const [{ method, type }] = constructorCandidates(objectType);
  const { typeParameters } = site.symbol.header;
  return [{ method, type: isDiamond(typeTree) ? { ...type, typeParameters, returnType: site.symbol.type } : type }];
}

function instantiatedClass(scope: Scope, tree: NewObject): ClassType | undefined {
  const { outer, typeTree } = tree;
  const type = outer ? innerClassOf(scope, outer, typeTree) : attributeType(scope, typeTree);
  if (type.kind === 'variable')
    report(scope, typeTree, message`unexpected type\nrequired: class\nfound:    type parameter ${type}`);
  if (type.kind !== 'class') return undefined;
  const wildcard = type.typeArguments.find(({ kind }) => kind === 'wildcard');
  if (wildcard)
    report(
      scope,
      typeTree,
      message`unexpected type\nrequired: class or interface without bounds\nfound:    ${wildcard}`,
    );
  if (isDiamond(typeTree) && type.symbol.header.typeParameters.length === 0) {
    report(
      scope,
      typeTree,
      message`cannot infer type arguments for ${type}\nreason: cannot use '<>' with non-generic class ${type}`,
    );
    return undefined;
  }
  validateType(scope, typeTree);
  if (!outer) requireOuterInstance(scope, tree, type.symbol);
  else if (!type.symbol.header.hasOuterInstance) report(scope, outer, 'qualified new of static class');
  return wildcard ? undefined : type;
}

/** In `outer.new Inner()`, the name is looked up among the members of `outer`. */
function innerClassOf(scope: Scope, outer: Expression, typeTree: Expression): Type {
  const site = requireReference(scope, outer, attributeExpression(scope, outer));
  const name = typeTree.kind === 'ParameterizedType' ? typeTree.base : typeTree;
  if (site.kind === 'error') return site;
  if (name.kind !== 'Identifier') return report(scope, name, "'(' expected");
  const meaning = findMemberClass(scope, site, name.name);
  if (!meaning || meaning.problem) return report(scope, name, meaning?.problem ?? cannotFind('class', name.name, site));
  name.symbol = meaning.symbol;
  name.type = typeOfClassName(meaning.symbol, site);
  return (typeTree.type = typeTree.kind === 'ParameterizedType' ? parameterize(scope, typeTree, name.type) : name.type);
}

function objectionTo(scope: Scope, tree: NewObject, { symbol }: ClassType): Message | undefined {
  if (has(symbol, Flag.Enum))
    return isEnumConstant(scope, tree) ? undefined : message`enum types may not be instantiated`;
  if (!tree.body && has(symbol, Flag.Abstract | Flag.Interface))
    return message`${symbol} is abstract; cannot be instantiated`;
  if (symbol.isInterface && tree.args.length > 0)
    return message`anonymous class implements interface; cannot have arguments`;
  return undefined;
}

function isEnumConstant({ initializer }: Scope, tree: NewObject): boolean {
  return initializer?.field?.declaration?.initializer === tree && has(initializer.field, Flag.Enum);
}

function attributeAnonymousClass(scope: Scope, tree: NewObject, created: Type): Type {
  const isInterface = created.kind === 'class' && created.symbol.isInterface;
  const isConstant = isEnumConstant(scope, tree);
  const supertype = isConstant
    ? scope.currentClass.erasure
    : checkSupertype(scope, tree.typeTree, created, isInterface);
  const source = scope.file.compilation.enter.enterLocalClass(scope, tree.body!, supertype);
  source.symbol.header.hasBrokenSuperclass = !supertype;
  if (isConstant) source.symbol.header.flags |= Flag.Enum | Flag.Final;
  attributeClass(source);
  return supertype ? source.symbol.type : errorType;
}
