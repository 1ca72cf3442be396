import {
  countMoves,
  hasPeg,
  judgeLesson,
  positionOf,
  statusOf,
  type Game,
  type Lesson,
  type LessonVerdict,
} from '@peg/core';
import { useMemo, useState, type ReactElement } from 'react';
import { ActionButton } from '../controls/ActionButton.js';
import { ICONS } from '../controls/icons.js';
import { controlMessages } from '../messages/controls.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import type { Mark } from '../store/Mark.js';
import { Button } from '../ui/Button.js';
import { MarkKey } from '../ui/MarkKey.js';
import { useMarks } from '../ui/useMarks.js';
import {
  blockMarks,
  CATALYST,
  colourMarks,
  LETTERS,
  mistakeMarks,
  planMarks,
} from './lessonMarks.js';
import { isPurge, textsOf, useWords, type Words } from './lessonWords.js';

interface Props {
  lesson: Lesson;
  /** In a test of memory, whether this attempt has had help, so that it does not count. */
  helped: boolean;
  onHelped: (helped: boolean) => void;
  onNext?: () => void;
}

/** How far the learner has come, in the terms that suit the lesson. */
function progressOf(lesson: Lesson, game: Game, verdict: LessonVerdict, words: Words): string[] {
  const { colours, par, blocks, shows } = lesson;
  if (colours) {
    return colours.map((holes, colour) => {
      const pegs = holes.filter((hole) => hasPeg(positionOf(game), hole)).length;
      return words.courseColourCount({ letter: LETTERS[colour], pegs });
    });
  }
  if (par) return [words.courseMoves({ moves: countMoves(game.jumps.slice(0, game.cursor)), par })];
  if (blocks.length > 1 && shows !== 'nothing') {
    if (verdict.status === 'done') return [];
    return [words.courseStep({ step: verdict.blocksLeft[0] + 1, steps: blocks.length })];
  }
  const total = game.start.pegs.length - (game.goal?.length ?? 1);
  return [words.lessonProgress({ played: game.cursor, total })];
}

/** Judges each jump, and gives the lesson its marks, its running words and its buttons. */
export function LessonGuide({ lesson, helped, onHelped, onNext }: Props): ReactElement {
  const { id, shows } = lesson;
  const store = useStoreApi();
  const words = useWords();
  const { reset } = useMessages(controlMessages);
  const game = useInternal((state) => state.game);
  const verdict = useMemo(() => judgeLesson(id, game), [id, game]);
  const [askedAbout, setAskedAbout] = useState<Game>();
  const asked = askedAbout === game;

  const warns = shows !== 'nothing' || asked || statusOf(game) !== 'playing';
  const mistake = verdict.status === 'mistake' && warns ? verdict.mistake : undefined;
  const showsBlock = shows === 'everything' || asked || mistake;
  const block = verdict.status !== 'done' && showsBlock ? verdict.block : undefined;
  const help = verdict.status === 'playing' && (asked || block?.demonstrated) ? verdict : undefined;

  const helpMarks: Mark[] = help
    ? [{ kind: 'arrow', ...help.next, ...(asked && { description: '' }) }]
    : [];
  useMarks([
    ...colourMarks(lesson),
    ...planMarks(lesson, verdict, block, words),
    ...(block ? blockMarks(block, words) : []),
    ...(mistake ? mistakeMarks(mistake) : helpMarks),
  ]);

  function sentences(): (string | false | undefined)[] {
    if (verdict.status === 'done') {
      return [helped ? words.courseDoneWithHelp : textsOf(id, words).done];
    }
    if (mistake) {
      const number = mistake.cursor + 1;
      return [
        number < game.cursor && words.courseEarlierMistake({ number }),
        words.courseMistake(mistake),
        isPurge(id) && words.lessonOffTrack,
      ];
    }
    if (helped && !asked) return [words.courseHelped];
    if (lesson.colours && !asked) return [words.courseColourRule];
    // Each course opens with a block whose jumps have no roles, and its learner may be new.
    if (help && !help.role && !asked && game.cursor === 0) return [words.courseHowToJump];
    // A recipe describes the usual way, which a block out of its turn may not have.
    const recipe =
      block?.usualWay[0] && block.kind !== 'purge' && words.courseRecipe({ kind: block.kind });
    return [
      asked && help && words.lessonNextJump({ jump: help.next }),
      help?.role ? words.courseRole({ role: help.role }) : recipe,
    ];
  }

  function restart(): void {
    store.getState().reset();
    setAskedAbout(undefined);
    onHelped(false);
  }

  /** One button does whatever is next, so the focus and the thumb stay where they are. */
  function mainAction(): { icon: string; name: string; run?: () => void } {
    if (mistake) {
      const run = (): void => store.getState().seek(mistake.cursor);
      return { icon: ICONS.undo, name: words.courseTakeBack, run };
    }
    if (verdict.status !== 'done') {
      const run = (): void => {
        setAskedAbout(game);
        onHelped(true);
      };
      return { icon: ICONS.hint, name: words.lessonHelp, run };
    }
    if (helped) return { icon: ICONS.reset, name: words.courseTryAgain, run: restart };
    return onNext
      ? { icon: ICONS.redo, name: words.courseNext, run: onNext }
      : { icon: ICONS.hint, name: words.lessonHelp };
  }

  // A wrong jump is no progress, but a count of colours or moves helps to explain it.
  const isCount = Boolean(lesson.colours ?? lesson.par);
  const progress = mistake && !isCount ? [] : progressOf(lesson, game, verdict, words);
  const { icon, name, run } = mainAction();
  const tone = verdict.status === 'done' ? 'peg-tone-won' : mistake && 'peg-lesson-mistake';
  return (
    <>
      <div className="peg-status">
        <div className={isCount ? 'peg-row peg-lesson-counts' : 'peg-row peg-detail'}>
          {progress.map((text, index) => (
            <span key={index}>{text}</span>
          ))}
          {block && !mistake && <MarkKey look={{ kind: 'region' }}>{words.lessonBlock}</MarkKey>}
          {block?.catalyst[0] && !mistake && (
            <MarkKey look={CATALYST}>{words.lessonCatalyst}</MarkKey>
          )}
        </div>
        <p role="status" className={tone}>
          {sentences().filter(Boolean).join(' ')}
        </p>
      </div>
      <div className="peg-bar">
        <ActionButton name="undo" />
        <Button icon={ICONS.reset} onClick={restart}>
          {reset}
        </Button>
        <Button icon={icon} primary disabled={!run} onClick={() => run?.()}>
          {name}
        </Button>
      </div>
    </>
  );
}
