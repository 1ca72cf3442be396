import { sameGame, statusOf, type Game } from '@peg/core';
import { PegBoard, type Mark } from '@peg/react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useWords, type Words } from '../messages/words.ts';
import { absoluteUrl, hrefOf, hrefOfGame } from '../routing/routes.ts';
import { CopyButton } from '../site/CopyButton.tsx';
import { Icon } from '../site/Icon.tsx';
import { Loading, Screen } from '../site/Page.tsx';
import { useProgress, type Mode, type OpenPuzzle } from '../storage/progress.ts';
import { useSettings } from '../storage/settings.ts';
import { Rules } from '../table/Rules.tsx';
import {
  bestStreak,
  isOver,
  isSame,
  judge,
  nextOrders,
  openNext,
  ratingOf,
  saveJump,
  showJump,
  turnsOf,
  type Advice,
} from './modes.ts';
import { RatingChart } from './RatingChart.tsx';
import { keepReady } from './supply.ts';

/** Gives a way to hand a promise's failure to the page's error boundary. */
function useFailure(): (error: unknown) => void {
  const [error, fail] = useState<unknown>();
  if (error) throw error;
  return fail;
}

/** Rated puzzles, or a streak. */
export function ModeScreen({ mode }: { mode: Mode }): ReactElement {
  const { trainer } = useWords();
  const open = useProgress((progress) => progress.open[mode]);
  const fail = useFailure();
  // A puzzle that was solved on an earlier visit has nothing more to show.
  const [solved] = useState(() => (open && statusOf(open.game) === 'won' ? open : undefined));
  const shown = isSame(open, solved) ? undefined : open;
  useEffect(() => {
    if (shown) keepReady(nextOrders(mode, shown));
    else openNext(mode).catch(fail);
  }, [mode, shown, fail]);
  return shown ? <Puzzle mode={mode} open={shown} /> : <Loading text={trainer.making} />;
}

interface Props {
  mode: Mode;
  open: OpenPuzzle;
}

interface Verdicts {
  /** It lasts while the position that it is about is on the board. */
  advice?: Advice;
  /** Whether a jump of this puzzle has been found right. */
  isOnTrack: boolean;
}

/** Judges each position that the player reaches. */
function useVerdicts({ mode, open }: Props): Verdicts & { askForAdvice: () => void } {
  const [advice, setAdvice] = useState<Advice>();
  const [passed, setPassed] = useState<OpenPuzzle>();
  const fail = useFailure();
  useEffect(() => {
    if (open.game.cursor === 0 || statusOf(open.game) === 'won') return undefined;
    const leaving = new AbortController();
    judge(mode, open, leaving.signal).then(
      (found) => (found ? setAdvice(found) : setPassed(open)),
      (error: unknown) => leaving.signal.aborted || fail(error),
    );
    return () => leaving.abort();
  }, [mode, open, fail]);
  return {
    advice: advice && sameGame(advice.game, open.game) ? advice : undefined,
    isOnTrack: isSame(passed, open),
    askForAdvice: () => showJump(mode, open).then(setAdvice, fail),
  };
}

function marksOf({ wrong, better }: Advice, { trainer }: Words): Mark[] {
  const arrow = ({ from, to }: Advice['better'], tone: 'good' | 'bad'): Mark => {
    const description = trainer[tone === 'good' ? 'betterArrow' : 'wrongArrow']({ from, to });
    return { kind: 'arrow', from, to, tone, description };
  };
  return [...(wrong ? [arrow(wrong, 'bad')] : []), arrow(better, 'good')];
}

const aimOf = ({ goal }: Game): 'marked' | 'anywhere' => (goal ? 'marked' : 'anywhere');

