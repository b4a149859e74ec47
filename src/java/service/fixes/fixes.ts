import type { Fix } from '../protocol.ts';
import type { Snapshot } from '../Snapshot.ts';
import { addThrows, surroundWithTry } from './exceptions.ts';
import { type FixSite, isOn } from './FixSite.ts';
import { addHadoopJars, addImport, useOneApi } from './imports.ts';
import { implementMethods, makeStatic, matchFileName, overrideMethods } from './declarations.ts';
import { repairCharacters, unfoldLine } from './pasting.ts';
import { correctSpelling } from './spelling.ts';

/** The likeliest cure comes first. */
const FIXERS: readonly ((site: FixSite) => Fix[])[] = [
  repairCharacters,
  unfoldLine,
  addHadoopJars,
  useOneApi,
  addImport,
  correctSpelling,
  addThrows,
  surroundWithTry,
  matchFileName,
  implementMethods,
  makeStatic,
  overrideMethods,
];

export function fixesAt(snapshot: Snapshot, path: string, offset: number): Fix[] {
  const unit = snapshot.unit(path);
  const number = unit.source.lineOf(offset);
  const start = unit.source.lineStart(number);
  const line = { start, end: start + unit.source.lineText(number).length };
  const errors = snapshot
    .errors(path)
    .filter(({ caret }) => isOn(line, caret))
    .sort((one, other) => Math.abs(one.caret - offset) - Math.abs(other.caret - offset));
  const fixes = FIXERS.flatMap((fixer) => fixer({ snapshot, unit, line, errors }));
  return fixes.filter((fix, index) => index === fixes.findIndex(({ title }) => title === fix.title));
}
