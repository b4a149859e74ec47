// POSIX access control lists. A full ACL lists every entry; a row keeps the owner's, the mask and others' in its mode.
import { accessSymbol, ALL, STICKY } from '../modes.ts';
import { Refusal } from '../Refusal.ts';
import type { AclEntry, InodeRow } from '../rows.ts';

export type Acl = readonly AclEntry[];
export type Rights = Pick<InodeRow, 'mode' | 'acl'>;
type Scope = AclEntry['scope'];
type Type = AclEntry['type'];

const SCOPES: readonly Scope[] = ['access', 'default'];
export const ACL_TYPES: readonly Type[] = ['user', 'group', 'mask', 'other'];
const BASE_TYPES: readonly Type[] = ['user', 'group', 'other'];
const MAXIMUM_ENTRIES = 32;

const inScope = (acl: Acl, scope: Scope): AclEntry[] => acl.filter((entry) => entry.scope === scope);

const unnamedEntry = (acl: Acl, scope: Scope, type: Type): AclEntry | undefined =>
  acl.find((entry) => entry.scope === scope && entry.type === type && entry.name === '');

/** Whether the mask limits this entry. */
const isMasked = ({ type, name }: AclEntry): boolean => type === 'group' || (type === 'user' && name !== '');

export const effectiveAccess = (full: Acl, entry: AclEntry): number =>
  entry.access & ((isMasked(entry) ? unnamedEntry(full, entry.scope, 'mask') : undefined)?.access ?? ALL);

export const describeEntry = ({ scope, type, name, access }: AclEntry): string =>
  `${scope === 'default' ? 'default:' : ''}${type}:${name}:${accessSymbol(access)}`;

const compareEntries = (left: AclEntry, right: AclEntry): number =>
  SCOPES.indexOf(left.scope) - SCOPES.indexOf(right.scope) ||
  ACL_TYPES.indexOf(left.type) - ACL_TYPES.indexOf(right.type) ||
  Number(left.name > right.name) - Number(left.name < right.name);

const among = (acl: Acl, others: Acl): AclEntry[] =>
  acl.filter((entry) => others.some((other) => compareEntries(entry, other) === 0));

const without = (acl: Acl, unwanted: Acl): AclEntry[] =>
  acl.filter((entry) => unwanted.every((other) => compareEntries(entry, other) !== 0));

export function fullAcl({ mode, acl = [] }: Rights): Acl {
  const base = (type: Type, bits: number): AclEntry => ({ scope: 'access', type, name: '', access: bits & 7 });
  const middle = inScope(acl, 'access').length > 0 ? 'mask' : 'group';
  return [base('user', mode >> 6), base(middle, mode >> 3), base('other', mode), ...acl].sort(compareEntries);
}

/** How a row stores a full ACL. The sticky bit comes from the old mode. */
export function rightsFrom(full: Acl, oldMode: number): Rights {
  const entry = (type: Type): AclEntry | undefined => unnamedEntry(full, 'access', type);
  const inMode = [entry('user')!, entry('mask') ?? entry('group')!, entry('other')!];
  const acl = without(full, inMode);
  const bits = inMode.reduce((mode, { access }) => (mode << 3) | access, 0);
  return { mode: (oldMode & STICKY) | bits, acl: acl.length > 0 ? acl : undefined };
}

/** The rights of a new entry. A default ACL on its directory takes the place of the umask. */
export function inheritedRights(parent: Rights, mode: number, umask: number, isDirectory: boolean): Rights {
  const defaults = inScope(parent.acl ?? [], 'default');
  if (defaults.length === 0) return { mode: mode & ~umask };
  const access = defaults.map((entry): AclEntry => ({ ...entry, scope: 'access' }));
  const rights = rightsFrom(isDirectory ? [...access, ...defaults] : access, mode);
  return { ...rights, mode: rights.mode & mode };
}

/** The ways to change an ACL. Each takes the full ACL and the entries that the user gave. */
export const ACL_EDITS = {
  modify: (acl: Acl, given: Acl): Acl => completed([...without(acl, given), ...given], given),
  remove: (acl: Acl, given: Acl): Acl => completed(without(acl, given), among(given, acl)),
  /** Leaves a scope alone if no given entry is in it. */
  set: (acl: Acl, given: Acl): Acl =>
    completed([...acl.filter(({ scope }) => inScope(given, scope).length === 0), ...given], given),
  removeDefaults: (acl: Acl): Acl => inScope(acl, 'access'),
  removeAll: (acl: Acl): Acl => BASE_TYPES.map((type) => unnamedEntry(acl, 'access', type)!),
};

export type AclEdit = keyof typeof ACL_EDITS;

/** Fills in the default entries and masks that the user may leave out, and checks the result. */
function completed(edited: Acl, given: Acl): Acl {
  const acl = [...edited];
  if (inScope(acl, 'default').length > 0) {
    const base = BASE_TYPES.flatMap((type) => unnamedEntry(acl, 'access', type) ?? []);
    const copies = base.map((entry): AclEntry => ({ ...entry, scope: 'default' }));
    acl.push(...without(copies, acl));
  }
  const result = SCOPES.flatMap((scope) => withMask(inScope(acl, scope), inScope(given, scope))).sort(compareEntries);
  validate(result);
  return result;
}

function withMask(entries: Acl, given: Acl): Acl {
  if (given.length === 0) return entries;
  const hasMask = entries.some(({ type }) => type === 'mask');
  const needsMask = entries.some(({ name }) => name !== '');
  if (given.some(({ type }) => type === 'mask')) {
    if (needsMask && !hasMask) throw invalid('mask is required and cannot be deleted');
    return entries;
  }
  if (!hasMask && !needsMask) return entries;
  const access = entries.filter(isMasked).reduce((all, entry) => all | entry.access, 0);
  return [...entries.filter(({ type }) => type !== 'mask'), { scope: given[0].scope, type: 'mask', name: '', access }];
}

function validate(sorted: Acl): void {
  for (const [index, entry] of sorted.entries()) {
    if (index > 0 && compareEntries(sorted[index - 1], entry) === 0) {
      throw invalid('multiple entries with same scope, type and name');
    }
    if (entry.name !== '' && !isMasked(entry)) {
      throw invalid(`this entry type must not have a name: ${describeEntry(entry)}`);
    }
  }
  if (BASE_TYPES.some((type) => !unnamedEntry(sorted, 'access', type))) {
    throw invalid('the user, group and other entries are required');
  }
  for (const scope of SCOPES) {
    const { length } = inScope(sorted, scope);
    if (length <= MAXIMUM_ENTRIES) continue;
    throw invalid(`ACL has ${length} ${scope} entries, which exceeds maximum of ${MAXIMUM_ENTRIES}`);
  }
}

const invalid = (reason: string): Refusal => new Refusal('acl', `Invalid ACL: ${reason}.`);
