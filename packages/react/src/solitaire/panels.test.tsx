import { fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { stuckGame } from '../../test/games.js';
import { PegSolitaire, type PegSolitaireProps } from './PegSolitaire.js';

const coachSwitch = () => screen.getByRole('switch', { name: 'Coach' });

test('the coach is off until it is switched on', async () => {
  const onCoachChange = vi.fn();
  const { container } = render(
    <StrictMode>
      <PegSolitaire onCoachChange={onCoachChange} />
    </StrictMode>,
  );
  expect(coachSwitch()).not.toBeChecked();
  expect(container.querySelector('.peg-coach')).toBeNull();
  fireEvent.click(coachSwitch());
  await screen.findByText('You can still win.');
  expect(onCoachChange.mock.calls).toEqual([[{ coach: true }]]);
});

test('a controlled coach changes only when its host agrees', () => {
  const onCoachChange = vi.fn();
  const { rerender } = render(<PegSolitaire coach={false} onCoachChange={onCoachChange} />);
  fireEvent.click(coachSwitch());
  expect(onCoachChange).toHaveBeenCalledWith({ coach: true });
  expect(coachSwitch()).not.toBeChecked();
  rerender(<PegSolitaire coach onCoachChange={onCoachChange} />);
  expect(coachSwitch()).toBeChecked();
});

test('the pegs on the board are counted until the game ends', () => {
  render(<PegSolitaire defaultGame={{ ...stuckGame(2), cursor: 0 }} />);
  const count = screen.getByText('3 pegs on the board');
  fireEvent.click(screen.getByRole('button', { name: 'Redo' }));
  expect(count).not.toBeInTheDocument();
});

test('a host can have the coach without its switch', async () => {
  render(<PegSolitaire defaultCoach controls={['undo']} />);
  await screen.findByText('You can still win.');
  expect(screen.queryByRole('switch')).toBeNull();
});

const PANELS = {
  count: '.peg-count',
  coach: '.peg-switch',
  review: '.peg-review',
  guide: '.peg-guide',
  back: '.peg-way-back',
  moves: '[data-part="move-list"]',
};

test.each(Object.keys(PANELS) as (keyof typeof PANELS)[])('controls can keep %s alone', (name) => {
  const { container } = render(<PegSolitaire defaultGame={stuckGame(2)} controls={[name]} />);
  const shown = Object.values(PANELS).filter((panel) => container.querySelector(panel));
  expect(shown).toEqual([PANELS[name]]);
});

test.each([
  [{ coach: true, defaultCoach: true }, 'Keep only one'],
  [{ coach: 'yes' }, 'Use true, false'],
  [{ onCoachChange: true }, 'must be a function'],
  [{ controls: 'coach' }, 'must be an array'],
  [{ showTimer: 'yes' }, 'Use true, false'],
  [{ sheets: { title: 'Rules' } }, 'must be an array of { title, content }'],
  [{ sheets: [{ title: 'Rules' }, { title: 'Rules' }] }, 'each with its own title'],
])('%j gets an error that names the fix', (props, fix) => {
  expect(() => renderToString(<PegSolitaire {...(props as PegSolitaireProps)} />)).toThrow(fix);
});
