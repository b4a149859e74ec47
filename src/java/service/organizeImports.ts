import { dottedName } from '../compiler/scope/FileScope.ts';
import type { CompilationUnit } from '../compiler/syntax/tree.ts';
import { rankingFor, UNLIKELY } from './classNames.ts';
import { replacement } from './edits.ts';
import { importEdit } from './Imports.ts';
import { Refusal } from './protocol.ts';
import type { Snapshot } from './Snapshot.ts';
import { parseAlone, tokensOf } from './syntax.ts';
import { importCandidates, mixUpsIn, unresolvedNames } from './unresolved.ts';

/** The file's text with missing imports added, unused ones removed, and all in Eclipse's order. */
export function organizeImports(snapshot: Snapshot, path: string): string {
  const { unit, log } = parseAlone(snapshot.project.sources.get(path)!);
  const firstClass = unit.classes[0]?.start ?? Infinity;
  const fault = log.diagnostics.find(({ caret }) => caret < firstClass);
  if (fault) throw new Refusal(`Correct line ${unit.source.lineOf(fault.caret)} first: ${fault.text}`);
  const complete = withMissingImports(withoutMixUps(snapshot, path), path);
  return withTidyImports(complete.unit(path));
}

/** Code that compiles is left alone: it may mix the APIs on purpose. */
function withoutMixUps(snapshot: Snapshot, path: string): Snapshot {
  const mixUps = snapshot.errors(path).length > 0 ? mixUpsIn(snapshot, snapshot.unit(path)) : [];
  const edits = mixUps.map(({ declaration, meant }) => replacement(declaration.path, meant.qualifiedName));
  return edits.length > 0 ? snapshot.edited([[path, edits]]) : snapshot;
}

/** One at a time, because an import can give other names their meaning: `Mapper` brings its `Context`. */
function withMissingImports(snapshot: Snapshot, path: string): Snapshot {
  const unit = snapshot.unit(path);
  const rank = rankingFor(unit, snapshot.project.hasHadoop);
  const choices = unresolvedNames(unit)
    .map((name) =>
      importCandidates(snapshot, unit, name).filter((candidate, index) => index === 0 || rank(candidate) < UNLIKELY),
    )
    .filter(({ length }) => length > 0);
  // A choice between namesakes waits for the rest, so that the compiler can tell which of them fits.
  const next = choices.find(({ length }) => length === 1) ?? choices.at(0);
  if (!next) return snapshot;
  const [best] = next
    .map(({ qualifiedName }) => snapshot.edited([[path, [importEdit(unit, qualifiedName)]]]))
    .sort((one, other) => one.errors(path).length - other.errors(path).length);
  return withMissingImports(best, path);
}

function withTidyImports(unit: CompilationUnit): string {
  const { imports, source } = unit;
  if (imports.length === 0) return source.text;
  const { end } = imports.at(-1)!;
  // Tokens, unlike the tree, also hold the names in code that does not parse.
  const used = new Set(tokensOf(source.text.slice(end)).map(({ name }) => name)).add('*');
  const names = imports
    .filter(({ path }) => used.has(path.name))
    .map(({ isStatic, path }) => (isStatic ? 'static ' : '') + dottedName(path));
  const block = [commentsAmongImports(unit), ...groupsOf(names)].filter(Boolean).join('\n\n');
  const rest = source.text.slice(end);
  return source.text.slice(0, imports[0].start) + (block ? block + rest : rest.trimStart());
}

function commentsAmongImports({ imports, source }: CompilationUnit): string {
  const gaps = imports.slice(1).map(({ start }, index) => source.text.slice(imports[index].end, start).trim());
  return gaps.filter((gap) => gap.includes('/')).join('\n');
}

const GROUPS = ['static ', 'java.', 'javax.', 'org.', 'com.', ''];

function groupsOf(names: readonly string[]): string[] {
  const sorted = [...new Set(names)].sort();
  return GROUPS.map((group) =>
    sorted
      .filter((name) => GROUPS.find((prefix) => name.startsWith(prefix)) === group)
      .map((name) => `import ${name};`)
      .join('\n'),
  );
}
