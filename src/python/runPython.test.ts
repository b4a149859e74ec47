import { expect, test } from 'vitest';
import { testLab } from '../engine/testing.ts';

const python = (source) => `python3 - <<'END'\n${source}\nEND`;

test('a run inherits nothing from the one before, however that ended', async () => {
  const lab = await testLab();
  const spoil =
    'import builtins, os\nbuiltins.left = 1\nos.environ["LEFT"] = "1"\nos.chdir("/tmp")\nos.close(1)\nos._exit(7)';
  expect((await lab.run(python(spoil))).status).toBe(7);
  const look = 'import builtins, os\nprint(hasattr(builtins, "left"), "LEFT" in os.environ, os.getcwd())';
  expect(await lab.run(python(look))).toEqual({ stdout: 'False False /home/hadoop\n', stderr: '', status: 0 });
});

test("Python works on the lab's disk with its user's rights, and has no way to JavaScript", async () => {
  const lab = await testLab();
  const { stdout, stderr } = await lab.run(`${python(`
import os, time
os.makedirs("a/b")
with open("a/draft", "w") as file: file.write("héllo world")
with open("a/draft", "r+b") as file: file.seek(7); file.write(b"W")
with open("a/draft", "a") as file: file.write("!\\n")
os.replace("a/draft", "a/b/final")
print(os.listdir("a"), os.path.getsize("a/b/final"), time.strftime("%H %Z", time.localtime(0)))
for attempt in (lambda: open("/etc/hosts", "w"), lambda: open(os.__file__, "w"), lambda: open("absent"),
                lambda: __import__("js"), lambda: __import__("_pyodide_core")):
    try: attempt()
    except Exception as error: print(type(error).__name__)`)}
    cat a/b/final; stat -c %a a/b/final`);
  expect(stderr).toBe('');
  expect(stdout.split('\n')).toEqual([
    "['b'] 14 00 UTC",
    'PermissionError',
    'PermissionError',
    'FileNotFoundError',
    'ModuleNotFoundError',
    'ModuleNotFoundError',
    'héllo World!',
    '644',
    '',
  ]);
});

test('a script runs by its name, also as Notepad saves it, and each mistake on the way is explained', async () => {
  const lab = await testLab();
  await lab.write('bare.py', 'print(1)\n');
  await lab.write('old.py', 'print "one"\n');
  await lab.write('notepad.py', '\ufeff#!/usr/bin/env python\r\nprint(input().upper())\r\n');
  const { stdout } = await lab.run('./bare.py; chmod +x *.py; ./bare.py; python old.py; echo é | ./notepad.py');
  expect(stdout).toBe('É\n');
  expect(lab.notes.map(({ id }) => id)).toEqual([
    'not-executable',
    'script-without-interpreter',
    'python-2',
    'crlf-script',
  ]);
});

test('an endless loop can be stopped', async () => {
  const lab = await testLab();
  const stop = new AbortController();
  const running = lab.run(python('open("begun", "w")\nwhile True: pass'), stop.signal);
  await expect.poll(() => lab.lab.disk.as('hadoop').status('/home/hadoop/begun'), { timeout: 20_000 }).not.toBeNull();
  stop.abort();
  expect((await running).status).toBe(130);
});
