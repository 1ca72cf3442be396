import { createGame } from '@peg/core';
import { expect, it } from 'vitest';
import { diagramSvg } from './index.js';

const position = createGame({ board: 'english' }).start;
const parse = (text) => new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;

it('is a whole SVG file, with a title and its own colours', () => {
  const text = diagramSvg({ position, marks: [{ kind: 'arrow', from: 'd2', to: 'd4' }] });
  const svg = parse(text);
  expect(svg.namespaceURI).toBe('http://www.w3.org/2000/svg');
  expect(svg.querySelector('title').textContent).toContain('32 pegs in 33 holes');
  expect(svg.querySelectorAll('.peg-body')).toHaveLength(32);
  expect(text).not.toMatch(/var\(|color-mix|href/);
});

it('keeps any label as text', () => {
  const text = '</svg><script>&"\u0001';
  const svg = parse(diagramSvg({ position, marks: [{ kind: 'label', hole: 'd4', text }] }));
  expect(svg.querySelector('text').textContent).toBe('</svg><script>&" ');
  expect(svg.querySelector('script')).toBeNull();
});

it('names a theme that it lacks', () => {
  expect(() => diagramSvg({ position, theme: 'oak' })).toThrow('Use wood, plain');
});

it('asks for a position when given nothing', () => {
  expect(() => diagramSvg()).toThrow('"position" must come from');
});
