import type { WorkerNode } from '../../cluster/yarn/nodes.ts';
import { row } from '../../hadoop/execution/table.ts';
import type { Lab } from '../Lab.ts';
import { answer, client } from './client.ts';

const WIDTHS = [16, 15, 17, 28];
const HEADINGS = ['Node-Id', 'Node-State', 'Node-Http-Address', 'Number-of-Running-Containers'];

export const nodeIdOf = (name: string): string => `${name}:8041`;

function containersOn({ name }: WorkerNode, { yarn }: Lab): number {
  const attempts = yarn.jobs().flatMap(({ id, state }) => (state === 'RUNNING' ? yarn.record(id)!.attempts : []));
  return attempts.filter(({ node, state }) => node === name && state === 'RUNNING').length;
}

const factsOf = (node: WorkerNode, lab: Lab): (string | number)[] => [
  nodeIdOf(node.name),
  node.isUp ? 'RUNNING' : 'LOST',
  `${node.name}:8042`,
  containersOn(node, lab),
];

export const node = client({
  summary: 'show the nodes that run tasks',
  options: ['all', 'list', 'status'],
  usage: `usage: node
 -list [-all]      show the nodes that are running; -all includes lost ones
 -status NODE_ID   show one node`,
  run(options, process, lab) {
    const nodes = lab.yarn.nodes();
    if (options.has('list')) {
      const shown = nodes.filter(({ isUp }) => isUp || options.has('all'));
      const rows = [HEADINGS, ...shown.map((each) => factsOf(each, lab))].map((cells) => row(WIDTHS, cells));
      return answer(process, [`Total Nodes:${shown.length}`, ...rows]);
    }
    const [wanted] = options.get('status') ?? [];
    if (wanted === undefined) return undefined;
    const found = nodes.find(({ name }) => nodeIdOf(name) === wanted);
    if (!found) return answer(process, [`Could not find the node report for node id : ${wanted}`]);
    const [id, state, address, containers] = factsOf(found, lab);
    const facts = {
      'Node-Id': id,
      Rack: found.rack,
      'Node-State': state,
      'Node-Http-Address': address,
      Containers: containers,
    };
    return answer(process, [
      'Node Report : ',
      ...Object.entries(facts).map(([name, fact]) => `\t${name} : ${fact}`),
      '',
    ]);
  },
});
