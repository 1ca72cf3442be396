import { lessonsOf } from '@peg/core';
import { forwardRef, type ReactElement } from 'react';
import { PegCup } from '../cup/PegCup.js';
import type { LessonName } from '../messages/lessons.js';
import { checkChoice } from '../provider/propChecks.js';
import { LessonScreen, type LessonOptions } from './LessonScreen.js';
import { useLessonsDone, type ProgressProps } from './useLessonsDone.js';

/** The props of `<PurgeLesson>`. */
export interface PurgeLessonProps extends LessonOptions, ProgressProps {
  /** What to teach. */
  lesson: LessonName;
}

/** A short lesson that the learner plays, on a board and in a game of its own. */
export const PurgeLesson = /* @__PURE__ */ forwardRef<HTMLDivElement, PurgeLessonProps>(
  function PurgeLesson(props, ref): ReactElement {
    const { lesson, storageKey, onLessonDone, onStorageProblem, ...options } = props;
    checkChoice('lesson', lesson ?? null, lessonsOf('purges'));
    const [, finish] = useLessonsDone({ storageKey, onLessonDone, onStorageProblem });
    return (
      <LessonScreen
        ref={ref}
        component="PurgeLesson"
        lesson={lesson}
        options={options}
        onDone={() => finish(lesson)}
        cup={<PegCup key={lesson} />}
      />
    );
  },
);
