import { Library, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOf, parentOf } from '../../disk/paths.ts';
import { HADOOP_JARS_FOLDER } from '../../platform/places.ts';
import { engine } from '../engine/engine.ts';
import { FileIcon } from '../explorer/FileIcon.tsx';
import { Button } from '../kit/Button.tsx';
import { DialogTabs } from '../kit/DialogTabs.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { pickFiles } from './pickFiles.tsx';

export const pickJars = (): Promise<string[] | undefined> =>
  pickFiles({
    title: 'JAR Selection',
    description: `Hadoop's jars are in the folders under ${HADOOP_JARS_FOLDER}.`,
    start: HADOOP_JARS_FOLDER,
    suffix: '.jar',
  });

interface Props {
  readonly libraries: readonly string[];
  onChange(this: void, libraries: readonly string[]): void;
}

/** The Libraries tab of a Java build path. */
export function Libraries({ libraries, onChange }: Props): ReactNode {
  const add = (jars: readonly string[] = []): void => onChange([...new Set([...libraries, ...jars])]);
  const content = (
    <div className="beside-buttons">
      <div className="list tall" role="list" aria-label="Classpath" tabIndex={0}>
        <div className="list-row" role="listitem">
          <Library className="violet" /> JRE System Library [JavaSE-17]
        </div>
        {libraries.map((jar) => (
          <div key={jar} className="list-row" role="listitem">
            <FileIcon name={jar} />
            {nameOf(jar)}
            <small className="truncated">{parentOf(jar)}</small>
            <IconButton
              icon={X}
              label={`Remove ${nameOf(jar)}`}
              onClick={() => onChange(libraries.filter((other) => other !== jar))}
            />
          </div>
        ))}
      </div>
      <div className="fields">
        <Button onClick={() => void pickJars().then(add)}>Add External JARs…</Button>
        <Button onClick={() => void engine.projects.hadoopJars().then(add)}>Add Hadoop's JARs</Button>
      </div>
    </div>
  );
  return <DialogTabs first="Libraries" tabs={{ Libraries: content }} />;
}
