import type { OPERATIONS } from './operations/index.ts';
import type { Request } from './operations/Request.ts';

type Operations = typeof OPERATIONS;
export type OperationName = keyof Operations;

/** The NameNode as one user sees it. Paths are absolute. Failures are `Refusal`s. */
export type ClientProtocol = {
  [Name in OperationName]: Operations[Name] extends (request: Request, ...args: infer Args) => infer Result
    ? (...args: Args) => Result
    : never;
};

/** The `namenode` service of confined programs. */
export interface NameNodeService {
  call(user: string, operation: OperationName, args: unknown[]): unknown;
  /** Tells the machine which host and port a program believes the NameNode to have. */
  address(authority: string): void;
  /** A user's Unix groups, the primary one first. This needs no running NameNode. */
  groupsOf(user: string): readonly string[];
}

export function protocolOver(send: (operation: OperationName, args: unknown[]) => unknown): ClientProtocol {
  const method =
    (operation: OperationName) =>
    (...args: unknown[]): unknown =>
      send(operation, args);
  return new Proxy({}, { get: (_, operation: OperationName) => method(operation) }) as ClientProtocol;
}

/** What the shell adds to the name of a file until it has copied all of it. */
export const COPYING_SUFFIX = '._COPYING_';
