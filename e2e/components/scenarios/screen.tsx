import { PurgeLesson, type PurgeLessonProps } from '@peg/react';
import { useEffect, type ComponentProps } from 'react';
import Game from './game.tsx';

const SHEETS = [
  { title: 'Rules', content: <p>Jump a peg over its neighbour, into an empty hole.</p> },
  { title: 'Settings', content: <button type="button">Sound</button> },
];
const FILL = { flex: 1, borderRadius: 0 };

/** A page that gives the game, or a lesson, all of the window under a site's bar. */
export default function Screen(props: ComponentProps<typeof Game> & Partial<PurgeLessonProps>) {
  useEffect(() => void (document.body.style.margin = '0'), []);
  return (
    <div style={{ display: 'flex', flexDirection: 'column', height: '100svh' }}>
      <header style={{ flex: '0 0 44px' }} />
      {props.lesson ? (
        <PurgeLesson lesson={props.lesson} style={FILL} />
      ) : (
        <Game keepLines showTimer sheets={SHEETS} style={FILL} {...props} />
      )}
    </div>
  );
}
