import { READ } from '../../../disk/modes.ts';
import { countOf } from '../toolkit/numbers.ts';
import { tool } from '../toolkit/tool.ts';
import { joinPath } from '../toolkit/walk.ts';

export const tree = tool({
  name: 'tree',
  usage: '[OPTION]... [FOLDER]...',
  summary: 'Draw what is in a local folder.',
  options: { '-a': 'include names that start with a dot', '-d': 'show only folders', '-L COUNT': 'go only this deep' },
  async run(call) {
    const { files, options } = call;
    const deepest = options.has('-L') ? countOf(options.value('-L')!, 'level', 1) : Infinity;
    const counts = { directory: 0, file: 0 };
    async function draw(folder: string, indent: string, depth: number): Promise<void> {
      const all = files.list(folder);
      const shown = all.filter(
        ({ name, kind }) =>
          (options.has('-a') || !name.startsWith('.')) && (kind === 'directory' || !options.has('-d')),
      );
      await call.flush();
      for (const status of shown) {
        const [path, isLast] = [joinPath(folder, status.name), status === shown.at(-1)];
        counts[status.kind]++;
        call.say(`${indent}${isLast ? '└' : '├'}── ${status.name}`);
        if (status.kind === 'directory' && depth < deepest && files.permits(path, READ))
          await draw(path, indent + (isLast ? '    ' : '│   '), depth + 1);
      }
    }
    for (const root of call.operands.length > 0 ? call.operands : ['.']) {
      call.say(root);
      if (await call.attempt(root, () => draw(root, '', 1))) counts.directory++;
    }
    call.say(
      `\n${counts.directory} director${counts.directory === 1 ? 'y' : 'ies'}, ${counts.file} file${counts.file === 1 ? '' : 's'}`,
    );
  },
});
