// Every search of @peg/core, with the same signature, results and errors, off the calling thread.
import type { Analysis } from '../analysis/analyze.js';
import type { BestFinish } from '../analysis/bestFinish.js';
import type { CountResult } from '../analysis/counting/countSolutions.js';
import type { SolvableStart } from '../analysis/findSolvableStart.js';
import type { Review } from '../analysis/reviewGame.js';
import type { ShortestResult } from '../analysis/shortest/shortestSolution.js';
import { getBoard } from '../board/catalogue.js';
import { checkOptions } from '../model/options.js';
import type { SearchOptions, SolveResult } from '../model/search.js';
import type { BoardOrId, Game, Position } from '../model/types.js';
import type { PuzzleOptions } from '../puzzles/generatePuzzle.js';
import type { RatedPuzzle, RatedPuzzleOptions } from '../puzzles/generateRatedPuzzle.js';
import type { RatingOptions, RatingResult } from '../puzzles/ratePuzzle.js';
import { readOptions } from '../search/readOptions.js';
import { dispatch } from './dispatch.js';
import type { TaskName, TaskResult } from './protocol.js';

/** Checks the options here, since the signal and the callback never reach the worker. */
async function search<Name extends TaskName>(
  name: Name,
  input: Position | Game,
  options: SearchOptions = {},
): Promise<TaskResult<Name>> {
  readOptions(options);
  return dispatch(name, input, options);
}

/** Finds jumps that leave exactly the goal, or one peg anywhere, or proves that none do. */
export function solve(position: Position, options?: SearchOptions): Promise<SolveResult> {
  return search('solve', position, options);
}

/** Says of each legal jump whether it keeps the game winnable. */
export function analyze(position: Position, options?: SearchOptions): Promise<Analysis> {
  return search('analyze', position, options);
}

/** Finds the fewest pegs that can be left or, in reverse, the fewest empty holes. */
export function bestFinish(position: Position, options?: SearchOptions): Promise<BestFinish> {
  return search('bestFinish', position, options);
}

/** Finds the jump that lost the game, by the game's own goal and direction. */
export function reviewGame(
  game: Game,
  options?: Omit<SearchOptions, 'goal' | 'direction'>,
): Promise<Review> {
  return search('reviewGame', game, options);
}

/** Counts the jump sequences that leave exactly the goal, or one peg anywhere. */
export function countSolutions(position: Position, options?: SearchOptions): Promise<CountResult> {
  return search('countSolutions', position, options);
}

/** Finds a solution in the fewest moves, where a move is a run of jumps by one peg. */
export function shortestSolution(
  position: Position,
  options?: SearchOptions,
): Promise<ShortestResult> {
  return search('shortestSolution', position, options);
}

/** Finds a solvable alternative to an unsolvable start, or null if none turned up. */
export function findSolvableStart(
  start: Position,
  options?: SearchOptions,
): Promise<SolvableStart | null> {
  return search('findSolvableStart', start, options);
}

/** Rates a game's position by how seldom a model player wins from it. */
export function ratePuzzle(game: Game, options?: RatingOptions): Promise<RatingResult> {
  return search('ratePuzzle', game, options);
}

async function generate<Name extends 'generatePuzzle' | 'generateRatedPuzzle'>(
  name: Name,
  options: Pick<PuzzleOptions, 'signal'>,
): Promise<TaskResult<Name>> {
  checkOptions(options ?? {});
  readOptions({ signal: options?.signal });
  return dispatch(name, undefined, options ?? {});
}

/** The worker's board arrives as a copy, and callers may compare boards by identity. */
function onOwnBoard(game: Game, board: BoardOrId | undefined): Game {
  return { ...game, start: { ...game.start, board: getBoard(board ?? game.start.board.id) } };
}

/** Makes a solvable puzzle, the same on every machine. */
export async function generatePuzzle(options: PuzzleOptions): Promise<Game> {
  return onOwnBoard(await generate('generatePuzzle', options), options.board);
}

/** Makes a solvable puzzle near a rating. */
export async function generateRatedPuzzle(options: RatedPuzzleOptions): Promise<RatedPuzzle> {
  const { game, rating } = await generate('generateRatedPuzzle', options);
  return { game: onOwnBoard(game, options.board), rating };
}
