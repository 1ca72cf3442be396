export { PegError, type ErrorDetails } from './model/errors.js';
export { MAX_LINES } from './model/limits.js';
export type * from './model/search.js';
export type * from './model/types.js';

export { getBoard, namedBoardIds, sameBoard, triangleSide } from './board/catalogue.js';
export { defineBoard, type BoardShape } from './board/defineBoard.js';
export {
  boardFamilies,
  boardIdOf,
  describeBoard,
  traditionalBoardIds,
  type BoardDescription,
  type BoardFamily,
} from './board/families.js';
export type { FamilyName } from './board/shapes.js';
export { holeName } from './board/holeNames.js';
export { holeAt, pointOf } from './board/holes.js';
export { latticePoint } from './board/lattice.js';
export { jumpsOf } from './board/jumpsOf.js';
export { equivalentHoles } from './board/symmetry.js';
export { usualVacancy } from './board/usualVacancy.js';

export { countMoves } from './rules/countMoves.js';
export type { RuleOptions } from './rules/direction.js';
export { applyJump, canJump, faultOf, legalJumps, type JumpFault } from './rules/jumps.js';
export { complementOf, createPosition, hasPeg, withPeg, type PegLayout } from './rules/position.js';

export { createGame, type GameSetup } from './game/createGame.js';
export { withBoard, withDirection, withGoal, withStart, withVacancies } from './game/edits.js';
export {
  hasLinesOf,
  jumpsInCommon,
  sameGame,
  sameProblem,
  sameStart,
  stepBetween,
  type Step,
} from './game/equality.js';
export { landingsOf, originOf, pegPlaces, type PegPlace } from './game/pegs.js';
export { reshape, withLattice, type Cell, type Reshaped } from './game/reshape.js';
export { finishOf, remainingOf, withFinish } from './game/remaining.js';
export { play, redo, restart, seek, undo, type PlayOptions } from './game/history.js';
export { linesOf, removeLine, switchLine } from './game/lineEdits.js';
export { mergeGames } from './game/mergeGames.js';
export { lineResults, lineTree, type Branch, type LineResult } from './game/lineTree.js';
export { authorsOf, withAuthor, withoutAuthorship } from './game/authorship.js';
export { creditOf, hasSeenHelp, withHelpSeen } from './game/credit.js';
export { checkLine, positionOf, statusOf } from './game/replay.js';

export {
  colourProof,
  countColours,
  finishesByColour,
  vacanciesRuledOut,
  type Colouring,
  type ColourProof,
} from './proofs/colourings.js';
export { possibleFinishes } from './proofs/targets.js';

export * from './notation/index.js';
export * from './solver/index.js';
export * from './analysis/index.js';
export * from './puzzles/index.js';
export * from './lessons/index.js';
