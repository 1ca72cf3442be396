// @vitest-environment node
import { createGame, createPosition } from '@peg/core';
import { isValidElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { PegDiagram } from './index.js';

const { start } = createGame({ board: 'english' });
const marks = [
  { kind: 'arrow', from: 'd2', to: 'd4' },
  { kind: 'region', holes: ['c1', 'd1', 'e1'], description: 'the top row' },
  { kind: 'label', hole: 'a3', text: '<script>' },
];

it('draws and describes a position with its marks, with no id and no inline style', () => {
  const html = renderToStaticMarkup(<PegDiagram position={start} marks={marks} goal={['d4']} />);
  expect(html.match(/data-part="peg"/g)).toHaveLength(32);
  expect(html.match(/data-part="mark"/g)).toHaveLength(3);
  expect(html).toContain(
    '32 pegs in 33 holes. Empty: d4. Goal: d4. arrow from d2 to d4. the top row',
  );
  expect(html).not.toMatch(/ id=|url\(|style=|tabindex|<script/);
});

it('uses no hook, so every part of it can be called as a plain function', () => {
  function count(node) {
    if (Array.isArray(node)) return node.reduce((sum, child) => sum + count(child), 0);
    if (!isValidElement(node)) return 0;
    const component = node.type.render ?? node.type.type ?? node.type;
    return typeof component === 'function'
      ? count(component(node.props))
      : 1 + count(node.props.children);
  }
  expect(count(<PegDiagram position={start} marks={marks} showHoleNames />)).toBeGreaterThan(200);
});

it.each([
  [{ position: createGame() }, 'positionOf(game)'],
  [{ position: createPosition('triangle-5', { empty: [] }), marks }, 'no hole "d2"'],
  [{ position: start, goal: ['a1'] }, 'no hole "a1"'],
  [{ position: start, readOnly: true }, 'no prop "readOnly"'],
])('names a mistake: %#', (props, cause) => {
  expect(() => renderToStaticMarkup(<PegDiagram {...props} />)).toThrow(cause);
});
