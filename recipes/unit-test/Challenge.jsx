import { createGame } from '@peg/core';
import { PegSolitaire } from '@peg/react';
import '@peg/react/styles.css';

/** Your own component: a short puzzle that reports its win. */
export function Challenge({ onWin }) {
  return (
    <PegSolitaire
      defaultGame={createGame({ pegs: ['a1', 'a2', 'b4'] })}
      onGameChange={({ status }) => status === 'won' && onWin()}
    />
  );
}
