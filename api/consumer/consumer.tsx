// A host that uses the whole public surface. It is compiled against the installed packages, and is
// only ever added to: a line that stops compiling is a broken promise.
import * as core from '@peg/core';
import * as book from '@peg/core/problems';
import * as worker from '@peg/core/worker';
import * as ui from '@peg/react';
import '@peg/react/board.css';
import * as diagram from '@peg/react/diagram';
import type * as elements from '@peg/react/element';
import { de } from '@peg/react/locales/de';
import { en } from '@peg/react/locales/en';
import '@peg/react/styles.css';
import * as svg from '@peg/react/svg';
import { useRef, useState, type ReactElement } from 'react';

export function languages(count: number): unknown[] {
  const { number, plural, list, date }: ui.Formats = ui.createFormats('pl');
  const forms: ui.PluralForms = { one: '# pionek', few: '# pionki', other: '# pionków' };
  const texts = [number(count), plural(count, forms), list(['a1', 2], 'or'), date(new Date())];
  const messages: ui.Messages = { ...de, lang: 'de-CH', dir: 'ltr', hint: en.hint };
  return [texts, <ui.PegSolitaire key="game" messages={messages} />];
}

export function edits(game: core.Game): unknown[] {
  const position = core.positionOf(game);
  const other = core.withGoal(core.withStart(core.withBoard(game, 'english'), position), ['a1']);
  const cell: core.Cell = { column: -1, row: 0 };
  const grown: core.Reshaped = core.reshape(game, [...position.board.holes, cell], 'square');
  const step: core.Step | null = core.stepBetween(game, core.withVacancies(game, ['a1']));
  const place: core.PegPlace | undefined = core.pegPlaces(game).get('a2');
  const fault: core.JumpFault | undefined = core.faultOf(position, { from: 'a3', to: 'a1' });
  const details: core.ErrorDetails = new core.PegError('mine', 'Mine.', { hole: 'a1' }).details;
  return [
    [core.sameGame(game, other), core.sameStart(game, other), core.sameProblem(game, other)],
    [core.jumpsInCommon(game, other), core.originOf(game, 'a1'), core.landingsOf(game).get('a3')],
    [core.checkLine(game, [{ from: 'a3', to: 'a1' }]), core.latticePoint('square', cell).x],
    [grown.game, grown.shift.columns, step?.jump, step?.undone, place, fault, details],
  ];
}

export function variants(game: core.Game, direction: core.Direction): unknown[] {
  const rules: core.RuleOptions = { direction };
  const turned = core.withLattice(core.withDirection(game, direction), 'diagonal');
  const position = core.complementOf(core.createGame({ board: 'square-8', direction }).start);
  const jump = { from: 'd4', to: 'd2' };
  const [first]: readonly core.BoardFamily[] = core.boardFamilies;
  const family: core.FamilyName = first.family;
  const id = core.boardIdOf({ family, size: first.usualSize, diagonal: false });
  const about: core.BoardDescription | undefined = core.describeBoard(id);
  return [
    [core.legalJumps(position, turned), [position].map(core.legalJumps), turned.direction],
    [core.canJump(position, jump, rules), core.faultOf(position, jump, rules)],
    [core.applyJump(position, jump, rules), core.parseJumps('d4-d2', position, turned)],
    [core.remainingOf(position, rules), core.withFinish(turned, core.finishOf(turned))],
    [first.lattice, first.sizes, about?.id, about?.name, about?.family, about?.size],
    [about?.diagonal, core.sameBoard(position.board, core.traditionalBoardIds[0])],
  ];
}

export async function impossibility(position: core.Position): Promise<unknown[]> {
  const proof: core.ColourProof | undefined = core.colourProof(position, ['a1']);
  const colouring: core.Colouring | undefined = proof?.colourings[0];
  const offer: core.SolvableStart | null = await core.findSolvableStart(position);
  return [
    colouring && core.countColours(position, colouring),
    core.finishesByColour(position),
    core.vacanciesRuledOut(position.board).has('a1'),
    offer?.kind,
  ];
}

