// The warnings about legal but doubtful code that only `-Xlint` turns on.
import { message } from '../diagnostics/message.ts';
import { kindName } from '../diagnostics/render.ts';
import { Flag, has } from '../model/flags.ts';
import { libraryClass } from '../model/library.ts';
import type { MethodSymbol, VariableSymbol } from '../model/symbols.ts';
import type { Type } from '../model/types.ts';
import { warn, type Scope } from '../scope/Scope.ts';
import type { Cast, ClassDeclaration, Expression, FieldAccess } from '../syntax/tree.ts';
import { namesType } from '../syntax/walk.ts';
import { isRaw } from '../types/erasure.ts';
import { isIdentical } from '../types/subtyping.ts';
import { isSubclass } from '../types/supertypes.ts';

export function warnOfRawType(scope: Scope, tree: Expression): void {
  const { type } = tree;
  if (type.kind !== 'class' || !isRaw(type)) return;
  warn(
    scope,
    tree,
    message`found raw type: ${type}\nmissing type arguments for generic class ${type.symbol.type}`,
    'rawtypes',
  );
}

export function warnOfRedundantCast(scope: Scope, tree: Cast, type: Type): void {
  if (isIdentical(tree.expression.type, type)) warn(scope, tree, message`redundant cast to ${type}`, 'cast');
}

export function warnOfStaticViaInstance(scope: Scope, tree: FieldAccess, member: MethodSymbol | VariableSymbol): void {
  if (!has(member, Flag.Static) || namesType(tree.target)) return;
  warn(
    scope,
    tree,
    message`static ${kindName(member)} should be qualified by type name, ${member.owner}, instead of by an expression`,
    'static',
  );
}

export function warnOfMissingSerialVersion(scope: Scope, declaration: ClassDeclaration): void {
  const { symbol } = declaration;
  if (
    has(symbol, Flag.Interface | Flag.Enum | Flag.Record) ||
    !symbol.name ||
    symbol.fields('serialVersionUID').length > 0
  )
    return;
  if (!isSubclass(symbol, libraryClass('java/io/Serializable'))) return;
  warn(scope, declaration, message`serializable class ${symbol} has no definition of serialVersionUID`, 'serial');
}
