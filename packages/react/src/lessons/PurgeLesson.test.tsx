import { statusOf } from '@peg/core';
import { fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { holeIn, holesThatAre } from '../../test/games.js';
import { PegProvider, PurgeLesson, type LessonName } from '../index.js';
import { LESSONS, modelGameOf } from './lessons.js';

const NAMES = Object.keys(LESSONS) as LessonName[];

function jump(...holes: string[]) {
  for (const hole of holes) fireEvent.keyDown(holeIn(document.body, hole), { key: 'Enter' });
}

const askForHelp = () => fireEvent.click(screen.getByRole('button', { name: 'Show me a jump' }));

test.each(NAMES)('the %s lesson keeps to its block and catalyst, and clears the block', (name) => {
  const { block, catalyst, others } = LESSONS[name];
  const game = modelGameOf(LESSONS[name]);
  const touched = game.jumps.flatMap(({ from, over, to }) => [from, over, to]);
  expect(new Set(touched)).toEqual(new Set([...block, ...catalyst, ...others]));
  expect(statusOf(game)).toBe('won');
});

test.each(NAMES)('a learner who asks at every jump finishes the %s lesson', async (name) => {
  const { container } = render(<PurgeLesson lesson={name} />);
  while (holesThatAre(container, 'filled').length > 1) {
    expect(screen.getByRole('status')).toBeEmptyDOMElement();
    askForHelp();
    jump(...(await screen.findByText(/^Jump from/)).textContent.match(/[a-z]\d/g)!);
  }
  expect(screen.getByRole('status')).toHaveTextContent('Done!');
});

test('help says when the purge can no longer be finished', async () => {
  render(<PurgeLesson lesson="three" />);
  jump('c4', 'a2');
  expect(screen.getByRole('status')).toBeEmptyDOMElement();
  askForHelp();
  expect(await screen.findByText(/cannot be finished/)).toBeVisible();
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
