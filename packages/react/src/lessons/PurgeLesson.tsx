import { lessonsOf } from '@peg/core';
import { forwardRef, type ReactElement } from 'react';
import type { FeelOptions } from '../board/Feel.js';
import { PegCup } from '../cup/PegCup.js';
import type { LessonName } from '../messages/lessons.js';
import { checkChoice, type GameProps } from '../provider/gameProps.js';
import type { PartProps } from '../ui/Part.js';
import { LessonScreen } from './LessonScreen.js';

/** The props of `<PurgeLesson>`. */
export interface PurgeLessonProps extends PartProps, FeelOptions, Pick<GameProps, 'messages'> {
  /** What to teach. */
  lesson: LessonName;
}

/** A short lesson that the learner plays, on a board and in a game of its own. */
export const PurgeLesson = /* @__PURE__ */ forwardRef<HTMLDivElement, PurgeLessonProps>(
  function PurgeLesson({ lesson, ...options }, ref): ReactElement {
    checkChoice('lesson', lesson ?? null, lessonsOf('purges'));
    return (
      <LessonScreen
        ref={ref}
        component="PurgeLesson"
        lesson={lesson}
        options={options}
        cup={<PegCup key={lesson} />}
      />
    );
  },
);
