import { findAnnotation, type Annotated } from '../attribute/annotations.ts';
import { notFunctional } from '../attribute/FunctionalOperand.ts';
import { message } from '../diagnostics/message.ts';
import { Flag, has } from '../model/flags.ts';
import type { ClassSymbol, MethodSymbol } from '../model/symbols.ts';
import { voidType } from '../model/types.ts';
import { report, warn, type Scope } from '../scope/Scope.ts';
import type { Annotation, ClassDeclaration, MethodDeclaration } from '../syntax/tree.ts';
import { walk } from '../syntax/walk.ts';
import { functionDescriptor } from '../types/functional.ts';
import { isReturnSubstitutable, methodType, overriddenBy } from '../types/members.ts';

/** Checks that a declaration's resolved annotations are complete and may stand on it. */
export function checkAnnotations(scope: Scope, declaration: Annotated): void {
  const { modifiers } = declaration;
  const seen = new Set<ClassSymbol>();
  for (const annotation of modifiers.annotations) {
    if (annotation.type.kind !== 'class') continue;
    const { symbol } = annotation.type;
    const use = symbol.header.annotationUse;
    walk(annotation, (node) => {
      if (node.kind === 'Annotation') checkElements(scope, node);
    });
    if (seen.has(symbol) && !use?.container)
      report(scope, annotation, message`${symbol} is not a repeatable annotation type`);
    seen.add(symbol);
    if (use?.targets && !targetsOf(declaration).some((target) => use.targets!.includes(target))) {
      report(scope, annotation, 'annotation type not applicable to this kind of declaration');
    }
  }
}

export function warnOfMissingDeprecated(scope: Scope, declaration: Annotated): void {
  const { modifiers } = declaration;
  if (!has(modifiers, Flag.Deprecated) || findAnnotation(modifiers, 'java/lang/Deprecated')) return;
  warn(scope, declaration, 'deprecated item is not annotated with @Deprecated', 'dep-ann');
}

export function checkFunctionalAnnotation(scope: Scope, declaration: ClassDeclaration): void {
  const functional = findAnnotation(declaration.modifiers, 'java/lang/FunctionalInterface');
  if (functional && !functionDescriptor(declaration.symbol.type)) {
    report(
      scope,
      functional,
      message`Unexpected @FunctionalInterface annotation\n${notFunctional(declaration.symbol.type)}`,
    );
  }
}

/** The `ElementType` constants that let an annotation stand on a declaration. */
function targetsOf({ symbol }: Annotated): string[] {
  if (symbol.kind === 'classSymbol')
    return ['TYPE', 'TYPE_USE', ...(has(symbol, Flag.Annotation) ? ['ANNOTATION_TYPE'] : [])];
  if (symbol.kind === 'method') {
    if (symbol.isConstructor) return ['CONSTRUCTOR', 'TYPE_USE'];
    return symbol.type.returnType === voidType ? ['METHOD'] : ['METHOD', 'TYPE_USE'];
  }
  if (symbol.role === 'field')
    return ['FIELD', 'TYPE_USE', ...(has(symbol, Flag.Implicit) ? ['RECORD_COMPONENT', 'METHOD', 'PARAMETER'] : [])];
  return [/parameter/i.test(symbol.role) ? 'PARAMETER' : 'LOCAL_VARIABLE', 'TYPE_USE'];
}

function checkElements(scope: Scope, annotation: Annotation): void {
  const { type, elements } = annotation;
  if (type.kind !== 'class') return;
  for (const [index, element] of elements.entries()) {
    const isRepeat = elements.slice(0, index).some(({ name }) => name === element.name);
    if (isRepeat) report(scope, element, message`duplicate element '${element.name}' in annotation @${type}.`);
  }
  const isMissing = (method: MethodSymbol): boolean =>
    has(method, Flag.Abstract) && !method.hasDefaultValue && !elements.some(({ name }) => name === method.name);
  const missing = type.symbol
    .methods()
    .filter(isMissing)
    .map(({ name }) => name);
  if (missing.length === 1)
    report(scope, annotation, message`annotation @${type} is missing a default value for the element '${missing}'`);
  if (missing.length > 1)
    report(scope, annotation, message`annotation @${type} is missing default values for elements ${missing}`);
}

export function checkOverrideAnnotation(scope: Scope, { modifiers, symbol: method }: MethodDeclaration): void {
  const annotation = findAnnotation(modifiers, 'java/lang/Override');
  if (!annotation) return;
  const isAccessor =
    method.type.parameters.length === 0 &&
    method.owner.declaration!.components.some(({ name }) => name === method.name);
  const fitsResult = (other: MethodSymbol): boolean =>
    isReturnSubstitutable(method.type, methodType(method.owner.type, other));
  if (has(method, Flag.Static)) report(scope, annotation, 'static methods cannot be annotated with @Override');
  else if (!isAccessor && !overriddenBy(method).some(fitsResult))
    report(scope, annotation, 'method does not override or implement a method from a supertype');
}
