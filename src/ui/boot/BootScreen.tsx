import './boot.css';
import type { ReactNode } from 'react';
import type { Stage } from './labState.ts';

/** Fills the page while this tab has no lab to show. */
export function BootScreen({ stage }: { readonly stage: Stage }): ReactNode {
  return (
    <main className="boot">
      <img src="./logo.svg" alt="" width={56} height={56} />
      <Message stage={stage} />
    </main>
  );
}

function Message({ stage }: { readonly stage: Stage }): ReactNode {
  switch (stage.name) {
    case 'occupied':
    case 'handed over':
      return (
        <>
          <h1>Your lab is open in another tab</h1>
          <p>One tab at a time can use it, so that none overwrites the other's work.</p>
          <button className="button primary" onClick={'takeOver' in stage ? stage.takeOver : () => location.reload()}>
            {'takeOver' in stage ? 'Use it here' : 'Reload'}
          </button>
        </>
      );
    case 'failed':
      return (
        <>
          <h1>The lab could not start</h1>
          <p role="alert">{stage.reason}</p>
          <a className="button primary" href={location.href} target="_blank">
            Open in a new tab
          </a>
        </>
      );
    default:
      return <h1>Starting your cluster…</h1>;
  }
}
