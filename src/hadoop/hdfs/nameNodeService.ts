import type { NameNodeService } from '../../hdfs/protocol.ts';
import { remote } from '../../platform/remote.ts';

export const nameNodeService = remote<NameNodeService>('namenode');
