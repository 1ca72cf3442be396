import { lazy, Suspense, useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { useWords } from './messages/words.ts';
import { useRoute } from './routing/navigation.ts';
import type { PageName, PageProps } from './routing/routes.ts';
import { Header } from './site/Header.tsx';
import { Notices } from './site/Notices.tsx';
import { Loading } from './site/Page.tsx';
import { PageBoundary, Problem } from './site/Problem.tsx';
import { BoardPage } from './table/BoardPage.tsx';

const PAGES: Record<PageName, ComponentType<PageProps>> = {
  board: BoardPage,
  game: lazy(() => import('./pages/LinkPage.tsx')),
  boards: lazy(() => import('./pages/BoardsPage.tsx')),
  daily: lazy(() => import('./daily/DailyPage.tsx')),
  puzzles: lazy(() => import('./trainer/PuzzlesPage.tsx')),
  book: lazy(() => import('./book/BookPage.tsx')),
  patterns: lazy(() => import('./pages/PatternsPage.tsx')),
  lessons: lazy(() => import('./pages/LessonsPage.tsx')),
  course: lazy(() => import('./course/CoursePage.tsx')),
  editor: lazy(() => import('./pages/EditorPage.tsx')),
  results: lazy(() => import('./results/ResultsPage.tsx')),
  settings: lazy(() => import('./pages/SettingsPage.tsx')),
  developers: lazy(() => import('./developers/DevelopersPage.tsx')),
};

function UnknownPage(): ReactElement {
  const { site } = useWords();
  return <Problem title={site.unknownTitle} reason={site.unknownReason} detail={location.hash} />;
}

export function App(): ReactElement {
  const { page, argument, daily } = useRoute();
  const Shown = page === 'unknown' ? UnknownPage : PAGES[page];
  const main = useRef<HTMLElement>(null);
  // A new language renders every page again, for the text that comes from `getWords`.
  useWords();

  // A new page begins at its top, for the eye and for the keyboard.
  useEffect(
    () =>
      useRoute.subscribe((route, before) => {
        // The game's own buttons change the board, and must stay under the hand that presses them.
        if (route.renamed || (route.page === 'board' && before.page === 'board')) return;
        scrollTo(0, 0);
        main.current?.focus({ preventScroll: true });
      }),
    [],
  );

  return (
    <>
      <Header />
      <main id="content" ref={main} tabIndex={-1}>
        <Notices />
        <PageBoundary key={page}>
          <Suspense fallback={<Loading />}>
            <Shown argument={argument} daily={daily} />
          </Suspense>
        </PageBoundary>
      </main>
    </>
  );
}
