import { PurgeLesson } from '@peg/react';
import type { ReactElement } from 'react';
import { hrefOf, type PageProps } from '../routing/routes.ts';
import { Screen } from '../site/Page.tsx';
import { Problem } from '../site/Problem.tsx';
import { useSettings } from '../storage/settings.ts';

const LESSONS = [
  { id: 'catalyst', name: 'Catalyst' },
  { id: 'three', name: '3-purge' },
  { id: 'six', name: '6-purge' },
  { id: 'trapezoid', name: 'Trapezoid' },
] as const;

export default function LessonsPage({ argument = LESSONS[0].id }: PageProps): ReactElement {
  const { sound, vibration, jumpRuns } = useSettings();
  const index = LESSONS.findIndex(({ id }) => id === argument);
  if (index < 0) {
    const reason = `The lessons are ${LESSONS.map(({ id }) => id).join(', ')}.`;
    return <Problem title="There is no such lesson" reason={reason} detail={argument} />;
  }
  const lesson = LESSONS[index].id;
  const next = LESSONS.at(index + 1);
  const actions = (
    <>
      <nav className="tabs" aria-label="Lessons">
        {LESSONS.map(({ id, name }) => (
          <a
            key={id}
            href={hrefOf('lessons', id)}
            aria-current={id === lesson ? 'step' : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      <a
        className="onward"
        href={next ? hrefOf('lessons', next.id) : hrefOf('board', 'triangle-10')}
      >
        {next ? `Next: ${next.name}` : 'Try a large triangle'}
      </a>
    </>
  );
  return (
    <Screen title="Lessons" subtitle="Clear a board in blocks" actions={actions}>
      <PurgeLesson lesson={lesson} sound={sound} vibration={vibration} jumpRuns={jumpRuns} />
    </Screen>
  );
}
