import { useContext, useEffect, useState } from 'react';
import { SearchLimitsContext, type SearchLimits } from './limits.js';
import { runPlan, type Plan, type PlanState } from './runPlan.js';

interface Options extends SearchLimits {
  /** Renders again as the count of positions grows. */
  readonly showsProgress?: boolean;
}

/**
 * Runs `plan` while there is a question. Questions are compared by identity: a new one aborts the
 * search, and an answer is only ever returned for the question that it was asked about. Limits
 * given here replace the provider's.
 */
export function usePlan<Question, Answer>(
  question: Question | undefined,
  plan: Plan<Question, Answer>,
  options: Options = {},
): PlanState<Answer> {
  const hosts = useContext(SearchLimitsContext);
  const {
    timeLimitMs = hosts?.timeLimitMs,
    memoryLimitMb = hosts?.memoryLimitMb,
    showsProgress,
  } = options;
  const [last, setLast] = useState<{ question: Question; state: PlanState<Answer> }>();

  useEffect(() => {
    if (question === undefined) return;
    const controller = new AbortController();
    void runPlan(plan, question, {
      signal: controller.signal,
      limits: { timeLimitMs, memoryLimitMb },
      showsProgress,
      onState: (state) => setLast({ question, state }),
    });
    return () => {
      controller.abort();
      setLast(undefined);
    };
  }, [question, plan, timeLimitMs, memoryLimitMb, showsProgress]);

  if (question === undefined) return { status: 'idle' };
  return last?.question === question ? last.state : { status: 'running' };
}
