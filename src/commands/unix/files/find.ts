import { curly } from '../toolkit/failures.ts';
import { allOperands, tool } from '../toolkit/tool.ts';
import { walk } from '../toolkit/walk.ts';
import { execute, FindExpression, type Found } from './findExpression.ts';

export const find = tool({
  name: 'find',
  usage: '[PATH]... [EXPRESSION]',
  summary: [
    "Search folders on the local disk, as in: find . -name '*.java'",
    'Tests: -name -iname -path -regex -type -size -empty -mtime -mmin -newer -user -group -perm -executable',
    'Actions: -print -print0 -printf -delete -exec -prune',
    'Others: -maxdepth -mindepth -depth -not -o ( )',
  ].join('\n'),
  rewrite: allOperands,
  async run(call) {
    const words = [...call.operands];
    const firstTest = words.findIndex((word) => /^(?:-.|[!(]$)/.test(word));
    const roots = words.splice(0, firstTest < 0 ? words.length : firstTest);
    const expression = new FindExpression(call, words);
    const visit = async (found: Found): Promise<void> => {
      if (found.depth >= expression.minDepth) await expression.test(found);
    };
    for (const root of roots.length > 0 ? roots : ['.']) {
      await walk(call, root, {
        describe: curly,
        async enter(entry) {
          const found: Found = { ...entry, root };
          if (!expression.childrenFirst) await visit(found);
          return !found.pruned && found.depth < expression.maxDepth;
        },
        leave: (entry) => (expression.childrenFirst ? visit({ ...entry, root }) : undefined),
      });
    }
    for (const batch of expression.batches) {
      if (batch.paths.length > 0 && !(await execute(call, [...batch.words, ...batch.paths]))) call.status = 1;
    }
  },
});
