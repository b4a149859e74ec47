import { type ReactNode, useState } from 'react';
import { Dialog, showDialog } from './dialogs.tsx';

interface Question {
  readonly title: string;
  readonly description: string;
  readonly initial?: string;
  /** The names that are in use. */
  readonly taken: readonly string[];
}

/** Asks for the name of a file or folder. Resolves to undefined on Cancel. */
export const askForName = (question: Question): Promise<string | undefined> =>
  showDialog<string>((close) => <NameDialog {...question} close={close} />);

function NameDialog({
  title,
  description,
  initial = '',
  taken,
  close,
}: Question & { close(this: void, name?: string): void }): ReactNode {
  const [typed, setTyped] = useState(initial);
  const name = typed.trim();
  const problem = name === initial ? undefined : problemWith(name, taken);
  return (
    <Dialog
      title={title}
      description={description}
      confirm="Finish"
      canConfirm={name !== '' && name !== initial && !problem}
      onConfirm={() => close(name)}
      onCancel={() => close()}
    >
      <label className="field">
        Name
        <input value={typed} spellCheck={false} onChange={(event) => setTyped(event.target.value)} />
      </label>
      <p className="field-problem" role="alert">
        {problem}
      </p>
    </Dialog>
  );
}

function problemWith(name: string, taken: readonly string[]): string | undefined {
  if (name.includes('/')) return 'A name cannot contain a slash.';
  if (name === '.' || name === '..') return `"${name}" cannot be a name.`;
  return taken.includes(name) ? `"${name}" exists already.` : undefined;
}
