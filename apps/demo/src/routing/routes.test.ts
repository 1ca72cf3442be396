import { expect, it } from 'vitest';
import { parseRoute } from './routes.ts';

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
