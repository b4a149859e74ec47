/** A program's heap: about what a task gets by default. No array may be larger. */
export const HEAP_BYTES = 2 ** 30;
