import { fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { holeIn, holesThatAre } from '../../test/games.js';
import { PegProvider, PurgeLesson, type LessonName } from '../index.js';

const NAMES = ['catalyst', 'three', 'six', 'trapezoid'] as LessonName[];

function jump(...holes: string[]) {
  for (const hole of holes) fireEvent.keyDown(holeIn(document.body, hole), { key: 'Enter' });
}

const askForHelp = () => fireEvent.click(screen.getByRole('button', { name: 'Show me a jump' }));

test.each(NAMES)('a learner who asks at every jump finishes the %s lesson', async (name) => {
  const { container } = render(<PurgeLesson lesson={name} />);
  while (holesThatAre(container, 'filled').length > 1) {
    expect(screen.getByRole('status')).toBeEmptyDOMElement();
    askForHelp();
    jump(...(await screen.findByText(/^Jump from/)).textContent.match(/[a-z]\d/g)!);
  }
  expect(screen.getByRole('status')).toHaveTextContent('Done!');
});

test('a wrong last jump is explained, is not counted as progress, and goes back in one tap', () => {
  const { container } = render(<PurgeLesson lesson="six" />);
  jump(...'c5 c3 e6 c4 a3 c5 d6 b4 c3 c5 b4 d6'.split(' '));
  expect(screen.getByRole('status')).toHaveTextContent(
    /spent the catalyst.* The purge cannot be finished/,
  );
  expect(container).not.toHaveTextContent('6 of 6');
  fireEvent.click(screen.getByRole('button', { name: 'Take it back' }));
  expect(container).toHaveTextContent('5 of 6 jumps');
  jump('c5', 'a3');
  expect(screen.getByRole('status')).toHaveTextContent('Done!');
});

test('it names the block and the catalyst, takes messages, and follows its prop', () => {
  const { container, rerender } = render(
    <PurgeLesson lesson="three" messages={{ lessonCatalyst: 'Katalysator' }} />,
  );
  expect(holeIn(container, 'c3')).toHaveAccessibleName('c3, empty, Katalysator');
  expect(holeIn(container, 'd5')).toHaveAccessibleName('d5, peg, block to clear');
  rerender(<PurgeLesson lesson="six" />);
  expect(holesThatAre(container, 'filled')).toHaveLength(7);
});

test('a wrong lesson gets an error that lists the right ones', () => {
  expect(() => renderToString(<PurgeLesson lesson={'four' as LessonName} />)).toThrow(
    'catalyst, three, six, trapezoid',
  );
});

test('it uses the strings of a provider round it', () => {
  render(
    <PegProvider messages={{ lessonTitle: () => 'Lektion' }}>
      <PurgeLesson lesson="three" />
    </PegProvider>,
  );
  expect(screen.getByRole('group', { name: 'Lektion' })).toBeVisible();
});
