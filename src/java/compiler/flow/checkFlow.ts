import type { Log } from '../diagnostics/Log.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import type { ClassDeclaration } from '../syntax/tree.ts';
import { checkExceptions } from './checkedExceptions.ts';
import { checkAssignments } from './definiteAssignment.ts';
import { checkEffectivelyFinal } from './effectivelyFinal.ts';
import { checkReachability } from './reachability.ts';

/** Checks a top-level class that was attributed without errors. The order of the checks is that of javac's errors. */
export function checkFlow(declaration: ClassDeclaration, log: Log, source: SourceFile): void {
  checkReachability(declaration, log, source);
  const reassigned = checkAssignments(declaration, log, source);
  checkExceptions(declaration, log, source, reassigned);
  checkEffectivelyFinal(declaration, log, source, reassigned);
}
