import { PegBoard } from '@peg/react';

export default function Page() {
  return <PegBoard marks={[{ kind: 'arrow', from: 'a3', to: 'a1' }]} />;
}
