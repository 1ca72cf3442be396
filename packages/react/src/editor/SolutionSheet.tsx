import { positionOf, seek, statusOf, type Game, type Jump } from '@peg/core';
import { memo, useContext, type ReactElement } from 'react';
import { PegDiagram } from '../diagram/PegDiagram.js';
import { boardNameMessages } from '../messages/boardNames.js';
import { editorMessages } from '../messages/editor.js';
import { MessageOverrides, useMessages } from '../messages/useMessages.js';
import { describeEnd } from './VerdictCard.js';

/** On a larger board the diagrams would be too many to print, and too fine to read. */
const MOST_HOLES_DRAWN = 150;

/** Past this many holes, the diagrams are drawn larger. */
const MOST_HOLES_DRAWN_SMALL = 50;

export interface Solution {
  /** Gives the start, the goal and the direction. */
  game: Game;
  jumps: readonly Jump[];
}

/** A solution for paper: a diagram of each jump, and one of the finish. A screen never shows it. */
export const SolutionSheet = /* @__PURE__ */ memo(function SolutionSheet(
  props: Solution,
): ReactElement {
  const {
    game: { start, goal, direction },
    jumps,
  } = props;
  const words = { ...useMessages(boardNameMessages), ...useMessages(editorMessages) };
  const messages = useContext(MessageOverrides);
  const solved: Game = { start, goal, direction, jumps: [...jumps], cursor: jumps.length };
  const won = statusOf(solved) === 'won';
  const holes = start.board.holes.length;
  const isListed = holes > MOST_HOLES_DRAWN;
  const size = isListed ? 'list' : holes > MOST_HOLES_DRAWN_SMALL ? 'large' : 'small';
  const look = { goal, direction, messages, theme: 'plain', colorScheme: 'light' } as const;

  const caption = (jump: Jump, index: number): ReactElement => (
    <>
      <b>{words.editorSheetNumber({ number: index + 1 })}</b>{' '}
      <span>{words.editorSheetJump({ jump })}</span>
    </>
  );

  return (
    <div className="peg-solution" data-part="solution-sheet" data-size={size} hidden>
      <h1>
        {words.editorSheetTitle({ boardName: words.boardName(start), jumps: jumps.length, won })}
      </h1>
      {start.board.lattice === 'diagonal' && <p>{words.editorSheetDiagonal}</p>}
      {direction === 'reverse' && <p>{words.editorSheetReverse}</p>}
      {goal && <p>{words.editorGoalToMeet({ goal })}</p>}
      {/* The small diagrams have no room for the holes' names, so this one gives them. */}
      <figure className="peg-solution-key">
        <PegDiagram {...look} position={start} showHoleNames />
      </figure>
      {isListed ? (
        <ol>
          {jumps.map((jump, index) => (
            <li key={index}>{caption(jump, index)}</li>
          ))}
        </ol>
      ) : (
        jumps.map((jump, index) => (
          <figure key={index}>
            <PegDiagram
              {...look}
              position={positionOf(seek(solved, index))}
              marks={[
                { kind: 'ring', hole: jump.from },
                { kind: 'arrow', ...jump },
              ]}
            />
            <figcaption>{caption(jump, index)}</figcaption>
          </figure>
        ))
      )}
      <figure>
        <PegDiagram {...look} position={positionOf(solved)} />
        <figcaption>{describeEnd(solved, words)}</figcaption>
      </figure>
    </div>
  );
});
