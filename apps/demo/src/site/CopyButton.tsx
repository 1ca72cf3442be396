import { useEffect, useState, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';

const CONFIRMATION_MS = 2500;

interface Props {
  label: string;
  /** Called at the click, since writing out a long game takes time. */
  text: () => string;
  className: string;
  icon?: ReactElement;
  /** On a touch screen, opens the device's share sheet. */
  offerShare?: boolean;
}

async function share(text: string): Promise<boolean> {
  if (!navigator.share || !matchMedia('(pointer: coarse)').matches) return false;
  return navigator.share({ text }).then(
    () => true,
    (error: Error) => error.name === 'AbortError',
  );
}

/** Copies text, or where the browser forbids that, shows it ready to copy by hand. */
export function CopyButton({ label, text, className, icon, offerShare }: Props): ReactElement {
  const { site } = useWords();
  const [copied, setCopied] = useState(false);
  const [refused, setRefused] = useState<string>();

  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    const value = text();
    if (offerShare && (await share(value))) return;
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      setRefused(value);
    }
  }

  return (
    <span className="copy">
      <button type="button" className={className} onClick={copy}>
        {icon}
        <span>{label}</span>
      </button>
      <span className="copy-outcome">
        <span className="quiet" aria-live="polite">
          {refused === undefined ? copied && site.copied : site.copyByHand}
        </span>
        {refused !== undefined && (
          <textarea
            ref={selectAll}
            readOnly
            aria-label={site.textToCopy}
            value={refused}
            onBlur={() => setRefused(undefined)}
          />
        )}
      </span>
    </span>
  );
}

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}
