import type { Lesson, LessonBlock, LessonMistake, LessonVerdict } from '@peg/core';
import type { Mark } from '../store/Mark.js';
import type { Words } from './lessonWords.js';

export const CATALYST = { kind: 'ring', tone: 'muted' } as const;
export const LETTERS = ['A', 'B', 'C'];

/** The block in hand, and its catalyst. */
export function blockMarks({ holes, catalyst }: LessonBlock, words: Words): Mark[] {
  return [
    { kind: 'region', holes, description: words.lessonBlock },
    ...catalyst.map((hole) => ({ ...CATALYST, hole, description: words.lessonCatalyst })),
  ];
}

/** The blocks that are left, as far as the lesson shows them. `inHand` is outlined already. */
export function planMarks(
  { blocks, shows }: Lesson,
  verdict: LessonVerdict,
  inHand: LessonBlock | undefined,
  words: Words,
): Mark[] {
  if (verdict.status === 'done' || shows === 'nothing' || blocks.length < 2) return [];
  const left = verdict.blocksLeft
    .slice(inHand ? 1 : 0)
    .map((index) => ({ block: blocks[index], step: index + 1 }));
  const outlines = (shows === 'numbers' ? [] : left).map(({ block, step }): Mark => {
    const description = words.courseBlockNumber({ step });
    return { kind: 'region', holes: block.holes, tone: 'muted', description };
  });
  const numbers = left.flatMap(({ block, step }) =>
    // A pair's holes are apart, so each needs the number.
    block.holes.slice(0, block.kind === 'two' ? 2 : 1).map((hole): Mark => ({
      kind: 'label',
      hole,
      text: words.number({ value: step }),
      tone: 'muted',
      description: shows === 'numbers' ? words.courseBlockNumber({ step }) : '',
    })),
  );
  return [...outlines, ...numbers];
}

export function colourMarks({ colours = [] }: Lesson): Mark[] {
  return colours.flatMap((holes, colour) => {
    const text = LETTERS[colour];
    return holes.map((hole) => ({ kind: 'label', hole, text, tone: 'muted', description: text }));
  });
}

/** The wrong jump, and the holes that its explanation is about. The words say both. */
export function mistakeMarks({ jump, cause, holes }: LessonMistake): Mark[] {
  const bad = { tone: 'bad', description: '' } as const;
  const ringed = cause === 'left-block' ? [] : holes;
  return [
    ...ringed.map((hole): Mark => ({ kind: 'ring', hole, ...bad })),
    { kind: 'arrow', from: jump.from, to: jump.to, ...bad },
  ];
}
