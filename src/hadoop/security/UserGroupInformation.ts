import { IOException } from '../../java/library/io/exceptions.ts';
import { System } from '../../java/library/lang/System.ts';
import { ArrayList } from '../../java/library/util/ArrayList.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { currentProgram, perProgram } from '../../platform/program.ts';
import { nameNodeService } from '../hdfs/nameNodeService.ts';

const USER_SETTING = 'HADOOP_USER_NAME';

const identities = perProgram((): { login?: UserGroupInformation; current?: UserGroupInformation } => ({}));

/** A user as Hadoop sees one. Without Kerberos, Hadoop believes whatever name it is given. */
export class UserGroupInformation {
  static {
    defineClass(this, 'org.apache.hadoop.security.UserGroupInformation');
  }

  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  /** The user in whose name the program acts at this moment. */
  static getCurrentUser(): UserGroupInformation {
    return identities().current ?? UserGroupInformation.getLoginUser();
  }

  /** Whom `HADOOP_USER_NAME` names, or else the Unix user. */
  static getLoginUser(): UserGroupInformation {
    const { environment, user } = currentProgram();
    return (identities().login ??= new UserGroupInformation(
      environment[USER_SETTING] || System.getProperty(USER_SETTING) || user,
    ));
  }

  static setLoginUser(user: UserGroupInformation): void {
    identities().login = user;
  }

  static createRemoteUser(name: string): UserGroupInformation {
    return new UserGroupInformation(name);
  }

  static isSecurityEnabled(): boolean {
    return false;
  }

  /** The settings choose only among kinds of authentication, and the lab has one. */
  static setConfiguration(): void {}

  getUserName(): string {
    return this.#name;
  }

  getShortUserName(): string {
    return this.#name.replace(/[/@].*/, '');
  }

  getGroupNames(): string[] {
    return [...nameNodeService.groupsOf(this.getShortUserName())];
  }

  getGroups(): ArrayList<string> {
    return new ArrayList(this.getGroupNames());
  }

  getPrimaryGroupName(): string {
    const [primary] = this.getGroupNames();
    if (primary === undefined) throw new IOException(`There is no primary group for UGI ${this.toString()}`);
    return primary;
  }

  getRealUser(): null {
    return null;
  }

  /** Runs an action as this user. A FileSystem that it gets keeps acting as this user. */
  doAs<Result>(action: { run(): Result }): Result {
    return actingAs(this, () => action.run());
  }

  toString(): string {
    return `${this.#name} (auth:SIMPLE)`;
  }
}

export function actingAs<Result>(user: UserGroupInformation, work: () => Result): Result {
  const state = identities();
  const before = state.current;
  state.current = user;
  try {
    return work();
  } finally {
    state.current = before;
  }
}
