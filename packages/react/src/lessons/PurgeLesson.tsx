import { forwardRef, useContext, useMemo, type ReactElement } from 'react';
import { BoardView } from '../board/BoardView.js';
import type { FeelOptions } from '../board/Feel.js';
import { PegCup } from '../cup/PegCup.js';
import { lessonMessages, type LessonName } from '../messages/lessons.js';
import { MessageOverrides, useMessages } from '../messages/useMessages.js';
import { checkChoice, type GameProps } from '../provider/gameProps.js';
import { PegProvider } from '../provider/PegProvider.js';
import { Celebration } from '../ui/Celebration.js';
import { OneScreen } from '../ui/OneScreen.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { LessonGuide } from './LessonGuide.js';
import { gameOf, LESSONS } from './lessons.js';

/** The props of `<PurgeLesson>`. */
export interface PurgeLessonProps extends PartProps, FeelOptions, Pick<GameProps, 'messages'> {
  /** What to teach. */
  lesson: LessonName;
}

const LessonView = /* @__PURE__ */ forwardRef<HTMLDivElement, PurgeLessonProps>(function LessonView(
  { lesson, sound, vibration, jumpRuns, ...host },
  ref,
): ReactElement {
  const { lessonTitle } = useMessages(lessonMessages);
  const onKeyDown = useGameKeys();
  return (
    <Part
      ref={ref}
      component="PurgeLesson"
      host={host}
      className="peg-lesson peg-fluid peg-one-screen"
      role="group"
      aria-label={lessonTitle({ lesson })}
      onKeyDown={onKeyDown}
    >
      <OneScreen layout="peg-lesson-table">
        <div className="peg-stage">
          <BoardView sound={sound} vibration={vibration} jumpRuns={jumpRuns} />
          <Celebration />
        </div>
        <LessonGuide name={lesson} />
        <PegCup />
      </OneScreen>
    </Part>
  );
});

/** A short lesson that the learner plays, on a board and in a game of its own. */
export const PurgeLesson = /* @__PURE__ */ forwardRef<HTMLDivElement, PurgeLessonProps>(
  function PurgeLesson({ messages, ...props }, ref): ReactElement {
    const inherited = useContext(MessageOverrides);
    const { lesson } = props;
    checkChoice('lesson', lesson ?? null, Object.keys(LESSONS));
    const game = useMemo(() => gameOf(LESSONS[lesson]), [lesson]);
    return (
      <PegProvider key={lesson} defaultGame={game} messages={messages ?? inherited}>
        <LessonView ref={ref} {...props} />
      </PegProvider>
    );
  },
);
