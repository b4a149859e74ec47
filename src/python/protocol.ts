// What the build, the `python3` command and the confined worker agree on.

/** Stands where a launch names its main class. */
export const PYTHON = 'python3';

export const PYTHON_FILES = {
  glue: 'python/glue.js',
  interpreter: 'python/interpreter.wasm',
  library: 'python/library.zip',
};

/** Holds the number of bytes in those files. A server that compresses them cannot say. */
export const PYTHON_SIZE = 'python/size.txt';

/** The globals that the glue is given in place of its worker's own, so that it is the same in a browser and under Node. */
export const GLUE_GLOBALS = ['globalThis', 'console', 'performance', 'crypto', 'clearTimeout', 'WebAssembly'] as const;

export const TERMINALS = 'terminals';

export interface Terminals {
  /** Whether standard input, output and error are a terminal, in that order. */
  areAttached(): boolean[];
}
