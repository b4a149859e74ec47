import { parentOf } from '../../../disk/paths.ts';
import type { Command } from '../../Command.ts';
import { bare } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';
import { baseName } from '../toolkit/walk.ts';

export const basename = tool({
  name: 'basename',
  usage: 'PATH [SUFFIX]',
  summary: 'Print the last name of a path, without SUFFIX.',
  options: {
    '-a, --multiple': 'take every operand as a path',
    '-s, --suffix=SUFFIX': 'the same, and remove this suffix',
  },
  run(call) {
    const takesMany = call.options.has('-a', '-s');
    const operands = call.expectOperands(1, takesMany ? Infinity : 2);
    const suffix = takesMany ? call.options.value('-s') : operands.at(1);
    for (const name of (takesMany ? operands : operands.slice(0, 1)).map(baseName)) {
      call.say(suffix && name !== suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name);
    }
  },
});

export const dirname = tool({
  name: 'dirname',
  usage: 'PATH...',
  summary: 'Print a path without its last name.',
  run(call) {
    for (const path of call.expectOperands(1))
      call.say(path.replace(/\/*[^/]*\/*$/, '') || (path.startsWith('/') ? '/' : '.'));
  },
});

function resolver(name: string): Command {
  return tool({
    name,
    usage: '[OPTION]... PATH...',
    summary: 'Print the absolute form of a path.',
    options: {
      '-f, --canonicalize': 'all but the last name must exist',
      '-e, --canonicalize-existing': 'the whole path must exist',
      '-m, --canonicalize-missing': 'nothing need exist',
    },
    async run(call) {
      const { files, options, process } = call;
      // Plain readlink prints where a link leads, and the lab has no links.
      if (name === 'readlink' && !options.has('-f', '-e', '-m')) return 1;
      for (const written of call.expectOperands(1)) {
        await call.attempt(bare(written), () => {
          const path = files.resolve(written);
          if (!options.has('-m') && !process.locate(path)) files.inspect(options.has('-e') ? path : parentOf(path));
          call.say(path);
        });
      }
      return call.status;
    },
  });
}

export const realpath = resolver('realpath');
export const readlink = resolver('readlink');
