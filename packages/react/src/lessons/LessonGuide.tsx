import { positionOf, seek, statusOf, type Game, type Jump } from '@peg/core';
import { useState, type ReactElement } from 'react';
import { ActionButton } from '../controls/ActionButton.js';
import { ICONS } from '../controls/icons.js';
import { runTask } from '../search/runTask.js';
import { lessonMessages, type LessonName } from '../messages/lessons.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal } from '../store/context.js';
import { BoardOverlay } from '../ui/BoardOverlay.js';
import { Button } from '../ui/Button.js';
import { JumpArrow } from '../drawing/marks.js';
import { useSearch, type Search } from '../search/useSearch.js';
import { LessonMarks } from './LessonMarks.js';
import { LESSONS, modelGameOf, type Lesson } from './lessons.js';

interface Plea {
  readonly game: Game;
  readonly lesson: Lesson;
}

/** The usual next jump, or off the usual way, the solver's. Null if there is no way on. */
const findHelp: Search<Plea, Jump | null> = async ({ game, lesson }, signal, report) => {
  const [model, position] = [modelGameOf(lesson), positionOf(game)];
  if (String(positionOf(seek(model, game.cursor)).pegs) === String(position.pegs)) {
    return report(model.jumps[game.cursor]);
  }
  const result = await runTask('solve', position, { goal: game.goal, signal });
  if (result.status !== 'unknown') report(result.status === 'solved' ? result.jumps[0] : null);
};

/** A lesson's words and buttons, and its help when asked. */
export function LessonGuide({ name }: { name: LessonName }): ReactElement {
  const messages = useMessages(lessonMessages);
  const game = useInternal((state) => state.game);
  const lesson = LESSONS[name];
  const [plea, setPlea] = useState<Plea>();
  const help = useSearch(plea?.game === game ? plea : undefined, findHelp);
  const status = statusOf(game);

  function remark(): string | undefined {
    if (status === 'won') return messages.lessonDone({ lesson: name });
    if (status === 'stuck' || help.answer === null) return messages.lessonOffTrack;
    if (help.answer) return messages.lessonNextJump({ jump: help.answer });
    return help.status === 'done' || help.status === 'failed' ? messages.lessonNoHelp : undefined;
  }

  return (
    <div className="peg-panel">
      <strong>{messages.lessonTitle({ lesson: name })}</strong>
      <p>{messages.lessonIntro({ lesson: name })}</p>
      <LessonMarks lesson={lesson} />
      <div className="peg-goals">
        <Button
          icon={ICONS.hint}
          primary
          disabled={status !== 'playing'}
          onClick={() => setPlea({ game, lesson })}
        >
          {messages.lessonHelp}
        </Button>
        <ActionButton name="undo" />
        <ActionButton name="reset" />
      </div>
      <div className={status === 'won' ? 'peg-card peg-tone-won' : 'peg-card'}>
        <p className="peg-detail">
          {messages.lessonProgress({ played: game.cursor, total: game.start.pegs.length - 1 })}
        </p>
        <p role="status">{remark()}</p>
      </div>
      {help.answer && (
        <BoardOverlay>
          <JumpArrow board={game.start.board} jump={help.answer} />
        </BoardOverlay>
      )}
    </div>
  );
}
