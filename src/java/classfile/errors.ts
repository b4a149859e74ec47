/** The bytes are no valid class file. */
export class ClassFileError extends Error {}

export class ClassVersionError extends ClassFileError {
  constructor(
    readonly version: number,
    readonly minorVersion: number,
  ) {
    super(`Unsupported class file version ${version}.${minorVersion}`);
  }
}

/** The class does not fit the format, most of whose counts and lengths have 16 bits. */
export class ClassLimitError extends Error {
  constructor(
    readonly limit: 'code' | 'constants' | 'string',
    /** Of a `code` limit: the index of the method. */
    readonly method?: number,
  ) {
    super(`The class exceeds the limit on ${limit}`);
  }
}
