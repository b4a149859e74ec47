/** What the NameNode reads from the site files when it starts. Times are in milliseconds. */
export interface Settings {
  /** Host and port. */
  readonly address: string;
  /** The account that started the NameNode. */
  readonly superuser: string;
  readonly supergroup: string;
  readonly checksPermissions: boolean;
  readonly allowsAcls: boolean;
  readonly defaultReplication: number;
  readonly maximumReplication: number;
  readonly minimumBlockSize: number;
  readonly maximumNameLength: number;
  /** The bytes that one DataNode can hold. */
  readonly capacity: number;
  /** How long a DataNode may be silent before it counts as dead. */
  readonly deadAfter: number;
  /** How often the NameNode orders copies of blocks that have too few. */
  readonly redundancyInterval: number;
  /** The share of blocks that must be reported before start-up safe mode ends. */
  readonly safeModeThreshold: number;
  readonly safeModeExtension: number;
}

export const DEFAULT_SETTINGS: Settings = {
  address: 'localhost:9000',
  superuser: 'hadoop',
  supergroup: 'supergroup',
  checksPermissions: true,
  allowsAcls: true,
  defaultReplication: 3,
  maximumReplication: 512,
  minimumBlockSize: 2 ** 20,
  maximumNameLength: 255,
  capacity: 64 * 2 ** 30,
  deadAfter: 630_000,
  redundancyInterval: 3000,
  safeModeThreshold: 0.999,
  // Hadoop waits 30 seconds for DataNodes that are still starting. Ours start at once.
  safeModeExtension: 0,
};
