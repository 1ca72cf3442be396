// Every entry point loads as CommonJS, and all of them throw core's own PegError.
const { createGame, getBoard, PegError } = require('@peg/core');
const { parOf } = require('@peg/core/problems');
const { generatePuzzle, solve } = require('@peg/core/worker');
const { createPegStore } = require('@peg/react');
const { PegDiagram } = require('@peg/react/diagram');
const { de } = require('@peg/react/locales/de');
require('@peg/react/styles.css');
const { equal, match, rejects, throws } = require('node:assert/strict');
const { createElement } = require('react');
const { renderToStaticMarkup } = require('react-dom/server');

async function main() {
  const position = createGame().start;
  await rejects(solve(position, { goal: ['z9'] }), PegError);
  equal((await generatePuzzle({ seed: 1 })).start.board, getBoard('triangle-5'));
  throws(() => createPegStore().getState().play({ from: 'a1', to: 'a3' }), PegError);
  match(renderToStaticMarkup(createElement(PegDiagram, { position })), /<svg/);
  equal(parOf(createGame()).par, 10);
  match(renderToStaticMarkup(createElement(PegDiagram, { position, messages: de })), /lang="de"/);
  console.log('loaded');
}

main();
