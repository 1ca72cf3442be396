import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { CopyButton } from '../site/CopyButton.tsx';

const TOKENS = /('[^']*'|"[^"]*"|\b(?:import|from|export|function|return|const|await|if)\b)/;

export function Code({ title, code }: { title: string; code: string }): ReactElement {
  const { developers } = useWords();
  return (
    <figure className="card code">
      <figcaption>
        {title}
        <CopyButton className="button" label={developers.copyCode} text={() => code} />
      </figcaption>
      <pre dir="ltr">
        <code>
          {code.split(TOKENS).map((token, index) => {
            if (index % 2 === 0) return token;
            return /^['"]/.test(token) ? <i key={index}>{token}</i> : <b key={index}>{token}</b>;
          })}
        </code>
      </pre>
    </figure>
  );
}
