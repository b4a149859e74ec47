import { RemoteError } from '../platform/remote.ts';

/** The Java exceptions that the NameNode answers with. */
export const EXCEPTIONS = {
  io: 'java.io.IOException',
  notFound: 'java.io.FileNotFoundException',
  unreachable: 'java.net.ConnectException',
  illegalArgument: 'org.apache.hadoop.HadoopIllegalArgumentException',
  exists: 'org.apache.hadoop.fs.FileAlreadyExistsException',
  invalidPath: 'org.apache.hadoop.fs.InvalidPathException',
  parentNotDirectory: 'org.apache.hadoop.fs.ParentNotDirectoryException',
  notDirectory: 'org.apache.hadoop.fs.PathIsNotDirectoryException',
  notEmpty: 'org.apache.hadoop.fs.PathIsNotEmptyDirectoryException',
  denied: 'org.apache.hadoop.security.AccessControlException',
  acl: 'org.apache.hadoop.hdfs.protocol.AclException',
  beingWritten: 'org.apache.hadoop.hdfs.protocol.AlreadyBeingCreatedException',
  nameTooLong: 'org.apache.hadoop.hdfs.protocol.FSLimitException$PathComponentTooLongException',
  nameQuota: 'org.apache.hadoop.hdfs.protocol.NSQuotaExceededException',
  spaceQuota: 'org.apache.hadoop.hdfs.protocol.DSQuotaExceededException',
  snapshot: 'org.apache.hadoop.hdfs.protocol.SnapshotException',
  readOnlySnapshot: 'org.apache.hadoop.hdfs.protocol.SnapshotAccessControlException',
  safeMode: 'org.apache.hadoop.hdfs.server.namenode.SafeModeException',
} as const;

export class Refusal extends RemoteError {
  constructor(reason: keyof typeof EXCEPTIONS, message: string) {
    super(EXCEPTIONS[reason], message);
  }
}
