import { defineClass } from '../../java/runtime/classes.ts';
import { Configuration } from '../conf/Configuration.ts';

export class HdfsConfiguration extends Configuration {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.HdfsConfiguration');
  }
}
