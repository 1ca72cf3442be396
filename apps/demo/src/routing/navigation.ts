import { create } from 'zustand';
import { useSettings } from '../storage/settings.ts';
import { hrefOf, parseRoute, type Route } from './routes.ts';

function currentRoute(): Route {
  const route = parseRoute(location.hash);
  if (route) return route;
  // The history entry names the board, so that Back returns to this game and not a later one.
  const { board } = useSettings.getState();
  history.replaceState(null, '', hrefOf('board', board));
  return { page: 'board', argument: board };
}

/** `renamed` marks a new address for the page that was already shown. */
export const useRoute = create<Route & { renamed?: true }>(currentRoute);

function followAddress(): void {
  useRoute.setState(currentRoute(), true);
}

addEventListener('hashchange', followAddress);

export function navigate(href: string, how: 'pushState' | 'replaceState' = 'pushState'): void {
  history[how](null, '', href);
  followAddress();
}

/** Gives the page shown another address, and leaves the scroll and the focus where they are. */
export function rename(href: string): void {
  history.replaceState(null, '', href);
  useRoute.setState({ ...currentRoute(), renamed: true }, true);
}
