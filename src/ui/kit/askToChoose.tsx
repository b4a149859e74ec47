import { type ReactNode, useState } from 'react';
import { type Choice, ChoiceList } from './ChoiceList.tsx';
import { type Close, Dialog, showDialog } from './dialogs.tsx';

interface Question<Item> {
  readonly title: string;
  readonly description: string;
  readonly confirm: string;
  readonly choices: readonly Item[];
}

/** Resolves to undefined on Cancel. */
export const askToChoose = <Item extends Choice>(question: Question<Item>): Promise<Item | undefined> =>
  showDialog<Item>((close) => <ChoiceDialog {...question} close={close} />);

function ChoiceDialog<Item extends Choice>({
  choices,
  close,
  ...texts
}: Question<Item> & { close: Close<Item> }): ReactNode {
  const [chosen, setChosen] = useState(choices.at(0));
  return (
    <Dialog {...texts} canConfirm={chosen !== undefined} onConfirm={() => close(chosen)} onCancel={close}>
      <ChoiceList<Item> choices={choices} chosen={chosen} onChoose={setChosen} onActivate={close} />
    </Dialog>
  );
}
