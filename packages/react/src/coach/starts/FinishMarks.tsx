import type { Board, HoleId } from '@peg/core';
import type { ReactElement } from 'react';
import { useInternal } from '../../store/context.js';
import { BoardOverlay } from '../../ui/BoardOverlay.js';
import { centreOf, translateTo } from '../../drawing/geometry.js';
import { repeatAt } from '../common/VerdictMarks.js';

interface Props {
  board: Board;
  finishes: HoleId[];
  undecided: HoleId[];
}

/** The shape with which the board marks a goal. */
const DIAMOND = 'm0-50l50 50-50 50-50-50z';
const MOST_NAMED = 20;

/** A diamond and a name on each finishing hole. Once one is the goal, only the names stay. */
export function FinishMarks({ board, finishes, undecided }: Props): ReactElement {
  const goal = useInternal((state) => (state.mode === 'choosing' ? undefined : state.game.goal));
  const all = [...finishes, ...undecided];
  const [solid, dotted] = (goal ? [goal, []] : [finishes, undecided]).map((holes) =>
    repeatAt(board, holes, DIAMOND),
  );
  return (
    <BoardOverlay>
      <g className="peg-mark peg-finishes">
        <path className="peg-mark-halo" d={solid + dotted} />
        <path d={solid} />
        <path d={dotted} strokeDasharray="1 11" />
        {all.length <= MOST_NAMED &&
          all.map((hole) => (
            <g key={hole} transform={translateTo(centreOf(board, hole))}>
              <rect x="-22" y="27" width="44" height="26" rx="13" />
              <text y="47">{hole}</text>
            </g>
          ))}
      </g>
    </BoardOverlay>
  );
}
