import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';

export const MOST_STARS = 3;

const STAR = 'M10 2l2.4 5.2 5.6.6-4.2 3.9 1.2 5.6-5-2.9-5 2.9 1.2-5.6L2 7.8l5.6-.6z';

/** Three stars, of which those earned are filled. */
export function Stars({ count }: { count: number }): ReactElement {
  const { book } = useWords();
  return (
    <span className="stars" role="img" aria-label={book.stars({ count, total: MOST_STARS })}>
      {Array.from({ length: MOST_STARS }, (_, star) => (
        <svg key={star} viewBox="0 0 20 20" className={star < count ? 'earned' : undefined}>
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
