import { attributeType } from '../attribute/typeTrees.ts';
import { message } from '../diagnostics/message.ts';
import { Flag, has } from '../model/flags.ts';
import { annotationClass, enumClass, objectType, recordClass } from '../model/library.ts';
import type { ClassSymbol } from '../model/symbols.ts';
import { classType, type ClassType, type Type } from '../model/types.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { Expression } from '../syntax/tree.ts';
import type { SourceClass } from './SourceClass.ts';
import { resolveBounds } from './typeParameters.ts';

/** Finds the classes that a class extends and implements. Their type arguments wait, as these may need the hierarchy. */
export function resolveHierarchy(source: SourceClass): void {
  const { declaration, headerScope: scope, symbol } = source;
  const erased = (tree: Expression): Type => attributeType(scope, baseOf(tree));
  const supertypes = checkedSupertypes(source, erased);
  if ([supertypes.superclass, ...supertypes.interfaces].some((type) => dependsOn(type.symbol, symbol))) {
    report(scope, declaration, message`cyclic inheritance involving ${symbol}`);
    source.isCyclic = true;
    symbol.header.hasBrokenSuperclass = true;
  } else {
    Object.assign(source, supertypes);
  }
}

function baseOf(tree: Expression): Expression {
  return tree.kind === 'ParameterizedType' ? tree.base : tree;
}

function dependsOn(supertype: ClassSymbol, symbol: ClassSymbol): boolean {
  if (supertype === symbol) return true;
  if (!supertype.declaration) return false;
  const { superclass, interfaces, enclosingClass, nesting } = supertype.header;
  if (nesting === 'member' && enclosingClass === symbol) return true;
  return [superclass!, ...interfaces].some((type) => dependsOn(type.symbol, symbol));
}

/** Completes the supertypes with their type arguments, and resolves the bounds and the `permits` clause. */
export function resolveHeader(source: SourceClass): void {
  const { declaration, headerScope: scope, symbol } = source;
  if (!source.isCyclic && declaration.name)
    Object.assign(
      source,
      checkedSupertypes(source, (tree) => attributeType(scope, tree)),
    );
  resolveBounds(scope, declaration.typeParameters, symbol.header.typeParameters);
  for (const tree of declaration.permitted) {
    const type = attributeType(scope, tree);
    if (type.kind === 'class') source.permitted.push(type.symbol);
  }
  // Without a `permits` clause, a sealed class permits the subclasses in its own file.
  for (const { symbol: parent } of [source.superclass, ...source.interfaces]) {
    const sealed = scope.file.compilation.sourceClasses.get(parent.internalName);
    const isImplied = sealed?.outerScope.file === scope.file && sealed.declaration.permitted.length === 0;
    if (isImplied && has(parent, Flag.Sealed) && declaration.name) sealed.permitted.push(symbol);
  }
}

function checkedSupertypes(
  source: SourceClass,
  resolve: (tree: Expression) => Type,
): Pick<SourceClass, 'superclass' | 'interfaces'> {
  const { declaration, headerScope: scope, symbol } = source;
  const written =
    declaration.superclass && checkSupertype(scope, declaration.superclass, resolve(declaration.superclass), false);
  symbol.header.hasBrokenSuperclass = declaration.superclass !== undefined && !written;
  const interfaces: ClassType[] = declaration.form === 'annotation' ? [annotationClass.erasure] : [];
  for (const tree of declaration.interfaces) {
    const type = checkSupertype(scope, tree, resolve(tree), true);
    if (type && interfaces.some((other) => other.symbol === type.symbol)) report(scope, tree, 'repeated interface');
    else if (type) interfaces.push(type);
  }
  if (declaration.form === 'enum') return { superclass: classType(enumClass, [symbol.erasure]), interfaces };
  return { superclass: written ?? (declaration.form === 'record' ? recordClass.erasure : objectType), interfaces };
}

export function checkSupertype(
  scope: Scope,
  tree: Expression,
  type: Type,
  wantsInterface: boolean,
): ClassType | undefined {
  if (type.kind === 'error') return undefined;
  if (type.kind !== 'class') {
    report(
      scope,
      tree,
      message`unexpected type\nrequired: class\nfound:    ${type.kind === 'variable' ? message`type parameter ${type}` : type}`,
    );
    return undefined;
  }
  if (type.symbol.isInterface !== wantsInterface) {
    report(scope, baseOf(tree), wantsInterface ? 'interface expected here' : 'no interface expected here');
    return undefined;
  }
  if (has(type.symbol, Flag.Final)) report(scope, baseOf(tree), message`cannot inherit from final ${type.symbol}`);
  const wildcard = type.typeArguments.find(({ kind }) => kind === 'wildcard');
  if (!wildcard) return type;
  report(
    scope,
    tree.start,
    message`unexpected type\nrequired: class or interface without bounds\nfound:    ${wildcard}`,
  );
  return type.symbol.erasure;
}
