import { skipTime } from '../../cluster/skippedTime.ts';
import { describeDuration } from '../../platform/durations.ts';
import { millisecondsOf } from '../unix/system/sleep.ts';
import type { Control } from './Control.ts';

export const wait: Control = {
  name: 'wait',
  usage: 'DURATION',
  summary: "Move the lab's clock ahead at once, such as by 30s, 11m or 2h.",
  run(call) {
    const { daemons } = call.lab;
    const skipped = millisecondsOf(call.expectOperands(1, 1, 'duration')[0]);
    const wereLive = daemons.hdfs.nameNode.dataNodes.live();
    skipTime(call.lab, skipped);
    daemons.hdfs.nameNode.catchUp();
    call.say(`Skipped ${describeDuration(skipped)}.`);
    for (const { name, isLive } of wereLive) if (!isLive) call.say(`The NameNode now counts ${name} as dead.`);
  },
};
