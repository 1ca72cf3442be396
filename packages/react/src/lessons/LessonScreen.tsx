import { getLesson, judgeLesson, statusOf, type LessonId } from '@peg/core';
import {
  forwardRef,
  useContext,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { PegBoard } from '../board/PegBoard.js';
import type { FeelOptions } from '../board/Feel.js';
import { MessageOverrides } from '../messages/useMessages.js';
import type { GameProps } from '../provider/gameProps.js';
import { PegProvider } from '../provider/PegProvider.js';
import { useInternal } from '../store/context.js';
import { createPegStore } from '../store/createPegStore.js';
import type { GameChange, PegStore } from '../store/state.js';
import { Celebration } from '../ui/Celebration.js';
import { OneScreen } from '../ui/OneScreen.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { LessonGuide } from './LessonGuide.js';
import { textsOf, useWords } from './lessonWords.js';

/** What every lesson takes. */
export interface LessonOptions extends PartProps, FeelOptions, Pick<GameProps, 'messages'> {}

interface Props {
  /** The public component's name, for errors. */
  component: string;
  lesson: LessonId;
  options: LessonOptions;
  /** Takes the place of the title. */
  heading?: ReactNode;
  cup?: ReactNode;
  onPlay?: () => void;
  onDone?: () => void;
  onNext?: () => void;
}

const LessonView = /* @__PURE__ */ forwardRef<HTMLDivElement, Props & { children: ReactNode }>(
  function LessonView({ component, lesson, options, heading, cup, children }, ref): ReactElement {
    const { sound, vibration, jumpRuns, ...host } = options;
    const { title, intro } = textsOf(lesson, useWords());
    // A win in too many moves is not celebrated.
    const isDone = useInternal(
      ({ game }) => statusOf(game) === 'won' && judgeLesson(lesson, game).status === 'done',
    );
    const onKeyDown = useGameKeys();
    return (
      <Part
        ref={ref}
        component={component}
        host={host}
        className="peg-lesson peg-fluid peg-one-screen"
        role="group"
        aria-label={title}
        data-lesson={lesson}
        data-shows={getLesson(lesson).shows}
        onKeyDown={onKeyDown}
      >
        <OneScreen layout={cup ? 'peg-lesson-table' : 'peg-lesson-table peg-lesson-wide'}>
          <div className="peg-lesson-words" aria-live="polite">
            {heading ?? <strong>{title}</strong>}
            <p>{intro}</p>
          </div>
          <div className="peg-stage" key={`stage ${lesson}`}>
            <PegBoard sound={sound} vibration={vibration} jumpRuns={jumpRuns} />
            {isDone && <Celebration />}
          </div>
          {children}
          {cup}
        </OneScreen>
      </Part>
    );
  },
);

/** Any lesson, in a game of its own. Its buttons outlast a change of lesson, and keep the focus. */
export const LessonScreen = /* @__PURE__ */ forwardRef<HTMLDivElement, Props>(function LessonScreen(
  { options: { messages, ...options }, onPlay, onDone, onNext, ...view },
  ref,
): ReactElement {
  const inherited = useContext(MessageOverrides);
  const lesson = getLesson(view.lesson);
  const store = useMemo(() => createPegStore({ defaultGame: lesson.game }), [lesson]);
  const [helpedIn, setHelpedIn] = useState<PegStore>();
  const helped = lesson.shows === 'nothing' && helpedIn === store;

  function onGameChange({ game, status }: GameChange): void {
    onPlay?.();
    if (status === 'playing') return;
    // A game that ends badly is told where it went wrong.
    if (judgeLesson(lesson.id, game).status !== 'done') setHelpedIn(store);
    else if (!helped) onDone?.();
  }

  return (
    <PegProvider store={store} messages={messages ?? inherited} onGameChange={onGameChange}>
      <LessonView ref={ref} options={options} {...view}>
        <LessonGuide
          lesson={lesson}
          helped={helped}
          onHelped={(isHelped) => setHelpedIn(isHelped ? store : undefined)}
          onNext={onNext}
        />
      </LessonView>
    </PegProvider>
  );
});
