import {
  courseIds,
  getLesson,
  lessonsOf,
  lessonToContinue,
  type CourseId,
  type LessonId,
} from '@peg/core';
import { lessonTitle, PegDiagram, type Mark } from '@peg/react';
import { useId, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { hrefOf } from '../routing/routes.ts';
import { Page } from '../site/Page.tsx';
import { useProgress } from '../storage/progress.ts';

/** The lesson whose board stands for each course. */
const COVERS: Record<CourseId, LessonId> = {
  english: 'central-blocks',
  triangle: 'triangle-blocks',
  ideas: 'prepared-move',
  purges: 'trapezoid',
};

export function Courses(): ReactElement {
  const { course } = useWords();
  return (
    <Page title={course.title} lead={course.lead}>
      <div className="courses">
        {courseIds.map((id) => (
          <Course key={id} id={id} />
        ))}
      </div>
    </Page>
  );
}

function Course({ id }: { id: CourseId }): ReactElement {
  const { course: words, library, format } = useWords();
  const heading = useId();
  const finished = useProgress((progress) => progress.lessons);
  const lessons = lessonsOf(id);
  const done = lessons.filter((lesson) => finished.includes(lesson));
  const next = lessonToContinue(id, done);
  const { game, blocks } = getLesson(COVERS[id]);
  const marks = blocks.map(({ holes }): Mark => ({ kind: 'region', holes }));
  return (
    <section className="card course" aria-labelledby={heading}>
      <PegDiagram position={game.start} marks={marks} messages={library} aria-hidden />
      <div>
        <h2 id={heading}>{words.titles[id]}</h2>
        <p className="quiet">{words.summaries[id]}</p>
      </div>
      <div className="course-progress">
        <label className="quiet">
          <span>{words.progress({ done: done.length, lessons: lessons.length })}</span>
          <progress value={done.length} max={lessons.length} />
        </label>
        <a
          className={next ? 'button primary' : 'button'}
          href={hrefOf('course', next ?? lessons[0])}
          aria-describedby={heading}
        >
          {!next ? words.again : done.length > 0 ? words.continue : words.start}
        </a>
      </div>
      <ol>
        {lessons.map((lesson, index) => (
          <li key={lesson}>
            <a href={hrefOf('course', lesson)} aria-current={lesson === next ? 'step' : undefined}>
              {done.includes(lesson) ? (
                <span className="course-number course-done" role="img" aria-label={words.done}>
                  ✓
                </span>
              ) : (
                <span className="course-number" aria-hidden>
                  {format.number(index + 1)}
                </span>
              )}
              <span>{lessonTitle(lesson, library)}</span>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
