import { createGame, pointOf } from '@peg/core';
import { PegBoard, PegDiagram, type Mark } from '@peg/react';
import type { CSSProperties } from 'react';

const english = createGame({ board: 'english' });
const { x, y } = pointOf('english', 'e7');

const marks: Mark[] = [
  { kind: 'arrow', from: 'd2', to: 'd4' },
  { kind: 'arrow', from: 'f4', to: 'd4', tone: 'bad' },
  { kind: 'ring', hole: 'g5', tone: 'good' },
  { kind: 'label', hole: 'e1', text: '12' },
  { kind: 'region', holes: ['a3', 'b3', 'a4', 'b4', 'a5', 'b5'] },
  { kind: 'region', holes: ['c5', 'c6', 'c7', 'd7'], tone: 'muted' },
];

const transparent = { '--peg-board': 'transparent', '--peg-hole-name': '#00f' } as CSSProperties;

/** Boards in a host's own looks. */
export default function Looks() {
  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, 300px)' }}>
      <style>{`
        #coloured [data-hole='a1'] { --peg-hole: rgb(1, 2, 3) }
        #coloured [data-at='a5'] { --peg-peg: rgb(4, 5, 6) }
      `}</style>
      <PegBoard id="marked" defaultGame={english} marks={marks}>
        <circle id="own" cx={x} cy={y} r="0.2" fill="gold" />
      </PegBoard>
      <PegDiagram id="diagram" position={english.start} marks={marks} />
      <PegBoard id="transparent" style={transparent} showHoleNames />
      <PegBoard id="bare" style={transparent} showHoleNames surface={false} />
      <PegBoard id="coloured" />
      <PegBoard
        id="own-pegs"
        renderPeg={({ dragged }) => <circle r="30" fill={dragged ? 'red' : 'teal'} />}
        onJumpRefused={({ from, to, reason }) => (document.title = `${from} ${to} ${reason}`)}
      />
    </div>
  );
}
