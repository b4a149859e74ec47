import { DiskError } from '../../../disk/DiskService.ts';
import { quoted } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';
import { baseName } from '../toolkit/walk.ts';
import { parentsOf } from './mkdir.ts';

export const rmdir = tool({
  name: 'rmdir',
  usage: '[OPTION]... FOLDER...',
  summary: 'Remove empty folders.',
  options: { '-p, --parents': 'remove the parents that the path names too', '-v, --verbose': 'name each folder' },
  async run(call) {
    const { files, options } = call;
    for (const name of call.expectOperands(1)) {
      for (const step of [name, ...(options.has('-p') ? parentsOf(name).reverse() : [])]) {
        if (options.has('-v')) call.say(`rmdir: removing directory, ${quoted(step)}`);
        const removed = await call.attempt(
          `failed to remove ${step === name ? '' : 'directory '}${quoted(step)}`,
          () => {
            if (files.inspect(step).kind !== 'directory') throw new DiskError('ENOTDIR');
            if (baseName(step) === '.') throw new DiskError('EINVAL');
            files.disk.remove(files.resolve(step));
          },
        );
        if (!removed) break;
      }
    }
  },
});
