import { dottedName } from '../../compiler/scope/FileScope.ts';
import { type ClassName, rankingFor, UNLIKELY } from '../classNames.ts';
import { replacement } from '../edits.ts';
import { importEdit } from '../Imports.ts';
import type { Fix } from '../protocol.ts';
import { importCandidates, mixUpsIn, unresolvedNames } from '../unresolved.ts';
import { editFix, type FixSite, isOn } from './FixSite.ts';

/** For each name that an error points at, what it could mean. */
function candidatesAt({ snapshot, unit, errors }: FixSite): ClassName[][] {
  const names = unresolvedNames(unit);
  return errors
    .flatMap((error) => names.find(({ start }) => start === error.start) ?? [])
    .map((name) => importCandidates(snapshot, unit, name));
}

export function addImport(site: FixSite): Fix[] {
  const { snapshot, unit } = site;
  const rank = rankingFor(unit, snapshot.project.hasHadoop);
  return candidatesAt(site)
    .flatMap((candidates) => candidates.filter((name) => rank(name) < UNLIKELY || rank(candidates[0]) >= UNLIKELY))
    .map(({ simpleName, packageName, qualifiedName }) =>
      editFix(`Import '${simpleName}' (${packageName})`, [importEdit(unit, qualifiedName)]),
    );
}

export function addHadoopJars(site: FixSite): Fix[] {
  const { snapshot, unit, errors } = site;
  if (snapshot.project.hasHadoop || errors.length === 0) return [];
  const isWanted =
    unit.imports.some(
      ({ path }) => snapshot.library.index.packages.get(dottedName(path.target).replaceAll('.', '/')) === 'hadoop',
    ) || candidatesAt(site).some(([likeliest]) => likeliest?.origin === 'hadoop');
  return isWanted ? [{ kind: 'addHadoopJars', title: "Add Hadoop's jars to the build path" }] : [];
}

export function useOneApi({ snapshot, unit, line, errors }: FixSite): Fix[] {
  return mixUpsIn(snapshot, unit)
    .filter(({ declaration }) => errors.length > 0 || isOn(line, declaration.start))
    .map(({ declaration, meant }) =>
      editFix(`Import '${meant.simpleName}' from ${meant.packageName} instead`, [
        replacement(declaration.path, meant.qualifiedName),
      ]),
    );
}
