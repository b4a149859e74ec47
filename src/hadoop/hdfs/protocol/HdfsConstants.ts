import { Enum } from '../../../java/library/lang/Enum.ts';
import { defineClass } from '../../../java/runtime/classes.ts';

export class SafeModeAction extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.protocol.HdfsConstants$SafeModeAction');
  }

  static readonly SAFEMODE_LEAVE = new SafeModeAction('SAFEMODE_LEAVE');
  static readonly SAFEMODE_ENTER = new SafeModeAction('SAFEMODE_ENTER');
  static readonly SAFEMODE_GET = new SafeModeAction('SAFEMODE_GET');
  static readonly SAFEMODE_FORCE_EXIT = new SafeModeAction('SAFEMODE_FORCE_EXIT');
}

export class DatanodeReportType extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.protocol.HdfsConstants$DatanodeReportType');
  }

  static readonly ALL = new DatanodeReportType('ALL');
  static readonly LIVE = new DatanodeReportType('LIVE');
  static readonly DEAD = new DatanodeReportType('DEAD');
  static readonly DECOMMISSIONING = new DatanodeReportType('DECOMMISSIONING');
  static readonly ENTERING_MAINTENANCE = new DatanodeReportType('ENTERING_MAINTENANCE');
  static readonly IN_MAINTENANCE = new DatanodeReportType('IN_MAINTENANCE');
}

export class HdfsConstants {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.protocol.HdfsConstants');
  }

  static readonly SafeModeAction = SafeModeAction;
  static readonly DatanodeReportType = DatanodeReportType;
  static readonly QUOTA_DONT_SET = 2n ** 63n - 1n;
  static readonly QUOTA_RESET = -1n;
}
