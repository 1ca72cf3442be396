import { getLesson, judgeLesson, lessonsOf, play } from '@peg/core';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import saved from '../../test/fixtures/lessons-v1.json' with { type: 'json' };
import { holeIn, holesThatAre } from '../../test/games.js';
import { textsUnsafeToTranslate } from '../../test/translation.js';
import { lessonTitle, PegCourse, PegLesson } from '../index.js';

function jump(line) {
  for (const hole of line.split(/[ -]/)) {
    fireEvent.keyDown(holeIn(document.body, hole), { key: 'Enter' });
  }
}

function finish(id) {
  let { game } = getLesson(id);
  for (let { next } = judgeLesson(id, game); next; { next } = judgeLesson(id, game)) {
    game = play(game, next);
    jump(`${next.from}-${next.to}`);
  }
}

const press = (name) => fireEvent.click(screen.getByText(name));
const status = () => document.querySelector('[role=status]');
const marks = (kind) => document.querySelectorAll(`.peg-board [data-kind=${kind}]`).length;
const shown = () => document.querySelector('[data-lesson]').dataset.lesson;
const stored = () => JSON.parse(localStorage.getItem('lessons'));

beforeEach(() => localStorage.clear());

describe('a lesson', () => {
  test.each(['six-removal', 'triangle-blocks', 'impossible-start', 'prepared-move'])(
    '%s tells the host once when it is done',
    (lesson) => {
      const onLessonDone = vi.fn();
      const { container } = render(<PegLesson lesson={lesson} onLessonDone={onLessonDone} />);
      expect(textsUnsafeToTranslate(container)).toEqual([]);
      finish(lesson);
      expect(onLessonDone.mock.calls).toEqual([[{ lesson, done: [lesson] }]]);
      expect(status()).toHaveClass('peg-tone-won');
    },
  );

  test('the first block is shown jump by jump, and the second is left to the learner', () => {
    render(<PegLesson lesson="three-removal" />);
    expect([marks('arrow'), status().textContent]).toEqual([1, expect.stringMatching(/^Over:/)]);
    jump('b4-d4 c2-c4 d4-b4');
    expect([marks('arrow'), status().textContent]).toEqual([0, 'A line of three: over, in, back.']);
    expect(holeIn(document.body, 'c6')).toHaveAccessibleName(/catalyst/);
  });

  test.each([
    ['central-blocks', 7, 2, 6],
    ['central-outlines', 7, 0, 7],
    ['central-numbers', 0, 0, 7],
    ['central-memory', 0, 0, 0],
  ])('%s draws %i outlines, %i rings and %i numbers', (lesson, ...counts) => {
    render(<PegLesson lesson={lesson} />);
    expect(['region', 'ring', 'label'].map(marks)).toEqual(counts);
    press('Show me a jump');
    expect([marks('ring'), marks('arrow')]).toEqual([2, 1]);
  });

  test('a block cleared out of its turn loses its number, and the others keep theirs', () => {
    const { container } = render(<PegLesson lesson="central-numbers" />);
    jump('b4-d4 c2-c4 d4-b4 c6-c4 e5-c5 c4-c6 e7-e5');
    expect(container).toHaveTextContent('Step 4 of 7');
    jump('f5-d5 c6-e6 c7-e7 e7-e5 d5-f5');
    expect(status()).toBeEmptyDOMElement();
    expect(container).toHaveTextContent('Step 3 of 7');
    const numbers = [...container.querySelectorAll('.peg-board [data-kind=label]')];
    expect(numbers.map((mark) => mark.textContent).join('')).toBe('3567');
  });

  test('a block that needs another catalyst is not given the usual recipe', () => {
    render(<PegLesson lesson="six-removal" />);
    jump('g3-e3');
    expect([marks('ring'), status().textContent]).toEqual([3, '']);
  });

  test('one tap goes back to before the mistake, however many jumps have followed', () => {
    const { container } = render(<PegLesson lesson="central-numbers" />);
    jump('b4-d4 c6-c4');
    expect(status()).toHaveTextContent(/^That jump went outside the block/);
    jump('a5-c5');
    expect(status()).toHaveTextContent(/^Look back at jump 2/);
    press('Take it back');
    expect(holesThatAre(container, 'filled')).toHaveLength(31);
  });

  test('the counts of the colours follow the game', () => {
    const { container } = render(<PegLesson lesson="three-colours" />);
    expect(container).toHaveTextContent('A: 4, evenB: 2, evenC: 3, odd');
    jump('a4-a2');
    expect(container).toHaveTextContent('A: 3, oddB: 3, oddC: 2, even');
  });

  test('a test of memory gives no warning, and counts only without help', () => {
    const onLessonDone = vi.fn();
    render(<PegLesson lesson="triangle-memory" onLessonDone={onLessonDone} />);
    jump('a3-a1 c4-a2');
    expect(status()).toBeEmptyDOMElement();
    press('Show me a jump');
    press('Take it back');
    expect(status()).toHaveTextContent('This game has had help');
    press('Undo');
    finish('triangle-memory');
    expect(status()).toHaveTextContent('with some help');
    expect(onLessonDone).not.toHaveBeenCalled();
    press('Try again');
    finish('triangle-memory');
    expect(onLessonDone).toHaveBeenCalledOnce();
  });

  test('Next lesson is offered only to a host that listens', () => {
    const onNext = vi.fn();
    const { rerender } = render(<PegLesson lesson="two-removal" />);
    finish('two-removal');
    expect(screen.queryByText('Next lesson')).toBeNull();
    rerender(<PegLesson lesson="two-removal" onNext={onNext} />);
    press('Next lesson');
    expect(onNext).toHaveBeenCalledWith({ lesson: 'two-removal' });
  });

  test('every lesson has a title of its own, which messages can replace', () => {
    expect(new Set(lessonsOf().map((id) => lessonTitle(id))).size).toBe(lessonsOf().length);
    expect(lessonTitle('six', { lessonTitle: () => 'Sechs' })).toBe('Sechs');
  });

  test.each([
    [<PegLesson key={1} lesson="seven" />, 'two-removal, three-removal'],
    [<PegLesson key={2} lesson="six" storageKey="" />, '"storageKey" must be a name'],
    [<PegCourse key={3} course="french" />, 'english, triangle'],
    [<PegCourse key={4} done="six" />, '"done" must be a list'],
    [<PegCourse key={5} lesson="six" />, '<PegCourse> has no prop "lesson"'],
  ])('a wrong prop gets a clear error, %#', (element, words) => {
    expect(() => renderToString(element)).toThrow(words);
  });
});

