// An app that both requires and imports the packages gets the same modules either way.
const { equal } = require('node:assert/strict');

async function main() {
  equal(require('@peg/core').PegError, (await import('@peg/core')).PegError);
  equal(require('@peg/core/worker').solve, (await import('@peg/core/worker')).solve);
  equal(require('@peg/react').PegBoard, (await import('@peg/react')).PegBoard);
  equal(require('@peg/react/diagram').PegDiagram, (await import('@peg/react/diagram')).PegDiagram);
  // A server has no custom elements, and must still be able to load a page that imports them.
  await import('@peg/react/element');
  console.log('one copy');
}

main();
