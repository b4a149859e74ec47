import type { Clock } from '../platform/clock.ts';
import type { ContentStore } from '../storage/ContentStore.ts';
import type { Store } from '../storage/Store.ts';
import { type Account, type Accounts, LOGIN_USER, ROOT } from './Accounts.ts';
import type { DiskService } from './DiskService.ts';
import { DEFAULT_UMASK } from './modes.ts';
import { Tree } from './Tree.ts';
import { NULL_DEVICE, UserDisk } from './UserDisk.ts';

export const HADOOP_HOME = '/usr/local/hadoop';
export const JAVA_HOME = '/usr/lib/jvm/java-17-openjdk-amd64';
const SYSTEM_FOLDERS = [
  '/dev/fd',
  '/etc',
  '/home',
  '/mnt',
  '/opt',
  '/tmp',
  '/usr/bin',
  '/var/log',
  HADOOP_HOME,
  `${JAVA_HOME}/bin`,
];

/** The lab's local file system. */
export class Disk {
  readonly contents: ContentStore;
  readonly #tree: Tree;

  constructor(
    store: Store,
    private readonly clock: Clock,
    private readonly accounts: Accounts,
  ) {
    this.contents = store.contents;
    this.#tree = new Tree(store);
    if (this.#tree.isEmpty) this.#format();
  }

  as(user: string, umask = DEFAULT_UMASK): DiskService {
    return new UserDisk(this.#tree, this.clock, this.accounts, user, umask);
  }

  makeHome({ name, groups, home }: Account): void {
    const disk = this.as(ROOT);
    if (disk.status(home)) return;
    disk.makeDirectory(home, { parents: true });
    disk.change(home, { owner: name, group: groups[0], mode: name === ROOT ? 0o700 : 0o755 });
  }

  #format(): void {
    const ownership = { owner: ROOT, group: ROOT, mode: 0o755 };
    this.#tree.add({ parent: 0, name: '', kind: 'directory', ...ownership, modified: this.clock.now(), content: [] });
    const disk = this.as(ROOT);
    for (const folder of SYSTEM_FOLDERS) disk.makeDirectory(folder, { parents: true });
    for (const account of this.accounts.users()) this.makeHome(account);
    disk.change('/tmp', { mode: 0o1777 });
    disk.change(HADOOP_HOME, { owner: LOGIN_USER, group: LOGIN_USER });
    disk.write(NULL_DEVICE, []);
    disk.change(NULL_DEVICE, { mode: 0o666 });
  }
}
