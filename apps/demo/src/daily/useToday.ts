import { useSyncExternalStore } from 'react';
import { today } from './calendar.ts';

const CHECK_EVERY_MS = 30_000;

/** An installed app stays open for days. Following a link to the page shown fires `popstate`. */
function watchClock(listener: () => void): () => void {
  const timer = setInterval(listener, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', listener);
  addEventListener('popstate', listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', listener);
    removeEventListener('popstate', listener);
  };
}

/** The date on the visitor's own calendar, kept up to date. */
export function useToday(): string {
  return useSyncExternalStore(watchClock, today);
}
