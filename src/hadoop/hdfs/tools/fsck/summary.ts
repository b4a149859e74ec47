import type { BlockHealth, FileHealth, Inspection } from '../../../../hdfs/operations/health.ts';
import { floatToString } from '../../../../java/library/lang/floatingText.ts';
import { countOf, isCorrupt, isLost, isMissing, soundCountOf, totalLength } from './blocks.ts';
import { type FileChecker, type FsckFlag, isUnderReplicated } from './FileChecker.ts';

const STARS = `  ${'*'.repeat(32)}`;

const NO_ERASURE_CODING = `Erasure Coded Block Groups:
 Total size:\t0 B
 Total files:\t0
 Total block groups (validated):\t0
 Minimally erasure-coded block groups:\t0
 Over-erasure-coded block groups:\t0
 Under-erasure-coded block groups:\t0
 Unsatisfactory placement block groups:\t0
 Average block group size:\t0.0
 Missing block groups:\t\t0
 Corrupt block groups:\t\t0
 Missing internal blocks:\t0
 Blocks queued for replication:\t0`;

const ratio = (part: number, whole: number): string => floatToString(Math.fround(whole === 0 ? 0 : part / whole));

const withShare = (part: number, whole: number): string =>
  whole === 0 ? String(part) : `${part} (${ratio(part * 100, whole)} %)`;

const unlessZero = (count: number, text: string): string => (count === 0 ? '' : text);

/** All that follows the line with the status. */
export function summaryOf(inspection: Inspection, checker: FileChecker, flags: ReadonlySet<FsckFlag>): string {
  const { checkedFiles, openFiles } = checker;
  const blocks = checkedFiles.flatMap((file) => file.blocks);
  const sum = (measure: (block: BlockHealth, file: FileHealth) => number | boolean): number =>
    checkedFiles.reduce(
      (total, file) => file.blocks.reduce((part, block) => part + Number(measure(block, file)), total),
      0,
    );
  const share = (test: (block: BlockHealth, file: FileHealth) => boolean): string =>
    withShare(sum(test), blocks.length);
  const size = totalLength(checkedFiles);
  const openSize = totalLength(openFiles);
  const openBlocks = openFiles.flatMap((file) => file.blocks).length;
  const lacking = sum((block, file) => (isUnderReplicated(block, file) ? file.replication - soundCountOf(block) : 0));
  const leaving = Object.entries({ Decommissioned: 'decommissioned', Decommissioning: 'decommissioning' } as const);
  return [
    ` Number of data-nodes:\t${inspection.dataNodes}`,
    ` Number of racks:\t\t${inspection.racks}`,
    ` Total dirs:\t\t\t${checker.directories}`,
    ' Total symlinks:\t\t0',
    '',
    'Replicated Blocks:',
    ` Total size:\t${size} B${unlessZero(openSize, ` (Total open files size: ${openSize} B)`)}`,
    ` Total files:\t${checkedFiles.length}${unlessZero(openFiles.length, ` (Files currently being written: ${openFiles.length})`)}`,
    ` Total blocks (validated):\t${blocks.length}` +
      unlessZero(blocks.length, ` (avg. block size ${Math.floor(size / blocks.length)} B)`) +
      unlessZero(openBlocks, ` (Total open file blocks (not validated): ${openBlocks})`),
    ...losses(blocks, checker.brokenFiles.length),
    ` Minimally replicated blocks:\t${share((block) => !isLost(block))}`,
    ` Over-replicated blocks:\t${share((block, file) => countOf(block, 'live') > file.replication)}`,
    ` Under-replicated blocks:\t${share(isUnderReplicated)}`,
    ` Mis-replicated blocks:\t\t${share((block) => block.isMisplaced)}`,
    ` Default replication factor:\t${inspection.defaultReplication}`,
    ` Average block replication:\t${ratio(sum(soundCountOf), blocks.length)}`,
    ` Missing blocks:\t\t${sum(isMissing)}`,
    ` Corrupt blocks:\t\t${sum(isCorrupt)}`,
    ` Missing replicas:\t\t${withShare(
      lacking,
      sum((_, file) => file.replication),
    )}`,
    ...leaving
      .map(([label, state]) => [label, sum((block) => countOf(block, state))] as const)
      .flatMap(([label, count]) => (count === 0 ? [] : [` ${label}Replicas:\t${count}`])),
    ` Blocks queued for replication:\t${flags.has('-replicate') ? sum((block) => block.isMisplaced) : 0}`,
    '',
    NO_ERASURE_CODING,
    ...(flags.has('-storagepolicies') ? storagePolicies(blocks) : []),
  ].join('\n');
}

function losses(blocks: readonly BlockHealth[], brokenFiles: number): string[] {
  if (brokenFiles === 0) return [];
  const [missing, corrupt] = [blocks.filter(isMissing), blocks.filter(isCorrupt)];
  return [
    STARS,
    `  UNDER MIN REPL'D BLOCKS:\t${withShare(missing.length + corrupt.length, blocks.length)}`,
    '  MINIMAL BLOCK REPLICATION:\t1',
    `  CORRUPT FILES:\t${brokenFiles}`,
    ...(missing.length > 0
      ? [`  MISSING BLOCKS:\t${missing.length}`, `  MISSING SIZE:\t\t${totalLength(missing)} B`]
      : []),
    ...(corrupt.length > 0
      ? [`  CORRUPT BLOCKS: \t${corrupt.length}`, `  CORRUPT SIZE:\t\t${totalLength(corrupt)} B`]
      : []),
    STARS,
  ];
}

/** Every replica here is on a plain disk, as the default policy wants. */
function storagePolicies(blocks: readonly BlockHealth[]): string[] {
  const counts = blocks.map(({ replicas }) => replicas.length);
  const rows = [...new Set(counts)].map((replicas) => {
    const { length } = counts.filter((count) => count === replicas);
    const share = `${((100 * length) / blocks.length).toFixed(4)}%`;
    return `${`DISK:${replicas}(HOT)`.padEnd(25)} ${String(length).padStart(10)}  ${share.padStart(20)}`;
  });
  const heading = 'Storage Policy                  # of blocks       % of blocks';
  return [
    '',
    'Blocks satisfying the specified storage policy:',
    heading,
    ...rows,
    '',
    'All blocks satisfy specified storage policy.',
  ];
}
