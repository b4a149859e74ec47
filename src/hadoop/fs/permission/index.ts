export { AclEntry, AclEntryScope, AclEntryType } from './AclEntry.ts';
export { AclStatus } from './AclStatus.ts';
export { FsAction } from './FsAction.ts';
export { FsPermission } from './FsPermission.ts';
