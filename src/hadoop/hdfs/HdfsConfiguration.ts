import { defineClass } from '../../java/runtime/classes.ts';
import { Configuration } from '../conf/Configuration.ts';
import { loadSubsystem } from '../conf/registry.ts';

export class HdfsConfiguration extends Configuration {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.HdfsConfiguration');
  }

  constructor(...args: ConstructorParameters<typeof Configuration>) {
    loadSubsystem('hdfs');
    super(...args);
  }
}
