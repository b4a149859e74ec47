// Any file, a page at a time. `hadoop fs -text` unpacks gzip and reads SequenceFiles.
import { type ReactNode, useEffect, useState } from 'react';
import { nameOf } from '../../disk/paths.ts';
import { hadoopArgument } from '../actions/fileCommands.ts';
import type { LabFile } from '../editor/tabs.ts';
import { engine } from '../engine/engine.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog, showDialog } from '../kit/dialogs.tsx';
import { SelectField } from '../kit/fields.tsx';

const PAGE_LINES = 200;
const WIDEST_LINE = 1000;
const HEX_BYTES_A_LINE = 16;
const FORMATS = ['Text', 'Hex'];

export const preview = (file: LabFile): Promise<void> =>
  showDialog<void>((close) => <Preview file={file} close={close} />);

/** It prints one line more than a page, if there is one. */
function commandFor({ place, path }: LabFile, format: string, page: number): string {
  const file = hadoopArgument(place === 'disk' ? `file://${path}` : path);
  const [skipped, end] = [page * PAGE_LINES, (page + 1) * PAGE_LINES + 1];
  if (format === 'Text')
    return `hadoop fs -text ${file} | head -n ${end} | tail -n +${skipped + 1} | cut -c -${WIDEST_LINE}`;
  return `hadoop fs -cat ${file} | head -c ${end * HEX_BYTES_A_LINE} | xxd -s ${skipped * HEX_BYTES_A_LINE}`;
}

function Preview({ file, close }: { readonly file: LabFile; close(this: void): void }): ReactNode {
  const [{ format, page }, setView] = useState({ format: 'Text', page: 0 });
  const command = commandFor(file, format, page);
  const { stdout = '', stderr = '', isLoading } = useOutput(command);
  const lines = stdout.split(/(?<=\n)/);
  return (
    <Dialog
      isWide
      title={`Preview of ${nameOf(file.path)}`}
      description={file.path}
      // Hadoop also complains when `head` has read enough.
      problem={stdout === '' ? stderr.split('\n')[0] : undefined}
      commands={[command]}
      onCancel={close}
      buttons={
        <>
          <Button disabled={page === 0} onClick={() => setView({ format, page: page - 1 })}>
            Previous Page
          </Button>
          <Button disabled={lines.length <= PAGE_LINES} onClick={() => setView({ format, page: page + 1 })}>
            Next Page
          </Button>
        </>
      }
    >
      <SelectField
        label="Show as"
        options={FORMATS}
        value={format}
        onChange={(chosen) => setView({ format: chosen, page: 0 })}
      />
      <pre
        key={command}
        className="list tall preview"
        role="group"
        aria-label={`Page ${page + 1}`}
        aria-busy={isLoading}
        tabIndex={0}
      >
        {isLoading ? 'Reading…' : lines.slice(0, PAGE_LINES).join('')}
      </pre>
    </Dialog>
  );
}

function useOutput(command: string): { stdout?: string; stderr?: string; isLoading: boolean } {
  const [last, setLast] = useState<{ command: string; stdout: string; stderr: string }>();
  useEffect(() => {
    let wanted = true;
    void engine.scripts.quietly(command).then((output) => wanted && setLast({ command, ...output }));
    return () => void (wanted = false);
  }, [command]);
  return last?.command === command ? { ...last, isLoading: false } : { isLoading: true };
}
