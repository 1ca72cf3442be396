import type { Game } from '@peg/core';
import { PegBoard, PegProvider } from '@peg/react';
import type { ReactNode } from 'react';

export function BesideBoard({ game, children }: { game?: Game; children: ReactNode }) {
  return (
    <PegProvider defaultGame={game}>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16, alignItems: 'start' }}>
        <PegBoard style={{ width: 340 }} />
        <div style={{ width: 280 }}>{children}</div>
      </div>
    </PegProvider>
  );
}
