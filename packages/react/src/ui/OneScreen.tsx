import type { ReactElement, ReactNode } from 'react';

interface Props {
  /** The class that arranges the children. */
  layout: string;
  children: ReactNode;
  /** Follows the screen, and adds to its height. */
  below?: ReactNode;
}

/** A box whose size never depends on what is in it, so that nothing moves during play. */
export function OneScreen({ layout, children, below }: Props): ReactElement {
  return (
    <div>
      <div className="peg-frame">
        <div className="peg-screen">
          <div className={layout}>{children}</div>
        </div>
      </div>
      <div className="peg-extras">{below}</div>
    </div>
  );
}
