import { forwardRef, type ReactElement } from 'react';
import { checkPartProps } from '../provider/propChecks.js';
import { PartRoot, type PartProps } from '../ui/PartRoot.js';
import { describeDiagram, Diagram, type DiagramOptions } from './Diagram.js';

/** The props of `<PegDiagram>`. */
export interface PegDiagramProps extends DiagramOptions, PartProps {}

/** A picture of a position, with marks. It uses no hooks, so a server component sends no code for it. */
export const PegDiagram = /* @__PURE__ */ forwardRef<HTMLDivElement, PegDiagramProps>(
  function PegDiagram(props, ref): ReactElement {
    const {
      position,
      marks,
      goal,
      direction,
      showHoleNames,
      surface,
      renderPeg,
      renderHole,
      messages,
      children,
      ...host
    } = props;
    checkPartProps('PegDiagram', host);
    const options = {
      position,
      marks,
      goal,
      direction,
      showHoleNames,
      surface,
      renderPeg,
      renderHole,
      messages,
      children,
    };
    return (
      <PartRoot
        messages={messages}
        ref={ref}
        host={host}
        className="peg-diagram"
        data-part="diagram"
        role="img"
        aria-label={describeDiagram(options)}
      >
        <Diagram options={options} aria-hidden />
      </PartRoot>
    );
  },
);
