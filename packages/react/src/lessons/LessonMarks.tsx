import type { ReactElement } from 'react';
import { lessonMessages } from '../messages/lessons.js';
import { useMessages } from '../messages/useMessages.js';
import { MarkKey } from '../ui/MarkKey.js';
import { useMarks } from '../ui/useMarks.js';
import type { Lesson } from './lessons.js';

const CATALYST = { kind: 'ring', tone: 'muted' } as const;

/** Outlines the block and rings the catalyst, and shows which is which. */
export function LessonMarks({ lesson: { block, catalyst } }: { lesson: Lesson }): ReactElement {
  const { lessonBlock, lessonCatalyst } = useMessages(lessonMessages);
  useMarks([
    { kind: 'region', holes: block, description: lessonBlock },
    ...catalyst.map((hole) => ({ ...CATALYST, hole, description: lessonCatalyst })),
  ]);
  return (
    <>
      <MarkKey look={{ kind: 'region' }}>{lessonBlock}</MarkKey>
      <MarkKey look={CATALYST}>{lessonCatalyst}</MarkKey>
    </>
  );
}
