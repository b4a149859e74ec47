import { ACL_TYPES } from '../../../hdfs/namespace/acl.ts';
import type { AclEntry as PlainEntry } from '../../../hdfs/rows.ts';
import { constantsOf, Enum } from '../../../java/library/lang/Enum.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { ArrayList } from '../../../java/library/util/ArrayList.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { hashOfString } from '../../../java/runtime/objects.ts';
import { actionOf, FsAction } from './FsAction.ts';

export class AclEntryScope extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.fs.permission.AclEntryScope');
  }

  static readonly ACCESS = new AclEntryScope('ACCESS');
  static readonly DEFAULT = new AclEntryScope('DEFAULT');
}

export class AclEntryType extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.fs.permission.AclEntryType');
  }

  static readonly USER = new AclEntryType('USER');
  static readonly GROUP = new AclEntryType('GROUP');
  static readonly MASK = new AclEntryType('MASK');
  static readonly OTHER = new AclEntryType('OTHER');
}

interface Parts {
  scope: AclEntryScope;
  type: AclEntryType | null;
  name: string | null;
  permission: FsAction | null;
}

class Builder {
  static {
    defineClass(this, 'org.apache.hadoop.fs.permission.AclEntry$Builder');
  }

  readonly #parts: Parts = { scope: AclEntryScope.ACCESS, type: null, name: null, permission: null };

  setScope(scope: AclEntryScope): this {
    this.#parts.scope = scope;
    return this;
  }

  setType(type: AclEntryType): this {
    this.#parts.type = type;
    return this;
  }

  setName(name: string | null): this {
    this.#parts.name = name || null;
    return this;
  }

  setPermission(permission: FsAction | null): this {
    this.#parts.permission = permission;
    return this;
  }

  build(): AclEntry {
    return new AclEntry({ ...this.#parts });
  }
}

/** One line of an access control list, such as `user:alice:rw-`. */
export class AclEntry {
  static {
    defineClass(this, 'org.apache.hadoop.fs.permission.AclEntry');
  }

  static readonly Builder = Builder;

  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Reads entries with commas between them. Entries to be removed have no permission. */
  static parseAclSpec(text: string, withPermission: boolean): ArrayList<AclEntry> {
    const entries = text.split(',').filter((entry) => entry !== '');
    return new ArrayList(entries.map((entry) => AclEntry.parseAclEntry(entry, withPermission)));
  }

  static parseAclEntry(text: string, withPermission: boolean): AclEntry {
    const fields = text.replace(/:+$/, '').split(':');
    const scope = fields[0] === 'default' && fields.shift() ? AclEntryScope.DEFAULT : AclEntryScope.ACCESS;
    const [typeName, name, symbol] = fields;
    const type = constantsOf(AclEntryType).find((each) => each.name() === typeName?.toUpperCase());
    if (typeName && !type) throw new IllegalArgumentException(`Invalid type of acl in <aclSpec> :${text}`);
    const permission = withPermission ? FsAction.getFsAction(symbol) : null;
    if (withPermission && symbol !== undefined && !permission) {
      throw new IllegalArgumentException(`Invalid permission in <aclSpec> : ${text}`);
    }
    if (!type || (withPermission ? fields.length !== 3 : fields.length > 2)) {
      throw new IllegalArgumentException(`Invalid <aclSpec> : ${text}`);
    }
    return new AclEntry({ scope, type, name: name || null, permission });
  }

  static aclSpecToString(entries: Iterable<AclEntry>): string {
    return [...entries].join(',');
  }

  getScope(): AclEntryScope {
    return this.#parts.scope;
  }

  getType(): AclEntryType {
    return this.#parts.type!;
  }

  getName(): string | null {
    return this.#parts.name;
  }

  getPermission(): FsAction | null {
    return this.#parts.permission;
  }

  equals(other: unknown): boolean {
    return other instanceof AclEntry && other.toString() === this.toString();
  }

  hashCode(): number {
    return hashOfString(this.toString());
  }

  toString(): string {
    const { scope, type, name, permission } = this.#parts;
    const fields = [type?.name().toLowerCase(), name, permission?.SYMBOL];
    return (scope === AclEntryScope.DEFAULT ? 'default:' : '') + fields.join(':');
  }

  toStringStable(): string {
    return this.toString();
  }
}

export const plainEntry = (entry: AclEntry): PlainEntry => ({
  scope: entry.getScope() === AclEntryScope.DEFAULT ? 'default' : 'access',
  type: ACL_TYPES[entry.getType().ordinal()],
  name: entry.getName() ?? '',
  access: entry.getPermission()?.ordinal() ?? 0,
});

export const entryFrom = ({ scope, type, name, access }: PlainEntry): AclEntry =>
  new AclEntry({
    scope: scope === 'default' ? AclEntryScope.DEFAULT : AclEntryScope.ACCESS,
    type: constantsOf(AclEntryType)[ACL_TYPES.indexOf(type)],
    name: name || null,
    permission: actionOf(access),
  });
