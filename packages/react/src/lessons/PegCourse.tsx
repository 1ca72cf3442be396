import { courseIds, lessonsOf, lessonToContinue, type CourseId, type LessonId } from '@peg/core';
import { forwardRef, useState, type ReactElement } from 'react';
import { checkChoice } from '../provider/propChecks.js';
import { LessonScreen, type LessonOptions } from './LessonScreen.js';
import { textsOf, useWords } from './lessonWords.js';
import { useLessonsDone, type ProgressProps } from './useLessonsDone.js';

/** The props of `<PegCourse>`. */
export interface PegCourseProps extends LessonOptions, ProgressProps {
  /** Default: `english`. */
  course?: CourseId;
  /** Lessons that are done already, if you keep the learner's progress yourself. */
  done?: readonly string[];
}

interface ChooserProps {
  lessons: LessonId[];
  current: LessonId;
  done: readonly string[];
  onChoose: (lesson: LessonId) => void;
}

function LessonChooser({ lessons, current, done, onChoose }: ChooserProps): ReactElement {
  const words = useWords();
  return (
    <select
      className="peg-input"
      aria-label={words.courseChooser}
      value={current}
      onChange={(event) => onChoose(event.target.value as LessonId)}
    >
      {lessons.map((id, index) => {
        const { title } = textsOf(id, words);
        return (
          <option key={id} value={id}>
            {words.courseChoice({ number: index + 1, title, done: done.includes(id) })}
          </option>
        );
      })}
    </select>
  );
}

/** A whole course. It opens at the first lesson that is not done, and leads on from each. */
export const PegCourse = /* @__PURE__ */ forwardRef<HTMLDivElement, PegCourseProps>(
  function PegCourse({ course = 'english', done: given, ...props }, ref): ReactElement {
    const { storageKey, onLessonDone, onStorageProblem, ...options } = props;
    checkChoice('course', course, courseIds);
    const [done, finish] = useLessonsDone({ storageKey, onLessonDone, onStorageProblem }, given);
    const lessons = lessonsOf(course);
    // Until the learner plays or chooses, the course follows progress that is still arriving.
    const [chosen, choose] = useState<LessonId>();
    const toContinue = lessonToContinue(course, done);
    const lesson = lessons.find((id) => id === chosen) ?? toContinue ?? lessons[0];
    const next = lessons.at(lessons.indexOf(lesson) + 1) ?? toContinue;
    return (
      <LessonScreen
        ref={ref}
        component="PegCourse"
        lesson={lesson}
        options={options}
        heading={<LessonChooser lessons={lessons} current={lesson} done={done} onChoose={choose} />}
        onPlay={() => choose(lesson)}
        onDone={() => finish(lesson)}
        onNext={next && (() => choose(next))}
      />
    );
  },
);
