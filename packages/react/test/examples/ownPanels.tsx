import { useAnalysis, useMarks, usePegStore, usePosition, useSearch } from '@peg/react';

export function SafeJumps() {
  const { status, jumps } = useAnalysis();
  const safe = jumps.filter(({ verdict }) => verdict === 'winning');
  useMarks(safe.map(({ jump }) => ({ kind: 'arrow', from: jump.from, to: jump.to, tone: 'good' })));
  return <p>{`The game is ${status}. Safe jumps: ${safe.length} of ${jumps.length}.`}</p>;
}

export function SolutionCount() {
  const { result } = useSearch('countSolutions', usePosition());
  return <p>{result?.status === 'counted' ? `${result.solutions} ways to win` : 'Counting…'}</p>;
}

export function OwnHint() {
  const { hinted, hintJump } = usePegStore();
  return (
    <p>
      <button onClick={hintJump}>Help me</button>{' '}
      <span>{hinted && `Take ${hinted.from} to ${hinted.to}.`}</span>
    </p>
  );
}

export function OwnOpening() {
  const { reset, playLine, game } = usePegStore();
  function show() {
    reset();
    playLine([
      { from: 'a3', to: 'a1' },
      { from: 'c3', to: 'a3' },
    ]);
  }
  return (
    <p>
      <button onClick={show}>Show my opening</button> <span>{`Jumps played: ${game.cursor}`}</span>
    </p>
  );
}

export function Outcome() {
  const { outcome, solve } = usePegStore();
  return (
    <p>
      <button onClick={solve}>Search</button> <span>{outcome && `Outcome: ${outcome.status}`}</span>
    </p>
  );
}
