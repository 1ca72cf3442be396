import { PurgeLesson } from '@peg/react';
import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { hrefOf, type PageProps } from '../routing/routes.ts';
import { Screen } from '../site/Page.tsx';
import { Problem } from '../site/Problem.tsx';
import { finishLesson } from '../storage/progress.ts';
import { useSettings } from '../storage/settings.ts';

const LESSONS = ['catalyst', 'three', 'six', 'trapezoid'] as const;

export default function LessonsPage({ argument = LESSONS[0] }: PageProps): ReactElement {
  const { site, course, library } = useWords();
  const { sound, vibration, jumpRuns } = useSettings();
  const index = LESSONS.findIndex((id) => id === argument);
  if (index < 0) {
    const reason = course.unknownReason({ ids: LESSONS });
    return <Problem title={course.unknownTitle} reason={reason} detail={argument} />;
  }
  const lesson = LESSONS[index];
  const next = LESSONS.at(index + 1);
  const actions = (
    <>
      <nav className="tabs" aria-label={course.title}>
        {LESSONS.map((id) => (
          <a
            key={id}
            href={hrefOf('lessons', id)}
            aria-current={id === lesson ? 'step' : undefined}
          >
            {course.names[id]}
          </a>
        ))}
      </nav>
      <a className="onward" href={next ? hrefOf('lessons', next) : hrefOf('board', 'triangle-10')}>
        {next ? site.next({ name: course.names[next] }) : course.afterLast}
      </a>
    </>
  );
  return (
    <Screen title={course.title} subtitle={course.subtitle} actions={actions}>
      <PurgeLesson
        lesson={lesson}
        messages={library}
        sound={sound}
        vibration={vibration}
        jumpRuns={jumpRuns}
        onLessonDone={() => finishLesson(lesson)}
      />
    </Screen>
  );
}
