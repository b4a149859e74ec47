import { asQuotaUsage, ContentSummary, inColumns, quotaCells, QuotaUsage, sizeText } from '../ContentSummary.ts';
import { StorageType } from '../StorageType.ts';
import type { Invocation } from './Invocation.ts';
import type { Item } from './Item.ts';

/** Some columns of the table. */
interface Section {
  readonly heading: string;
  cells(summary: ContentSummary, item: Item): string;
}

const TYPE_WIDTHS = [14, 18];
const POLICY_WIDTHS = [20];
const SNAPSHOT_WIDTHS = [18, 24, 24, 28];

export function count(shell: Invocation): void {
  const flags = shell.takeFlags({ flags: ['q', 'h', 'v', 'u', 'x', 'e', 's'], valued: ['t'] });
  const isShort = flags.has('h');
  const showsQuotas = flags.has('q') || flags.has('u');
  if (showsQuotas && flags.delete('x')) shell.out.println('q or u option is given, the -x option is ignored.');
  const sections = [showsQuotas && flags.has('t') ? byStorageType(flags.get('t')!, isShort) : totals(flags)];
  if (flags.has('e')) sections.push(POLICY);
  if (flags.has('s')) sections.push(snapshots(isShort));
  if (flags.has('v')) shell.out.println(`${sections.map(({ heading }) => heading).join('')}PATHNAME`);
  shell.eachExisting((item) => {
    const summary = item.fileSystem.getContentSummary(item.path);
    shell.out.println(sections.map((section) => section.cells(summary, item)).join('') + item.shown);
  });
}

function totals(flags: Map<string, string>): Section {
  if (flags.has('u')) {
    return { heading: QuotaUsage.getHeader(), cells: (summary) => summary[asQuotaUsage]().toString(flags.has('h')) };
  }
  return {
    heading: ContentSummary.getHeader(flags.has('q')),
    cells: (summary) => summary.toString(flags.has('q'), flags.has('h'), flags.has('x')),
  };
}

/** No directory here has a storage policy, and without one Hadoop charges nothing to these quotas. */
function byStorageType(names: string, isShort: boolean): Section {
  const types = /^(all)?$/i.test(names)
    ? [...StorageType.getTypesSupportingQuota()]
    : names.split(',').map((name) => StorageType.parseStorageType(name));
  return {
    heading: inColumns(
      TYPE_WIDTHS,
      types.flatMap((type) => [`${type.name()}_QUOTA`, `REM_${type.name()}_QUOTA`]),
    ),
    cells: (summary) =>
      inColumns(
        TYPE_WIDTHS,
        types.flatMap((type) => quotaCells(summary.getTypeQuota(type), 0n, isShort)),
      ),
  };
}

const POLICY: Section = {
  heading: inColumns(POLICY_WIDTHS, ['ERASURECODING_POLICY']),
  cells: (_, item) => inColumns(POLICY_WIDTHS, [item.isDirectory ? 'EC:' : 'Replicated']),
};

function snapshots(isShort: boolean): Section {
  return {
    heading: inColumns(SNAPSHOT_WIDTHS, [
      'SNAPSHOT_LENGTH',
      'SNAPSHOT_FILE_COUNT',
      'SNAPSHOT_DIR_COUNT',
      'SNAPSHOT_SPACE_CONSUMED',
    ]),
    cells(summary) {
      const sizes = [
        summary.getSnapshotLength(),
        summary.getSnapshotFileCount(),
        summary.getSnapshotDirectoryCount(),
        summary.getSnapshotSpaceConsumed(),
      ];
      return inColumns(
        SNAPSHOT_WIDTHS,
        sizes.map((size) => sizeText(size, isShort)),
      );
    },
  };
}
