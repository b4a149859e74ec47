import type { Store } from '../storage/Store.ts';
import type { Table } from '../storage/Table.ts';

export interface Account {
  readonly name: string;
  readonly id: number;
  /** The primary group first. */
  readonly groups: readonly string[];
  readonly home: string;
}

export interface Group {
  readonly name: string;
  readonly id: number;
}

export const ROOT = 'root';
export const LOGIN_USER = 'hadoop';

const FIRST_ORDINARY_ID = 1000;
const SYSTEM_GROUPS: readonly Group[] = [
  { name: ROOT, id: 0 },
  { name: 'sudo', id: 27 },
  { name: 'staff', id: 50 },
  { name: 'users', id: 100 },
];
const OTHER_GROUPS_BY_USER = { [LOGIN_USER]: [], alice: ['students'], bob: ['students'], carol: ['staff'] };

/** The machine's Unix users and groups. HDFS asks here for a user's groups, as the real one asks Linux. */
export class Accounts {
  readonly #users: Table<Account>;
  readonly #groups: Table<Group>;

  constructor(store: Store) {
    this.#users = store.table('users');
    this.#groups = store.table('groups');
    if (this.#users.size === 0) this.#addFirstAccounts();
  }

  user(name: string): Account | undefined {
    return this.#users.get(name);
  }

  group(name: string): Group | undefined {
    return this.#groups.get(name);
  }

  users(): Account[] {
    return [...this.#users.values()].sort(byId);
  }

  groups(): Group[] {
    return [...this.#groups.values()].sort(byId);
  }

  /** The primary group first. Empty for a name without an account. */
  groupsOf(user: string): readonly string[] {
    return this.user(user)?.groups ?? [];
  }

  addUser(name: string, groups: readonly string[], home = `/home/${name}`): Account {
    const account = { name, id: nextId(this.users()), groups, home };
    this.#users.set(name, account);
    return account;
  }

  addGroup(name: string): Group {
    const group = { name, id: nextId(this.groups()) };
    this.#groups.set(name, group);
    return group;
  }

  setGroups(account: Account, groups: readonly string[]): void {
    this.#users.set(account.name, { ...account, groups: [...new Set(groups)] });
  }

  removeUser(name: string): void {
    this.#users.delete(name);
  }

  removeGroup(name: string): void {
    this.#groups.delete(name);
    for (const account of this.users()) {
      const kept = account.groups.filter((group) => group !== name);
      if (kept.length < account.groups.length) this.setGroups(account, kept);
    }
  }

  #addFirstAccounts(): void {
    for (const group of SYSTEM_GROUPS) this.#groups.set(group.name, group);
    this.#users.set(ROOT, { name: ROOT, id: 0, groups: [ROOT], home: '/root' });
    for (const [name, otherGroups] of Object.entries(OTHER_GROUPS_BY_USER)) {
      this.addGroup(name);
      this.addUser(name, [name, ...otherGroups]);
    }
    this.addGroup('students');
  }
}

const byId = (left: { id: number }, right: { id: number }): number => left.id - right.id;

const nextId = (taken: readonly { id: number }[]): number =>
  Math.max(FIRST_ORDINARY_ID, ...taken.map(({ id }) => id + 1));
