import type { SignatureIndex } from '../signatures/SignatureIndex.ts';
import { Analysis } from './Analysis.ts';
import type { ClassSource } from './classes/ClassTable.ts';
import { guardDepth } from './diagnostics/depth.ts';
import { Log } from './diagnostics/Log.ts';
import { checkFlow } from './flow/checkFlow.ts';
import { type CompiledClass, generate } from './generate/generate.ts';
import type { GenerateOptions } from './generate/Nest.ts';
import { parse } from './parser/parse.ts';
import type { SourceFile } from './source/SourceFile.ts';
import { checkSourceLevel } from './sourceLevel.ts';

/** What the sources can refer to. */
export interface ClassPath {
  readonly index: SignatureIndex;
  /** Whether Hadoop's part of the index is visible. */
  readonly hasHadoop: boolean;
  /** The student's own compiled classes. */
  readonly classes?: ClassSource;
  /** Finds the source of a class that was not named, to be compiled too. */
  readonly findSource?: (internalName: string) => SourceFile | undefined;
}

export interface CompileOptions extends Partial<GenerateOptions> {
  /** The Java release whose language the sources keep to; 17 by default. */
  readonly source?: number;
  /** Lets a public class live in a file of another name, as `java Hello.java` does. */
  readonly allowsAnyFileName?: boolean;
  /** Receives the diagnostics. By default, a new one without `-Xlint`. */
  readonly log?: Log;
}

export interface Compilation {
  /** As with javac, these are the classes that came before the first error. */
  readonly classes: CompiledClass[];
  readonly log: Log;
}

const NO_CLASSES: ClassSource = { findClass: () => undefined, hasPackage: () => false };

export function compile(
  sources: readonly SourceFile[],
  classPath: ClassPath,
  options: CompileOptions = {},
): Compilation {
  const { log = new Log(), debug = new Set(['source', 'lines'] as const) } = options;
  const classes: CompiledClass[] = [];
  const units = sources.map((source) => parse(source, log));
  if (options.source !== undefined) for (const unit of units) checkSourceLevel(unit, options.source, log);
  if (log.errorCount > 0) return { classes, log };

  const analysis = analysisOf(classPath, log, options.allowsAnyFileName);
  analysis.enter(units);
  // The list grows as attribution finds further sources.
  for (let index = 0; index < analysis.units.length; index++) {
    const { classes: declarations, source } = analysis.units[index];
    for (const declaration of declarations) {
      analysis.attribute(declaration);
      guardDepth(
        log,
        source,
        () => declaration,
        () => {
          if (log.errorCount === 0) checkFlow(declaration, log, source);
          if (log.errorCount === 0) classes.push(...generate(declaration, source, { ...options, debug }, log));
        },
      );
    }
  }
  return { classes, log };
}

export function analysisOf(
  { index, hasHadoop, classes = NO_CLASSES, findSource }: ClassPath,
  log: Log,
  allowsAnyFileName = false,
): Analysis {
  const originOf = (name: string): string | undefined => index.packages.get(name.replaceAll('.', '/'));
  return new Analysis({
    log,
    library: { findClass: (name) => index.findClass(name), hasPackage: (name) => originOf(name) !== undefined },
    seesPackage: (name) => hasHadoop || originOf(name) !== 'hadoop',
    classPath: classes,
    findSource,
    allowsAnyFileName,
  });
}