function Puzzle({ mode, open }: Props): ReactElement {
  const words = useWords();
  const { trainer } = words;
  const { holeNames, sound, vibration, jumpRuns } = useSettings();
  const { advice, isOnTrack, askForAdvice } = useVerdicts({ mode, open });
  const { attempts, streaks } = useProgress();
  const turns = useMemo(() => turnsOf(attempts), [attempts]);
  const { game } = open;
  const subtitle =
    mode === 'rated'
      ? trainer.puzzleRating(open)
      : trainer.bestStreak({ best: bestStreak(streaks) });
  const actions = (
    <>
      {/* Its link leads to Hint and Solve, so it waits for the end of the first try. */}
      {isOver(open) && (
        <CopyButton
          className="tool"
          icon={<Icon name="link" />}
          label={words.table.copyLink}
          text={() => absoluteUrl(hrefOfGame({ ...game, jumps: [], cursor: 0 }))}
        />
      )}
      <Rules game={game} />
      <a className="tool" href={hrefOf('puzzles')}>
        <Icon name="chart" />
        <span>{trainer.progress}</span>
      </a>
    </>
  );
  return (
    <Screen title={trainer.modes[mode]} subtitle={subtitle} actions={actions}>
      <div className="trainer">
        <PegBoard
          className="trainer-board"
          game={game}
          onGameChange={(change) => change.cause === 'play' && saveJump(mode, open, change.game)}
          marks={advice && marksOf(advice, words)}
          messages={words.library}
          showHoleNames={holeNames}
          sound={sound}
          vibration={vibration}
          jumpRuns={jumpRuns}
        />
        <div className="trainer-panel">
          <Status mode={mode} open={open} advice={advice} isOnTrack={isOnTrack} />
          <Buttons mode={mode} open={open} onHelp={askForAdvice} />
          {mode === 'rated' && <RatingChart turns={turns} />}
        </div>
      </div>
    </Screen>
  );
}

/** The score, what has just happened, and what that did to the score. */
function Status({ mode, open, advice, isOnTrack }: Props & Verdicts): ReactElement {
  const { trainer, format } = useWords();
  const { attempts, streaks } = useProgress();
  const { id, game, missed } = open;
  const isWon = statusOf(game) === 'won';
  const length = streaks[id] ?? 0;

  function headline(): string {
    if (isWon) return trainer.solved;
    if (advice) return advice.wrong ? trainer.wrongJump : trainer.shownJump;
    return trainer.aims[aimOf(game)];
  }

  function detail(): string {
    if (!isOver(open)) {
      if (isOnTrack) return trainer.rightJump;
      const isFirst = Object.keys({ ...attempts, ...streaks }).length === 0;
      return isFirst ? trainer.howToJump : trainer.stakes[mode];
    }
    if (mode === 'rated') {
      const { before = 0, after = 0 } = turnsOf(attempts).find((turn) => turn.id === id) ?? {};
      const points = Math.abs(after - before);
      return missed ? trainer.ratingDown({ points }) : trainer.ratingUp({ points });
    }
    if (missed) return trainer.streakOver;
    const bestBefore = bestStreak(streaks, id);
    return bestBefore > 0 && length > bestBefore ? trainer.newBest : trainer.streakGoesOn;
  }

  return (
    <div className="trainer-status" data-tone={isWon ? 'won' : advice?.wrong && 'wrong'}>
      <dl className="figures">
        <div>
          <dt>{trainer.scores[mode]}</dt>
          <dd>{format.number(mode === 'rated' ? ratingOf(attempts) : length)}</dd>
        </div>
      </dl>
      <div role="status">
        <strong>{headline()}</strong>
        <p className="quiet">{detail()}</p>
      </div>
    </div>
  );
}

function Buttons({ mode, open, onHelp }: Props & { onHelp: () => void }): ReactElement {
  const { trainer } = useWords();
  const fail = useFailure();
  // Giving up costs points or a streak, so it takes two presses at one position.
  const [askedAt, setAskedAt] = useState<OpenPuzzle>();
  const isWon = statusOf(open.game) === 'won';
  const giveUp = askedAt === open ? trainer.giveUpSure : trainer.giveUp;
  return (
    <div className="trainer-buttons">
      <button
        type="button"
        className="button"
        aria-disabled={isWon}
        onBlur={() => setAskedAt(undefined)}
        onClick={() => isWon || (open.missed || askedAt === open ? onHelp() : setAskedAt(open))}
      >
        {open.missed ? trainer.showJump : giveUp}
      </button>
      <button
        type="button"
        className={isOver(open) ? 'button primary' : 'button'}
        aria-disabled={!isOver(open)}
        onClick={() => openNext(mode).catch(fail)}
      >
        {mode === 'streak' && open.missed ? trainer.newStreak : trainer.next}
      </button>
    </div>
  );
}
