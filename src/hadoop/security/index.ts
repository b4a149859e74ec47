export { AccessControlException } from './AccessControlException.ts';
export { UserGroupInformation } from './UserGroupInformation.ts';
