import { positionOf, seek, statusOf, type Game, type Jump } from '@peg/core';
import { useState, type ReactElement } from 'react';
import { ActionButton } from '../controls/ActionButton.js';
import { ICONS } from '../controls/icons.js';
import type { Plan } from '../search/runPlan.js';
import { lessonMessages, type LessonName } from '../messages/lessons.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal } from '../store/context.js';
import { Button } from '../ui/Button.js';
import { usePlan } from '../search/usePlan.js';
import { useMarks } from '../ui/useMarks.js';
import { LessonMarks } from './LessonMarks.js';
import { LESSONS, modelGameOf, type Lesson } from './lessons.js';

interface Request {
  readonly game: Game;
  readonly lesson: Lesson;
}

/** The usual next jump, or off the usual way, the solver's. Null if there is no way on. */
const findHelp: Plan<Request, Jump | null> = async ({ game, lesson }, { solve }) => {
  const [model, position] = [modelGameOf(lesson), positionOf(game)];
  if (String(positionOf(seek(model, game.cursor)).pegs) === String(position.pegs)) {
    return model.jumps[game.cursor];
  }
  const { winnable, line } = await solve(position, { goal: game.goal });
  return winnable === false ? null : line?.[0];
};

/** A lesson's words and buttons, and its help when asked. */
export function LessonGuide({ name }: { name: LessonName }): ReactElement {
  const messages = useMessages(lessonMessages);
  const game = useInternal((state) => state.game);
  const lesson = LESSONS[name];
  const [request, setRequest] = useState<Request>();
  const help = usePlan(request?.game === game ? request : undefined, findHelp);
  const status = statusOf(game);
  useMarks(help.answer ? [{ kind: 'arrow', ...help.answer, description: '' }] : []);

  function remark(): string | undefined {
    if (status === 'won') return messages.lessonDone({ lesson: name });
    if (status === 'stuck' || help.answer === null) return messages.lessonOffTrack;
    if (help.answer) return messages.lessonNextJump({ jump: help.answer });
    return help.status === 'done' || help.status === 'failed' ? messages.lessonNoHelp : undefined;
  }

  return (
    <>
      <div className="peg-lesson-words">
        <strong>{messages.lessonTitle({ lesson: name })}</strong>
        <p>{messages.lessonIntro({ lesson: name })}</p>
      </div>
      <div className="peg-status">
        <div className="peg-row peg-detail">
          <span>
            {messages.lessonProgress({ played: game.cursor, total: game.start.pegs.length - 1 })}
          </span>
          <LessonMarks lesson={lesson} />
        </div>
        <p role="status" className={status === 'won' ? 'peg-tone-won' : undefined}>
          {remark()}
        </p>
      </div>
      <div className="peg-bar">
        <ActionButton name="undo" />
        <ActionButton name="reset" />
        <Button
          icon={ICONS.hint}
          primary
          disabled={status !== 'playing'}
          onClick={() => setRequest({ game, lesson })}
        >
          {messages.lessonHelp}
        </Button>
      </div>
    </>
  );
}
