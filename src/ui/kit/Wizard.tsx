import { type ReactNode, useState } from 'react';
import { Button } from './Button.tsx';
import { Dialog, type DialogProps } from './dialogs.tsx';

export interface WizardPage {
  readonly description: string;
  readonly content: ReactNode;
}

interface Props extends Omit<DialogProps, 'description' | 'confirm' | 'buttons' | 'children'> {
  readonly pages: readonly WizardPage[];
}

/** As in Eclipse, Finish works from any page. */
export function Wizard({ pages, ...rest }: Props): ReactNode {
  const [index, setIndex] = useState(0);
  const { description, content } = pages[index];
  const buttons = pages.length > 1 && (
    <>
      <Button disabled={index === 0} onClick={() => setIndex(index - 1)}>
        Back
      </Button>
      <Button disabled={index === pages.length - 1 || rest.canConfirm === false} onClick={() => setIndex(index + 1)}>
        Next
      </Button>
    </>
  );
  return (
    <Dialog {...rest} description={description} confirm="Finish" buttons={buttons}>
      <div key={index} className="fields">
        {content}
      </div>
    </Dialog>
  );
}
