import { type ReactNode, useState } from 'react';
import { nameOf, parentOf } from '../../../disk/paths.ts';
import type { FilePicture } from '../../../engine/workbench/pictures/clusterPicture.ts';
import { formatSize } from '../../kit/formatSize.ts';
import { hueOf } from '../hues.ts';
import { showView } from '../showView.ts';
import { counted } from '../words.ts';

const MOST_LISTED = 50;

interface Props {
  readonly files: readonly FilePicture[];
  readonly selected?: number;
}

export function FileList({ files, selected }: Props): ReactNode {
  const [filter, setFilter] = useState('');
  const matching = files.filter(({ path }) => path.includes(filter));
  return (
    <section className="cluster-files" aria-label="Files">
      {files.length === 0 ? (
        <p className="soft">
          HDFS holds no data yet. Copy a file in with <code>hadoop fs -put</code>, and its blocks appear here.
        </p>
      ) : (
        <input
          type="search"
          aria-label="Find a file"
          placeholder="Find a file"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <ul>
        {matching.slice(0, MOST_LISTED).map(({ id, path, length, blockCount }) => (
          <li key={id} style={hueOf(id)}>
            <button
              type="button"
              title={path}
              aria-pressed={id === selected}
              onClick={() => showView('cluster', id === selected ? undefined : path)}
            >
              <strong className="truncated">{nameOf(path)}</strong>
              <small className="truncated">{parentOf(path)}</small>
              <small>
                {formatSize(length)} in {counted(blockCount, 'block')}
              </small>
            </button>
          </li>
        ))}
      </ul>
      {matching.length > MOST_LISTED && <small>and {counted(matching.length - MOST_LISTED, 'other file')}</small>}
    </section>
  );
}
