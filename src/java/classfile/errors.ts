import type { Method } from './model.ts';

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
    /** `branch` is the reach of a conditional jump, which is half the size that code may have. */
    readonly limit: 'code' | 'branch' | 'constants' | 'string',
    readonly method?: Method,
  ) {
    super(`The class exceeds the limit on ${limit}`);
  }
}
