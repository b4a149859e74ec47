import { defineClass } from '../../../java/runtime/classes.ts';
import { UserGroupInformation } from '../../security/UserGroupInformation.ts';
import { Tool } from '../../util/Tool.ts';
import { HdfsTool } from './HdfsTool.ts';

/** `hdfs groups`. */
export class GetGroups extends HdfsTool {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.tools.GetGroups', [Tool]);
  }

  run(names: string[]): number {
    const users = names.map((name) => UserGroupInformation.createRemoteUser(name));
    for (const user of users.length > 0 ? users : [UserGroupInformation.getCurrentUser()]) {
      this.out.println([user.getUserName(), ':', ...user.getGroupNames()].join(' '));
    }
    return 0;
  }
}
