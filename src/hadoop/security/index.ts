export { AccessControlException } from './AccessControlException.ts';
export { Credentials } from './Credentials.ts';
export { UserGroupInformation } from './UserGroupInformation.ts';
