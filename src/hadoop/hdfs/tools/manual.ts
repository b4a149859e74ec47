// What the administration tools say of themselves. The terminal completes flags from it too.

export const ADMIN_MANUAL = {
  report: {
    usage: '[-live] [-dead] [-decommissioning] [-enteringmaintenance] [-inmaintenance] [-slownodes]',
    help: 'Shows the capacity, the health of the blocks, and each DataNode. The flags choose which nodes.',
  },
  safemode: {
    usage: 'enter | leave | get | wait | forceExit',
    help: 'In safe mode files can be read but not changed, and no block is copied or deleted.',
  },
  saveNamespace: { usage: '[-beforeShutdown]', help: 'Saves the tree of files. It needs safe mode.' },
  refreshNodes: { usage: '', help: 'Decommissions the DataNodes that the file named by dfs.hosts.exclude lists.' },
  setQuota: {
    usage: '<quota> <dirname>...<dirname>',
    help: 'Limits the number of names in a directory, its own included.',
  },
  clrQuota: { usage: '<dirname>...<dirname>', help: 'Lifts the limit on names.' },
  setSpaceQuota: {
    usage: '<quota> [-storageType <storagetype>] <dirname>...<dirname>',
    help: 'Limits the bytes in a directory, such as 10m or 2g. Every replica counts, and a write needs room for a whole block.',
  },
  clrSpaceQuota: { usage: '[-storageType <storagetype>] <dirname>...<dirname>', help: 'Lifts the limit on bytes.' },
  finalizeUpgrade: { usage: '', help: 'Makes an upgrade final. This lab never has one under way.' },
  refreshUserToGroupsMappings: {
    usage: '',
    help: "Makes the NameNode forget users' groups. Ours looks them up each time.",
  },
  setBalancerBandwidth: {
    usage: '<bandwidth in bytes per second>',
    help: 'Limits the speed of the balancer. Ours needs no time.',
  },
  printTopology: { usage: '', help: 'Lists the racks and their DataNodes.' },
  allowSnapshot: { usage: '<snapshotDir>', help: "Lets a directory's owner take snapshots of it." },
  disallowSnapshot: { usage: '<snapshotDir>', help: 'Takes that back. The directory must have no snapshots.' },
  listOpenFiles: { usage: '[-path <path>]', help: 'Lists the files that are being written.' },
  help: { usage: '[cmd]', help: 'Explains one command, or all of them.' },
};

export type AdminCommandName = keyof typeof ADMIN_MANUAL;

export const FSCK_FLAGS = {
  '-files': 'list each file',
  '-blocks': 'with -files, list each block',
  '-locations': 'with -blocks, list the DataNodes of each block',
  '-racks': 'with -blocks, list the racks of those DataNodes',
  '-replicaDetails': 'with -blocks, show the state of each replica',
  '-upgradedomains': 'with -blocks, show the upgrade domain of each replica',
  '-list-corruptfileblocks': 'list only the blocks that cannot be read',
  '-move': 'copy what is left of broken files to /lost+found',
  '-delete': 'delete broken files',
  '-openforwrite': 'also check files that are being written',
  '-includeSnapshots': 'also check snapshots',
  '-storagepolicies': 'count the blocks by the kind of storage that they are on',
  '-blockId': 'describe the block whose id follows',
  '-replicate': 'queue blocks that sit on too few racks for copying',
  '-maintenance': 'accepted; no node is ever in maintenance',
  '-showprogress': 'accepted; it changes nothing',
};
