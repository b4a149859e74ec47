import { applyMode, describeMode } from '../../../disk/modes.ts';
import { curly, Misuse, quoted } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';
import { type Entry, walk } from '../toolkit/walk.ts';

export const chmod = tool({
  name: 'chmod',
  usage: '[OPTION]... MODE FILE...',
  summary: 'Set who may read, write and run local files. A MODE looks like 755 or u+x,go-w.',
  options: {
    '-R, --recursive': 'change all that is in a folder too',
    '-v, --verbose': 'describe each file',
    '-c, --changes': 'describe each change',
  },
  rewrite(args) {
    const mode = args.findIndex((arg) => /^-[rwxXst]/.test(arg));
    return mode < 0 || args.includes('--') ? args : args.toSpliced(mode, 0, '--');
  },
  async run(call) {
    const { files, options, process } = call;
    const [change, ...names] = call.expectOperands(2);
    if (applyMode(change, 0) === undefined) throw new Misuse(`invalid mode: ${curly(change)}`);
    async function enter({ path, status }: Entry): Promise<boolean> {
      const mode = applyMode(change, status.mode, { isDirectory: status.kind === 'directory', umask: process.umask })!;
      await call.attempt(`changing permissions of ${quoted(path)}`, () => {
        files.disk.change(files.resolve(path), { mode });
        const outcome = mode === status.mode ? 'retained as' : `changed from ${spelled(status.mode)} to`;
        if (options.has('-v') || (options.has('-c') && mode !== status.mode))
          call.say(`mode of ${quoted(path)} ${outcome} ${spelled(mode)}`);
      });
      return options.has('-R');
    }
    for (const name of names) await walk(call, name, { enter });
  },
});

const spelled = (mode: number): string => `${mode.toString(8).padStart(4, '0')} (${describeMode(mode)})`;
