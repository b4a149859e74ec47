import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode, Suspense } from 'react';
import type { ViewName } from '../editor/tabs.ts';
import { EmptyState } from '../kit/EmptyState.tsx';
import { VIEWS } from './showView.ts';

interface State {
  readonly failure?: Error;
}

/** Fetches a view and shows it. One that cannot be fetched must not take the whole workbench with it. */
export class LoadedView extends Component<{ readonly view: ViewName }, State> {
  override state: State = {};

  static getDerivedStateFromError(failure: Error): State {
    return { failure };
  }

  override render(): ReactNode {
    const { label, Content } = VIEWS[this.props.view];
    const { failure } = this.state;
    return failure ? (
      <EmptyState icon={TriangleAlert} title={`The ${label} view cannot be shown`}>
        Reload the page to try again. {failure.message}
      </EmptyState>
    ) : (
      <Suspense>
        <Content />
      </Suspense>
    );
  }
}
