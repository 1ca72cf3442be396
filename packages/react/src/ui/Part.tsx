import { forwardRef, useContext, type ReactElement } from 'react';
import { MessageOverrides } from '../messages/useMessages.js';
import { checkPartProps } from '../provider/propChecks.js';
import { PartRoot, type PartRootProps } from './PartRoot.js';

export type { PartProps } from './PartRoot.js';

interface Props extends PartRootProps {
  /** The component's name, for errors. */
  component: string;
}

/** The root element of a visible component, in the language of the nearest provider's messages. */
export const Part = /* @__PURE__ */ forwardRef<HTMLDivElement, Props>(function Part(
  { component, ...props },
  ref,
): ReactElement {
  checkPartProps(component, props.host);
  return <PartRoot messages={useContext(MessageOverrides)} {...props} ref={ref} />;
});
