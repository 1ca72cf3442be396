import { useEffect, useState, type ReactElement } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { editorMessages } from '../messages/editor.js';
import { useMessages } from '../messages/useMessages.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';
import { Button } from '../ui/Button.js';
import { SolutionSheet, type Solution } from './SolutionSheet.js';

const PRINT_ICON = 'M6 7V3h8v4M6 14H3V7h14v7h-3M6 11.5h8V17H6z';

interface Props extends Solution {
  /** Set while the solver may yet add jumps. */
  disabled: boolean;
}

/** Prints the solution in place of the page. While it is there, the browser's own Print does too. */
export function PrintButton({ disabled, ...solution }: Props): ReactElement {
  const { editorPrint } = useMessages(editorMessages);
  // Drawn only when it is asked for. It then stays, since a phone prints after `afterprint`.
  const [printed, setPrinted] = useState<Solution>();
  const drawSheet = (): void => flushSync(() => setPrinted(solution));

  useEffect(() => {
    window.addEventListener('beforeprint', drawSheet);
    return () => window.removeEventListener('beforeprint', drawSheet);
  });

  // The page makes way for the sheet only while it has this class.
  useBrowserLayoutEffect(() => {
    if (!printed) return;
    const page = [document.documentElement, document.body];
    for (const element of page) element.classList.add('peg-printing');
    return () => page.forEach((element) => element.classList.remove('peg-printing'));
  }, [printed]);

  function print(): void {
    drawSheet();
    window.print();
  }

  return (
    <>
      <Button icon={PRINT_ICON} disabled={disabled} onClick={print}>
        {editorPrint}
      </Button>
      {/* In the body, no box of the host's can clip it to one page. */}
      {printed && createPortal(<SolutionSheet {...printed} />, document.body)}
    </>
  );
}
