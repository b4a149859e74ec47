export { DFSAdmin } from './DFSAdmin.ts';
export { DFSck } from './DFSck.ts';
export { GetConf } from './GetConf.ts';
export { GetGroups } from './GetGroups.ts';
