import { Component, useEffect, type ReactElement, type ReactNode } from 'react';

/** Tells the page's author what is wrong, in the element's place and in the console. */
export function ErrorNote({ tag, error }: { tag: string; error: Error }): ReactElement {
  useEffect(() => console.error(error), [error]);
  return (
    <p className="peg-element-error" role="alert">
      {`<${tag}>: ${error.message}`}
    </p>
  );
}

interface Props {
  tag: string;
  children: ReactNode;
}

interface State {
  error?: Error;
  children?: ReactNode;
}

/** Shows what a component throws, until the element's attributes change. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  static getDerivedStateFromProps({ children }: Props, state: State): State {
    return children === state.children ? state : { children, error: undefined };
  }

  override render(): ReactNode {
    const { error, children } = this.state;
    return error ? <ErrorNote tag={this.props.tag} error={error} /> : children;
  }
}
