import { Dialog as Parts } from 'radix-ui';
import type { ReactNode } from 'react';
import { create } from 'zustand';

const useDialog = create<{ content?: ReactNode }>(() => ({}));

/** Shows a dialog until it calls `close`, and resolves to what it passed. */
export function showDialog<Result>(
  render: (close: (result?: Result) => void) => ReactNode,
): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const close = (result?: Result): void => {
      useDialog.setState({ content: undefined });
      resolve(result);
    };
    useDialog.setState({ content: render(close) });
  });
}

export const CurrentDialog = (): ReactNode => useDialog().content;

interface Props {
  readonly title: string;
  readonly description: string;
  /** The label of the button that goes ahead. */
  readonly confirm: string;
  readonly canConfirm?: boolean;
  onConfirm(this: void): void;
  onCancel(this: void): void;
  readonly children?: ReactNode;
}

export function Dialog({
  title,
  description,
  confirm,
  canConfirm = true,
  onConfirm,
  onCancel,
  children,
}: Props): ReactNode {
  return (
    <Parts.Root open onOpenChange={onCancel}>
      <Parts.Portal>
        <Parts.Overlay className="dialog-veil" />
        <Parts.Content className="dialog">
          <form
            onSubmit={(event) => {
              event.preventDefault();
              onConfirm();
            }}
          >
            <Parts.Title>{title}</Parts.Title>
            <Parts.Description className="dialog-description">{description}</Parts.Description>
            {children}
            <footer>
              <Parts.Close className="button">Cancel</Parts.Close>
              <button className="button primary" disabled={!canConfirm}>
                {confirm}
              </button>
            </footer>
          </form>
        </Parts.Content>
      </Parts.Portal>
    </Parts.Root>
  );
}

export async function askToConfirm(
  question: Pick<Props, 'title' | 'description' | 'confirm' | 'children'>,
): Promise<boolean> {
  const answer = await showDialog<true>((close) => (
    <Dialog {...question} onConfirm={() => close(true)} onCancel={() => close()} />
  ));
  return answer ?? false;
}
