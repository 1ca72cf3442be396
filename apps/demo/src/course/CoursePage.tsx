import { getLesson, lessonsOf, lessonToContinue, type LessonId } from '@peg/core';
import { PegLesson } from '@peg/react';
import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { navigate } from '../routing/navigation.ts';
import { hrefOf, type PageProps } from '../routing/routes.ts';
import { Screen } from '../site/Page.tsx';
import { Problem } from '../site/Problem.tsx';
import { finishLesson, readProgress } from '../storage/progress.ts';
import { useSettings } from '../storage/settings.ts';
import { Courses } from './Courses.tsx';

export default function CoursePage({ argument }: PageProps): ReactElement {
  const { course } = useWords();
  if (argument === undefined) return <Courses />;
  const id = lessonsOf().find((known) => known === argument);
  if (id) return <Lesson id={id} />;
  const reason = course.unknownReason({ ids: lessonsOf() });
  return <Problem title={course.unknownTitle} reason={reason} detail={argument} />;
}

function Lesson({ id }: { id: LessonId }): ReactElement {
  const words = useWords();
  const { sound, vibration, jumpRuns } = useSettings();
  const { course } = getLesson(id);
  const lessons = lessonsOf(course);
  const number = lessons.indexOf(id) + 1;

  /** After the last lesson comes any that was skipped, and then the list of courses. */
  function goOn(): void {
    const next = lessons.at(number) ?? lessonToContinue(course, readProgress().lessons);
    navigate(hrefOf('course', next));
  }

  return (
    <Screen
      title={words.course.titles[course]}
      subtitle={words.course.place({ number, lessons: lessons.length })}
      actions={
        <a className="onward" href={hrefOf('course')}>
          {words.course.all}
        </a>
      }
    >
      <PegLesson
        lesson={id}
        messages={words.library}
        sound={sound}
        vibration={vibration}
        jumpRuns={jumpRuns}
        onLessonDone={({ lesson }) => finishLesson(lesson)}
        onNext={goOn}
      />
    </Screen>
  );
}