export function Annotated({ position }: { position: core.Position }): ReactElement {
  const [tone, sign]: [ui.MarkTone, ui.BadgeSign] = ['good', 'tick'];
  const marks: ui.Mark[] = [
    { kind: 'arrow', from: 'a3', to: 'a1', tone, description: 'the first jump' },
    { kind: 'ring', hole: 'a3' },
    { kind: 'label', hole: 'a3', text: '1', below: true },
    { kind: 'region', holes: ['a1', 'a2'] },
    { kind: 'badge', holes: ['a1'], sign },
  ];
  const renderPeg = ({ hole, movable, dragged }: ui.PegFacts): string =>
    `${hole}${movable}${dragged}`;
  const renderHole: ui.RenderHole = ({ hole, filled, target, goal }: ui.HoleFacts) =>
    `${hole}${filled}${target}${goal}`;
  const look = { marks, renderPeg, renderHole, surface: false };
  const diagram: ui.PegDiagramProps = { position, goal: ['a1'], showHoleNames: true, ...look };
  const file: svg.DiagramSvgOptions = { position, marks, theme: 'plain' };
  return (
    <>
      <ui.PegDiagram {...diagram} title={svg.diagramSvg(file)} />
      <ui.PegBoard
        {...look}
        dir="rtl"
        inert
        onKeyDown={(event) => event.key}
        onHolePress={({ hole, game }) => [hole, game]}
        onJumpRefused={({ from, to, reason }) => [from, to, reason]}
        onGameChange={({ status, jump }) => [status, jump?.over]}
      >
        <circle r="0.2" />
      </ui.PegBoard>
    </>
  );
}

export function useOwnCoach(): unknown[] {
  const searchLimits: ui.SearchLimits = { timeLimitMs: 500, memoryLimitMb: 64 };
  const options: ui.UseSearchOptions = { goal: ['a1'], ...searchLimits };
  const search: ui.SearchState<core.SolveResult> = ui.useSearch('solve', ui.usePosition(), options);
  const analysis: ui.GameAnalysis = ui.useAnalysis();
  const { hinted, hintJump, playLine } = ui.createPegStore({ searchLimits }).getState();
  const outcome: ui.SearchOutcome | null = ui.usePegStore((state) => state.outcome);
  ui.useMarks(hinted ? [{ kind: 'ring', hole: hinted.to ?? hinted.from }] : []);
  return [
    [search.status, search.result?.status, search.progress?.positions, search.error],
    [analysis.status, analysis.jumps[0]?.verdict, analysis.lastWinnable, analysis.finish?.proven],
    [hintJump(), outcome?.status === 'solved' && playLine(outcome.jumps)],
  ];
}

export function boards(): unknown[] {
  const lattice: core.Lattice = 'square';
  const shape: core.BoardShape = { lattice, holes: ['a1', 'b1', core.holeName(2, 0)] };
  const custom: core.Board = core.defineBoard(shape);
  const named: core.BoardOrId = core.namedBoardIds[0];
  const hole: core.Hole | undefined = core.holeAt(named, 3, 3);
  const vacancy: core.HoleId = core.usualVacancy(core.getBoard(named));
  const point: core.Point = core.pointOf(named, vacancy);
  const [jump]: core.Jump[] = core.jumpsOf(custom);
  return [
    custom.id,
    custom.lattice,
    custom.holes,
    hole?.id,
    hole?.column,
    hole?.row,
    point.x,
    point.y,
    jump.from,
    jump.over,
    jump.to,
    core.triangleSide('triangle-5'),
    core.equivalentHoles(named),
  ];
}

export function rules(): unknown[] {
  const layout: core.PegLayout = { empty: ['d4'] };
  const position: core.Position = core.createPosition('english', layout);
  const ends: core.JumpEnds = { from: 'd2', to: 'd4' };
  return [
    core.createPosition(position.board, { pegs: position.pegs }),
    core.hasPeg(core.withPeg(position, 'd4', true), 'd4'),
    core.canJump(position, ends) && core.applyJump(position, ends),
    core.countMoves(core.legalJumps(position)),
    core.possibleFinishes(position),
  ];
}

