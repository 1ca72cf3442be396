// Russian, model-written. The game is солитер, a peg a фишка, a hole a лунка, a jump a прыжок, a
// move a ход, and the player is "вы".
import type { HoleId, Jump } from '@peg/core';
import { kindOf } from '../messages/boardNames.js';
import { createFormats } from '../messages/formats.js';
import type { Messages } from '../messages/Messages.js';

const { number: n, plural, list } = createFormats('ru');

const counter =
  (one: string, few: string, many = few) =>
  (count: number) =>
    plural(count, { one, few, many, other: few });

const pegs = counter('# фишка', '# фишки', '# фишек');
const pegsAccusative = counter('# фишку', '# фишки', '# фишек');
const holes = counter('# лунка', '# лунки', '# лунок');
const inHoles = counter('в # лунке', 'в # лунках');
const empties = counter('# пустая лунка', '# пустые лунки', '# пустых лунок');
const emptiesAccusative = counter('# пустую лунку', '# пустые лунки', '# пустых лунок');
const jumps = counter('# прыжок', '# прыжка', '# прыжков');
const ofJumps = counter('из # прыжка', 'из # прыжков');
const moves = counter('# ход', '# хода', '# ходов');
const cells = counter('# клетка', '# клетки', '# клеток');
// The verb agrees with the number.
const pegsRemain = counter('Осталась # фишка', 'Осталось # фишки', 'Осталось # фишек');
const holesRemain = counter(
  'Осталась # пустая лунка',
  'Осталось # пустые лунки',
  'Осталось # пустых лунок',
);

