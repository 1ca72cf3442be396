import { createGame, PegError } from '@peg/core';
import { expect, it } from 'vitest';
import { gameAtBoard, hrefOfBoard, parseRoute } from './routes.ts';

it.each([
  ['', undefined],
  ['#/', undefined],
  ['#/boards', { page: 'boards' }],
  ['#/boards/', { page: 'boards' }],
  ['#/board/english', { page: 'board', argument: 'english' }],
  ['#/daily', { page: 'daily' }],
  ['#/daily/2026-12-25?from=mail', { page: 'daily', argument: '2026-12-25' }],
  ['#/game/', { page: 'game', argument: '' }],
  ['#/game/%E0%A4%A', { page: 'game', argument: '%E0%A4%A' }],
  [
    '#/game/v1-x?daily=2026-12-25?from=mail',
    { page: 'game', argument: 'v1-x', daily: '2026-12-25' },
  ],
  ['#/game/v1-x?daily=2026-12-25).', { page: 'game', argument: 'v1-x', daily: '2026-12-25' }],
  ['#/results/1', { page: 'unknown' }],
  ['#/constructor', { page: 'unknown' }],
])('reads %j', (hash, route) => {
  expect(parseRoute(hash)).toEqual(route);
});

it.each(['.', ',', ')', ').', '!', ';', '%22', '%3E', '%E2%80%9D.', '%20', '。', '/.'])(
  'passes over %j after a link',
  (ending) => {
    for (const hash of ['#/game/v1-english-0', '#/daily/2026-12-25', '#/boards', '#/']) {
      expect(parseRoute(hash + ending)).toEqual(parseRoute(hash));
    }
  },
);

it.each([
  ['#/board/english', { board: 'english' }],
  ['#/board/english-diagonal', { board: 'english-diagonal' }],
  ['#/board/triangle-5/reverse', { direction: 'reverse' }],
  ['#/board/square-8-diagonal/reverse', { board: 'square-8-diagonal', direction: 'reverse' }],
])('%s is the address of one game', (href, setup) => {
  expect(gameAtBoard(parseRoute(href).argument)).toEqual(createGame(setup));
  expect(hrefOfBoard(createGame(setup))).toBe(href);
});

it.each(['', 'reverse', 'english/backwards', 'english/reverse/reverse', 'triangle-5-diagonal'])(
  'there is no board at %j',
  (argument) => expect(() => gameAtBoard(argument)).toThrow(PegError),
);
