import { DiskError } from '../../../disk/DiskService.ts';
import { quoted } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';
import { eachTransfer, leadsIntoItself, mayReplace, TRANSFER_OPTIONS, TRANSFER_USAGE } from './transfers.ts';

export const mv = tool({
  name: 'mv',
  usage: TRANSFER_USAGE,
  summary: 'Rename files on the local disk, or move them into a folder.',
  options: TRANSFER_OPTIONS,
  run: (call) =>
    eachTransfer(call, async (transfer) => {
      const { files } = call;
      const { from, to, status } = transfer;
      if (!(await mayReplace(call, transfer))) return;
      if (leadsIntoItself(call, transfer)) {
        return call.fail(`cannot move ${quoted(from)} to a subdirectory of itself, ${quoted(to)}`);
      }
      await call.attempt(`cannot move ${quoted(from)} to ${quoted(to)}`, () => {
        if (to.endsWith('/') && status.kind === 'file') throw new DiskError('ENOTDIR');
        files.disk.rename(files.resolve(from), files.resolve(to));
        if (call.options.has('-v')) call.say(`renamed ${quoted(from)} -> ${quoted(to)}`);
      });
    }),
});