const joined = (joint: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(joint);
const written = ({ from, to }: Jump): string => `${from}–${to}`;
const quoted = (text: string): string => `«${text}»`;
const parity = (count: number): string => (count % 2 ? 'нечётные' : 'чётные');
const oneOf = (ids: HoleId[]): string =>
  ids.length > 8
    ? `любая из ${counter('# отмеченной', '# отмеченных')(ids.length)}`
    : list(ids, 'or');
// In the accusative.
const pegsOn = (ids: readonly HoleId[]): string =>
  ids.length === 0 || ids.length > 3
    ? pegsAccusative(ids.length)
    : `${ids.length > 1 ? 'фишки' : 'фишку'} на ${list(ids, 'and')}`;
const when = (jump: number): string => (jump > 0 ? `после прыжка ${n(jump)}` : 'в начале');
const fate = (setAside: boolean): string =>
  setAside ? 'Запись отложена.' : 'Запись не тронута, а эта партия не сохраняется.';
const reservations = (proven: boolean, missesGoal: boolean): string =>
  `${proven ? '' : ', а может, и меньше'}${missesGoal ? ', но не на цели' : ''}`;

const RUN = 'Серия прыжков одной фишкой — один ход.';
const RULE = 'Каждый прыжок меняет все три числа на единицу';
const COLOURS = 'Доска в трёх цветах: любые три лунки подряд окрашены по-разному.';
const COLOURS_ALLOW = 'Проверка тремя цветами этого не исключает.';
const PAGODA =
  'В доказательстве лункам даны такие веса, что ни один прыжок не увеличивает сумму, а эти фишки весят слишком мало.';
const SEARCH = 'Доказательство — перебор, исключивший все продолжения.';

const BOARDS = {
  english: 'Английская',
  european: 'Европейская',
  wiegleb: 'Виглеб',
  asymmetric: 'Асиммет\u00adричная',
  triangle: 'Треугольник',
  square: 'Квадрат',
  rectangle: 'Прямо\u00adугольник',
  diamond: 'Алмаз',
  cross: 'Крест',
  'uneven-cross': 'Неравный крест',
  hexagon: 'Шести\u00adугольник',
  rhombus: 'Ромб',
  star: 'Звезда',
  'truncated-triangle': 'Усечённый треугольник',
  custom: 'Своя',
};

const DOUBTS: Record<string, string> = {
  'which-peg': 'Фишкой может быть любой из двух символов.',
  'which-board': 'Этот текст подходит к нескольким доскам.',
  'which-lattice': 'Сетка этих лунок может быть квадратной или треугольной.',
  'which-numbering': 'Эти прыжки возможны при разных обозначениях лунок.',
  'near-known-board': 'Это почти обычная доска: возможно, в одной из строк опечатка.',
  'odd-symbol': 'Третий символ принят за место вне доски.',
  'bars-as-pegs': 'Каждый знак | может быть фишкой или линией.',
  autocorrect: 'Длинное тире или многоточие может означать несколько лунок.',
  'skipped-text': 'Часть текста не прочитана, а она может быть важна.',
  'other-start': 'Эти прыжки подходят не к показанной позиции, а к другой начальной.',
  'other-rules': 'Похоже, этот текст рассчитан не на те правила, что выбраны.',
  'several-diagrams': 'В этом тексте больше одной диаграммы.',
  'several-games': 'В этом тексте больше одной сохранённой партии.',
  'diagram-or-jumps': 'Этот текст может быть диаграммой или списком прыжков.',
};

const NUMBERINGS = {
  holes: 'номера лунок',
  cells: 'номера всех клеток сетки',
  'column-row': 'сначала столбец, затем строка',
  'row-column': 'сначала строка, затем столбец',
  hexadecimal: 'шестнадцатеричные номера лунок',
  letters: 'буквы лунок, начиная с A',
  'lettered-rows': 'буквы для строк',
  conway: 'буквы Конвея',
  key: 'схема из самого текста',
};

const LESSONS = {
  catalyst: {
    title: 'Катализатор',
    intro:
      'Блок снимают с помощью катализатора: двух соседних лунок, занятой и пустой. Здесь пусты обе. Прыгните в одну, снимите блок и вернитесь в неё.',
    done: 'Катализатор снова такой, как до снятия блока. Фишка может стоять в любой из двух лунок, лишь бы другая была пуста.',
  },
  three: {
    title: 'Снятие тройки',
    intro:
      'Три фишки в ряд уходят за три прыжка. Перепрыгните фишкой катализатора через конец ряда, снова займите эту лунку и прыгните обратно.',
    done: 'Три фишки сняты, а больше ничего не изменилось.',
  },
  six: {
    title: 'Снятие шестёрки',
    intro:
      'Два ряда по три уходят за шесть прыжков. Сначала прыгните из блока в пустую лунку катализатора. В конце он должен стать таким, как сейчас.',
    done: 'Шесть фишек сняты. Такие блоки, один за другим, очищают полосу в три ряда.',
  },
  trapezoid: {
    title: 'Снятие трапеции',
    intro:
      'Двенадцать фишек в углу уходят за двенадцать прыжков. Катализатор — три лунки над ними. Начните справа, а закончите вдоль левого края.',
    done: 'Угол пуст. Снимите три нижних ряда треугольника — и останется треугольник поменьше.',
  },
  'two-removal': {
    title: 'Блок из двух',
    intro:
      'Снимайте фишки блоками. Блок одалживает катализатор — фишку и лунку — и возвращает его. Следуйте стрелкам, а вторую пару снимите сами.',
    done: 'Четыре фишки сняты, а в центре снова фишка. В этом весь секрет: снять блок и больше ничего не менять.',
  },
  'three-removal': {
    title: 'Блок из трёх',
    intro:
      'Три фишки в ряд уходят за три прыжка. Катализатор — фишка и пустая лунка по бокам от конца ряда. Повторяйте: туда, внутрь, обратно.',
    done: 'Оба катализатора снова на месте. С этих двух рядов начинается полная партия.',
  },
  'six-removal': {
    title: 'Блок из шести',
    intro:
      'Целое крыло уходит за шесть прыжков. Угловая фишка — внутрь, катализатор — туда. Два подвода заполняют этот ряд. И снова: внутрь, обратно.',
    done: 'Три крыла, один ритм. В том же порядке они идут в середине полной партии.',
  },
  'l-removal': {
    title: 'Блок «Г»',
    intro:
      '«Г» из шести фишек начинают как ряд из трёх: туда, внутрь. Затем два подвода: оба конца «Г» прыгают к её углу. И напоследок: внутрь, обратно.',
    done: 'Теперь вы знаете все блоки, нужные для полной партии.',
  },
  'central-blocks': {
    title: 'Полная партия',
    intro:
      'Начните с пустым центром и там же закончите. Это всего шесть знакомых блоков и последний прыжок. Снимайте их по порядку.',
    done: 'Одна фишка, и в центре! Запомните: два ряда, три крыла, «Г» и прыжок.',
  },
  'central-outlines': {
    title: 'Только контуры',
    intro:
      'Та же партия, но с бледными контурами. Ищите катализаторы сами: это фишка и пустая лунка рядом с блоком, через одну друг от друга.',
    done: 'Вы нашли все катализаторы. Дальше исчезнут и контуры.',
  },
  'central-numbers': {
    title: 'Только номера',
    intro:
      'На каждом блоке остался лишь номер. Перед прыжком представьте его форму: два ряда, три крыла, «Г» и прыжок.',
    done: 'Вы видите блоки и без контуров. Теперь попробуйте совсем без пометок.',
  },
  'central-memory': {
    title: 'По памяти',
    intro:
      'Теперь без пометок и предупреждений. Оставьте одну фишку в центре. Помощь просить можно, но засчитывается только партия без неё.',
    done: 'Вы решили английскую доску по памяти! Теперь найдите настоящую и покажите кому-нибудь.',
  },
  'triangle-corner': {
    title: 'Вокруг угла',
    intro:
      'Очищайте треугольник блоками. Блок одалживает катализатор — лунки в кольцах — и оставляет их как были. Следуйте стрелкам вокруг угла.',
    done: 'Три фишки сняты, а катализатор такой же, как был. Так начинается полная партия.',
  },
  'triangle-lines': {
    title: 'Ряд и пара',
    intro:
      'Ряд из трёх снимается так: туда, внутрь, обратно. Пара уходит, когда обе фишки прыгают внутрь. Ряд снимите по стрелкам, а пару — сами.',
    done: 'Угол, ряд и пара: других блоков треугольнику не нужно.',
  },
  'triangle-blocks': {
    title: 'Весь треугольник',
    intro:
      'Начните с пустой вершиной. Снимите угол, ряд и две пары. Затем один прыжок вниз даст катализатор для последней пары.',
    done: 'Одна фишка! Запомните: угол, ряд, пара, пара, прыжок, пара.',
  },
  'triangle-memory': {
    title: 'Треугольник по памяти',
    intro:
      'Теперь без пометок и предупреждений. Оставьте одну фишку. Помощь просить можно, но засчитывается только партия без неё.',
    done: 'Вы решили треугольник по памяти! Это работает из любого угла: просто поверните доску.',
  },
  'three-colours': {
    title: 'Третий лишний',
    intro:
      'Сосчитайте фишки на каждой букве. Прыжок меняет чётность всех трёх чисел, и C всегда отличается от A и B. Оставьте одну фишку: она будет на C.',
    done: 'На C, как и обещано. Последняя фишка всегда стоит на букве, чья чётность не такая, как у двух других.',
  },
  'impossible-start': {
    title: 'Безнадёжное начало',
    intro:
      'Теперь фишек 3, 3 и 3. Чётность у них меняется разом, так что 1, 0 и 0 не получить. Одну фишку не оставить. Играйте до тупика и следите за счётом.',
    done: 'Тупик, как и обещано. На доске с 37 лунками из центра тоже не выиграть: там 12, 12 и 12.',
  },
  'long-move': {
    title: 'Один длинный ход',
    intro:
      'Ход — это серия прыжков одной фишкой, любой длины. Мастера выигрывают за наименьшее число ходов. Найдите фишку, которая снимет все за один.',
    done: 'Семь прыжков, один ход. В серии фишка встаёт в каждую вторую лунку, так что ищите фишки между ними.',
  },
  'prepared-move': {
    title: 'Подготовка длинного хода',
    intro:
      'Пока ни одна фишка не снимет все остальные. Первым ходом поставьте отбившуюся фишку на путь длинной серии, а вторым выиграйте.',
    done: 'Короткие ходы готовят длинные. Так вся партия на английской доске занимает лишь 18 ходов.',
  },
};

/** Russian. */
export const ru: Messages = {
  lang: 'ru',
  dir: 'ltr',
  number: ({ value }) => n(value),

  // The board
  boardLabel: 'Доска для солитера',
  boardInstructions:
    'Стрелки перемещают между лунками. Клавиша ввода выбирает фишку, затем лунку для прыжка. Латинская M перебирает фишки, которые могут прыгнуть. Esc снимает выбор.',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    joined(
      ', ',
      hole,
      filled ? 'фишка' : 'пусто',
      landings.length > 0 && `может прыгнуть на ${list(landings, 'or')}`,
      target && 'прыгнуть сюда',
      goal && 'цель',
    ),
  labelWithRules: ({ label, diagonal, reverse }) =>
    joined(
      ' ',
      `${label}.`,
      diagonal && 'Фишки могут прыгать и по диагонали.',
      reverse && 'Обратная игра: фишка прыгает через пустую лунку и оставляет в ней фишку.',
    ),
  announceJump: ({ jump, pegsLeft }) =>
    `Прыжок с ${jump.from} через ${jump.over} на ${jump.to}. ${pegsRemain(pegsLeft)}.`,
  announceUndo: ({ jump, pegsLeft }) =>
    `Прыжок с ${jump.from} на ${jump.to} отменён. ${pegsRemain(pegsLeft)}.`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) => `${pegs(pegsLeft)} ${when(jumpsPlayed)}.`,
  announceWon: 'Вы выиграли!',
  announceStuck: 'Прыжков больше нет. Игра окончена.',
  cupLabel: ({ count }) => `Чаша, в ней ${pegs(count)}`,
  diagramLabel({ pegs: filled, empty, goal, marks }) {
    const named = (what: string, ids: HoleId[]): string | false =>
      ids.length > 0 && ids.length <= 16 && `${what}: ${ids.join(', ')}`;
    return joined(
      '. ',
      `Доска для солитера, ${pegs(filled.length)} ${inHoles(filled.length + empty.length)}`,
      filled.length <= empty.length ? named('Фишки', filled) : named('Пусто', empty),
      named('Цель', goal),
      ...marks,
    );
  },
  markArrow: ({ from, to }) => `стрелка с ${from} на ${to}`,
  markRing: ({ hole }) => `кольцо на ${hole}`,
  markLabel: ({ hole, text }) => `надпись на ${hole}: ${text}`,
  markHoles: ({ holes: ids }) => `отмечено: ${ids.length > 8 ? holes(ids.length) : ids.join(' ')}`,
  markedHoleLabel: ({ label, marks }) => joined(', ', label, ...marks),
  zoomIn: 'Приблизить',
  zoomOut: 'Отдалить',

  // The controls
  controlsLabel: 'Управление игрой',
  undo: 'Назад',
  redo: 'Далее',
  reset: 'Сброс',
  start: 'Старт',
  hint: 'Совет',
  solve: 'Ответ',
  quit: 'Выход',
  playbackLabel: 'Воспроизведение',
  pause: 'Пауза',
  resume: 'Дальше',
  step: 'Шаг',
  stop: 'Стоп',
  speed: ({ speed }) => `Темп ${n(speed)}×`,
  boardsLabel: 'Доска',
  boardName: ({ board }) => BOARDS[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    joined(' ', name, size.map((it) => n(it)).join(size.length === 2 ? '×' : '-')) +
    (diagonal ? ', диагонали' : ''),
  triangleSize: 'Сторона',
  sizeName: ({ dimension }) =>
    ({
      holes: 'Лунки',
      width: 'Ширина',
      height: 'Высота',
      arms: 'Длина крыла',
      top: 'Верхнее крыло',
      right: 'Правое крыло',
      bottom: 'Нижнее крыло',
      left: 'Левое крыло',
    })[dimension],
  smallerTriangle: 'Меньше',
  largerTriangle: 'Больше',
  triangleSizeRange: ({ min, max }) => `Введите целое число от ${n(min)} до ${n(max)}.`,
  diagonalSwitch: 'По диагонали',
  reverseSwitch: 'Обратная игра',
  sheetBoards: 'Доски',
  sheetMoves: 'Ходы',
  sheetClose: ({ title }) => `Закрыть: ${title}`,
  timerLabel: 'Время игры',
  timerTime: ({ minutes, seconds }) => `${n(minutes)}:${n(seconds, { minimumIntegerDigits: 2 })}`,
  pegsOnBoard: ({ count }) => `${pegs(count)} на доске`,
  backToMyGame: 'К моей партии',

  // The status
  endOnePeg: 'Осталась одна фишка. Безупречно!',
  endTwoPegs: 'Осталось две фишки. Не хватило одного прыжка!',
  endThreePegs: 'Осталось три фишки. Хорошая партия!',
  endManyPegs: ({ count }) => `${pegsRemain(count)}, а прыжков нет. Ещё раз?`,
  endBestPossible: ({ count }) => `${pegsRemain(count)}. С таким началом лучше не сыграть!`,
  endCredit: ({ author }) =>
    ({ helped: 'С подсказкой', link: 'По ссылке', solver: 'Сыграл компьютер' })[author],
  endGoalMet: 'Ровно те фишки, что нужно. Прекрасно!',
  endGoalMissed: ({ hole, goal }) =>
    `Осталась одна фишка, но на ${hole}, а цель — ${goal.length > 3 ? pegs(goal.length) : list(goal, 'and')}.${goal.length === 1 ? ' Почти!' : ''}`,
  noFirstJump: 'В этой позиции нет ни одного прыжка.',
  noFirstJumpPressStart: 'Здесь нет прыжков. Нажмите «Старт» и выберите другую лунку.',
  chooseStart: 'Выберите лунку, которая будет пустой.',
  closed: 'Доска убрана. Спасибо за игру!',
  newGame: 'Новая игра',
  searching: 'Поиск решения…',
  searchProgress: ({ positions }) => `Проверено позиций: ${n(positions)}`,
  cancel: 'Отмена',
  searchGaveUp: 'Поиск достиг предела. Решение всё же может быть.',
  searchFailed: 'Поиск не запустился. Проверьте соединение и повторите.',
  noSolution: 'У этой начальной позиции нет решения.',
  offerVacancy: ({ hole }) => `Новая игра с пустой ${hole}`,
  offerAnyFinish: 'Закончить где угодно',
  noWinFromHere: 'Эту партию уже не выиграть.',
  offerRewind: 'К выигрышной позиции',
  hintPeg: ({ hole }) => `Попробуйте фишку на ${hole}. Следующий совет покажет её прыжок.`,
  hintJump: ({ jump }) =>
    `Прыгните с ${jump.from} на ${jump.to}. Следующий совет покажет всё решение.`,
  hintJumpWarning: ({ jump }) =>
    `Прыгните с ${jump.from} на ${jump.to}. Ещё совет — и увидите всё решение, но без зачёта.`,
  hintIsHelp: 'Учтено как подсказка',
  linesFull: ({ most }) =>
    `В партии уже ${counter('# вариант', '# варианта', '# вариантов')(most)}, это предел. Новый заменит самый старый.`,
  playbackProgress: ({ played, total, purge }) =>
    joined(
      ' · ',
      `${n(played)} ${ofJumps(total)}`,
      purge && { three: 'тройка', six: 'шестёрка', trapezoid: 'трапеция' }[purge],
    ),
  saveDamaged: ({ setAside }) => `Сохранённую партию не удалось прочитать. ${fate(setAside)}`,
  saveNewer: ({ setAside }) => `Партия сохранена в более новой версии. ${fate(setAside)}`,
  saveUnavailable: 'Партию не сохранить: хранилище заполнено или недоступно. Играть можно.',
  saveDismiss: 'ОК',
  saveRestoredLate: 'Сохранённая партия восстановлена.',
  saveKeepOther: 'Заменить её только что начатой',

  // The moves
  moveCount: (count) => `${jumps(count.jumps)} · ${moves(count.moves)}`,
  fewestMovesMatched: 'Это наименьшее возможное число ходов!',
  fewestMovesProven: ({ fewest }) => `Минимум — ${moves(fewest)}. ${RUN}`,
  fewestMovesFound: ({ fewest }) => `Можно за ${moves(fewest)}, а может, и быстрее. ${RUN}`,
  movesLabel: 'Ходы',
  movesNone: 'Здесь появятся ваши прыжки.',
  movesOpening: 'Начальная позиция',
  movesJump: ({ jump, continues }) => `${continues ? '' : jump.from}–${jump.to}`,
  movesJumpLabel: ({ move, jump, losing }) =>
    `Ход ${n(move)}, ${written(jump)}${losing ? ', решающая ошибка' : ''}`,
  movesSideLine: ({ number }) => `Вариант с прыжка ${n(number)}`,
  movesAuthor: ({ author }) =>
    ({ player: 'Вы', helped: 'Вы, с подсказкой', link: 'Ссылка', solver: 'Компьютер' })[author],
  movesResult: ({ won, pegsLeft }) => (won ? 'Победа' : pegsRemain(pegsLeft)),
  movesFolded: ({ count }) => `… ещё ${jumps(count)}`,
  movesCopy: 'Копировать',
  movesCopied: 'Вариант скопирован.',
  movesCopyByHand: 'Буфер обмена недоступен. Скопируйте вариант отсюда:',
  movesDelete: 'Удалить вариант',
  movesDeleted: 'Вариант удалён.',
  movesRestore: 'Вернуть',
  replayLabel: 'Повтор',
  replayPlay: 'Смотреть',
  replayPause: 'Пауза',
  replayPrevious: 'Предыдущий прыжок',
  replayNext: 'Следующий прыжок',
  replayScrubber: 'Сделано прыжков',
  replayProgress: ({ played, total }) => `${n(played)} из ${n(total)}`,

  // The coach and the review
  panelFailed: 'Эта часть не загрузилась. Проверьте соединение и обновите страницу.',
  coachSwitch: 'Тренер',
  coachWinnable: 'Ещё можно выиграть.',
  coachWon: 'Победа. Отлично!',
  coachStuck: 'Тупик: прыжков нет.',
  coachLost: 'Уже не выиграть.',
  coachThinking: 'Думаю…',
  coachUnknown: 'Пока трудно сказать.',
  coachFailed: 'Тренер не смог начать поиск.',
  coachResting: 'Тренер ждёт вас.',
  coachTooLarge: 'Для тренера эта доска велика.',
  coachSelectPeg: 'Выберите фишку: покажу верные прыжки.',
  coachMarksHidden: 'На время новой попытки пометки скрыты.',
  coachIsHelp: 'Игра с тренером считается подсказкой.',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) =>
    `Ещё можно оставить ${pegsAccusative(pegsLeft)}${reservations(proven, hasGoal && (pegsLeft === 1 || !proven))}.`,
  coachNeverWinnable: 'Эту партию нельзя было выиграть.',
  coachGoBack: 'К выигрышной позиции',
  landingSafe: 'верный прыжок',
  landingLosing: 'ведёт к проигрышу',
  landingUnknown: 'исход неизвестен',
  reviewOpen: 'Разбор партии',
  reviewTitle: 'Разбор',
  reviewClose: 'Закрыть разбор',
  reviewSearching: 'Идёт разбор партии…',
  reviewProgress: ({ positions }) => `Проверено позиций: ${n(positions)}`,
  reviewCancel: 'Отмена',
  reviewSearchAgain: 'Искать снова',
  reviewWon: 'Каждый прыжок сохранял выигрыш.',
  reviewLost: ({ number, jump }) => `Ошибка: прыжок ${n(number)}, ${written(jump)}.`,
  reviewBetter: ({ jumps: better }) =>
    better.length > 4
      ? `Выигрывал любой ${ofJumps(better.length)}, показанных на доске.`
      : `Выигрывал прыжок ${list(better.map(written), 'or')}.`,
  reviewNeverWinnable: 'Ошибок не было: эту партию нельзя было выиграть.',
  reviewUnknown: 'Поиск не дал ответа.',
  reviewFailed: 'Поиск не запустился.',
  reviewGraph: 'Достижимый минимум фишек',
  reviewGraphUnproven: 'Где пунктир, возможно и меньше.',
  reviewGraphLabel: ({ steps }) =>
    `Лучший итог: ${steps.map(({ number, pegsLeft, proven }) => `${pegs(pegsLeft)}${proven ? '' : ' или меньше'} ${when(number)}`).join(', ')}.`,
  reviewJumps: 'Прыжки',
  reviewJumpLabel: ({ number, jump, losing }) =>
    `Прыжок ${n(number)}, ${written(jump)}${losing ? ', решающая ошибка' : ''}`,
  reviewEnd: 'Конец',
  reviewBetterNote: ({ jumps: better }) =>
    `лучше прыгнуть на ${list(
      better.map(({ to }) => to),
      'or',
    )}`,
  retryHere: 'Играть отсюда',
  retryFrom: ({ number }) => `Играть с прыжка ${n(number)}`,
  retryPrompt: 'Ваш ход. Продолжайте с этой позиции.',
  retryFindBetter: 'Ваш ход. Найдите выигрывающий прыжок.',
  retryGood: 'Да, так выигрыш сохраняется. Продолжайте!',
  retryBad: 'Этот прыжок проигрывает.',
  retryOnceMore: 'Ещё раз',
  retryShowAnswer: 'К разбору',

  // The choice of a start
  guideCanWin: 'можно выиграть',
  guideCannotWin: 'нельзя выиграть',
  guideUndecided: 'неизвестно',
  guidePoint: 'Выберите лунку, чтобы увидеть, где можно закончить, и задать цель.',
  guideChecking: 'Проверка…',
  guideFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      finishes.length > 0
        ? `Если пуста ${hole}, лункой последней фишки может стать ${oneOf(finishes)}.`
        : `Если пуста ${hole}, ни один финал пока не доказан.`,
      undecided.length > 0 && `Под вопросом: ${oneOf(undecided)}.`,
    ),
  guideImpossible: ({ hole, hasGoal }) =>
    `${hole ? `Если пуста ${hole},` : 'С этими фишками'} ${hasGoal ? 'цель недостижима' : 'одну фишку оставить нельзя'}.`,
  guideGoal: 'Где закончит последняя фишка?',
  guideTapGoal: 'Нажмите на лунку.',
  guideAnywhere: 'Где угодно',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `${hole}?`),
  guideUnprovenGoals: 'Лунка со знаком вопроса может быть недостижима.',
  proofColoursAlike: ({ counts }) =>
    `Фишек на трёх цветах ${list(counts, 'and')}: все числа ${parity(counts[0])}. ${RULE}, поэтому их чётность всегда одинакова. А последняя фишка дала бы 1, 0 и 0.`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `Фишек на трёх цветах ${list(counts, 'and')}, а для цели нужно ${list(goalCounts, 'and')}. ${RULE}, поэтому их чётность меняется разом и с целью они никогда не совпадут.`,
  proofColoursNoHole: `${RULE}, поэтому последняя фишка должна встать на цвет, чья чётность не такая, как у двух других. На этой доске нет лунки, которая была бы такого цвета на каждом рисунке.`,
  proofFinerClass:
    'На этой доске трёх цветов мало, но более тонкий подсчёт чётности это доказывает.',
  proofPagoda: `${COLOURS_ALLOW} ${PAGODA}`,
  proofSearch: `${COLOURS_ALLOW} ${SEARCH}`,
  proofPagodaNoColours: PAGODA,
  proofSearchNoColours: SEARCH,
  colouringLabel: ({ counts }) => `${COLOURS} Фишек на них ${list(counts, 'and')}.`,
  colouringCropped: 'Показана часть доски. Числа даны для всей.',

  // Reverse play
  reverseAim: ({ hole, hasGoal }) =>
    `Обратная игра: прыгая через пустые лунки, заполните ${hasGoal && !hole ? 'только отмеченные' : `все, кроме ${hole ?? 'одной'}`}.`,
  reverseAnnounceJump: ({ jump, count }) =>
    `Прыжок с ${jump.from} на ${jump.to}, новая фишка на ${jump.over}. ${holesRemain(count)}.`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `Прыжок с ${jump.from} на ${jump.to} отменён. ${holesRemain(count)}.`,
  reverseChooseStart: 'Выберите лунку для первой фишки.',
  reverseOfferStart: ({ hole }) => `Новая игра с ${hole}`,
  reverseWon: 'Заполнены все лунки, кроме одной. Безупречно!',
  reverseStuck: ({ count }) => `${holesRemain(count)}, а прыжков нет. Ещё раз?`,
  reverseBestPossible: ({ count }) => `${holesRemain(count)}. С таким началом лучше не сыграть!`,
  reverseGoalMissed: ({ hole }) => `Пуста только ${hole}, но цель была другой.`,
  reverseResult: ({ count }) => holesRemain(count),
  reverseStillPossible: ({ count, proven, hasGoal }) =>
    `Ещё можно оставить ${emptiesAccusative(count)}${reservations(proven, hasGoal && (count === 1 || !proven))}.`,
  reverseGraph: 'Достижимый минимум пустых лунок',
  reverseGraphLabel: ({ steps }) =>
    `Лучший итог: ${steps.map(({ number, count, proven }) => `${empties(count)}${proven ? '' : ' или меньше'} ${when(number)}`).join(', ')}.`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      finishes.length > 0
        ? `Если начать с ${hole}, последней пустой лункой может стать ${oneOf(finishes)}.`
        : `Если начать с ${hole}, ни один финал пока не доказан.`,
      undecided.length > 0 && `Под вопросом: ${oneOf(undecided)}.`,
    ),
  reverseImpossible: ({ hole, hasGoal }) =>
    `${hole ? `Если начать с ${hole},` : 'С этими фишками'} ${hasGoal ? 'цель недостижима' : 'нельзя заполнить все лунки, кроме одной'}.`,
  reverseGoal: 'Какая лунка останется пустой?',
  reverseColoursAlike: ({ counts }) =>
    `Пустых лунок (они закрашены) на трёх цветах ${list(counts, 'and')}: все числа ${parity(counts[0])}. ${RULE}, поэтому их чётность всегда одинакова. А последняя пустая лунка дала бы 1, 0 и 0.`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `Пустых лунок (они закрашены) на трёх цветах ${list(counts, 'and')}, а для цели нужно ${list(goalCounts, 'and')}. ${RULE}, поэтому их чётность меняется разом и с целью они никогда не совпадут.`,
  reverseColoursNoHole: `Пустые лунки закрашены. ${RULE}, поэтому последняя должна быть того цвета, чья чётность не такая, как у двух других. На этой доске нет лунки, которая была бы такого цвета на каждом рисунке.`,
  reverseColouringLabel: ({ counts }) => `${COLOURS} Пустых лунок на них ${list(counts, 'and')}.`,
  reversePagoda:
    'В доказательстве пустым лункам даны такие веса, что ни один прыжок не увеличивает сумму, а эти весят слишком мало.',

  // The lessons
  lessonTitle: ({ lesson }) => LESSONS[lesson].title,
  lessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  lessonDone: ({ lesson }) => `Готово! ${LESSONS[lesson].done}`,
  lessonBlock: 'блок',
  lessonCatalyst: 'катализатор',
  lessonProgress: ({ played, total }) => `${n(played)} ${ofJumps(total)}`,
  lessonHelp: 'Подсказать',
  lessonNextJump: ({ jump }) => `Прыгните с ${jump.from} на ${jump.to}.`,
  lessonOffTrack: 'Отсюда блок уже не снять.',
  lessonNoHelp: 'Для этой позиции нет подсказки. Отмените прыжок.',
  courseLessonTitle: ({ lesson }) => LESSONS[lesson].title,
  courseLessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  courseLessonDone: ({ lesson }) => LESSONS[lesson].done,
  courseRecipe: ({ kind }) =>
    ({
      two: 'Пара: обе фишки по очереди прыгают внутрь.',
      three: 'Ряд из трёх: туда, внутрь, обратно.',
      six: 'Крыло: внутрь, туда, подвод, подвод, внутрь, обратно.',
      l: '«Г»: туда, внутрь, подвод, подвод, внутрь, обратно.',
      corner: 'Угол: прыгните в него, затем дважды в только что освободившуюся лунку.',
      jump: 'Один простой прыжок.',
    })[kind],
  courseRole: ({ role }) =>
    ({
      over: 'Туда: фишка катализатора прыгает в пустое кольцо.',
      in: 'Внутрь: фишка прыгает в лунку между кольцами.',
      refill: 'Подвод: прыжок в самом блоке готовит следующее «внутрь».',
      back: 'Обратно: фишка катализатора возвращается на место.',
    })[role],
  courseMistake: ({ cause, holes: ids }) =>
    ({
      'left-block': 'Прыжок вышел за блок. Используйте только его фишки и катализатор.',
      'spent-catalyst': 'Прыжок истратил катализатор. Блок его уже не восстановит.',
      stranded: `Прыжок оставил ${pegsOn(ids)} без пары для прыжка.`,
      'left-over': `Прыжок разделил фишки. В лучшем случае оставите ${pegsOn(ids)}.`,
      'stopped-short': `Прыжок стоил лишнего хода. Фишка на ${ids[0]} могла прыгать дальше.`,
      'extra-move': 'Так ещё можно выиграть, но ходов уйдёт слишком много.',
    })[cause],
  courseEarlierMistake: ({ number }) => `Взгляните на прыжок ${n(number)}.`,
  courseHowToJump: 'Нажмите на начало стрелки, затем на конец. Фишка между ними снимается.',
  courseHelped: 'С подсказкой это тренировка. Нажмите «Сброс», чтобы сыграть в зачёт.',
  courseDoneWithHelp: 'Решено с подсказкой. Чтобы пройти урок, решите один раз без неё.',
  courseStep: ({ step, steps }) => `Шаг ${n(step)} из ${n(steps)}`,
  courseBlockNumber: ({ step }) => `шаг ${n(step)}`,
  courseMoves: ({ moves: played, par }) => `Ходы: ${n(played)} из ${n(par)}`,
  courseColourCount: ({ letter, pegs: count }) =>
    `${letter}: ${n(count)} ${count % 2 ? 'нечет' : 'чёт'}`,
  courseColourRule: 'Три лунки подряд — это всегда A, B и C. Прыжок меняет каждое число на 1.',
  courseTakeBack: 'Отменить',
  courseTryAgain: 'Ещё раз',
  courseNext: 'Следующий урок',
  courseChooser: 'Урок',
  courseChoice: ({ number, title, done }) => `${n(number)}. ${title}${done ? ' ✓' : ''}`,

  // The editor
  editorLabel: 'Редактор позиций',
  editorToolsLabel: 'Что менять',
  editorTool: ({ tool }) => ({ pegs: 'Фишки', holes: 'Лунки', goal: 'Цель' })[tool],
  editorToolHelp: ({ tool }) =>
    ({
      pegs: 'Фишки: нажмите или зажмите и ведите.',
      holes: 'Лунки: нажмите или зажмите и ведите.',
      goal: 'Отметьте места последних фишек.',
    })[tool],
  editorFigureHelp: 'Отметьте фигуру, которую надо собрать.',
  editorGridLabel: 'Редактируемая доска',
  editorGridInstructions:
    'Стрелки перемещают между лунками. Клавиша ввода или пробел меняет лунку.',
  editorHoleLabel: ({ hole, filled, goal }) =>
    joined(', ', hole, filled ? 'фишка' : 'пусто', goal && 'цель'),
  editorSpaceLabel: ({ column, row }) => `Нет лунки, столбец ${n(column)}, строка ${n(row)}`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? 'Соты' : 'Клетки'),
  editorFill: 'Занять',
  editorClear: 'Убрать',
  editorClearGoal: 'Без цели',
  editorMarkAll: 'Все',
  editorMoreRoom: 'Шире',
  editorPlay: 'Играть',
  editorSolve: 'Решить',
  editorBack: 'В редактор',
  editorSummary: ({ pegs: count, holes: size, goal, jumpsReady, reverse, diagonal }) =>
    joined(
      ' · ',
      `${pegs(count)} ${inHoles(size)}`,
      diagonal && 'диагонали',
      reverse && 'обратная игра',
      goal.length > 0 && `цель: ${goal.length > 3 ? pegs(goal.length) : goal.join(', ')}`,
      jumpsReady > 0 && `${jumps(jumpsReady)} в записи`,
    ),
  editorPainted: ({ tool, on, count }) =>
    `${on ? 'Добавлено' : 'Убрано'} ${{ pegs: 'фишек', holes: 'лунок', goal: 'меток цели' }[tool]}: ${n(count)}.`,
  editorKeepOneHole: 'На доске нужна хотя бы одна лунка.',
  editorError: ({ message }) => message,
  // The messages that take this are worded so that it is dative or prepositional, which are alike.
  editorBoardInError: ({ boardName }) => (boardName ? `доске ${quoted(boardName)}` : 'этой доске'),
  editorJumpsStart: 'Прыжки идут от показанной позиции, если вместе с ними не вставлена диаграмма.',
  editorChecking: 'Проверка…',
  editorNoPegs: 'Добавьте фишки.',
  editorNoRoom: 'Уберите несколько фишек.',
  editorAlreadyWon: 'Эта позиция уже решена.',
  editorSolvable: ({ jumps: count }) => `Решается за ${jumps(count)}.`,
  editorUnsolvable: 'Решения нет.',
  editorGoalToMeet: ({ goal }) =>
    `Цель — закончить ${goal.length > 4 ? counter('в # отмеченной лунке', 'в # отмеченных лунках')(goal.length) : `на ${list(goal, 'and')}`}.`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `Лучший ${proven ? '' : 'найденный '}итог: ${pegs(pegsLeft)}.`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `Лучший ${proven ? '' : 'найденный '}итог: ${empties(emptyHoles)}.`,
  editorSearchLonger: 'Искать дольше',
  editorTryAgain: 'Ещё раз',
  editorShowJump: 'По шагам',
  editorNextJump: ({ jump }) => `Прыгните с ${jump.from} на ${jump.to}.`,
  editorPlacePeg: ({ hole }) => `Затем поставьте фишку на ${hole}.`,
  editorMakeJump: 'Прыгнуть',
  editorPreviousJump: 'Назад',
  editorStopFollowing: 'Готово',
  editorStepsLabel: 'Прыжки по шагам',
  editorStep: ({ number, jumps: total }) => `Прыжок ${n(number)} из ${n(total)}`,
  editorLineLoses: 'Эти прыжки не ведут к победе.',
  editorLineEnd: ({ won, pegsLeft }) => `${won ? 'Решено' : 'Конец'}. ${pegsRemain(pegsLeft)}.`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `${won ? 'Решено' : 'Конец'}. ${holesRemain(emptyHoles)}.`,
  editorPrint: 'Печать',
  editorSheetTitle: ({ boardName, jumps: count, won }) =>
    `Доска ${quoted(boardName)}: ${jumps(count)}${won ? ' до победы' : ', без победы'}`,
  editorSheetDiagonal: 'Фишки могут прыгать и по диагонали.',
  editorSheetReverse: 'Обратная игра: прыгните через пустую лунку и поставьте в неё фишку.',
  editorSheetNumber: ({ number }) => n(number),
  editorSheetJump: ({ jump }) => `с ${jump.from} на ${jump.to}`,
  editorText: 'Вставка и копирование',
  editorTextLabel:
    'Диаграмма, код игры из Pegs, сохранённая партия или прыжки от показанной позиции',
  editorRead: 'Прочитать',
  editorTextRead: ({ kind, jumps: count }) =>
    ({
      jumps: `Прочитано прыжков: ${n(count)}. Их покажет кнопка «По шагам».`,
      game: 'Сохранённая партия прочитана.',
      position: 'Позиция прочитана.',
    })[kind],
  editorGoalDropped: 'Прежняя цель убрана.',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? 'Отчасти это догадка.',
  editorAmbiguous: 'Выберите, как прочитать этот текст.',
  editorReadingsLabel: 'Варианты прочтения',
  editorSwap: 'Поменять фишки и лунки',
  editorPassedOver: 'Пропущено:',
  editorMorePassedOver: ({ parts }) =>
    `И ещё ${counter('# фрагмент', '# фрагмента', '# фрагментов')(parts)}.`,
  editorPositionReading: ({ boardName, pegs: count, pegSymbol, goal, reverse, diagonal }) =>
    joined(
      ', ',
      `Доска ${quoted(boardName)}`,
      diagonal && 'диагонали',
      `${pegs(count)}${pegSymbol ? ` в виде ${pegSymbol}` : ''}`,
      goal && 'с целью',
      reverse && 'обратная игра',
    ),
  editorOpening: (opening) => opening.jumps.map(written).join(', '),
  editorJumpsReading: ({ opening, jumps: count, boardName, diagonal, reverse }) =>
    joined(
      ', ',
      `${jumps(count)}${boardName ? ` на доске ${quoted(boardName)}` : ''}`,
      diagonal && 'с диагоналями',
      reverse && 'обратная игра',
      `сначала ${opening}`,
    ),
  editorCopy: ({ format }) =>
    ({ diagram: 'Копировать диаграмму', tatham: 'Копировать код Pegs', game: 'Копировать партию' })[
      format
    ],
  editorCopied: 'Скопировано.',
  editorCopyByHand: 'Буфер обмена недоступен. Скопируйте текст отсюда:',

  // Text that cannot be read
  textUnreadable: 'Этот текст не читается ни как диаграмма, ни как партия, ни как прыжки.',
  textTooLong: ({ megabytes }) => `Текст слишком длинный. Предел — ${n(megabytes)} МБ.`,
  textBoardTooLarge: ({ reason, most }) =>
    `Предел для доски — ${reason === 'holes' ? holes(most) : `${counter('# строка', '# строки', '# строк')(most)} и столько же столбцов`}.`,
  textDamagedGame: 'Запись партии обрезана или изменена. Скопируйте весь текст ещё раз.',
  textNewerVersion: 'Партия сохранена в более новой версии. Обновитесь, чтобы её открыть.',
  textNoJumps: ({ text }) =>
    `В тексте ${quoted(text)} нет прыжков. Запишите их как «d2-d4» или «4-1».`,
  textNoDiagram: ({ text }) =>
    `В тексте ${quoted(text)} нет диаграммы. Пишите каждый ряд с новой строки, например «x x . x», где x — фишка, а точка — пустая лунка.`,
  textWordsAmongCells: ({ text }) =>
    `В тексте ${quoted(text)} среди клеток есть слова. Уберите их.`,
  textTooManySymbols: ({ count, symbols }) =>
    `В диаграмме ${counter('# символ', '# разных символа', '# разных символов')(count)} (${symbols.map(quoted).join(', ')}). Нужен один для фишки, один для пустой лунки и не больше одного для мест вне доски.`,
  textStraySymbol: ({ board, strays }) =>
    `Диаграмма подходит к ${board}, но в ней есть третий символ: ${list(
      strays.map(
        ({ symbol, row, cell }) => `${quoted(symbol)} в строке ${n(row)}, клетке ${n(cell)}`,
      ),
      'or',
    )}. Нужен один символ для фишки и один для пустой лунки.`,
  textShortRow: ({ row, cells: count, expected }) =>
    `В строке № ${n(row)} — ${cells(count)}, а в самой длинной — ${n(expected)}.`,
  textMiscountedRow: ({ row, cells: count, expected, board }) =>
    `В строке № ${n(row)} — ${cells(count)}, а на ${board} их ${n(expected)}. Исправьте строку.`,
  textUnknownList: ({ cells: count }) =>
    `Нет известной доски ${counter('из # клетки', 'из # клеток')(count)}. Пишите каждый ряд с новой строки.`,
  textSeveralDiagrams: 'В тексте несколько диаграмм. Разделите их пустой строкой.',
  textNotAligned:
    'Символы диаграммы не выровнены, а строки не подходят ни к одной известной доске. Расставьте их ровно.',
  textSeparateParts:
    'Диаграмма распадается на части. Вставьте одну доску с символом в каждой лунке.',
  textHeadingRows: ({ text }) =>
    `Под заголовком ${quoted(text)} все строки должны быть одной длины: ● — фишка, ○ — пустая лунка, · — место вне доски.`,
  textWhichPadding: ({ symbols }) =>
    `Место вне доски может обозначать ${list(symbols.map(quoted), 'or')}. Используйте для него пробелы.`,
  textLostIndents:
    'Строки не подходят ни к одной известной доске. Возможно, пропали отступы: добавьте их.',
  textRandomSeed:
    'Это случайное зерно, развернуть которое может только Pegs. Скопируйте оттуда код игры.',
  textIdLength: ({ width, height, expected, letters }) =>
    `В коде игры ${n(width)}×${n(height)} — ${counter('# буква', '# буквы', '# букв')(expected)} (P, H или O), а в этом — ${n(letters)}.`,
  textIllegalJump: ({ number, text }) =>
    `Прыжок ${n(number)}${text ? `, ${quoted(text)},` : ''} невозможен.`,
  textNotInLine: 'Прыгают по прямой через одну лунку в следующую за ней.',
  textNoPeg: ({ hole }) => `На ${hole} нет фишки, которая могла бы прыгнуть.`,
  textNothingToJump: ({ hole }) => `На ${hole} нет фишки, через которую можно прыгнуть.`,
  textPegBetween: ({ hole }) =>
    `На ${hole} стоит фишка, а в обратной игре прыгают через пустую лунку.`,
  textLandingFilled: ({ hole }) => `Он ведёт в лунку ${hole}, а она занята.`,
  textUnknownHole: ({ hole, board }) => `На ${board} нет лунки ${quoted(hole)}.`,
  textWrongOver: ({ over, hole }) => `Он проходит через ${over}, а не через ${hole}.`,
  textNoNumbering: ({ board }) =>
    `Ни одна обычная нумерация лунок на ${board} не подходит к этому тексту.`,
  textIncomplete: 'Нужны начальная и конечная лунки.',
  textNoSingleJump: 'От его диаграммы к следующей не перейти одним прыжком.',
  textNumbering: ({ kind, first }) =>
    `Принятые обозначения: ${NUMBERINGS[kind]}${first === undefined ? '' : `, счёт с ${n(first)}`}.`,
};
