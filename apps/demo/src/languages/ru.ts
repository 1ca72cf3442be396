// Russian, model-written, with the same terms as the library's locale.
import { createFormats } from '@peg/react';
import { ru } from '@peg/react/locales/ru';
import type { Words } from '../messages/words.ts';

const format = createFormats('ru');
const n = format.number;

const counter =
  (one: string, few: string, many = few) =>
  (count: number) =>
    format.plural(count, { one, few, many, other: few });

const pegCount = counter('# фишка', '# фишки', '# фишек');
const holeCount = counter('# лунка', '# лунки', '# лунок');
const emptyCount = counter('# пустая лунка', '# пустые лунки', '# пустых лунок');
const moveCount = counter('# ход', '# хода', '# ходов');
const lineCount = counter('# вариант', '# варианта', '# вариантов');
const earlierCount = counter('# прежняя партия', '# прежние партии', '# прежних партий');
// The verb agrees with the number.
const pegsRemain = counter('Осталась # фишка', 'Осталось # фишки', 'Осталось # фишек');

const hints = (helped: boolean): string => (helped ? 'с подсказкой' : 'без подсказок');
const help = (helped: boolean): string => (helped ? ', с подсказкой' : '');

function how({ isDrawn, diagonal }: { isDrawn: boolean; diagonal: boolean }): string {
  if (isDrawn) return diagonal ? ', вот так или наискось' : ', вот так';
  return diagonal ? ', прямо или наискось' : '';
}

const RECORDS = {
  game: 'сохранённая партия',
  result: 'сохранённый результат',
  settings: 'ваши настройки',
  progress: 'ваши успехи в уроках, сборнике и задачах',
  drawing: 'ваш рисунок в редакторе',
};

const NOT_AN_EXPORT = 'Этот файл создан не экспортом.';
const OTHERS_KEPT = 'Другие ваши партии остались как были.';
const RELOAD = 'Проверьте соединение и обновите страницу.';

