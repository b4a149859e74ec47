import { attributeName, Wanted } from '../attribute/names.ts';
import { message } from '../diagnostics/message.ts';
import { Flag, has } from '../model/flags.ts';
import type { ClassSymbol, Member } from '../model/symbols.ts';
import type { FileScope } from '../scope/FileScope.ts';
import { dottedName } from '../scope/FileScope.ts';
import { cannotFind } from '../scope/problems.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { Expression, Import } from '../syntax/tree.ts';
import { ownerOf } from '../types/members.ts';
import { allSupertypes } from '../types/supertypes.ts';

export function resolveImports(file: FileScope): void {
  // An import cannot use another, so all are resolved before any takes effect. Naming a deprecated class is no use of it.
  const scope = { ...file.scope, suppressed: ['deprecation', 'removal'] };
  for (const declaration of file.unit.imports) {
    const { isStatic, path } = declaration;
    const isOnDemand = path.name === '*';
    const type = attributeName(
      scope,
      isStatic || isOnDemand ? path.target : path,
      Wanted.Type | (isOnDemand && !isStatic ? Wanted.Package : 0),
    );
    if (isStatic && !isOnDemand && type.kind === 'error')
      report(scope, declaration, 'static import only from classes and interfaces');
  }
  for (const declaration of file.unit.imports) applyImport(file, declaration);
}

function classNamedBy(name: Expression): ClassSymbol | undefined {
  return name.type.kind === 'class' ? name.type.symbol : undefined;
}

function applyImport(file: FileScope, { isStatic, path }: Import): void {
  const owner = classNamedBy(path.target);
  const imported = classNamedBy(path);
  if (isStatic) {
    if (owner) file.staticImports.set(path.name, [...(file.staticImports.get(path.name) ?? []), owner]);
  } else if (path.name === '*') {
    if (owner) file.openedClasses.add(owner);
    else file.importedPackages.add(dottedName(path.target));
  } else if (imported) {
    if (owner && ownerOf(imported) !== owner)
      report(file.scope, path, message`import requires canonical name for ${imported}`);
    file.importedClasses.set(path.name, [...new Set(file.importedClasses.get(path.name)).add(imported)]);
  }
}

/** The checks that have to wait until the members of the imported classes are known. */
export function checkImports({ scope, unit, importedClasses, compilation }: FileScope): void {
  for (const declaration of unit.imports) {
    const imported = classNamedBy(declaration.path);
    if (!imported) continue;
    const own = unit.classes.find(({ name, symbol }) => name === imported.name && symbol !== imported);
    const [first] = importedClasses.get(imported.name)!;
    if (first !== imported) {
      report(
        scope,
        declaration,
        message`a type with the same simple name is already defined by the single-type-import of ${first}`,
      );
    } else if (own) {
      report(scope, declaration, message`${own.symbol} is already defined in this compilation unit`);
    }
  }
  for (const declaration of unit.imports) if (declaration.isStatic) checkStaticImport(scope, declaration);
  for (const declaration of unit.imports) {
    const { target, name } = declaration.path;
    const isPackage = name === '*' && 'symbol' in target && target.symbol?.kind === 'package';
    if (isPackage && !compilation.hasPackage(dottedName(target)))
      report(scope, declaration, `package ${dottedName(target)} does not exist`);
  }
}

function checkStaticImport(scope: Scope, declaration: Import): void {
  const { target, name } = declaration.path;
  const owner = classNamedBy(target);
  if (!owner || name === '*') return;
  const members = allSupertypes(owner).flatMap((current): Member[] => {
    const memberClass = current.header.memberClasses.get(name);
    return [...current.fields(name), ...current.methods(name), ...(memberClass ? [memberClass] : [])];
  });
  if (members.some((member) => has(member, Flag.Static) && !has(member, Flag.Private))) return;
  report(scope, declaration, cannotFind('static', name, owner.erasure));
}