export function history(): unknown[] {
  const goal: core.Goal = ['a1'];
  const setup: core.GameSetup = { board: 'triangle-5', empty: ['a1'], goal };
  const game: core.Game = core.play(core.createGame(setup), { from: 'a3', to: 'a1' });
  const status: core.GameStatus = core.statusOf(core.redo(core.undo(game)));
  return [
    status,
    game.start,
    game.goal,
    game.jumps,
    game.cursor,
    core.positionOf(core.seek(core.restart(game), 1)),
    core.createGame({ pegs: ['a1'] }),
  ];
}

export async function searches(position: core.Position, signal: AbortSignal): Promise<unknown[]> {
  const onProgress = ({ positions, elapsedMs }: core.SearchProgress): number =>
    positions / elapsedMs;
  const options: core.SearchOptions = {
    goal: ['d4'],
    signal,
    timeLimitMs: 1000,
    memoryLimitMb: 64,
    onProgress,
  };
  const solved: core.SolveResult = await core.solve(position, options);
  const purge: core.Purge | undefined = solved.status === 'solved' ? solved.purges?.[0] : undefined;
  const reason: core.UnsolvableReason | false = solved.status === 'unsolvable' && solved.reason;
  const analysis: core.Analysis = await core.analyze(position, options);
  const verdict: core.JumpVerdict = analysis.jumps[0].verdict;
  const best: core.BestFinish = await core.bestFinish(position, options);
  const review: core.Review = await core.reviewGame(core.createGame(), { signal });
  const count: core.CountResult = await core.countSolutions(position, options);
  const shortest: core.ShortestResult = await core.shortestSolution(position, options);
  return [
    [purge?.kind, purge?.holes, purge?.catalyst, purge?.jumpIndexes, reason],
    [analysis.jumps[0].jump, verdict, best.pegsLeft, best.jumps, best.proven],
    [review.status, review.losingJump, review.betterJumps, review.bestFinishes[0].pegsLeft],
    count.status === 'counted' && count.solutions + 1n,
    shortest.status === 'solved' && [shortest.jumps, shortest.moves, shortest.proven],
  ];
}

export function notation(text: string): unknown[] {
  const positionOptions: core.ParsePositionOptions = { board: 'english', pegSymbol: 'x' };
  const jumpOptions: core.ParseJumpsOptions = { numberFrom: 1, axes: 'row-column' };
  try {
    const position = core.parsePosition(text, positionOptions);
    return [
      core.formatPosition(position),
      core.formatTathamId(position),
      core.formatJumps(core.parseJumps(text, position, jumpOptions)),
      core.serializeGame(core.parseGame(text)),
    ];
  } catch (error) {
    return error instanceof core.PegError ? [error.code, error.message] : [];
  }
}

export async function puzzles(signal: AbortSignal): Promise<core.Game[]> {
  const pattern: core.PatternId = core.patternIds[0];
  const difficulty: core.Difficulty = 'hard';
  const options: core.PuzzleOptions = { board: 'english', difficulty, seed: 1, signal };
  return [core.createPatternGame(pattern), await core.generatePuzzle(options)];
}

const storeOptions: ui.PegStoreOptions = { defaultGame: core.createGame() };
const store: ui.PegStore = ui.createPegStore(storeOptions);

export async function drive(): Promise<unknown[]> {
  const state: ui.PegState = store.getState();
  state.load(state.game);
  state.select('a3');
  state.play({ from: 'a3', to: 'a1' });
  state.seek(0);
  state.setSpeed(2);
  await state.solve();
  await state.hint();
  const { undo, redo, reset, chooseStart, pause, resume, step, stop, quit } = state;
  for (const action of [undo, redo, reset, chooseStart, pause, resume, step, stop, quit]) action();
  const playback: ui.Playback | null = state.playback;
  return [
    state.selected,
    state.mode,
    state.search?.positions,
    state.speed,
    playback?.jumps,
    playback?.purges,
    playback?.startCursor,
    playback?.paused,
  ];
}

