import { Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BlockPicture } from '../../../engine/workbench/pictures/clusterPicture.ts';
import { formatSize } from '../../kit/formatSize.ts';
import { CommandButton } from '../CommandButton.tsx';
import { Table } from '../Table.tsx';
import { counted } from '../words.ts';

const ROWS_AT_A_TIME = 50;
const DAMAGE = { hidden: 'damaged, unnoticed', reported: 'corrupt' };

interface Props {
  readonly path: string;
  readonly blocks: readonly BlockPicture[];
}

/** Where one file's blocks are, in words. */
export function BlockTable({ path, blocks }: Props): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  return (
    <>
      <Table label={`Blocks of ${path}`} columns={['Block', 'Size', 'Live', 'Replicas', 'Try']}>
        {blocks.slice(0, shown).map(({ name, length, live, wanted, replicas }, index) => (
          <tr key={name}>
            <th scope="row">
              {index} <small>{name}</small>
            </th>
            <td>{formatSize(length)}</td>
            <td className={live === 0 ? 'bad' : live < wanted ? 'gold' : undefined}>
              {live} of {wanted}
            </td>
            <td>{replicas.map(describeReplica).join(', ')}</td>
            <td>
              <CommandButton
                icon={Zap}
                words={['lab', 'corrupt', path, String(index)]}
                label={`Corrupt block ${index}`}
              >
                Corrupt
              </CommandButton>
            </td>
          </tr>
        ))}
      </Table>
      {blocks.length > shown && (
        <button type="button" className="link" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          Show more of the {counted(blocks.length, 'block')}
        </button>
      )}
    </>
  );
}

function describeReplica({ node, state, damage }: BlockPicture['replicas'][number]): string {
  if (state !== 'running') return `${node} (${state === 'absent' ? 'stopped' : state})`;
  return damage ? `${node} (${DAMAGE[damage]})` : node;
}
