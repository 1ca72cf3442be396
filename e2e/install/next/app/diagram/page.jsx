// A server component, for which the browser gets no code of ours.
import { createGame } from '@peg/core';
import { PegDiagram } from '@peg/react/diagram';

export default function Page() {
  const marks = [{ kind: 'arrow', from: 'a3', to: 'a1' }];
  return <PegDiagram position={createGame().start} marks={marks} />;
}