const messages: Partial<ui.Messages> = { undo: 'Back', cupLabel: ({ count }) => `${count}` };
const renderPeg: ui.RenderPeg = ({ origin, selected }) => <text>{selected ? '*' : origin}</text>;
const onGameChange = ({ cause }: ui.GameChange): ui.GameChangeCause => cause;
const onStorageProblem = (found: ui.StorageProblem): unknown[] => [
  found.problem,
  found.storageKey,
  found.text,
  found.setAsideKey,
  found.error,
];
const takeGame = ({ game }: { game: core.Game }): number => game.cursor;

const controls: ui.ControlName[] = [
  'undo',
  'redo',
  'reset',
  'start',
  'hint',
  'solve',
  'quit',
  'boards',
  'size',
];
const panels: ui.PanelName[] = ['count', 'coach', 'review', 'guide', 'back', 'moves'];
const sheets: ui.Sheet[] = [
  { title: 'Rules', content: <p>Jump.</p> },
  { title: 'Settings', icon: 'M3 10h14', content: ({ close }) => <button onClick={close} /> },
];
const lessons: ui.LessonName[] = ['catalyst', 'three', 'six', 'trapezoid'];

const part: ui.PartProps = {
  id: 'game',
  className: 'mine',
  style: { maxWidth: 400 },
  theme: 'marble',
  colorScheme: 'dark',
  'aria-label': 'A game',
};
const saved: ui.GameProps = {
  defaultGame: core.createGame(),
  onGameChange,
  storageKey: 'game',
  onStorageProblem,
  messages,
};
const provider: ui.PegProviderProps = { store, onQuit: takeGame };
const board: ui.PegBoardProps = {
  ...part,
  readOnly: true,
  showHoleNames: true,
  renderPeg,
  sound: true,
  vibration: true,
  jumpRuns: true,
};
const cup: ui.PegCupProps = { ...part, renderPeg };
const panel: ui.ControlPanelProps = { ...part, controls, boards: ['english'], children: 'Mine' };
const lesson: ui.PurgeLessonProps = { ...part, lesson: lessons[0], messages };
const editor: ui.PegEditorProps = {
  ...part,
  defaultGame: core.createGame(),
  onChange: takeGame,
  onPlay: takeGame,
  onSolve: takeGame,
  messages,
};
const solitaire: ui.PegSolitaireProps = {
  ...part,
  ...saved,
  controls: [...controls, ...panels],
  boards: ['english'],
  showHoleNames: true,
  renderPeg,
  defaultCoach: true,
  showTimer: true,
  sheets,
  note: 'Good luck',
  onQuit: takeGame,
};

function Score(): ReactElement {
  return <p>{ui.usePegStore((state) => state.game.cursor) + ui.usePegStore().speed}</p>;
}

export function Host(): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const [game, setGame] = useState(core.createGame());
  const [coach, setCoach] = useState(false);
  return (
    <>
      <ui.PegSolitaire {...solitaire} ref={ref} />
      <ui.PegSolitaire coach={coach} onCoachChange={(change) => setCoach(change.coach)}>
        <Score />
      </ui.PegSolitaire>
      <ui.PegBoard game={game} onGameChange={(change) => setGame(change.game)} />
      <ui.PegProvider {...provider}>
        <ui.PegBoard {...board} ref={ref} />
        <ui.PegCup {...cup} ref={ref} />
        <ui.ControlPanel {...panel} ref={ref} />
        {[ui.GameMessage, ui.Coach, ui.GameReview, ui.MoveCount, ui.StartGuide].map((Part, key) => (
          <Part key={key} {...part} ref={ref} />
        ))}
      </ui.PegProvider>
      <ui.PurgeLesson {...lesson} ref={ref} />
      <ui.PegEditor {...editor} ref={ref} />
    </>
  );
}

