import { createGame, statusOf } from '@peg/core';
import { PegBoard, PegProvider, usePegStore, type RenderHole, type RenderPeg } from '@peg/react';
import '@peg/react/board.css';
import { useState, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

const LEVELS = [
  createGame({ board: 'triangle-4', pegs: ['a1', 'a2', 'b3'] }),
  createGame({ board: 'triangle-4', empty: ['a2'] }),
  createGame({ board: 'triangle-5' }),
];
const WORDS = { playing: 'Leave one frog.', won: 'Well hopped!', stuck: 'No frog can hop.' };

// Both are drawn round (0, 0), and neighbouring holes are 100 apart.
const lilyPad: RenderHole = () => <path d="M0 0 38-22A44 44 0 1 1 22-38Z" fill="#1f7a5a" />;
const frog: RenderPeg = ({ selected }) => (
  <g fill={selected ? '#d4f76a' : '#8fd14f'}>
    <ellipse cy="5" rx="30" ry="24" />
    {[-14, 14].map((x) => (
      <circle key={x} cx={x} cy="-17" r="8" fill="#123" stroke="#fff" strokeWidth="7" />
    ))}
    <path d="M-14 9q14 12 28 0" fill="none" stroke="#123" strokeWidth="3" />
  </g>
);

let audio: AudioContext | undefined;

function beep(hertz: number): void {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: hertz });
  tone.connect(new GainNode(audio, { gain: 0.1 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.12);
}

function Buttons({ onNext }: { onNext: () => void }): ReactElement {
  const status = usePegStore(({ game }) => statusOf(game));
  const undo = usePegStore((state) => state.undo);
  const hintJump = usePegStore((state) => state.hintJump);
  return (
    <>
      <p role="status">{WORDS[status]}</p>
      <button onClick={undo}>Hop back</button>
      {status === 'playing' && <button onClick={hintJump}>Show me</button>}
      {status === 'won' && <button onClick={onNext}>Next pond</button>}
    </>
  );
}

function FrogPond(): ReactElement {
  const [level, setLevel] = useState(0);
  return (
    <PegProvider
      key={level}
      defaultGame={LEVELS[level]}
      onGameChange={({ cause, status }) => cause === 'play' && beep(status === 'won' ? 880 : 440)}
    >
      <h1>{`Pond ${level + 1}`}</h1>
      <PegBoard
        surface={false}
        renderPeg={frog}
        renderHole={lilyPad}
        onJumpRefused={() => beep(110)}
      />
      <Buttons onNext={() => setLevel((level + 1) % LEVELS.length)} />
    </PegProvider>
  );
}

createRoot(document.querySelector('main')!).render(<FrogPond />);
