import { completeAdmin, completeFsck, completeHdfsPath } from './completion.ts';
import { fs } from './hadoop.ts';
import { namenode } from './namenode.ts';
import { daemon, lacking, mainClass, script } from './script.ts';

const TOOLS = 'org.apache.hadoop.hdfs.tools';

export const hdfs = script('hdfs', {
  dfs: fs,
  dfsadmin: mainClass(`${TOOLS}.DFSAdmin`, 'safe mode, reports, quotas and snapshots', completeAdmin),
  fsck: mainClass(`${TOOLS}.DFSck`, 'check the health of files and their blocks', completeFsck),
  getconf: mainClass(`${TOOLS}.GetConf`, 'print a setting'),
  groups: mainClass(`${TOOLS}.GetGroups`, "print users' groups"),
  snapshotDiff: mainClass(`${TOOLS}.snapshot.SnapshotDiff`, 'compare two snapshots of a directory', completeHdfsPath),
  lsSnapshot: mainClass(`${TOOLS}.snapshot.LsSnapshot`, "list a directory's snapshots", completeHdfsPath),
  lsSnapshottableDir: mainClass(`${TOOLS}.snapshot.LsSnapshottableDir`, 'list the directories that allow snapshots'),
  balancer: mainClass('org.apache.hadoop.hdfs.server.balancer.Balancer', 'even out how full the DataNodes are'),
  namenode,
  datanode: daemon('datanode', 'start the DataNodes'),
  secondarynamenode: daemon('secondarynamenode', 'start the secondary NameNode'),
  ...lacking(
    'cacheadmin',
    'crypto',
    'diskbalancer',
    'ec',
    'envvars',
    'haadmin',
    'journalnode',
    'mover',
    'oev',
    'oiv',
    'storagepolicies',
    'zkfc',
  ),
});
