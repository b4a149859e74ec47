import { runningBundles } from '../../../java/launcher/typescript/bundledClasses.ts';
import { JavaError } from '../../../java/library/lang/exceptions.ts';
import { describeThrown, Throwable } from '../../../java/library/lang/Throwable.ts';
import { toThrowable } from '../../../java/library/lang/thrown.ts';

/** What the job's author should see. To a TypeScript job, JavaScript's own errors say more than Java's counterparts. */
export function failureOf(error: unknown): unknown {
  const thrown = toThrowable(error);
  return runningBundles().length > 0 && !(error instanceof Throwable) ? error : thrown;
}

/** What the driver prints. Of a Java `Error`, such as running out of memory, Hadoop passes on only the cause or the message. */
export function diagnosticsOf(failure: unknown): string {
  if (!(failure instanceof JavaError)) return `Error: ${describeThrown(failure)}`;
  const cause = failure.getCause();
  return `Error: ${cause ? describeThrown(cause) : failure.getMessage()}`;
}
