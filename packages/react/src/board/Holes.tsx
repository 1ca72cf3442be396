import { hasPeg, landingsOf, positionOf, type Game, type HoleId } from '@peg/core';
import type { ReactElement, ReactNode } from 'react';
import { boardMessages } from '../messages/board.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal } from '../store/context.js';
import { centreOf } from '../drawing/geometry.js';
import { Hole } from '../drawing/Hole.js';
import { inBatches } from '../drawing/inBatches.js';

interface Props {
  game: Game;
  paintId?: string;
  readOnly: boolean;
  tabStop: HoleId;
}

/** Works out what each hole holds and offers. */
export function Holes({ game, paintId, readOnly, tabStop }: Props): ReactNode {
  const { holeLabel } = useMessages(boardMessages);
  const playable = useInternal((state) => state.mode === 'playing') && !readOnly;
  const selected = useInternal((state) => (playable ? state.selected : null));
  const holeNotes = useInternal((state) => state.holeNotes);
  const notes = Object.values(holeNotes);
  const position = positionOf(game);
  const { board } = position;
  const allLandings = playable ? landingsOf(game) : undefined;
  const targets = new Set(selected ? allLandings?.get(selected) : []);
  const goals = new Set(game.goal);

  function draw(hole: HoleId): ReactElement {
    const landings = allLandings?.get(hole) ?? [];
    const facts = {
      hole,
      filled: hasPeg(position, hole),
      target: targets.has(hole),
      goal: goals.has(hole),
    };
    const label = [holeLabel({ ...facts, landings }), ...notes.map((note) => note?.[hole])];
    return (
      <Hole
        key={hole}
        {...facts}
        {...centreOf(board, hole)}
        label={label.filter(Boolean).join(', ')}
        paintId={paintId}
        readOnly={readOnly}
        tabStop={hole === tabStop && !readOnly}
        movable={landings.length > 0}
        selected={hole === selected}
      />
    );
  }

  function summary(hole: HoleId): string {
    const flags = [hasPeg(position, hole), targets.has(hole), hole === selected, hole === tabStop];
    return (
      flags.reduce((bits, flag) => 2 * bits + Number(flag), 0) +
      (allLandings?.get(hole)?.join() ?? '')
    );
  }

  return inBatches(
    board.holes,
    [board.id, game.goal, holeLabel, holeNotes, paintId, readOnly],
    ({ id }) => summary(id),
    (batch) => <g>{batch.map(({ id }) => draw(id))}</g>,
  );
}
