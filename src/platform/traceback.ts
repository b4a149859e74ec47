export interface PythonFailure {
  /** The innermost place outside Python's own library. */
  readonly file: string;
  readonly line: number;
  /** Such as `KeyError: 'age'`. */
  readonly error: string;
}

/** Reads the traceback at the end of what Python printed. */
export function lastFailure(stderr: string): PythonFailure | undefined {
  const place = [...stderr.matchAll(/^ {2}File "(?!\/lib\/|<frozen)(.+)", line (\d+)/gm)].at(-1);
  const error = place && /\n(\S.*)/.exec(stderr.slice(place.index));
  return error ? { file: place[1], line: Number(place[2]), error: error[1] } : undefined;
}
