import { BookOpenText, Power } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClusterPicture } from '../../../engine/workbench/pictures/clusterPicture.ts';
import type { ClusterStatus } from '../../../hdfs/operations/cluster.ts';
import { CommandButton } from '../CommandButton.tsx';
import { counted, formatCount } from '../words.ts';

export function NameNodeCard({ picture }: { readonly picture: ClusterPicture }): ReactNode {
  const { address, status, isInSafeMode, blockCount } = picture;
  return (
    <section className="machine name-node" aria-label="NameNode" data-state={status ? 'running' : 'dead'}>
      <BookOpenText className="accent" />
      <div>
        <h3>
          NameNode <small>{address}</small> {isInSafeMode && <span className="gold">in safe mode</span>}
        </h3>
        <p aria-live="polite">
          {status ? (
            <>
              {counted(blockCount, 'block')}: <Health status={status} />
            </>
          ) : (
            <span className="bad">Stopped: the blocks are there, but nobody can find them</span>
          )}
        </p>
      </div>
      {!status && (
        <CommandButton icon={Power} words={['lab', 'revive', 'namenode']} label="Revive namenode">
          Revive
        </CommandButton>
      )}
    </section>
  );
}

function Health({ status }: { readonly status: ClusterStatus }): ReactNode {
  const troubles = Object.entries({
    missing: status.missing,
    'under-replicated': status.underReplicated,
    'with a corrupt replica': status.withCorruptReplicas,
    'in one rack only': status.misplaced,
  }).filter(([, count]) => count > 0);
  if (troubles.length === 0) return <strong className="good">healthy</strong>;
  return (
    <strong className={status.missing > 0 ? 'bad' : 'gold'}>
      {troubles.map(([trouble, count]) => `${formatCount(count)} ${trouble}`).join(', ')}
    </strong>
  );
}
