import { applyMode } from '../../../disk/modes.ts';
import { curly, Failure, quoted } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';

export const mkdir = tool({
  name: 'mkdir',
  usage: '[OPTION]... FOLDER...',
  summary: 'Make folders on the local disk.',
  options: {
    '-p, --parents': 'make missing parents too, and accept a folder that exists',
    '-m, --mode=MODE': 'give the folder this mode, written as for chmod',
    '-v, --verbose': 'name each folder that is made',
  },
  async run(call) {
    const { options, files } = call;
    const written = options.value('-m');
    const mode = written === undefined ? undefined : applyMode(written, 0o777, { isDirectory: true });
    if (written !== undefined && mode === undefined) throw new Failure(`invalid mode ${curly(written)}`);
    for (const name of call.expectOperands(1)) {
      const steps = options.has('-p') ? [...parentsOf(name), name].filter((step) => !files.isDirectory(step)) : [name];
      for (const step of steps) {
        const made = await call.attempt(`cannot create directory ${curly(step)}`, () => {
          files.disk.makeDirectory(files.resolve(step === name ? step : `${step}/`), { parents: options.has('-p') });
          if (mode !== undefined && step === name) files.disk.change(files.resolve(step), { mode });
        });
        if (!made) break;
        if (options.has('-v')) call.say(`mkdir: created directory ${quoted(step)}`);
      }
    }
  },
});

/** `a` and `a/b` for `a/b/c`. */
export const parentsOf = (path: string): string[] =>
  Array.from(path.matchAll(/(?<=[^/])\/+(?=[^/])/g), ({ index }) => path.slice(0, index));
