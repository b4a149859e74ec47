import { stepsOf } from '../conformance/runner/cases.ts';
import { expect, test } from './fixtures.ts';

const CASE = 'e2e/conformance/cases/streaming/python-word-count';

// Tall enough for the terminal to show a whole result.
test.use({ viewport: { width: 1366, height: 1400 } });

const printed = ({ result }) =>
  result
    .filter((line) => line.startsWith('| '))
    .map((line) => line.slice(2).replace(/\s+/g, ' '))
    .join('\n');

test('Python is fetched by the first command that needs it, and then counts words as on Hadoop', async ({
  lab,
  page,
}) => {
  const fetched = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  const pythonFiles = () => new Set(fetched.flatMap((url) => /\/(?:python\/.*|guest\/python\.js)$/.exec(url) ?? []));
  await page.reload();
  await lab.awaitPrompt();
  await lab.upload(['harbour.txt', 'mapper.py', 'reducer.py'].map((name) => `${CASE}/${name}`));
  const shellJob = 'mapred streaming -fs file:/// -jt local -input harbour.txt -output lines -mapper cat';
  expect(await lab.run(shellJob)).toContain('Output directory: lines');
  expect(fetched.join()).toContain('org.apache.hadoop.streaming');
  expect([...pythonFiles()]).toEqual([]);

  for (const step of stepsOf(CASE).filter(({ command }) => !command.includes(' -ls '))) {
    await lab.start(`${step.command.replaceAll('\\\n', '')} 2> /dev/null; echo "status $?"`);
    await expect(lab.terminal).toHaveText(/status \d/, { timeout: 60_000 });
    expect(await lab.rowsOf(lab.terminal)).toContain(`${printed(step)}\nstatus 0`);
  }
  expect([...pythonFiles()]).toContain('/python/interpreter.wasm');
});

test("Python's prompt answers in the terminal", async ({ lab, page }) => {
  await lab.start('python3');
  await expect(lab.terminal).toHaveText(/>>>\s*$/, { timeout: 60_000 });
  await page.keyboard.type('6 * 7\n');
  await expect.poll(() => lab.rowsOf(lab.terminal)).toContain('>>> 6 * 7\n42\n>>>');
  await page.keyboard.press('Control+D');
  await lab.awaitPrompt();
});

test('the editor marks a syntax error, until it is mended', async ({ lab, page }) => {
  await lab.run(`echo 'print "it’s old"' > old.py; gedit old.py`);
  await page.getByRole('tab', { name: /^Problems/ }).click();
  const problem = page.getByRole('tabpanel', { name: /^Problems/ }).getByText(/Missing parentheses in call to 'print'/);
  await expect(problem).toBeVisible({ timeout: 60_000 });
  await lab.replaceInEditor('"it’s old"', '(1)');
  await expect(problem).toBeHidden({ timeout: 30_000 });
});
