import { ExecutionException } from '../../../java/library/util/concurrent/exceptions.ts';
import type { Future } from '../../../java/library/util/concurrent/FutureTask.ts';
import { defineClass } from '../../../java/runtime/classes.ts';

export class FutureIO {
  static {
    defineClass(this, 'org.apache.hadoop.util.functional.FutureIO');
  }

  /** The result, or the work's own exception. */
  static awaitFuture<Result>(future: Future<Result>): Result {
    try {
      return future.get();
    } catch (error) {
      throw error instanceof ExecutionException ? error.getCause() : error;
    }
  }
}
