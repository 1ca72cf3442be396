import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Challenge } from './Challenge.jsx';

const hole = (id) => document.querySelector(`[data-hole="${id}"]`);

test('reports a win once the last jump is played', async () => {
  const onWin = jest.fn();
  render(<Challenge onWin={onWin} />);
  for (const id of ['a1', 'a3', 'a3']) await userEvent.click(hole(id));
  expect(onWin).not.toHaveBeenCalled();
  await userEvent.click(hole('c5'));
  expect(onWin).toHaveBeenCalledTimes(1);
});

test('gives a hint from the real solver', async () => {
  render(<Challenge onWin={jest.fn()} />);
  await userEvent.click(screen.getByRole('button', { name: 'Hint' }));
  expect(await screen.findByText(/Try the peg in a1/, {}, { timeout: 20_000 })).toBeTruthy();
}, 30_000);
