// Which modifiers each kind of declaration may have, and which it has without saying so.
import { accessFlags, Flag, has, modifierNames } from '../model/flags.ts';
import type { ClassSymbol, Nesting } from '../model/symbols.ts';
import { constructorName } from '../model/symbols.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { ClassDeclaration, MethodDeclaration, VariableDeclaration } from '../syntax/tree.ts';

const {
  Public,
  Private,
  Protected,
  Static,
  Final,
  Abstract,
  Default,
  Native,
  Synchronized,
  Strictfp,
  Sealed,
  NonSealed,
} = Flag;

const conflicts: readonly (readonly [number, number])[] = [
  [Static | Private, Default],
  [Abstract, Final | Native | Synchronized],
  [Public, Private | Protected],
  [Private, Protected],
  [Final, Flag.Volatile | Sealed | NonSealed],
  [Sealed, NonSealed],
];
const methodConflicts = [[Abstract, Private | Static | Default], ...conflicts, [Abstract | Native, Strictfp]] as const;

type Modified = ClassDeclaration | MethodDeclaration | VariableDeclaration;

function checked(scope: Scope, declaration: Modified, allowed: number, implicit = 0): number {
  const { flags } = declaration.modifiers;
  const illegal = modifierNames(flags & ~allowed);
  if (illegal.length > 0) {
    report(scope, declaration, `modifier ${illegal.join(',')} not allowed here`);
  } else {
    const conflict = (declaration.kind === 'Method' ? methodConflicts : conflicts).find(
      ([one, other]) => flags & one && flags & other,
    );
    const [one, other] = conflict?.map((side) => modifierNames(flags & side)[0]) ?? [];
    if (conflict) report(scope, declaration, `illegal combination of modifiers: ${one} and ${other}`);
  }
  const facts = Flag.Enum | Flag.Varargs | Flag.Deprecated | Flag.Implicit | Flag.Compact;
  return (flags & (allowed | facts)) | implicit;
}

export function classFlags(scope: Scope, declaration: ClassDeclaration, nesting: Nesting): number {
  const { form, members } = declaration;
  let allowed = Final | Abstract | Strictfp;
  let implicit = form !== 'class' && nesting !== 'top' ? Static : 0;
  if (nesting === 'top') allowed |= Public | Sealed | NonSealed;
  if (nesting === 'member') allowed |= accessFlags | Static | Sealed | NonSealed;
  if (nesting === 'member' && scope.currentClass.isInterface) {
    allowed &= ~(Private | Protected);
    implicit |= Public | Static;
  }
  switch (form) {
    case 'enum': {
      const hasBodies = members.some(
        (member) => member.kind === 'Variable' && has(member.modifiers, Flag.Enum) && hasBody(member),
      );
      return checked(
        scope,
        declaration,
        allowed & ~(Abstract | Final | Sealed | NonSealed),
        implicit | Flag.Enum | (hasBodies ? 0 : Final),
      );
    }
    case 'record':
      return checked(scope, declaration, allowed & ~(Abstract | Sealed | NonSealed), implicit | Flag.Record | Final);
    case 'class':
      return checked(scope, declaration, allowed, implicit);
    default:
      if (has(declaration.modifiers, Final))
        report(scope, declaration, 'illegal combination of modifiers: interface and final');
      return checked(
        scope,
        declaration,
        allowed,
        implicit | Flag.Interface | Abstract | (form === 'annotation' ? Flag.Annotation : 0),
      );
  }
}

function hasBody({ initializer }: VariableDeclaration): boolean {
  return initializer?.kind === 'NewObject' && initializer.body !== undefined;
}

export function methodFlags(scope: Scope, declaration: MethodDeclaration, owner: ClassSymbol): number {
  const { modifiers, name, parameters } = declaration;
  const varargs = (parameters.at(-1)?.modifiers.flags ?? 0) & Flag.Varargs;
  if (name === constructorName) {
    return has(owner, Flag.Enum)
      ? checked(scope, declaration, Private, Private | varargs)
      : checked(scope, declaration, accessFlags, varargs);
  }
  if (has(owner, Flag.Annotation)) return checked(scope, declaration, Public | Abstract, Public | Abstract);
  if (!owner.isInterface) {
    const allowed =
      accessFlags | Abstract | Static | Final | Synchronized | Strictfp | (has(owner, Flag.Record) ? 0 : Native);
    return checked(scope, declaration, allowed, varargs);
  }
  if (!has(modifiers, Default | Static | Private))
    return checked(scope, declaration, Public | Abstract, Public | Abstract | varargs);
  const allowed = Public | Private | Abstract | Static | Default | Strictfp;
  return checked(scope, declaration, allowed, varargs | (has(modifiers, Private) ? 0 : Public));
}

export function fieldFlags(scope: Scope, declaration: VariableDeclaration, owner: ClassSymbol): number {
  if (owner.isInterface) return checked(scope, declaration, Public | Static | Final, Public | Static | Final);
  return checked(scope, declaration, accessFlags | Static | Final | Flag.Volatile | Flag.Transient);
}

export function localFlags(scope: Scope, declaration: VariableDeclaration): number {
  return checked(scope, declaration, Final);
}
