import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { useRoute } from '../routing/navigation.ts';
import { hrefOf, type PageName } from '../routing/routes.ts';
import { changeSettings, useSettings } from '../storage/settings.ts';
import { useIsDark } from './appearance.ts';
import { Icon } from './Icon.tsx';

const SECTIONS = [
  'boards',
  'daily',
  'puzzles',
  'book',
  'course',
  'patterns',
  'editor',
  'results',
  'developers',
] as const;

/** Following this link would change the route, since routes live in the fragment. */
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  document.querySelector('main')?.focus();
}

function closeMenu({ currentTarget }: MouseEvent): void {
  currentTarget.closest('nav')?.hidePopover();
}

/** One bar. Where it has no room for the links, they open from a button. */
export function Header(): ReactElement {
  const { site } = useWords();
  const { page } = useRoute();
  const section = page === 'lessons' ? 'course' : page;
  const home = hrefOf(
    'board',
    useSettings((settings) => settings.board),
  );
  const dark = useIsDark();
  const linkTo = (name: PageName, href = hrefOf(name)): ComponentProps<'a'> => ({
    href,
    'aria-current': name === section ? 'page' : undefined,
    onClick: closeMenu,
  });
  return (
    <header className="header">
      <a className="button skip" href="#content" onClick={skipToContent}>
        {site.skip}
      </a>
      <button type="button" className="tool menu" aria-label={site.menu} popoverTarget="menu">
        <Icon name="menu" />
      </button>
      <a className="brand" href={home}>
        <svg viewBox="0 0 32 32" aria-hidden>
          <circle className="brand-hole" cx="16" cy="9" r="4.5" />
          <circle cx="8.5" cy="22" r="6" />
          <circle cx="23.5" cy="22" r="6" />
        </svg>
        {site.name}
      </a>
      <nav id="menu" popover="auto" aria-label={site.menuLabel}>
        <a {...linkTo('board', home)}>{site.pages.board}</a>
        {SECTIONS.map((name) => (
          <a key={name} {...linkTo(name)}>
            {site.pages[name]}
          </a>
        ))}
        <a className="menu-only" {...linkTo('settings')}>
          {site.pages.settings}
        </a>
      </nav>
      <div className="tools">
        <button
          type="button"
          className="tool"
          aria-label={site.darkMode}
          title={site.darkMode}
          aria-pressed={dark}
          onClick={() => changeSettings({ scheme: dark ? 'light' : 'dark' })}
        >
          <Icon name={dark ? 'sun' : 'moon'} />
        </button>
        <a
          className="tool"
          aria-label={site.settingsButton}
          title={site.settingsButton}
          {...linkTo('settings')}
        >
          <Icon name="settings" />
        </a>
      </div>
    </header>
  );
}
