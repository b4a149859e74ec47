import type { DiskStatus } from '../../../disk/DiskService.ts';
import type { Call } from '../toolkit/Call.ts';
import { curly, Failure, quoted } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';
import { walk } from '../toolkit/walk.ts';

const OPTIONS = { '-R, --recursive': 'change all that is in a folder too' };

export const chown = tool({
  name: 'chown',
  usage: '[OPTION]... [OWNER][:GROUP] FILE...',
  summary: 'Give local files to another user. Only root may, so put sudo before it.',
  options: OPTIONS,
  run(call) {
    const { accounts } = call.lab;
    const [written] = call.expectOperands(2);
    const [owner, named] = written.split(':');
    const group = named === '' ? accounts.groupsOf(owner).at(0) : named;
    if (owner && !accounts.user(owner)) throw new Failure(`invalid user: ${curly(written)}`);
    if (group && !accounts.group(group)) throw new Failure(`invalid group: ${curly(written)}`);
    return changeAll(call, owner ? 'ownership' : 'group', { owner: owner || undefined, group });
  },
});

export const chgrp = tool({
  name: 'chgrp',
  usage: '[OPTION]... GROUP FILE...',
  summary: 'Give local files to another group.',
  options: OPTIONS,
  run(call) {
    const [group] = call.expectOperands(2);
    if (!call.lab.accounts.group(group)) throw new Failure(`invalid group: ${curly(group)}`);
    return changeAll(call, 'group', { group });
  },
});

async function changeAll(
  call: Call,
  what: string,
  changes: Partial<Pick<DiskStatus, 'owner' | 'group'>>,
): Promise<void> {
  const { files } = call;
  for (const name of call.operands.slice(1)) {
    await walk(call, name, {
      enter: () => call.options.has('-R'),
      async leave({ path }) {
        await call.attempt(`changing ${what} of ${quoted(path)}`, () =>
          files.disk.change(files.resolve(path), changes),
        );
      },
    });
  }
}
