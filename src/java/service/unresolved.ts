// Names that lack an import, and the classes that they could mean.
import { pathAt } from '../compiler/query/positions.ts';
import { dottedName } from '../compiler/scope/FileScope.ts';
import type { CompilationUnit, Identifier, Import } from '../compiler/syntax/tree.ts';
import { superclassChain } from '../compiler/types/supertypes.ts';
import { apiOf, apiOfCode, type ClassName, classNameOf, rankingFor } from './classNames.ts';
import type { Snapshot } from './Snapshot.ts';
import { nodesIn } from './syntax.ts';

/** The one member class that programs commonly import. */
const MAP_ENTRY: ClassName = { ...classNameOf('java/util/Map$Entry'), origin: 'jdk' };

/** The simple names that mean nothing or are ambiguous, in the order of the file. */
export function unresolvedNames(unit: CompilationUnit): Identifier[] {
  const imported = new Set(unit.imports.map(({ path }) => path.name));
  return unit.classes
    .flatMap(nodesIn)
    .filter((node) => node.kind === 'Identifier')
    .filter(({ name, symbol, type }) => {
      const isUnknown =
        !symbol || symbol.kind === 'package' || (symbol.kind === 'classSymbol' && type.kind === 'error');
      return isUnknown && /^\p{Lu}/u.test(name) && !imported.has(name);
    });
}

/** The likeliest comes first. */
export function importCandidates(snapshot: Snapshot, unit: CompilationUnit, name: Identifier): ClassName[] {
  // While `Mapper` is unknown so is its `Context`, which must not be taken for `javax.naming.Context`.
  const mayBeInherited = pathAt(unit, name.start).some(
    (node) =>
      node.kind === 'Class' &&
      node.symbol &&
      name.start > (node.superclass?.end ?? 0) &&
      superclassChain(node.symbol).some(({ header }) => header.hasBrokenSuperclass),
  );
  const rank = rankingFor(unit, snapshot.project.hasHadoop);
  return [...snapshot.classNames, MAP_ENTRY]
    .filter(({ simpleName, packageName }) => simpleName === name.name && packageName)
    .filter(({ isLacking }) => !(isLacking && mayBeInherited))
    .sort((one, other) => rank(one) - rank(other));
}

export interface MixUp {
  readonly declaration: Import;
  readonly meant: ClassName;
}

/** The imports that take a class from the MapReduce API which the code is not written for. */
export function mixUpsIn({ classNames }: Snapshot, unit: CompilationUnit): MixUp[] {
  const api = apiOfCode(unit);
  if (!api) return [];
  return unit.imports.flatMap((declaration) => {
    const { path } = declaration;
    if ((apiOf(dottedName(path)) ?? api) === api) return [];
    const meant = classNames.find(
      ({ simpleName, qualifiedName }) => simpleName === path.name && apiOf(qualifiedName) === api,
    );
    return meant ? [{ declaration, meant }] : [];
  });
}
