// Checks solutions to one puzzle. Start it with `node server.mjs --port 3000`, and post the jumps:
//   curl localhost:3000 --data "a3-a1 c5-a3"
import { createGame, countMoves, parseJumps, PegError, play, statusOf } from '@peg/core';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';

const PUZZLE = createGame({ board: 'triangle-5', empty: ['a1'], goal: ['a1'] });
const MAX_BYTES = 10_000;

function check(solution) {
  try {
    const jumps = parseJumps(solution, PUZZLE.start);
    const game = jumps.reduce((played, jump) => play(played, jump), PUZZLE);
    if (statusOf(game) === 'won') return { accepted: true, moves: countMoves(jumps) };
    return { accepted: false, message: 'The jumps do not leave one peg, in a1.' };
  } catch (error) {
    if (!(error instanceof PegError)) throw error;
    const { jumpIndex, from, to, reason } = error.details;
    const jump = jumpIndex === undefined ? undefined : { number: jumpIndex + 1, from, to, reason };
    return { accepted: false, message: error.message, failingJump: jump };
  }
}

const { port } = parseArgs({ options: { port: { type: 'string', default: '3000' } } }).values;

createServer(async (request, response) => {
  if (request.method !== 'POST') return response.end('Post a solution, as in a3-a1 c5-a3.');
  if (!(request.headers['content-length'] <= MAX_BYTES)) return response.writeHead(413).end();
  // A client that hangs up midway has sent no solution.
  const verdict = check(await text(request).catch(() => ''));
  response.writeHead(verdict.accepted ? 200 : 422, { 'Content-Type': 'application/json' });
  response.end(JSON.stringify(verdict));
}).listen(Number(port), '127.0.0.1');
