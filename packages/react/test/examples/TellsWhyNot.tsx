import { PegBoard } from '@peg/react';
import { useState } from 'react';

export function TellsWhyNot() {
  const [said, say] = useState('Press a hole.');
  return (
    <>
      <PegBoard
        onHolePress={({ hole }) => say(`You pressed ${hole}.`)}
        onJumpRefused={({ from, to, reason }) => say(`${from} cannot jump to ${to}: ${reason}`)}
      />
      <p role="status">{said}</p>
    </>
  );
}
