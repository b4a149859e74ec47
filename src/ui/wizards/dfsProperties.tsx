import { type ReactNode, useState } from 'react';
import { EXECUTE, READ, WRITE } from '../../disk/modes.ts';
import type { BlockHealth } from '../../hdfs/operations/health.ts';
import type { EntryStatus } from '../../hdfs/operations/lookup.ts';
import { quotedIfNeeded as quote } from '../../shell/text/quoting.ts';
import { runCommand } from '../actions/commands.ts';
import { hadoopArgument } from '../actions/fileCommands.ts';
import { engine } from '../engine/engine.ts';
import { type Close, Dialog, inform, showDialog } from '../kit/dialogs.tsx';
import { CheckField, TextField } from '../kit/fields.tsx';
import { formatSize } from '../kit/formatSize.ts';

const SHIFTS = { Owner: 6, Group: 3, Others: 0 };
const RIGHTS = { Read: READ, Write: WRITE, Execute: EXECUTE };
const MOST_BLOCKS = 200;

async function statusOf(path: string): Promise<EntryStatus> {
  const status = await engine.hdfs.status(path);
  if (!status) throw new Error(`${path} is no longer in HDFS.`);
  return status;
}

export async function editPermissions(path: string): Promise<void> {
  const status = await statusOf(path);
  const commands = await showDialog<string[]>((close) => <PermissionsDialog {...{ path, status, close }} />);
  if (commands) await runCommand(commands.join(' && '));
}

function PermissionsDialog({
  path,
  status,
  close,
}: {
  path: string;
  status: EntryStatus;
  close: Close<string[]>;
}): ReactNode {
  const [mode, setMode] = useState(status.mode);
  const [owner, setOwner] = useState(status.owner);
  const [group, setGroup] = useState(status.group);
  const [isRecursive, setRecursive] = useState(false);
  const change = (tool: string, value: string): string =>
    `hadoop fs -${tool}${isRecursive ? ' -R' : ''} ${quote(value)} ${hadoopArgument(path)}`;
  const ownership = `${owner.trim()}:${group.trim()}`;
  const commands = [
    change('chmod', mode.toString(8).padStart(3, '0')),
    ...(ownership === `${status.owner}:${status.group}` ? [] : [change('chown', ownership)]),
  ];
  return (
    <Dialog
      title="Permissions"
      description={path}
      confirm="Apply"
      problem={/^\w[\w.@-]*:\w[\w.@-]*$/.test(ownership) ? undefined : 'An owner and a group are one word each.'}
      commands={commands}
      onConfirm={() => close(commands)}
      onCancel={close}
    >
      <div className="fields paired">
        <TextField label="Owner" value={owner} onChange={setOwner} />
        <TextField label="Group" value={group} onChange={setGroup} />
      </div>
      {Object.entries(SHIFTS).map(([who, shift]) => (
        <div key={who} className="rights" role="group" aria-label={`${who} may`}>
          <strong>{who} may</strong>
          {Object.entries(RIGHTS).map(([right, bit]) => (
            <CheckField
              key={right}
              label={right}
              value={(mode & (bit << shift)) !== 0}
              onChange={() => setMode(mode ^ (bit << shift))}
            />
          ))}
        </div>
      ))}
      {status.isDirectory && (
        <CheckField label="Also for everything in it" value={isRecursive} onChange={setRecursive} />
      )}
    </Dialog>
  );
}

export async function showBlocks(path: string): Promise<void> {
  const [{ length, blockSize, replication }, blocks] = await Promise.all([statusOf(path), engine.hdfs.blocks(path)]);
  const shown = blocks.length > MOST_BLOCKS ? ` The first ${MOST_BLOCKS} of ${blocks.length} blocks are shown.` : '';
  await inform({
    isWide: true,
    title: 'Block Details',
    description: `${path} holds ${formatSize(length)}, with a block size of ${formatSize(blockSize)} and replication ${replication}.${shown}`,
    commands: [`hdfs fsck ${quote(path)} -files -blocks -locations`],
    children:
      blocks.length > 0 ? <BlockTable blocks={blocks.slice(0, MOST_BLOCKS)} /> : <p>An empty file has no blocks.</p>,
  });
}

function BlockTable({ blocks }: { readonly blocks: readonly BlockHealth[] }): ReactNode {
  return (
    <div className="list" role="group" aria-label="Blocks" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Block</th>
            <th>Size</th>
            <th>Replicas</th>
          </tr>
        </thead>
        <tbody>
          {blocks.map(({ name, length, replicas }) => (
            <tr key={name}>
              <td>
                <code>{name}</code>
              </td>
              <td>{formatSize(length)}</td>
              <td>
                {replicas.length === 0 && <span className="bad">Missing</span>}
                {replicas.map(({ address, rack, state }) => (
                  <p key={address} className={state === 'corrupt' ? 'bad' : undefined}>
                    <code>{address}</code> on {rack}, {state}
                  </p>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