export function saveSlot(): unknown[] {
  const options: ui.SaveSlotOptions<number> = {
    storageKey: 'wins',
    parse: Number,
    serialize: String,
    delayMs: () => 0,
    merge: Math.max,
    leaveNewer: true,
    onProblem: ({ problem }) => console.warn(problem),
    onRecover: () => console.warn('saving again'),
  };
  const slot: ui.SaveSlot<number> = ui.createSaveSlot(options);
  slot.write(1);
  slot.subscribe(() => slot.read())();
  return [slot.read(), slot.flush()];
}

export const bookContents: readonly book.CollectionId[] = book.collectionIds;

export function scoreInBook(game: core.Game): [book.Stars, book.Par?] {
  const problem: book.Problem = book.problems[0];
  return [book.starsFor(game, problem), book.parOf(game)];
}

/** Each function of the worker can stand in for core's own. */
export const offThread: Pick<typeof core, keyof typeof worker> = {
  solve: worker.solve,
  analyze: worker.analyze,
  bestFinish: worker.bestFinish,
  reviewGame: worker.reviewGame,
  countSolutions: worker.countSolutions,
  shortestSolution: worker.shortestSolution,
  findSolvableStart: worker.findSolvableStart,
  generatePuzzle: worker.generatePuzzle,
  generateRatedPuzzle: worker.generateRatedPuzzle,
  ratePuzzle: worker.ratePuzzle,
};

export async function ratedPuzzles(attempts: core.Attempt[]): Promise<core.RatingResult> {
  const shape: core.RandomBoardOptions = { seed: 1, lattice: 'triangular' };
  const rating = core.playerRatings(attempts)[attempts.length];
  const options: core.RatedPuzzleOptions = { board: core.randomBoard(shape), rating, seed: 1 };
  const puzzle: core.RatedPuzzle = await core.generateRatedPuzzle(options);
  const sampling: core.RatingOptions = { seed: 2, timeLimitMs: 1000 };
  return core.ratePuzzle(puzzle.game, sampling);
}

export async function limitsMet(start: core.Position): Promise<(core.SearchLimit | undefined)[]> {
  const [solved, counted] = [await core.solve(start), await core.countSolutions(start)];
  return [
    solved.status === 'unknown' ? solved.limit : undefined,
    counted.status === 'unknown' ? counted.limit : undefined,
    (await core.analyze(start)).limit,
    (await core.bestFinish(start)).limit,
  ];
}

export function pasted(text: string): unknown[] {
  const options: core.ReadTextOptions = { game: core.createGame() };
  const [reading]: core.Reading[] = core.readText(text, options);
  return [reading.game, reading.kind, reading.doubt, reading.pegSymbol, reading.skipped];
}

export function keptLines(game: core.Game, jumps: core.Jump[], sent: core.Game): unknown[] {
  const options: core.PlayOptions = { keepLine: true, by: 'solver' };
  const played = core.play(jumps.reduce(core.play, game), jumps[0], options);
  const merged = core.mergeGames(core.withHelpSeen(played), core.withAuthor(sent, 'link'));
  const tree: core.Branch = core.lineTree(core.removeLine(core.switchLine(merged, 1), 0));
  const results: core.LineResult[] = core.lineResults(core.withoutAuthorship(merged));
  const authors: core.Author[] = [core.creditOf(merged), ...core.authorsOf(merged, 1)];
  const authorship: core.Authorship | undefined = merged.authorship;
  const hasRoom = core.linesOf(merged).length < core.MAX_LINES;
  return [tree, results, authors, authorship, hasRoom, merged.sideLines, core.hasSeenHelp(merged)];
}

export function customElements(): unknown[] {
  const game: elements.PegSolitaireElement = document.createElement('peg-solitaire');
  const board: elements.PegBoardElement = document.createElement('peg-board');
  game.addEventListener('gamechange', ({ detail }) => (board.game = detail.game));
  game.messages = { undo: 'Back' };
  return [game.game.cursor, game.store.getState().undo];
}

export function EditorWithHistory(): ReactElement {
  const [kept, setKept] = useState<ui.EditorHistory>({ versions: [core.createGame()], index: 0 });
  return (
    <ui.PegEditor
      showHoleNames
      defaultHistory={kept}
      onHistoryChange={({ history }) => setKept(history)}
    />
  );
}

