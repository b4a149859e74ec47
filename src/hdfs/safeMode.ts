import type { NameNode } from './NameNode.ts';

interface Progress {
  readonly reported: number;
  readonly needed: number;
  readonly total: number;
}

function progressOf({ blocks, settings }: NameNode): Progress {
  const all = blocks.all();
  const reported = all.filter((block) => block.usable().length > 0).length;
  return { reported, needed: Math.floor(all.length * settings.safeModeThreshold), total: all.length };
}

/** Start-up safe mode ends by itself, some time after the DataNodes have reported enough blocks. */
export function reviewStartupSafeMode(nameNode: NameNode, time: number): void {
  const { safeMode, thresholdReachedAt } = nameNode.row;
  if (safeMode !== 'startup') return;
  const { reported, needed } = progressOf(nameNode);
  const reachedAt = reported >= needed ? (thresholdReachedAt ?? time) : undefined;
  if (reachedAt !== undefined && (needed === 0 || time >= reachedAt + nameNode.settings.safeModeExtension)) {
    nameNode.update({ safeMode: 'off', thresholdReachedAt: undefined });
  } else if (reachedAt !== thresholdReachedAt) nameNode.update({ thresholdReachedAt: reachedAt });
}

/** Why the NameNode is in safe mode and how that ends, as its refusals say it. Null outside safe mode. */
export function safeModeReason(nameNode: NameNode): string | null {
  const { row, settings } = nameNode;
  if (row.safeMode === 'off') return null;
  if (row.safeMode === 'manual') {
    return 'It was turned on manually. Use "hdfs dfsadmin -safemode leave" to turn safe mode off.';
  }
  const { reported, needed, total } = progressOf(nameNode);
  const threshold = `the threshold ${settings.safeModeThreshold.toFixed(4)} of total blocks ${total}.`;
  const nodes = 'The minimum number of live datanodes is not required.';
  const ending = 'Safe mode will be turned off automatically';
  if (row.thresholdReachedAt === undefined) {
    const blocks = `The reported blocks ${reported} needs additional ${needed - reported} blocks to reach ${threshold}`;
    return `${blocks}\n${nodes} ${ending} once the thresholds have been reached.`;
  }
  const seconds = Math.floor((row.thresholdReachedAt + settings.safeModeExtension - nameNode.now()) / 1000);
  const blocks = `The reported blocks ${reported} has reached ${threshold}`;
  return `${blocks} ${nodes} In safe mode extension. ${ending} in ${seconds} seconds.`;
}
