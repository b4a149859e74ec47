import type { Diagnostic } from '../../compiler/diagnostics/Log.ts';
import type { CompilationUnit } from '../../compiler/syntax/tree.ts';
import type { Edit, Fix, Range } from '../protocol.ts';
import type { Snapshot } from '../Snapshot.ts';

/** Where the student asked for help. As in Eclipse, the cursor may be anywhere on the line. */
export interface FixSite {
  readonly snapshot: Snapshot;
  readonly unit: CompilationUnit;
  readonly line: Range;
  /** The errors on the line, the nearest to the cursor first. */
  readonly errors: readonly Diagnostic[];
}

export const editFix = (title: string, edits: readonly Edit[]): Fix => ({ kind: 'edit', title, edits });

export const isOn = (line: Range, offset: number): boolean => line.start <= offset && offset <= line.end;
