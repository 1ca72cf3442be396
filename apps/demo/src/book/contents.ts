import { collectionIds, problems, type CollectionId, type Problem } from '@peg/core/problems';
import { hrefOf } from '../routing/routes.ts';

export const problemsIn = (id: CollectionId): Problem[] =>
  problems.filter(({ collection }) => collection === id);

/** A problem's place in its collection, from 1. Only its id is stable, so only that is stored. */
export const numberOf = (problem: Problem): number =>
  problemsIn(problem.collection).indexOf(problem) + 1;

/** The next problem of the collection. After its last, the first of the next collection. */
export const problemAfter = (problem: Problem): Problem | undefined =>
  problems[problems.indexOf(problem) + 1];

export const hrefOfProblem = ({ id }: Problem): string => hrefOf('book', id);

/** What an address names. */
export const findInBook = (argument: string): CollectionId | Problem | undefined =>
  collectionIds.find((id) => id === argument) ?? problems.find(({ id }) => id === argument);
