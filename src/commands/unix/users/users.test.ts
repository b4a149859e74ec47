import { expect, test } from 'vitest';
import { testLab } from '../../../engine/testing.ts';

test("an install guide's user is made, used and left again", async () => {
  const lab = await testLab();
  const { stdout, stderr } = await lab.run(`
    sudo addgroup lab; sudo useradd -m -g lab hduser; sudo usermod -aG students,sudo hduser
    su - hduser
    pwd; id; touch mine
    exit
    whoami; stat -c %U:%G ~hduser/mine; grep ^students /etc/group`);
  expect(stderr).toBe('');
  expect(stdout.split('\n')).toEqual([
    '/home/hduser',
    'uid=1004(hduser) gid=1005(lab) groups=1005(lab),1004(students),27(sudo)',
    'hadoop',
    'hduser:lab',
    'students:x:1004:alice,bob,hduser',
    '',
  ]);
});

test('only root changes accounts, and the note offers sudo', async () => {
  const lab = await testLab();
  expect(await lab.run('useradd dave')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Permission denied'),
  });
  expect(lab.notes.at(-1)?.fix?.command).toBe('sudo useradd dave');
  expect((await lab.run('sudo useradd alice')).stderr).toBe("useradd: user 'alice' already exists\n");
  expect((await lab.run('sudo userdel hadoop')).status).toBe(8);
});

test('sudo drops your variables unless asked, and the shell still opens the redirection', async () => {
  const lab = await testLab();
  const script =
    'export V=mine; sudo printenv V; sudo -E printenv V; sudo -u bob V=given printenv V USER; sudo echo > /etc/x';
  expect(await lab.run(script)).toMatchObject({
    stdout: 'mine\ngiven\nbob\n',
    stderr: 'bash: /etc/x: Permission denied\n',
  });
});
