import { getBoard } from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { lessonMessages } from '../messages/lessons.js';
import { useMessages } from '../messages/useMessages.js';
import { BoardOverlay } from '../ui/BoardOverlay.js';
import { BlockOutline, HoleRing } from '../drawing/marks.js';
import type { Lesson } from './lessons.js';

/** Outlines the block and rings the catalyst, and shows which is which. */
export function LessonMarks({ lesson }: { lesson: Lesson }): ReactElement {
  const { lessonBlock, lessonCatalyst } = useMessages(lessonMessages);
  const { block, catalyst } = lesson;
  const board = getBoard(lesson.board);
  const notes = useMemo(
    () =>
      Object.fromEntries([
        ...block.map((hole) => [hole, lessonBlock]),
        ...catalyst.map((hole) => [hole, lessonCatalyst]),
      ]),
    [block, catalyst, lessonBlock, lessonCatalyst],
  );
  return (
    <div className="peg-row peg-detail">
      <span>
        <svg className="peg-key peg-mark" viewBox="-30 -30 60 60" aria-hidden>
          <rect x="-25" y="-18" width="50" height="36" rx="18" />
        </svg>{' '}
        {lessonBlock}
      </span>
      <span>
        <svg className="peg-key peg-mark peg-catalyst" viewBox="-30 -30 60 60" aria-hidden>
          <circle r="22" />
        </svg>{' '}
        {lessonCatalyst}
      </span>
      <BoardOverlay notes={notes}>
        <BlockOutline board={board} holes={block} />
        {catalyst.map((hole) => (
          <HoleRing key={hole} board={board} hole={hole} className="peg-catalyst" />
        ))}
      </BoardOverlay>
    </div>
  );
}
