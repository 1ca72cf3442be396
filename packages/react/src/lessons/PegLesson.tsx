import { lessonsOf, type LessonId } from '@peg/core';
import { forwardRef, type ReactElement } from 'react';
import { checkChoice, checkHandlers } from '../provider/propChecks.js';
import { LessonScreen, type LessonOptions } from './LessonScreen.js';
import { useLessonsDone, type ProgressProps } from './useLessonsDone.js';

/** The props of `<PegLesson>`. */
export interface PegLessonProps extends LessonOptions, ProgressProps {
  /** What to teach. */
  lesson: LessonId;
  /** Offers "Next lesson" once this one is done, and is called when that is pressed. */
  onNext?: (event: { readonly lesson: LessonId }) => void;
}

/** One lesson of any course, on a board and in a game of its own. */
export const PegLesson = /* @__PURE__ */ forwardRef<HTMLDivElement, PegLessonProps>(
  function PegLesson(props, ref): ReactElement {
    const { lesson, onNext, storageKey, onLessonDone, onStorageProblem, ...options } = props;
    checkChoice('lesson', lesson ?? null, lessonsOf());
    checkHandlers({ onNext });
    const [, finish] = useLessonsDone({ storageKey, onLessonDone, onStorageProblem });
    return (
      <LessonScreen
        ref={ref}
        component="PegLesson"
        lesson={lesson}
        options={options}
        onDone={() => finish(lesson)}
        onNext={onNext && (() => onNext({ lesson }))}
      />
    );
  },
);