export function wayBack(game: core.Game): unknown[] {
  const store = ui.createPegStore({ keepLines: true });
  const { keepLines, earlierGames, setEarlierGames, backToMyGame, noteHelp } = store.getState();
  setEarlierGames([game, ...earlierGames]);
  backToMyGame();
  noteHelp();
  const parts = (
    <ui.PegProvider keepLines={keepLines}>
      <ui.BackToMyGame />
      <ui.MoveList {...({ readOnly: true } satisfies ui.MoveListProps)} />
    </ui.PegProvider>
  );
  return [parts, core.hasLinesOf(store.getState().game, game)];
}

export function replays(props: ui.PegReplayProps): unknown[] {
  const element: elements.PegReplayElement = document.createElement('peg-replay');
  element.game = props.game;
  return [<ui.PegReplay key="replay" {...props} startAt={0} speed={2} showHoleNames />, element];
}

export function ServedDiagram({ position }: diagram.DiagramOptions): ReactElement {
  const tone: diagram.MarkTone = 'good';
  const sign: diagram.BadgeSign = 'tick';
  const marks: diagram.Mark[] = [{ kind: 'badge', holes: ['a1'], sign, tone }];
  const renderPeg: diagram.RenderPeg = ({ origin }: diagram.PegFacts) => <text>{origin}</text>;
  const renderHole: diagram.RenderHole = ({ hole }: diagram.HoleFacts) => <text>{hole}</text>;
  const props: diagram.PegDiagramProps = { position, marks, renderPeg, renderHole };
  return <diagram.PegDiagram {...props} />;
}

export function courses(done: readonly string[], game: core.Game): unknown[] {
  const course: core.CourseId = core.courseIds[0];
  const id: core.LessonId = core.lessonToContinue(course, done) ?? core.lessonsOf(course)[0];
  const { blocks }: core.Lesson = core.getLesson(id);
  const kinds = blocks.map(({ kind }: core.LessonBlock): core.BlockKind => kind);
  const verdict: core.LessonVerdict = core.judgeLesson(id, game);
  const role: core.JumpRole | undefined = verdict.status === 'playing' ? verdict.role : undefined;
  const causeOf = ({ cause }: core.LessonMistake): core.MistakeCause => cause;
  const lesson: ui.CourseLessonId = 'six-removal';
  const onLessonDone = (event: ui.LessonDone): unknown => [event.lesson, event.done];
  const one: ui.PegLessonProps = { lesson, onLessonDone, onNext: (event) => event.lesson };
  const all: ui.PegCourseProps = { course, done, onLessonDone, storageKey: 'lessons' };
  const parts = [<ui.PegLesson key="one" {...one} />, <ui.PegCourse key="all" {...all} />];
  return [kinds, role, causeOf, parts, ui.lessonTitle(id, {})];
}

export function Variants({ game }: { game: core.Game }): ReactElement {
  const variants: ui.VariantName[] = ['families', 'diagonal', 'reverse'];
  const { direction } = game;
  const { status } = ui.useSearch('solve', game.start, { direction });
  const aimed = core.withFinish(game, core.finishOf(game) ?? core.remainingOf(game.start, game));
  return (
    <ui.PegSolitaire defaultGame={aimed} variants={variants} note={status}>
      <ui.ControlPanel variants={variants} title={ui.boardTitle(game.start.board, {})} />
      <diagram.PegDiagram position={game.start} direction={direction} />
    </ui.PegSolitaire>
  );
}

export async function searchInReverse(board: core.Board): Promise<unknown[]> {
  const game = await core.generatePuzzle({ board, direction: 'reverse', seed: 1 });
  const { start, goal, direction } = game;
  const colouring = core.colourProof(start, goal, game)?.colourings[0];
  return [
    await core.solve(start, { goal, direction }),
    core.possibleFinishes(start, game),
    core.finishesByColour(start, game),
    colouring && core.countColours(start, colouring, game),
    [start].map(core.possibleFinishes),
    [start].map(core.finishesByColour),
  ];
}
