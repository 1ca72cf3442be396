import { forwardRef, useContext, type ReactElement } from 'react';
import { MessageOverrides } from '../messages/useMessages.js';
import { PartRoot, type PartRootProps } from './PartRoot.js';

export type { PartProps } from './PartRoot.js';

/** The root element of a visible component, in the language of the nearest provider's messages. */
export const Part = /* @__PURE__ */ forwardRef<HTMLDivElement, PartRootProps>(
  function Part(props, ref): ReactElement {
    return <PartRoot messages={useContext(MessageOverrides)} {...props} ref={ref} />;
  },
);