export const words: Words = {
  library: ru,
  format,

  site: {
    name: 'Солитер',
    tabTitle: ({ page }) => `${page} · Солитер`,
    skip: 'К содержимому',
    menu: 'Меню',
    menuLabel: 'Сайт',
    pages: {
      board: 'Игра',
      boards: 'Доски',
      daily: 'Сегодня',
      puzzles: 'Задачи',
      patterns: 'Фигуры',
      book: 'Сборник',
      course: 'Уроки',
      editor: 'Редактор',
      results: 'Рекорды',
      developers: 'Код',
      settings: 'Настройки',
    },
    darkMode: 'Тёмная тема',
    settingsButton: 'Настройки и темы',
    loading: 'Загрузка…',
    dismiss: 'Закрыть',
    next: ({ name }) => `${name} →`,
    earlierCards: ({ count }) => `Более ранние: ${n(count)}`,
    pegs: ({ count }) => pegCount(count),
    holes: ({ count }) => holeCount(count),
    levels: { easy: 'Легко', medium: 'Средне', hard: 'Сложно' },
    copied: 'Скопировано',
    copyByHand: 'Скопируйте отсюда:',
    textToCopy: 'Текст для копирования',
    updateReady: 'Готова новая версия сайта.',
    update: 'Обновить',
    gamesAreSafe: 'Ваши партии в сохранности.',
    backToGame: 'К вашей партии',
    unknownTitle: 'Такой страницы нет',
    unknownReason: 'Возможно, ссылка повреждена или в ней опечатка.',
    failedTitle: 'Страница не загрузилась',
    failedReason: RELOAD,
    reload: 'Обновить',
    newerLinkTitle: 'Для этой ссылки нужна новая версия',
    newerLinkReason:
      'Она создана в более новой версии сайта. Подключитесь к сети и обновите страницу.',
    damagedLinkTitle: 'Ссылка повреждена',
    damagedLinkReason:
      'По пути её обрезали или изменили. Попросите прислать её снова и скопируйте целиком.',
  },

  table: {
    copyLink: 'Копировать ссылку',
    thisGame: 'Эта партия',
    showAsSent: 'Как в ссылке',
    notOwn: 'Не все прыжки ваши, поэтому партия не в зачёт.',
    rules: 'Правила',
    rulesTitle: 'Как играть',
    ruleJump:
      'Перепрыгните фишкой через соседнюю в пустую лунку. Нажмите на фишку и лунку или перетащите фишку.',
    ruleRemove: 'Фишка, через которую прыгнули, снимается с доски.',
    ruleDiagonal: 'Прыгать можно по горизонтали, вертикали и диагонали.',
    ruleReverseJump:
      'Перепрыгните фишкой через пустую лунку в пустую лунку за ней. Нажмите на фишку и лунку или перетащите фишку.',
    ruleAdd: 'В лунке, через которую прыгнули, появляется новая фишка.',
    aimAnywhere: 'Для победы оставьте одну фишку.',
    aimOneHole: 'Оставьте одну фишку в отмеченной лунке.',
    aimHoles: 'Оставьте фишки только в отмеченных лунках.',
    aimFill: 'Заполните все лунки, кроме одной.',
    aimFillAround: 'Заполните все лунки, кроме отмеченной.',
    rulesClose: 'Понятно',
    firstJump: (help) => `Прыгайте через фишку${how(help)}. ${help.aim}`,
    firstReverseJump: (help) => `Прыгайте через пустую лунку${how(help)}. ${help.aim}`,
    reverseBoard: ({ holes }) => `Обратная, ${holeCount(holes)}`,
    download: 'Скачать диаграмму',
    downloadFailed: `Не удалось создать диаграмму. ${RELOAD}`,
    yourBest: 'Ваш рекорд',
    earlierGames: ({ count }) => earlierCount(count),
    earlierGame: ({ problem, pegs, lines }) => `${problem}: ${pegCount(pegs)}, ${lineCount(lines)}`,
    linkedGame: ({ pegs }) => `По ссылке, в начале ${pegCount(pegs)}`,
    linkedResult: ({ pegs }) => `Ваш рекорд, в начале ${pegCount(pegs)}`,
    othersKept: OTHERS_KEPT,
    othersKeptMidGame: `${OTHERS_KEPT} Эта пойдёт в зачёт, только если сыграть её с начала.`,
    editorTitle: 'Редактор',
    editorSubtitle: 'Повторите или придумайте',
  },

  boards: {
    title: 'Выберите доску',
    lead: 'Каждая доска хранит свою партию до вашего возвращения.',
    diagonalNote: 'Восемь направлений на любой доске с квадратной сеткой.',
    reverseNote: 'Начните с одной фишки и заполните доску.',
    notes: {
      'triangle-5': 'Освоить легко, а решить труднее, чем кажется.',
      english: 'Классический крест с пустым центром.',
      european: 'На четыре лунки больше, и из центра не выиграть.',
      wiegleb: 'Крест с длинными крыльями.',
      'diamond-41': 'Мало какое начало ведёт к победе.',
      asymmetric: 'Два длинных крыла и два коротких.',
      'square-6': 'Простор и упрямые углы.',
      'hexagon-37': 'Шесть направлений, есть где развернуться.',
    },
    card: ({ holes, note }) => `${holeCount(holes)}. ${note}`,
    more: 'Другие формы',
    moreLead: 'Любой другой размер задаётся в игре кнопкой «Доски».',
    toEditor: 'Свою форму можно нарисовать в редакторе.',
    otherGames: 'Другие ваши партии',
    lines: ({ count }) => lineCount(count),
    inReverse: ({ board }) => `${board}, обратная игра`,
    custom: 'Своя доска',
    problem({ board, vacancy, pegs, goal }) {
      const to = goal.length > 1 ? pegCount(goal.length) : goal[0];
      return `${board}, ${vacancy ? `старт ${vacancy}` : pegCount(pegs)}${to ? `, цель ${to}` : ''}`;
    },
    unknownTitle: 'Такой доски нет',
    unknownReason:
      'Возможно, ссылка повреждена. Все формы есть на странице «Доски», а размер задаётся в игре.',
  },

  daily: {
    title: 'Задача дня',
    titleOn: ({ date }) => `Задача дня, ${date}`,
    loading: 'Расставляем фишки…',
    streak: ({ count }) => `${counter('# задача', '# задачи', '# задач')(count)} подряд.`,
    about:
      'Задача у всех одна, и она всегда решается. С понедельника по воскресенье задачи усложняются. После кнопок «Совет» и «Ответ», тренера или разбора попытка идёт с пометкой «с подсказкой».',
    dayIsOver: 'День этой задачи прошёл, поэтому серию она не продлит.',
    playToday: 'К сегодняшней',
    weekLabel: 'Последние семь задач',
    dayWon: ({ date }) => `${date}, решена`,
    resultLabel: 'Ваш результат',
    solved: ({ tries, helped }) => `Решено с ${n(tries)}-й попытки, ${hints(helped)}`,
    wrongHole: ({ helped }) => `Одна фишка, но не в той лунке, ${hints(helped)}`,
    downTo: ({ pegs, helped }) => `${pegsRemain(pegs)}, ${hints(helped)}`,
    share: 'Поделиться',
    shareTitle: ({ date, level }) => `Солитер, ${date} (${level.toLowerCase()})`,
    notADate: 'В конце должна быть дата, например 2026-01-31.',
    notYetTitle: 'Ещё рано',
    // A date ends in "г.", which also ends the sentence.
    notYetReason: ({ date }) => `Эта задача откроется ${date}`,
  },

  patterns: {
    title: 'Фигуры',
    lead: 'Традиционные фигуры на английской доске. В каждой надо оставить одну фишку в центре.',
    names: {
      cross: 'Крест',
      plus: 'Плюс',
      fireplace: 'Камин',
      pyramid: 'Пирамида',
      arrow: 'Стрела',
      diamond: 'Алмаз',
    },
    place: ({ number, total }) => `Фигура ${n(number)} из ${n(total)}`,
    all: 'Все фигуры',
    unknownTitle: 'Такой фигуры нет',
    unknownReason: ({ ids }) => `Есть такие фигуры: ${format.list(ids, 'and')}.`,
  },

  course: {
    title: 'Уроки',
    lead: 'Учитесь, играя. Урок занимает несколько минут и объясняет каждый неверный прыжок.',
    titles: {
      english: 'Классика',
      triangle: 'Треугольник',
      ideas: 'Две идеи',
      purges: 'Большие доски',
    },
    summaries: {
      english: 'Четыре простых приёма — и вы решите английскую доску по памяти.',
      triangle: 'Всегда оставляйте одну фишку на доске с 15 лунками.',
      ideas: 'Почему не с любого начала можно выиграть и как тратить меньше ходов.',
      purges: 'Снимая блоки, очищайте треугольник полосу за полосой.',
    },
    progress: ({ done, lessons }) => `Пройдено ${n(done)} из ${n(lessons)}`,
    place: ({ number, lessons }) => `Урок ${n(number)} из ${n(lessons)}`,
    start: 'Начать',
    continue: 'Продолжить',
    again: 'Повторить',
    done: 'Пройден',
    all: 'Все уроки',
    subtitle: 'Снимайте фишки блоками',
    names: { catalyst: 'Катализатор', three: 'Тройка', six: 'Шестёрка', trapezoid: 'Трапеция' },
    afterLast: 'Большая доска',
    unknownTitle: 'Такого урока нет',
    unknownReason: ({ ids }) => `Есть такие уроки: ${format.list(ids, 'and')}.`,
  },

  book: {
    title: 'Сборник задач',
    lead: 'Одна звезда за победу, две — без подсказок, три — за норму, то есть наименьшее число ходов. Серия прыжков одной фишкой — один ход.',
    unknownTitle: 'Такой задачи нет',
    names: {
      'first-steps': 'Первые шаги',
      'small-boards': 'Малые доски',
      triangles: 'Треугольники',
      crosses: 'Кресты',
      'small-figures': 'Малые фигуры',
      pictures: 'Картинки',
      'one-way': 'Один путь',
      diagonals: 'Диагонали',
      reverse: 'Обратная игра',
      'odd-boards': 'Странные доски',
      honeycombs: 'Соты',
      'classic-triangle': 'Классика: 15',
      sweeps: 'Длинные серии',
      'more-diagonals': 'Ещё диагонали',
      kaleidoscope: 'Калейдоскоп',
      'full-boards': 'Полные доски',
      'large-figures': 'Большие фигуры',
      crowds: 'Толчея',
      'classic-english': 'Классика: 33',
      'classic-european': 'Классика: 37',
      'large-boards': 'Большие доски',
    },
    descriptions: {
      'first-steps': 'Несколько фишек. Оставьте одну, где угодно.',
      'small-boards': 'Теперь у последней фишки есть цель.',
      triangles: 'Узоры на треугольных досках.',
      crosses: 'Узоры на английской и европейской досках.',
      'small-figures': 'Оставьте по фишке в каждой отмеченной лунке.',
      pictures: 'Разберите картинку до одной фишки.',
      'one-way': 'Каждый раз выигрывает только один прыжок.',
      diagonals: 'Фишки могут прыгать и по диагонали.',
      reverse: 'Начните с одной фишки и соберите фигуру.',
      'odd-boards': 'Сердце, колокол, замок и не только.',
      honeycombs: 'Звёзды и шестиугольники: шесть направлений.',
      'classic-triangle': 'Все начала и финалы на треугольнике из 15 лунок.',
      sweeps: 'Подготовьте последний ход из шести и более прыжков.',
      'more-diagonals': 'Картинки с прыжками по диагонали.',
      kaleidoscope: 'Большие симметричные узоры.',
      'full-boards': 'От одной пустой лунки до одной фишки.',
      'large-figures': 'От полной доски до фигуры.',
      crowds: 'Около двадцати фишек на широких досках.',
      'classic-english': 'Все начала и финалы на английской доске.',
      'classic-european': 'Все начала и финалы на европейской доске.',
      'large-boards': 'Самые длинные партии сборника.',
    },
    solved: ({ count, total }) => `Решено ${n(count)} из ${n(total)}`,
    stars: ({ count, total }) => `${n(count)} из ${counter('# звезды', '# звёзд')(total)}`,
    problem: ({ number }) => `Задача ${n(number)}`,
    subtitle: ({ number, par }) => `№ ${n(number)} · Норма ${n(par)}`,
    next: 'Следующая',
    par: ({ moves }) => `Норма: ${moveCount(moves)}.`,
    parUnproven: 'Возможно, есть путь короче.',
    solutions: ({ count }) => `Решений: ${count}`,
    parLine: 'Образец',
    parLineIsHelp: 'Просмотр считается подсказкой, пока вы не начнёте заново.',
    close: 'Закрыть',
    helped: 'Победа с подсказкой даёт одну звезду.',
    afresh: 'Начать заново',
  },

  trainer: {
    title: 'Задачи',
    lead: 'Они не кончаются, и каждая решается.',
    making: 'Расставляем фишки…',
    modes: { rated: 'На рейтинг', streak: 'Серия' },
    aboutModes: {
      rated: 'Задачи подбираются по вашему рейтингу. В зачёт идёт только первая попытка.',
      streak: 'Задачи усложняются до первого неверного прыжка.',
    },
    play: { rated: 'На рейтинг', streak: 'Играть серию' },
    scores: { rated: 'Ваш рейтинг', streak: 'Подряд', best: 'Лучшая серия' },
    puzzleRating: ({ rating }) => `Рейтинг задачи: ${n(rating)}`,
    aims: { anywhere: 'Оставьте одну фишку.', marked: 'Закончите в отмеченной лунке.' },
    stakes: { rated: 'Подумайте: попытка одна.', streak: 'Одна ошибка прервёт серию.' },
    howToJump: 'Прыгайте через фишку в пустую лунку.',
    rightJump: 'Пока всё верно.',
    wrongJump: 'Ошибка. Верный прыжок — сплошная стрелка.',
    shownJump: 'Стрелка показывает верный прыжок.',
    solved: 'Решено!',
    wrongArrow: ({ from, to }) => `Проигрывающий прыжок: с ${from} на ${to}`,
    betterArrow: ({ from, to }) => `Выигрывающий прыжок: с ${from} на ${to}`,
    ratingUp: ({ points }) => `Ваш рейтинг вырос на ${n(points)}.`,
    ratingDown: ({ points }) =>
      `Первая попытка отняла ${counter('# очко', '# очка', '# очков')(points)}.`,
    bestStreak: ({ best }) => `Лучшая серия: ${n(best)}`,
    streakOver: 'Серия прервана.',
    streakGoesOn: 'Серия продолжается.',
    newBest: 'Это ваша лучшая серия!',
    giveUp: 'Сдаться',
    giveUpSure: 'Точно сдаться?',
    showJump: 'Подсказать',
    next: 'Следующая',
    newStreak: 'Новая серия',
    progress: 'Прогресс',
    noProgress: 'Сыграйте на рейтинг, и здесь появится график.',
    summary: ({ solved, count, highest }) =>
      `Решено с первой попытки: ${n(solved)} из ${n(count)}. Высший рейтинг: ${n(highest)}.`,
    chart: ({ count, first, last }) =>
      `За ${counter('# задачу', '# задачи', '# задач')(count)} ваш рейтинг изменился с ${n(first)} до ${n(last)}.`,
    table: 'Последние задачи',
    columns: { puzzle: 'Рейтинг задачи', result: 'Итог', rating: 'Ваш рейтинг' },
    results: { solved: 'Решена', missed: 'Не решена' },
    aboutRatings:
      'Рейтинг задачи — оценка компьютерной модели, которая считает на три прыжка вперёд. Вам задача может показаться легче или труднее.',
    freeTitle: 'Свободная игра',
    aboutFree: 'Любая доска, с кнопками «Назад» и «Совет». Без рейтинга.',
    board: ({ name }) => `Доска: ${name}`,
    level: 'Уровень',
    randomShapes: 'Каждый раз случайная форма',
    randomShape: 'Случайная форма',
    newPuzzle: 'Новая задача',
    newPuzzleHere: 'Новая задача на этой доске',
    previous: 'Предыдущая',
    choose: 'Выберите доску и уровень',
    noPuzzle: 'На этой доске нет задач: никакие три лунки не стоят в ряд.',
    failed: `Не удалось составить задачу. ${RELOAD}`,
  },

  results: {
    title: 'Ваши рекорды',
    lead: 'Партия идёт в зачёт, если все прыжки в ней ваши. Результаты хранятся в этом браузере.',
    finished: 'Сыграно',
    won: 'Выиграно',
    streak: 'Дней подряд',
    none: 'Пока пусто. Играйте, пока не кончатся прыжки, и здесь появится результат.',
    play: 'Сыграть',
    sections: {
      boards: 'Доски',
      patterns: 'Фигуры',
      daily: 'Задачи дня',
      others: 'Другие позиции',
    },
    bestOf: ({ games, date }) =>
      `Лучший итог за ${counter('# партию', '# партии', '# партий')(games)}, ${date}`,
    underWay: ({ pegs }) => `Продолжить: ${pegCount(pegs)}`,
    wonIn: ({ moves, helped }) => `Победа за ${moveCount(moves)}${help(helped)}`,
    pegsLeft: ({ pegs, helped }) =>
      `${pegsRemain(pegs)}${pegs === 1 ? ', мимо цели' : ''}${help(helped)}`,
    holesLeft: ({ holes, helped }) =>
      `${emptyCount(holes)}${holes === 1 ? ', мимо цели' : ''}${help(helped)}`,
  },

  settings: {
    title: 'Настройки',
    lead: 'Устройте игровой стол по своему вкусу.',
    language: 'Язык',
    browserLanguage: 'Как в браузере',
    languageFailed: `Не удалось загрузить язык. ${RELOAD}`,
    theme: 'Оформление',
    themes: { wood: 'Дерево', marble: 'Мрамор', plain: 'Простое' },
    scheme: 'Светлая или тёмная тема',
    schemes: { auto: 'Авто', light: 'Светлая', dark: 'Тёмная' },
    whilePlaying: 'Во время игры',
    switches: {
      sound: 'Звуки',
      vibration: 'Вибрация, если она есть в устройстве',
      jumpRuns: 'Не отпускать фишку в серии прыжков',
      timer: 'Показывать время',
      holeNames: 'Показывать названия лунок',
      coach: 'Тренер говорит, можно ли ещё выиграть',
    },
    more: 'Экспорт, импорт и установка',
    installTitle: 'Возьмите с собой',
    installLead:
      'После первого посещения весь сайт работает без сети, включая поиск решений. Чтобы пользоваться им как приложением, выберите в меню браузера «Установить» или «На экран „Домой“».',
    install: 'Установить',
    setAsideTitle: 'Отложенные данные',
    setAsideLead: 'Эти записи не удалось прочитать. Они хранятся в исходном виде.',
  },

  storage: {
    damaged: ({ kind }) => `Повреждена запись: ${RECORDS[kind]}. Она отложена, ничего не удалено.`,
    newer: ({ kind }) =>
      `Есть запись из более новой версии сайта: ${RECORDS[kind]}. Она отложена без изменений и не будет перезаписана.`,
    unavailable:
      'Хранилище браузера заполнено или недоступно. Играть можно, но партии и результаты пропадут, если закрыть или обновить страницу. В разделе «Настройки» их можно экспортировать в файл.',
    earlierGamesFull: ({ most }) =>
      `У этой доски уже ${earlierCount(most)}, это предел. Следующая заменит самую старую.`,
    title: 'Ваши партии и результаты',
    persistent:
      'Они хранятся в этом браузере, и он обязался их не удалять. Экспортируйте их, чтобы перенести на другое устройство.',
    notPersistent:
      'Они хранятся в этом браузере, и он может их удалить: Safari делает это, если не заходить семь дней. Экспортируйте копию про запас или для другого устройства.',
    export: 'Экспорт в файл',
    import: 'Импорт файла',
    imported: ({ games, results }) =>
      `Импортировано партий: ${n(games)}, результатов: ${n(results)}. Прежние данные сохранены.`,
    importedOthers: 'Файл импортирован. Прежние данные сохранены.',
    importedNothing: 'Всё из этого файла здесь уже есть.',
    importNotStored:
      'Хранилище заполнено или недоступно, поэтому не всё из файла сохранится до следующего раза.',
    refused: ({ reason }) => `${reason} Ничего не изменено.`,
    fileUnreadable: 'Не удалось прочитать файл.',
    fileEmpty: 'Файл пуст.',
    fileForeign: NOT_AN_EXPORT,
    fileEncoding: `${NOT_AN_EXPORT} Если вы сохраняли его в редакторе, сохраните в кодировке UTF-8.`,
    fileTooLarge: ({ megabytes }) => `${NOT_AN_EXPORT} Он больше ${n(megabytes)} МБ.`,
    fileCutShort: 'После экспорта файл был обрезан или изменён.',
    fileDamaged: ({ part }) => `Файл повреждён в части «${part}».`,
    fileNewer: 'Этот файл из более новой версии сайта. Подключитесь к сети и обновите страницу.',
  },

  developers: {
    title: 'Игра на вашей странице',
    lead: 'Этот сайт собран из двух пакетов: компонентов React и ядра, которое работает где угодно.',
    preview: 'Предпросмотр',
    component: 'Компонент',
    board: 'Доска',
    scheme: 'Цветовая схема',
    options: 'Параметры',
    holeNames: 'Названия лунок',
    saved: 'Сохранять партию',
    readOnly: 'Только просмотр',
    controls: 'Кнопки',
    variants: 'На выбор игроку',
    copyCode: 'Копировать код',
    solverCode: 'Поиск решений без React',
    storybookTitle: 'Все состояния, все свойства',
    storybookLead:
      'В Storybook каждый компонент показан отдельно, с настройками и справкой. Как установить пакеты, сказано в README проекта.',
    openStorybook: 'Открыть Storybook',
  },
};