describe('a course', () => {
  test('it stays on a finished lesson, leads on, and opens there after a reload', () => {
    const course = <PegCourse storageKey="lessons" />;
    const { unmount } = render(<StrictMode>{course}</StrictMode>);
    finish('two-removal');
    expect(shown()).toBe('two-removal');
    const button = screen.getByRole('button', { name: 'Next lesson' });
    fireEvent.click(button);
    expect(shown()).toBe('three-removal');
    expect(button).toBeInTheDocument();
    expect(stored()).toEqual({ version: 1, done: ['two-removal'] });
    unmount();
    render(course);
    expect(shown()).toBe('three-removal');
    expect(screen.getByRole('option', { name: '1. The 2-removal ✓' })).toBeInTheDocument();
  });

  test('it opens version 1, and adds to what other tabs and releases have stored', () => {
    localStorage.setItem('lessons', JSON.stringify(saved));
    render(<PegCourse storageKey="lessons" />);
    expect(shown()).toBe('six-removal');
    fireEvent.change(screen.getByRole('combobox'), { target: { value: 'l-removal' } });
    const done = [...saved.done, 'six-removal', 'of-a-later-release'];
    localStorage.setItem('lessons', JSON.stringify({ version: 1, done }));
    act(() => void dispatchEvent(new StorageEvent('storage', { key: 'lessons' })));
    expect(screen.getByRole('option', { name: '3. The 6-removal ✓' })).toBeInTheDocument();
    finish('l-removal');
    expect(stored().done).toEqual([...done, 'l-removal']);
  });

  test.each([
    ['damaged', '{"version":1,"done":"all"}'],
    ['damaged', 'null'],
    ['newer', '{"version":2}'],
  ])('a %s record, %s, is set aside and reported', (problem, text) => {
    localStorage.setItem('lessons', text);
    const onStorageProblem = vi.fn();
    render(<PegCourse storageKey="lessons" onStorageProblem={onStorageProblem} />);
    finish('two-removal');
    expect(onStorageProblem.mock.calls).toMatchObject([[{ problem, text }]]);
    expect(localStorage.getItem('lessons:set-aside:1')).toBe(text);
    expect(stored().done).toEqual(['two-removal']);
  });

  test('a host can keep the progress, and the last lesson leads to one that was skipped', () => {
    const onLessonDone = vi.fn();
    render(<PegCourse course="ideas" done={['three-colours']} onLessonDone={onLessonDone} />);
    fireEvent.change(screen.getByRole('combobox'), { target: { value: 'prepared-move' } });
    finish('prepared-move');
    expect(onLessonDone.mock.lastCall[0].done).toEqual(['three-colours', 'prepared-move']);
    press('Next lesson');
    expect(shown()).toBe('impossible-start');
    expect(localStorage).toHaveLength(0);
  });
});
