import type { Account } from '../../../disk/Accounts.ts';
import { ACCOUNT_FILES } from '../../../shell/systemFiles.ts';
import type { Call } from '../toolkit/Call.ts';
import { curly, Failure } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';

const NO_SUCH_KEY = 2;

function accountOf({ lab, process }: Call, name = process.user): Account {
  const account = lab.accounts.user(name);
  if (!account) throw new Failure(`${curly(name)}: no such user`);
  return account;
}

export const whoami = tool({
  name: 'whoami',
  usage: '',
  summary: 'Print your user name.',
  run: (call) => call.say(call.process.user),
});

export const id = tool({
  name: 'id',
  usage: '[OPTION]... [USER]',
  summary: "Print a user's number and groups.",
  options: {
    '-u, --user': 'only the user',
    '-g, --group': 'only the primary group',
    '-G, --groups': 'only the groups',
    '-n, --name': 'names instead of numbers',
  },
  run(call) {
    const { options, lab } = call;
    const account = accountOf(call, call.expectOperands(0, 1).at(0));
    const groups = account.groups.flatMap((name) => lab.accounts.group(name) ?? []);
    const chosen = { '-u': [account], '-g': [groups[0]], '-G': groups }[options.last('-u', '-g', '-G') ?? ''];
    const both = (owner: { id: number; name: string }): string => `${owner.id}(${owner.name})`;
    if (chosen) call.say(chosen.map((owner) => (options.has('-n') ? owner.name : owner.id)).join(' '));
    else call.say(`uid=${both(account)} gid=${both(groups[0])} groups=${groups.map(both).join(',')}`);
  },
});

export const groups = tool({
  name: 'groups',
  usage: '[USER]...',
  summary: 'Print the groups that a user is in.',
  run(call) {
    if (call.operands.length === 0) call.say(accountOf(call).groups.join(' '));
    for (const name of call.operands) call.say(`${name} : ${accountOf(call, name).groups.join(' ')}`);
  },
});

export const getent = tool({
  name: 'getent',
  usage: '{passwd|group} [NAME]...',
  summary: "Print the machine's users or groups.",
  run(call) {
    const [database, ...names] = call.expectOperands(1);
    const all = ACCOUNT_FILES.get(database)?.(call.lab.accounts);
    if (!all) throw new Failure(`Unknown database: ${database}`);
    const lines = names.length > 0 ? names.flatMap((name) => all.filter((line) => line.startsWith(`${name}:`))) : all;
    for (const line of lines) call.say(line);
    return lines.length < names.length ? NO_SUCH_KEY : 0;
  },
});
