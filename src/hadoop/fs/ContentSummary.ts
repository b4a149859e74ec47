import { withBinaryPrefix } from '../../hdfs/formats.ts';
import type { Usage } from '../../hdfs/namespace/usage.ts';
import type { Summary } from '../../hdfs/operations/lookup.ts';
import type { Enum } from '../../java/library/lang/Enum.ts';
import { defineClass } from '../../java/runtime/classes.ts';

export const asQuotaUsage = Symbol('asQuotaUsage');

const NOTHING: Usage = { files: 0, directories: 0, length: 0, space: 0 };
const NO_QUOTA = -1n;
const ROOT_QUOTA = 2n ** 63n - 1n;
const QUOTA_WIDTHS = [12, 15, 15, 15];
const COUNT_WIDTHS = [12, 12, 18];

/** Right-aligned columns, each with a space after it. */
export const inColumns = (widths: readonly number[], cells: readonly string[]): string =>
  cells.map((cell, index) => `${cell.padStart(widths[index % widths.length])} `).join('');

export const sizeText = (size: bigint, isShort: boolean): string =>
  isShort ? withBinaryPrefix(size, '', 1) : String(size);

/** A quota and what is left of it. */
export const quotaCells = (quota: bigint, used: bigint, isShort: boolean): string[] =>
  quota === NO_QUOTA ? ['none', 'inf'] : [sizeText(quota, isShort), sizeText(quota - used, isShort)];

/** A directory's quotas and how much of them is used. A quota of -1 is none. */
export class QuotaUsage {
  static {
    defineClass(this, 'org.apache.hadoop.fs.QuotaUsage');
  }

  readonly #summary: Summary;

  constructor(summary: Summary) {
    this.#summary = summary;
  }

  static getHeader(_withQuotas?: boolean): string {
    return inColumns(QUOTA_WIDTHS, ['QUOTA', 'REM_QUOTA', 'SPACE_QUOTA', 'REM_SPACE_QUOTA']);
  }

  /** The most files and directories allowed. */
  getQuota(): bigint {
    return BigInt(this.#summary.quota.names ?? (this.#summary.isRoot ? ROOT_QUOTA : NO_QUOTA));
  }

  getFileAndDirectoryCount(): bigint {
    return total(this.#summary, 'files') + total(this.#summary, 'directories');
  }

  getSpaceQuota(): bigint {
    return BigInt(this.#summary.quota.space ?? NO_QUOTA);
  }

  getTypeQuota(type: Enum): bigint {
    return BigInt(this.#summary.quota.spaceByType?.[type.name()] ?? NO_QUOTA);
  }

  /** The bytes used, with every replica counted. */
  getSpaceConsumed(): bigint {
    return total(this.#summary, 'space');
  }

  toString(isShort = false): string {
    return inColumns(QUOTA_WIDTHS, [
      ...quotaCells(this.getQuota(), this.getFileAndDirectoryCount(), isShort),
      ...quotaCells(this.getSpaceQuota(), this.getSpaceConsumed(), isShort),
    ]);
  }
}

/** How many bytes, files and directories lie at and below a path. What only snapshots hold counts too. */
export class ContentSummary extends QuotaUsage {
  static {
    defineClass(this, 'org.apache.hadoop.fs.ContentSummary');
  }

  readonly #summary: Summary;

  constructor(known: Pick<Summary, 'live'> & Partial<Summary>) {
    const summary = { inSnapshots: NOTHING, quota: {}, isRoot: false, ...known };
    super(summary);
    this.#summary = summary;
  }

  static override getHeader(withQuotas = false): string {
    return (
      (withQuotas ? QuotaUsage.getHeader() : '') + inColumns(COUNT_WIDTHS, ['DIR_COUNT', 'FILE_COUNT', 'CONTENT_SIZE'])
    );
  }

  /** The bytes in all the files, without their replicas. */
  getLength(): bigint {
    return total(this.#summary, 'length');
  }

  getFileCount(): bigint {
    return total(this.#summary, 'files');
  }

  /** The directory itself counts. */
  getDirectoryCount(): bigint {
    return total(this.#summary, 'directories');
  }

  getSnapshotLength(): bigint {
    return BigInt(this.#summary.inSnapshots.length);
  }

  getSnapshotFileCount(): bigint {
    return BigInt(this.#summary.inSnapshots.files);
  }

  getSnapshotDirectoryCount(): bigint {
    return BigInt(this.#summary.inSnapshots.directories);
  }

  getSnapshotSpaceConsumed(): bigint {
    return BigInt(this.#summary.inSnapshots.space);
  }

  override toString(withQuotas = true, isShort = false, withoutSnapshots = false): string {
    const summary = withoutSnapshots ? { ...this.#summary, inSnapshots: NOTHING } : this.#summary;
    const counts = (['directories', 'files', 'length'] as const).map((measure) =>
      sizeText(total(summary, measure), isShort),
    );
    return (withQuotas ? super.toString(isShort) : '') + inColumns(COUNT_WIDTHS, counts);
  }

  /** The part about quotas. */
  [asQuotaUsage](): QuotaUsage {
    return new QuotaUsage(this.#summary);
  }
}

const total = ({ live, inSnapshots }: Summary, measure: keyof Usage): bigint =>
  BigInt(live[measure] + inSnapshots[measure]);
