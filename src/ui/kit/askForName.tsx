import { type ReactNode, useState } from 'react';
import { type Close, Dialog, showDialog } from './dialogs.tsx';
import { TextField } from './fields.tsx';

interface Question {
  readonly title: string;
  readonly description: string;
  readonly label?: string;
  readonly initial?: string;
  problemWith(this: void, name: string): string | undefined;
  commandsFor(this: void, name: string): readonly string[];
}

/** Resolves to undefined on Cancel. */
export const askForName = (question: Question): Promise<string | undefined> =>
  showDialog<string>((close) => <NameDialog {...question} close={close} />);

function NameDialog(props: Question & { readonly close: Close<string> }): ReactNode {
  const { title, description, label = 'Name', initial = '', problemWith, commandsFor, close } = props;
  const [typed, setTyped] = useState(initial);
  const name = typed.trim();
  const isNew = name !== '' && name !== initial;
  return (
    <Dialog
      title={title}
      description={description}
      confirm="Finish"
      canConfirm={isNew}
      problem={isNew ? problemWith(name) : undefined}
      commands={commandsFor(name)}
      onConfirm={() => close(name)}
      onCancel={close}
    >
      <TextField label={label} value={typed} onChange={setTyped} />
    </Dialog>
  );
}
