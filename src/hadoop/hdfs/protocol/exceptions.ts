import { IOException } from '../../../java/library/io/exceptions.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { ClusterStorageCapacityExceededException } from '../../fs/exceptions.ts';
import { AccessControlException } from '../../security/AccessControlException.ts';

export class AclException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.protocol.AclException');
  }
}

export class SnapshotException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.protocol.SnapshotException');
  }
}

export class SnapshotAccessControlException extends AccessControlException {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.protocol.SnapshotAccessControlException');
  }
}

export class QuotaExceededException extends ClusterStorageCapacityExceededException {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.protocol.QuotaExceededException');
  }
}

export class NSQuotaExceededException extends QuotaExceededException {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.protocol.NSQuotaExceededException');
  }
}

export class DSQuotaExceededException extends QuotaExceededException {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.protocol.DSQuotaExceededException');
  }
}
