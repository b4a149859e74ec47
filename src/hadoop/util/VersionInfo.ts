import { defineClass } from '../../java/runtime/classes.ts';

export const HADOOP_VERSION = '3.5.0';

export class VersionInfo {
  static {
    defineClass(this, 'org.apache.hadoop.util.VersionInfo');
  }

  static getVersion(): string {
    return HADOOP_VERSION;
  }

  static getBuildVersion(): string {
    return `${HADOOP_VERSION} as simulated by Howdah`;
  }
}
