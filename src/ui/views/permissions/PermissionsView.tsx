import './permissions.css';
import { ArrowUp, SearchX } from 'lucide-react';
import { type ReactNode, useCallback, useId, useState } from 'react';
import { LOGIN_USER } from '../../../disk/Accounts.ts';
import { parentOf, resolvePath } from '../../../disk/paths.ts';
import type { Access } from '../../../engine/workbench/pictures/access.ts';
import { engine } from '../../engine/engine.ts';
import { useEngine } from '../../engine/useEngine.ts';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { IconButton } from '../../kit/IconButton.tsx';
import { showView, useSubjects } from '../showView.ts';
import { ViewFrame } from '../ViewFrame.tsx';
import { ModeEditor } from './ModeEditor.tsx';
import { PathWalk } from './PathWalk.tsx';
import { type Question, UserTable } from './UserTable.tsx';

const HDFS_HOME = `/user/${LOGIN_USER}`;

export default function PermissionsView(): ReactNode {
  const typed = useSubjects(({ permissions }) => permissions ?? HDFS_HOME);
  const path = resolvePath(HDFS_HOME, typed);
  const access = useEngine(useCallback(() => engine.cluster.access(path), [path]));
  return (
    <ViewFrame toolbar={<PathChooser typed={typed} path={path} names={access?.children ?? []} />}>
      {access && <Rights access={access} />}
      {access === null && (
        <EmptyState icon={SearchX} title="There is no such path in HDFS">
          {path}
        </EmptyState>
      )}
    </ViewFrame>
  );
}

interface ChooserProps {
  readonly typed: string;
  readonly path: string;
  /** What is in the directory. */
  readonly names: readonly string[];
}

function PathChooser({ typed, path, names }: ChooserProps): ReactNode {
  const id = useId();
  const go = (to: string): void => showView('permissions', to);
  return (
    <>
      <label htmlFor={id}>HDFS path</label>
      <input
        id={id}
        className="path"
        spellCheck={false}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => go(target.value)}
      />
      <IconButton icon={ArrowUp} label="Up one directory" disabled={path === '/'} onClick={() => go(parentOf(path))} />
      {names.length > 0 && (
        <select
          className="inside"
          aria-label="Go inside"
          value=""
          onChange={({ target }) => go(resolvePath(path, target.value))}
        >
          <option value="">Inside…</option>
          {names.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

function Rights({ access }: { readonly access: Access }): ReactNode {
  const { entry, users, checksPermissions } = access;
  const [asked, setAsked] = useState<Question>();
  const cases = users.flatMap((user) => user.verdicts.map((verdict) => ({ user, verdict })));
  // Until the student asks, a refusal of somebody who might be a classmate teaches most.
  const { user, verdict } =
    cases.find((each) => each.user.name === asked?.user && each.verdict.deed === asked.deed) ??
    cases.find((each) => !each.verdict.isAllowed && each.user.name !== 'root') ??
    cases[0];
  return (
    <div className="view-body">
      {!checksPermissions && (
        <p className="view-notice">
          <code>dfs.permissions.enabled</code> is false, so these bits stop nobody.
        </p>
      )}
      <div className="access">
        <ModeEditor key={entry.path} entry={entry} />
        <UserTable users={users} shown={{ user: user.name, deed: verdict.deed }} onAsk={setAsked} />
      </div>
      <PathWalk path={entry.path} user={user} verdict={verdict} />
    </div>
  );
}
