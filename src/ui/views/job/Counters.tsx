import type { ReactNode } from 'react';
import type { CounterGroup } from '../../../engine/workbench/pictures/counterGroups.ts';
import { Table } from '../Table.tsx';
import { formatCount } from '../words.ts';

export function Counters({ groups }: { readonly groups: readonly CounterGroup[] }): ReactNode {
  return (
    <div className="counters">
      {groups.map((group) => (
        <Table key={group.label} label={group.label} columns={[group.label, 'Total']}>
          {group.counters.map(({ label, value }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{formatCount(value)}</td>
            </tr>
          ))}
        </Table>
      ))}
    </div>
  );
}
