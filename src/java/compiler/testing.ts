import { testIndex } from '../signatures/testing.ts';
import type { Analysis } from './Analysis.ts';
import { analysisOf } from './compile.ts';
import { Log } from './diagnostics/Log.ts';
import { parse } from './parser/parse.ts';
import { SourceFile } from './source/SourceFile.ts';
import type { CompilationUnit } from './syntax/tree.ts';

export interface Analysed {
  readonly analysis: Analysis;
  readonly unit: CompilationUnit;
  readonly log: Log;
}

/** Runs the front end as an editor does: on to the end, whatever the errors. */
export function analyse(text: string): Analysed {
  const log = new Log();
  const unit = parse(new SourceFile('A.java', text), log);
  const analysis = analysisOf({ index: testIndex, hasHadoop: true }, log, true);
  analysis.enter([unit]);
  for (const declaration of unit.classes) analysis.attribute(declaration);
  return { analysis, unit, log };
}
