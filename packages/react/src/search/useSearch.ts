import { useEffect, useState } from 'react';

/** Works on one question, and reports each better answer as it comes. */
export type Search<Question, Answer> = (
  question: Question,
  signal: AbortSignal,
  report: (answer: Answer) => void,
) => Promise<void>;

export interface SearchState<Answer> {
  readonly answer?: Answer;
  readonly status: 'idle' | 'running' | 'done' | 'failed';
}

/**
 * Runs `search` while there is a question. Questions are compared by identity: a new one aborts the
 * search, and an answer is only ever returned for the question that it was asked about.
 */
export function useSearch<Question, Answer>(
  question: Question | undefined,
  search: Search<Question, Answer>,
): SearchState<Answer> {
  const [state, setState] = useState<SearchState<Answer> & { question: Question }>();

  useEffect(() => {
    if (question === undefined) return;
    const controller = new AbortController();
    let answer: Answer | undefined;
    const publish = (status: SearchState<Answer>['status']): void => {
      if (!controller.signal.aborted) setState({ question, answer, status });
    };
    search(question, controller.signal, (better) => {
      answer = better;
      publish('running');
    }).then(
      () => publish('done'),
      (error) => {
        if (!controller.signal.aborted) console.error(error);
        publish('failed');
      },
    );
    return () => {
      controller.abort();
      setState(undefined);
    };
  }, [question, search]);

  if (question === undefined) return { status: 'idle' };
  return state?.question === question ? state : { status: 'running' };
}
