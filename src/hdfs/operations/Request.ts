import type { NameNode } from '../NameNode.ts';
import type { Caller } from '../namespace/Caller.ts';
import { Walk } from '../namespace/Walk.ts';
import { Refusal } from '../Refusal.ts';
import { safeModeReason } from '../safeMode.ts';

/** One call to the NameNode: who asks, and the checks that every operation starts with. */
export class Request {
  constructor(
    readonly nameNode: NameNode,
    readonly caller: Caller,
    /** Names the holder of leases. */
    readonly client: string,
  ) {}

  walk(path: string): Walk {
    return this.#traverse(path, false);
  }

  /** @param refusal How the message begins if safe mode forbids the change. */
  walkToChange(path: string, refusal: string, { isCreating = false } = {}): Walk {
    this.requireWritable(refusal);
    const walk = this.#traverse(path, isCreating);
    if (walk.entersSnapshots)
      throw new Refusal('readOnlySnapshot', 'Modification on a read-only snapshot is disallowed');
    return walk;
  }

  requireWritable(refusal: string): void {
    const reason = safeModeReason(this.nameNode);
    if (reason === null) return;
    throw new Refusal('safeMode', `${refusal}. Name node is in safe mode.\n${reason} NamenodeHostName:localhost`);
  }

  #traverse(path: string, isCreating: boolean): Walk {
    const walk = new Walk(this.nameNode.namespace.root, path);
    this.caller.requireTraversal(walk, isCreating);
    return walk;
  }
}
