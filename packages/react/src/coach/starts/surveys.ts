// Which starts can be won, and where. Colours prove only that something is impossible, except on
// triangles from side 6 up, where everything that they allow can be built from purges.
// Reverse play has the same answers, with pegs and empty holes changing places.
import {
  createPosition,
  equivalentHoles,
  finishesByColour,
  triangleSide,
  vacanciesRuledOut,
  type Board,
  type Goal,
  type HoleId,
  type JumpVerdict,
  type Position,
} from '@peg/core';
import { recall } from '../../search/findings.js';
import type { Plan, PlanTools } from '../../search/runPlan.js';
import { MOST_SEARCHED_HOLES } from '../advice/standing.js';

/** A hole that is absent is still being searched. */
export type Survey = ReadonlyMap<HoleId, JumpVerdict>;

interface Question {
  /** The holes that its answer settles. */
  readonly holes: HoleId[];
  readonly position: Position;
  readonly goal?: Goal;
}

const LONGEST_TRY_MS = 5000;
const ALL_TRIES_MS = 30_000;

const followsColours = (board: Board): boolean => (triangleSide(board) ?? 0) >= 6;

/** Every question gets a short try before any gets a long one. */
async function settle(
  questions: Question[],
  survey: Map<HoleId, JumpVerdict>,
  { solve, tries, report }: PlanTools<Survey>,
): Promise<void> {
  const open = new Set(questions);
  const close = (question: Question, winnable: boolean | undefined): void => {
    if (winnable === undefined) return;
    open.delete(question);
    for (const hole of question.holes) survey.set(hole, winnable ? 'winning' : 'losing');
  };
  for (const question of open) close(question, recall(question.position, question)?.winnable);
  report(new Map(survey));

  const deadline = performance.now() + ALL_TRIES_MS;
  for (const timeLimitMs of tries(LONGEST_TRY_MS)) {
    for (const question of open) {
      if (performance.now() > deadline) return;
      const { position, goal } = question;
      close(question, (await solve(position, { goal, timeLimitMs })).winnable);
      report(new Map(survey));
    }
  }
}

/** For each hole, whether a full board with that hole empty can be played down to one peg. */
export const surveyStarts: Plan<Board, Survey> = async (board, tools) => {
  const ruledOut = vacanciesRuledOut(board);
  const survey = new Map<HoleId, JumpVerdict>([...ruledOut].map((hole) => [hole, 'losing']));
  if (followsColours(board)) {
    for (const { id } of board.holes) if (!ruledOut.has(id)) survey.set(id, 'winning');
  }
  if (followsColours(board) || board.holes.length > MOST_SEARCHED_HOLES) return survey;
  const questions = equivalentHoles(board)
    .filter(([hole]) => !ruledOut.has(hole))
    .map((holes) => ({ holes, position: createPosition(board, { empty: [holes[0]] }) }));
  return settle(questions, survey, tools);
};

/** For each hole that the colours allow, whether the last peg can end there from one vacancy. */
export const surveyFinishes: Plan<Position, Survey> = async (position, tools) => {
  const { board } = position;
  const allowed = finishesByColour(position);
  if (followsColours(board)) return new Map(allowed.map((hole) => [hole, 'winning']));
  if (board.holes.length > MOST_SEARCHED_HOLES) return;
  const questions = allowed.map((hole) => ({ holes: [hole], position, goal: [hole] }));
  return settle(questions, new Map(), tools);
};
