// @vitest-environment node
import { renderToString } from 'react-dom/server';
import { expect, it, onTestFinished, vi } from 'vitest';
import { midGame } from '../../test/games.js';
import {
  ControlPanel,
  createPegStore,
  GameMessage,
  PegBoard,
  PegCup,
  PegProvider,
  PegSolitaire,
} from '../index.js';

it('renders the whole game with no warning and no inline style', () => {
  const error = vi.spyOn(console, 'error');
  onTestFinished(() => error.mockRestore());
  const html = renderToString(<PegSolitaire defaultGame={midGame()} />);
  expect(html.match(/data-part="peg"/g)).toHaveLength(14);
  expect(html).not.toMatch(/style=|<style/);
  expect(error).not.toHaveBeenCalled();
});

it("renders a host's store as it is now", () => {
  const store = createPegStore();
  store.getState().play({ from: 'a3', to: 'a1' });
  expect(renderToString(<PegBoard store={store} />).match(/data-filled/g)).toHaveLength(13);
});

const inProvider = (child) => <PegProvider>{child}</PegProvider>;

it.each([
  ['<PegCup> needs a game. Put it inside <PegProvider>', <PegCup />],
  ['<ControlPanel> needs a game', <ControlPanel />],
  ['<GameMessage> needs a game', <GameMessage />],
  ['cannot take "game". Move it to the <PegProvider>', inProvider(<PegBoard game={midGame()} />)],
  ['Keep only one', <PegBoard game={midGame()} defaultGame={midGame()} />],
  ['Keep only one', <PegSolitaire game={midGame()} store={createPegStore()} />],
  ['Expected a game from createGame()', <PegBoard defaultGame="english" />],
  ['must come from createPegStore()', <PegBoard store={{}} />],
  ['Pass defaultGame={createGame({ board })}', <PegSolitaire board="english" />],
  ['<PegBoard> has no prop "onQuit"', <PegBoard onQuit={() => {}} />],
  ['"onQuit". It belongs on a <PegProvider>', inProvider(<ControlPanel onQuit={() => {}} />)],
  ['"controls" cannot take null', <PegSolitaire controls={[undefined]} />],
  ['Use wood, marble, plain', <PegBoard theme="oak" />],
  ['"controls" cannot take "cheat"', <PegSolitaire controls={['cheat']} />],
  ['"messages.cupLabel" must be a function', <PegSolitaire messages={{ cupLabel: 'Cup' }} />],
  [
    'only a board id',
    <PegBoard game={{ start: { board: 'english', pegs: [] }, jumps: [], cursor: 0 }} />,
  ],
  ['"onGameChange" must be a function', <PegBoard onGameChange="save" />],
])('a mistake gets the error: %s', (fix, element) => {
  expect(() => renderToString(element)).toThrow(fix);
});
