import { effectiveAccess, fullAcl } from '../../../hdfs/namespace/acl.ts';
import type { InodeRow } from '../../../hdfs/rows.ts';
import { ArrayList } from '../../../java/library/util/ArrayList.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { type AclEntry, entryFrom, plainEntry } from './AclEntry.ts';
import { actionOf, type FsAction } from './FsAction.ts';
import { FsPermission } from './FsPermission.ts';

type Facts = Pick<InodeRow, 'owner' | 'group' | 'mode' | 'acl'>;

/** A path's access control list. */
export class AclStatus {
  static {
    defineClass(this, 'org.apache.hadoop.fs.permission.AclStatus');
  }

  readonly #facts: Facts;

  constructor(facts: Facts) {
    this.#facts = facts;
  }

  getOwner(): string {
    return this.#facts.owner;
  }

  getGroup(): string {
    return this.#facts.group;
  }

  getPermission(): FsPermission {
    return new FsPermission(this.#facts.mode);
  }

  isStickyBit(): boolean {
    return this.getPermission().getStickyBit();
  }

  /** The entries that the permission bits cannot show. */
  getEntries(): ArrayList<AclEntry> {
    return new ArrayList((this.#facts.acl ?? []).map(entryFrom));
  }

  /** What the mask leaves of an entry's permission. */
  getEffectivePermission(entry: AclEntry): FsAction {
    return actionOf(effectiveAccess(fullAcl(this.#facts), plainEntry(entry)));
  }

  toString(): string {
    const entries = [...this.getEntries()].join(', ');
    return `owner: ${this.getOwner()}, group: ${this.getGroup()}, acl: {entries: [${entries}], stickyBit: ${this.isStickyBit()}}`;
  }
}
