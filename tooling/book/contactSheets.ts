// Draws every problem, a page for each collection, so that the dull ones can be seen and dropped.
import { mkdirSync, writeFileSync } from 'node:fs';
import { collectionIds, problems, type Problem } from '@peg/core/problems';
import { diagramSvg } from '@peg/react/svg';
import { fromRoot } from '../paths.ts';

const FOLDER = fromRoot('test-results/book');

const STYLE = `body { display: grid; grid-template-columns: repeat(auto-fill, 150px); gap: 8px; }
  figure { margin: 0; font: 13px sans-serif; text-align: center; }
  svg { width: 150px; height: 140px; }
  div > svg { width: 75px; }`;

function figureOf({ id, game: { start, goal }, rating, par, parProven }: Problem): string {
  // The pegs of a start would hide a figure, so that has a small picture of its own.
  const figure = goal && goal.length > 1 && diagramSvg({ position: { ...start, pegs: goal } });
  const pictures = figure
    ? `<div>${diagramSvg({ position: start })}${figure}</div>`
    : `${diagramSvg({ position: start, goal })}<br>`;
  return `<figure>${pictures}${id} ${rating} par ${par}${parProven ? '' : '?'}</figure>`;
}

mkdirSync(FOLDER, { recursive: true });
for (const id of collectionIds) {
  const figures = problems.filter(({ collection }) => collection === id).map(figureOf);
  const page = `<!doctype html><title>${id}</title><style>${STYLE}</style>${figures.join('')}`;
  writeFileSync(`${FOLDER}/${id}.html`, page);
}
console.log(`The contact sheets are in ${FOLDER}.`);
