// Polish, model-written. The game is samotnik, a peg a pionek, a hole a pole, a jump a skok and a
// move a ruch. The player is "ty", in forms that show no gender.
import type { HoleId, Jump } from '@peg/core';
import { kindOf } from '../messages/boardNames.js';
import { createFormats } from '../messages/formats.js';
import type { Messages } from '../messages/Messages.js';

const { number: n, plural, list } = createFormats('pl');

const counter =
  (one: string, few: string, many = few) =>
  (count: number) =>
    plural(count, { one, few, many, other: many });

// Each is named by its form after 2 or, in another case than the nominative, after 5.
const pionki = counter('# pionek', '# pionki', '# pionków');
const pionkami = counter('# pionkiem', '# pionkami');
const skoki = counter('# skok', '# skoki', '# skoków');
const skokow = counter('# skoku', '# skoków');
const skokach = counter('# skoku', '# skokach');
const ruchy = counter('# ruch', '# ruchy', '# ruchów');
const ruchach = counter('# ruchu', '# ruchach');
const pola = counter('# pole', '# pola', '# pól');
const polach = counter('# polu', '# polach');
const puste = counter('# puste pole', '# puste pola', '# pustych pól');
const pustymi = counter('# pustym polem', '# pustymi polami');
const komorki = counter('# komórkę', '# komórki', '# komórek');
const pozycje = counter('# pozycję', '# pozycje', '# pozycji');
// The verb agrees with the number.
const pegsRemain = counter('Został # pionek', 'Zostały # pionki', 'Zostało # pionków');
const holesRemain = counter(
  'Zostało # puste pole',
  'Zostały # puste pola',
  'Zostało # pustych pól',
);

const joined = (joint: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(joint);
const written = ({ from, to }: Jump): string => `${from}–${to}`;
const quoted = (text: string): string => `„${text}”`;
const parity = (count: number): string => (count % 2 ? 'nieparzyste' : 'parzyste');
const oneOf = (holes: HoleId[]): string =>
  holes.length > 8 ? `dowolne z ${n(holes.length)} zaznaczonych` : list(holes, 'or');
const pegsOn = (holes: readonly HoleId[]): string =>
  holes.length === 0 || holes.length > 3
    ? pionki(holes.length)
    : `${holes.length > 1 ? 'pionki' : 'pionek'} na ${list(holes, 'and')}`;
const when = (jump: number): string => (jump > 0 ? `po skoku ${n(jump)}` : 'na początku');
const fate = (setAside: boolean): string =>
  setAside ? 'Zapis odłożono na bok.' : 'Zapis jest nietknięty, a bieżąca gra nie jest zapisywana.';
const reservations = (proven: boolean, missesGoal: boolean): string =>
  `${proven ? '' : ', a może lepiej'}${missesGoal ? ', choć poza celem' : ''}`;

const RUN = 'Seria skoków jednym pionkiem to jeden ruch.';
const RULE = 'Każdy skok zmienia wszystkie trzy liczby o jeden';
const COLOURS = 'Plansza w trzech kolorach: każde trzy kolejne pola w linii mają różne kolory.';
const COLOURS_ALLOW = 'Test trzech kolorów tego nie wyklucza.';
const PAGODA =
  'Dowód nadaje polom takie wagi, że żaden skok nie zwiększa sumy, a te pionki ważą za mało.';
const SEARCH = 'Dowodem jest przeszukanie, które wykluczyło każdy sposób gry.';

const BOARDS = {
  english: 'Angielska',
  european: 'Europejska',
  wiegleb: 'Wiegleb',
  asymmetric: 'Asyme\u00adtryczna',
  triangle: 'Trójkąt',
  square: 'Kwadrat',
  rectangle: 'Prostokąt',
  diamond: 'Karo',
  cross: 'Krzyż',
  'uneven-cross': 'Nierówny krzyż',
  hexagon: 'Sześciokąt',
  rhombus: 'Romb',
  star: 'Gwiazda',
  'truncated-triangle': 'Ścięty trójkąt',
  custom: 'Własna',
};

const DOUBTS: Record<string, string> = {
  'which-peg': 'Każdy z dwóch znaków może oznaczać pionek.',
  'which-board': 'Ten tekst pasuje do więcej niż jednej planszy.',
  'which-lattice': 'Te pola mogą tworzyć siatkę kwadratową albo trójkątną.',
  'which-numbering': 'Te skoki da się wykonać przy różnych oznaczeniach pól.',
  'near-known-board': 'To prawie typowa plansza, więc w którymś wierszu może być pomyłka.',
  'odd-symbol': 'Trzeci znak uznano za miejsce poza planszą.',
  'bars-as-pegs': 'Każdy znak | może być pionkiem albo linią.',
  autocorrect: 'Długi myślnik lub wielokropek może oznaczać kilka pól.',
  'skipped-text': 'Części tekstu nie odczytano, a może być ważna.',
  'other-start': 'Te skoki nie pasują do pokazanej pozycji, ale pasują do innego początku.',
  'other-rules': 'Ten tekst dotyczy chyba innych zasad niż ustawione.',
  'several-diagrams': 'Ten tekst zawiera więcej niż jeden diagram.',
  'several-games': 'Ten tekst zawiera więcej niż jedną zapisaną grę.',
  'diagram-or-jumps': 'Ten tekst może być diagramem albo listą skoków.',
};

const NUMBERINGS = {
  holes: 'numery pól',
  cells: 'numery wszystkich komórek siatki',
  'column-row': 'najpierw kolumna, potem wiersz',
  'row-column': 'najpierw wiersz, potem kolumna',
  hexadecimal: 'szesnastkowe numery pól',
  letters: 'litery pól od A',
  'lettered-rows': 'litery wierszy',
  conway: 'litery Conwaya',
  key: 'legenda z tekstu',
};

const LESSONS = {
  catalyst: {
    title: 'Katalizator',
    intro:
      'Czyszczenie usuwa blok dzięki sąsiednim polom, katalizatorowi: jedno ma być pełne, drugie puste. Tu oba są puste. Wskocz na jedno, zbij blok i wróć na to pole.',
    done: 'Katalizator jest taki jak przed czyszczeniem. Pionek może stać na dowolnym z dwóch pól, byle drugie było puste.',
  },
  three: {
    title: 'Czyszczenie trójki',
    intro:
      'Trzy pionki w linii znikają w trzech skokach. Przeskocz pionkiem katalizatora nad końcem linii, zapełnij to pole i wróć pionkiem na miejsce.',
    done: 'Trzy pionki zniknęły, a nic innego się nie zmieniło.',
  },
  six: {
    title: 'Czyszczenie szóstki',
    intro:
      'Dwie linie po trzy pionki znikają w sześciu skokach. Najpierw wskocz z bloku na puste pole katalizatora. Na koniec katalizator ma wyglądać jak teraz.',
    done: 'Sześć pionków zniknęło. Takie bloki, jeden obok drugiego, czyszczą pas o trzech rzędach.',
  },
  trapezoid: {
    title: 'Czyszczenie trapezu',
    intro:
      'Dwanaście pionków w rogu znika w dwunastu skokach. Katalizatorem są trzy pola nad nimi. Zacznij od prawej, a skończ wzdłuż lewej krawędzi.',
    done: 'Róg jest pusty. Wyczyść trzy dolne rzędy trójkąta, a zostanie mniejszy trójkąt.',
  },
  'two-removal': {
    title: 'Blok dwóch',
    intro:
      'Czyść planszę blokami. Każdy blok pożycza pionek i puste pole, czyli katalizator, a potem je oddaje. Idź za strzałkami, a drugą parę zbij samodzielnie.',
    done: 'Cztery pionki zniknęły, a środek odzyskał swój. Na tym polega cała sztuka: usuń blok i nie zmieniaj nic więcej.',
  },
  'three-removal': {
    title: 'Blok trzech',
    intro:
      'Trzy pionki w linii znikają w trzech skokach. Katalizator leży w poprzek jej końca: z jednej strony pionek, z drugiej puste pole. Powtarzaj: przeskok, wejście, powrót.',
    done: 'Oba katalizatory są znów na miejscu. Od tych dwóch linii zaczyna się cała gra.',
  },
  'six-removal': {
    title: 'Blok sześciu',
    intro:
      'Całe ramię znika w sześciu skokach. Najpierw wejście pionkiem z rogu i przeskok katalizatora. Dwie dostawki odbudowują tę linię. Potem znów wejście i powrót.',
    done: 'Trzy ramiona, jeden rytm. W tej samej kolejności tworzą środkową część całej gry.',
  },
  'l-removal': {
    title: 'Blok L',
    intro:
      'L z sześciu pionków zaczyna się jak linia trzech: przeskok, wejście. Potem dwie dostawki: oba końce L skaczą w stronę jego rogu. Na koniec: wejście, powrót.',
    done: 'Znasz już wszystkie bloki potrzebne w całej grze.',
  },
  'central-blocks': {
    title: 'Cała gra',
    intro:
      'Zacznij z pustym środkiem i tam skończ. To tylko sześć znanych ci bloków i jeden ostatni skok. Usuwaj je po kolei.',
    done: 'Jeden pionek, na środku! Zapamiętaj: dwie linie, trzy ramiona, L i skok.',
  },
  'central-outlines': {
    title: 'Tylko kontury',
    intro:
      'Ta sama gra, z bladymi konturami. Znajdź każdy katalizator samodzielnie: to pionek i puste pole obok bloku, rozdzielone jednym polem.',
    done: 'Wszystkie katalizatory znalezione. Teraz znikną także kontury.',
  },
  'central-numbers': {
    title: 'Tylko numery',
    intro:
      'Na każdym bloku został tylko numer. Zanim skoczysz, wyobraź sobie jego kształt: dwie linie, trzy ramiona, L i skok.',
    done: 'Widzisz bloki nawet bez konturów. Teraz spróbuj bez żadnych oznaczeń.',
  },
  'central-memory': {
    title: 'Z pamięci',
    intro:
      'Teraz bez oznaczeń i ostrzeżeń. Zostaw jeden pionek na środku. Możesz prosić o pomoc, ale liczy się tylko gra bez niej.',
    done: 'Plansza angielska rozwiązana z pamięci! Teraz znajdź prawdziwą i pokaż to komuś.',
  },
  'triangle-corner': {
    title: 'Dookoła rogu',
    intro:
      'Czyść trójkąt blokami. Każdy blok pożycza pola w kółkach, czyli katalizator, i zostawia je takie, jakie były. Idź za strzałkami dookoła rogu.',
    done: 'Trzy pionki zniknęły, a katalizator jest taki jak był. Tak zaczyna się cała gra.',
  },
  'triangle-lines': {
    title: 'Linia i para',
    intro:
      'Linia trzech to przeskok, wejście, powrót. Para znika, gdy oba pionki skoczą do wewnątrz. Przy linii idź za strzałkami, a parę zbij samodzielnie.',
    done: 'Róg, linia i para: innych bloków trójkąt nie potrzebuje.',
  },
  'triangle-blocks': {
    title: 'Cały trójkąt',
    intro:
      'Zacznij z pustym wierzchołkiem. Usuń róg, linię i dwie pary. Potem jeden skok w dół da katalizator dla ostatniej pary.',
    done: 'Jeden pionek! Zapamiętaj: róg, linia, para, para, skok, para.',
  },
  'triangle-memory': {
    title: 'Trójkąt z pamięci',
    intro:
      'Teraz bez oznaczeń i ostrzeżeń. Zostaw jeden pionek. Możesz prosić o pomoc, ale liczy się tylko gra bez niej.',
    done: 'Trójkąt rozwiązany z pamięci! To działa z każdego rogu: wystarczy obrócić planszę.',
  },
  'three-colours': {
    title: 'Inna niż reszta',
    intro:
      'Policz pionki na każdej literze. Każdy skok zmienia parzystość wszystkich trzech liczb, więc C zawsze różni się od A i B. Zostaw jeden pionek: stanie na C.',
    done: 'Na C, zgodnie z obietnicą. Ostatni pionek zawsze staje na literze o innej parzystości niż reszta.',
  },
  'impossible-start': {
    title: 'Niemożliwy początek',
    intro:
      'Teraz liczby to 3, 3 i 3. Zmieniają parzystość razem, więc nigdy nie wyjdzie 1, 0 i 0. Jednego pionka nie da się zostawić. Graj, aż utkniesz, i obserwuj.',
    done: 'Koniec skoków, zgodnie z obietnicą. Planszy z 37 polami też nie da się wygrać ze środka: ma 12, 12 i 12.',
  },
  'long-move': {
    title: 'Jeden długi ruch',
    intro:
      'Ruch to dowolnie długa seria skoków jednym pionkiem. Mistrzowie wygrywają w jak najmniejszej liczbie ruchów. Znajdź pionek, który zbije resztę w jednym.',
    done: 'Siedem skoków, jeden ruch. Pionek w serii ląduje na co drugim polu, więc szukaj pionków pomiędzy nimi.',
  },
  'prepared-move': {
    title: 'Przygotuj długi ruch',
    intro:
      'Żaden pionek nie zbije jeszcze całej reszty. Jednym ruchem ustaw zabłąkany pionek na trasie długiej serii. Potem wygraj drugim ruchem.',
    done: 'Krótkie ruchy przygotowują długie. W ten sposób cała gra na planszy angielskiej zajmuje tylko 18 ruchów.',
  },
};

/** Polish. */
export const pl: Messages = {
  lang: 'pl',
  dir: 'ltr',
  number: ({ value }) => n(value),

  // The board
  boardLabel: 'Plansza samotnika',
  boardInstructions:
    'Strzałki przenoszą między polami. Enter wybiera pionek, a potem pole, na które ma skoczyć. M przechodzi po pionkach, które mogą skakać. Escape cofa wybór.',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    joined(
      ', ',
      hole,
      filled ? 'pionek' : 'puste',
      landings.length > 0 && `może skoczyć na ${list(landings, 'or')}`,
      target && 'skocz tutaj',
      goal && 'cel',
    ),
  labelWithRules: ({ label, diagonal, reverse }) =>
    joined(
      ' ',
      `${label}.`,
      diagonal && 'Pionki mogą skakać także na ukos.',
      reverse && 'Gra wspak: pionek skacze nad pustym polem i zostawia na nim pionek.',
    ),
  announceJump: ({ jump, pegsLeft }) =>
    `Skok z ${jump.from} przez ${jump.over} na ${jump.to}. ${pegsRemain(pegsLeft)}.`,
  announceUndo: ({ jump, pegsLeft }) =>
    `Cofnięto skok z ${jump.from} na ${jump.to}. ${pegsRemain(pegsLeft)}.`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) => `${pionki(pegsLeft)} ${when(jumpsPlayed)}.`,
  announceWon: 'Wygrana!',
  announceStuck: 'Nie ma już skoków. Koniec gry.',
  cupLabel: ({ count }) => `Miseczka, a w niej ${pionki(count)}`,
  diagramLabel({ pegs, empty, goal, marks }) {
    const named = (what: string, holes: HoleId[]): string | false =>
      holes.length > 0 && holes.length <= 16 && `${what}: ${holes.join(', ')}`;
    return joined(
      '. ',
      `Plansza samotnika, ${pionki(pegs.length)} na ${polach(pegs.length + empty.length)}`,
      pegs.length <= empty.length ? named('Pionki', pegs) : named('Puste', empty),
      named('Cel', goal),
      ...marks,
    );
  },
  markArrow: ({ from, to }) => `strzałka z ${from} na ${to}`,
  markRing: ({ hole }) => `kółko na ${hole}`,
  markLabel: ({ hole, text }) => `napis na ${hole}: ${text}`,
  markHoles: ({ holes }) =>
    `zaznaczono: ${holes.length > 8 ? pola(holes.length) : holes.join(' ')}`,
  markedHoleLabel: ({ label, marks }) => joined(', ', label, ...marks),
  zoomIn: 'Powiększ',
  zoomOut: 'Pomniejsz',

  // The controls
  controlsLabel: 'Sterowanie grą',
  undo: 'Cofnij',
  redo: 'Ponów',
  reset: 'Reset',
  start: 'Start',
  hint: 'Rada',
  solve: 'Pokaż',
  quit: 'Wyjdź',
  playbackLabel: 'Odtwarzanie',
  pause: 'Pauza',
  resume: 'Wznów',
  step: 'Krok',
  stop: 'Stop',
  speed: ({ speed }) => `Tempo ${n(speed)}×`,
  boardsLabel: 'Plansza',
  boardName: ({ board }) => BOARDS[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    joined(' ', name, size.map((it) => n(it)).join(size.length === 2 ? '×' : '-')) +
    (diagonal ? ', na ukos' : ''),
  triangleSize: 'Bok',
  sizeName: ({ dimension }) =>
    ({
      holes: 'Pola',
      width: 'Szerokość',
      height: 'Wysokość',
      arms: 'Długość ramion',
      top: 'Górne ramię',
      right: 'Prawe ramię',
      bottom: 'Dolne ramię',
      left: 'Lewe ramię',
    })[dimension],
  smallerTriangle: 'Zmniejsz',
  largerTriangle: 'Zwiększ',
  triangleSizeRange: ({ min, max }) => `Podaj liczbę całkowitą od ${n(min)} do ${n(max)}.`,
  diagonalSwitch: 'Skoki na ukos',
  reverseSwitch: 'Gra wspak',
  sheetBoards: 'Plansze',
  sheetMoves: 'Ruchy',
  sheetClose: ({ title }) => `Zamknij: ${title}`,
  timerLabel: 'Czas gry',
  timerTime: ({ minutes, seconds }) => `${n(minutes)}:${n(seconds, { minimumIntegerDigits: 2 })}`,
  pegsOnBoard: ({ count }) => `${pionki(count)} na planszy`,
  backToMyGame: 'Do mojej gry',

  // The status
  endOnePeg: 'Został jeden pionek. Gra doskonała!',
  endTwoPegs: 'Zostały dwa pionki. Zabrakło jednego skoku!',
  endThreePegs: 'Zostały trzy pionki. Dobra gra!',
  endManyPegs: ({ count }) => `${pegsRemain(count)} i żaden nie może skoczyć. Jeszcze raz?`,
  endBestPossible: ({ count }) => `${pegsRemain(count)}. Z tego początku lepiej się nie da!`,
  endCredit: ({ author }) =>
    ({ helped: 'Z pomocą', link: 'Z linku', solver: 'Grał komputer' })[author],
  endGoalMet: 'Dokładnie te pionki, o które chodziło. Pięknie!',
  endGoalMissed: ({ hole, goal }) =>
    `Został jeden pionek, ale na ${hole}. Cel to ${goal.length > 3 ? pionki(goal.length) : list(goal, 'and')}.${goal.length === 1 ? ' Było blisko!' : ''}`,
  noFirstJump: 'W tej pozycji żaden pionek nie może skoczyć.',
  noFirstJumpPressStart: 'Żaden pionek nie może skoczyć. Naciśnij „Start” i wybierz inne pole.',
  chooseStart: 'Wybierz pole, które ma być puste.',
  closed: 'Gra schowana. Dzięki za zabawę!',
  newGame: 'Nowa gra',
  searching: 'Szukam rozwiązania…',
  searchProgress: ({ positions }) => `Sprawdzono ${pozycje(positions)}`,
  cancel: 'Anuluj',
  searchGaveUp: 'Szukanie osiągnęło limit. Rozwiązanie może jednak istnieć.',
  searchFailed: 'Nie udało się zacząć szukania. Sprawdź połączenie i spróbuj ponownie.',
  noSolution: 'Ten początek nie ma rozwiązania.',
  offerVacancy: ({ hole }) => `Nowa gra z pustym ${hole}`,
  offerAnyFinish: 'Spróbuj skończyć gdziekolwiek',
  noWinFromHere: 'Tej gry nie da się już wygrać.',
  offerRewind: 'Do ostatniej wygranej pozycji',
  hintPeg: ({ hole }) => `Spróbuj pionkiem z ${hole}. Następna rada pokaże jego skok.`,
  hintJump: ({ jump }) =>
    `Skocz z ${jump.from} na ${jump.to}. Następna rada pokaże całe rozwiązanie.`,
  hintJumpWarning: ({ jump }) =>
    `Skocz z ${jump.from} na ${jump.to}. Następna rada pokaże całość, ale to nie będzie twoja wygrana.`,
  hintIsHelp: 'Liczy się jako pomoc',
  linesFull: ({ most }) =>
    `Ta gra osiągnęła limit wariantów (${n(most)}). Nowy zastąpi najstarszy.`,
  playbackProgress: ({ played, total, purge }) =>
    joined(
      ' · ',
      `${n(played)} z ${skokow(total)}`,
      purge && { three: 'trójka', six: 'szóstka', trapezoid: 'trapez' }[purge],
    ),
  saveDamaged: ({ setAside }) => `Nie udało się odczytać zapisanej gry. ${fate(setAside)}`,
  saveNewer: ({ setAside }) => `Zapisana gra pochodzi z nowszej wersji. ${fate(setAside)}`,
  saveUnavailable: 'Nie można zapisać gry: pamięć jest pełna lub zablokowana. Możesz grać dalej.',
  saveDismiss: 'OK',
  saveRestoredLate: 'Przywrócono zapisaną grę.',
  saveKeepOther: 'Zastąp ją właśnie zaczętą grą',

  // The moves
  moveCount: ({ jumps, moves }) => `${skoki(jumps)} · ${ruchy(moves)}`,
  fewestMovesMatched: 'To najmniejsza możliwa liczba ruchów!',
  fewestMovesProven: ({ fewest }) => `Minimum to ${ruchy(fewest)}. ${RUN}`,
  fewestMovesFound: ({ fewest }) => `Da się w ${ruchach(fewest)}, a może krócej. ${RUN}`,
  movesLabel: 'Ruchy',
  movesNone: 'Tu pojawią się twoje skoki.',
  movesOpening: 'Pozycja początkowa',
  movesJump: ({ jump, continues }) => `${continues ? '' : jump.from}–${jump.to}`,
  movesJumpLabel: ({ move, jump, losing }) =>
    `Ruch ${n(move)}, ${written(jump)}${losing ? ', przegrywający' : ''}`,
  movesSideLine: ({ number }) => `Wariant od skoku ${n(number)}`,
  movesAuthor: ({ author }) =>
    ({ player: 'Ty', helped: 'Ty, z pomocą', link: 'Link', solver: 'Komputer' })[author],
  movesResult: ({ won, pegsLeft }) => (won ? 'Wygrana' : pegsRemain(pegsLeft)),
  movesFolded: ({ count }) => `… jeszcze ${skoki(count)}`,
  movesCopy: 'Kopiuj wariant',
  movesCopied: 'Skopiowano wariant.',
  movesCopyByHand: 'Schowek jest zablokowany. Skopiuj wariant stąd:',
  movesDelete: 'Usuń wariant',
  movesDeleted: 'Usunięto wariant.',
  movesRestore: 'Przywróć',
  replayLabel: 'Powtórka',
  replayPlay: 'Odtwórz',
  replayPause: 'Pauza',
  replayPrevious: 'Poprzedni skok',
  replayNext: 'Następny skok',
  replayScrubber: 'Wykonane skoki',
  replayProgress: ({ played, total }) => `${n(played)} z ${n(total)}`,

  // The coach and the review
  panelFailed: 'Nie udało się wczytać tej części. Sprawdź połączenie i odśwież stronę.',
  coachSwitch: 'Trener',
  coachWinnable: 'Wciąż możesz wygrać.',
  coachWon: 'Wygrana. Brawo!',
  coachStuck: 'Koniec: nie ma już skoków.',
  coachLost: 'Już nie da się wygrać.',
  coachThinking: 'Myślę…',
  coachUnknown: 'Na razie trudno ocenić.',
  coachFailed: 'Trener nie mógł zacząć analizy.',
  coachResting: 'Trener czeka na ciebie.',
  coachTooLarge: 'Ta plansza jest za duża dla trenera.',
  coachSelectPeg: 'Wybierz pionek, by zobaczyć bezpieczne skoki.',
  coachMarksHidden: 'Podczas nowej próby oznaczenia są ukryte.',
  coachIsHelp: 'Gra z trenerem liczy się jako pomoc.',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) =>
    `Możesz jeszcze skończyć z ${pionkami(pegsLeft)}${reservations(proven, hasGoal && (pegsLeft === 1 || !proven))}.`,
  coachNeverWinnable: 'Tej gry od początku nie dało się wygrać.',
  coachGoBack: 'Do ostatniej wygranej pozycji',
  landingSafe: 'bezpieczny skok',
  landingLosing: 'przegrywający skok',
  landingUnknown: 'nie wiadomo, czy skok jest bezpieczny',
  reviewOpen: 'Analiza gry',
  reviewTitle: 'Analiza',
  reviewClose: 'Zamknij analizę',
  reviewSearching: 'Analizuję grę…',
  reviewProgress: ({ positions }) => `Sprawdzono ${pozycje(positions)}`,
  reviewCancel: 'Anuluj',
  reviewSearchAgain: 'Szukaj ponownie',
  reviewWon: 'Każdy skok utrzymywał wygraną.',
  reviewLost: ({ number, jump }) => `Skok ${n(number)}, ${written(jump)}, przegrywa.`,
  reviewBetter: ({ jumps }) =>
    jumps.length > 4
      ? `Wygrywał każdy z ${skokow(jumps.length)} pokazanych na planszy.`
      : `Wygrywał skok ${list(jumps.map(written), 'or')}.`,
  reviewNeverWinnable: 'Żaden skok nie zawinił: tej gry nie dało się wygrać.',
  reviewUnknown: 'Analiza nie dała rozstrzygnięcia.',
  reviewFailed: 'Nie udało się zacząć analizy.',
  reviewGraph: 'Najmniej pionków do zostawienia',
  reviewGraphUnproven: 'Gdzie linia jest kropkowana, może dać się mniej.',
  reviewGraphLabel: ({ steps }) =>
    `Najlepszy wynik: ${steps.map(({ number, pegsLeft, proven }) => `${pionki(pegsLeft)}${proven ? '' : ' lub mniej'} ${when(number)}`).join(', ')}.`,
  reviewJumps: 'Skoki',
  reviewJumpLabel: ({ number, jump, losing }) =>
    `Skok ${n(number)}, ${written(jump)}${losing ? ', przegrywający' : ''}`,
  reviewEnd: 'Koniec',
  reviewBetterNote: ({ jumps }) =>
    `lepiej skoczyć na ${list(
      jumps.map(({ to }) => to),
      'or',
    )}`,
  retryHere: 'Spróbuj stąd',
  retryFrom: ({ number }) => `Spróbuj od skoku ${n(number)}`,
  retryPrompt: 'Twój ruch. Graj dalej z tej pozycji.',
  retryFindBetter: 'Twój ruch. Znajdź skok, który utrzyma wygraną.',
  retryGood: 'Tak, ten skok utrzymuje wygraną. Graj dalej!',
  retryBad: 'Ten skok przegrywa.',
  retryOnceMore: 'Jeszcze raz',
  retryShowAnswer: 'Wróć do analizy',

  // The choice of a start
  guideCanWin: 'da się wygrać',
  guideCannotWin: 'nie da się wygrać',
  guideUndecided: 'nie wiadomo',
  guidePoint: 'Wybierz pole, by zobaczyć, gdzie gra może się skończyć, i wskazać cel.',
  guideChecking: 'Sprawdzam…',
  guideFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      finishes.length > 0
        ? `Przy pustym ${hole} ostatni pionek może trafić na pole ${oneOf(finishes)}.`
        : `Przy pustym ${hole} nie dowiedziono jeszcze żadnego zakończenia.`,
      undecided.length > 0 && `Nie wiadomo: ${oneOf(undecided)}.`,
    ),
  guideImpossible: ({ hole, hasGoal }) =>
    `${hole ? `Przy pustym ${hole}` : 'Z tymi pionkami'} ${hasGoal ? 'cel jest nieosiągalny' : 'żadna gra nie kończy się jednym pionkiem'}.`,
  guideGoal: 'Gdzie ma stanąć ostatni pionek?',
  guideTapGoal: 'Dotknij tego pola.',
  guideAnywhere: 'Gdziekolwiek',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `${hole}?`),
  guideUnprovenGoals: 'Pole ze znakiem zapytania może być nieosiągalne.',
  proofColoursAlike: ({ counts }) =>
    `Liczby pionków na trzech kolorach to ${list(counts, 'and')}: wszystkie ${parity(counts[0])}. ${RULE}, więc ich parzystość jest zawsze jednakowa. Ostatni pionek dałby 1, 0 i 0.`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `Liczby pionków na trzech kolorach to ${list(counts, 'and')}, a cel wymaga ${list(goalCounts, 'and')}. ${RULE}, więc zmieniają parzystość razem i nigdy nie zgodzą się z celem.`,
  proofColoursNoHole: `${RULE}, więc ostatni pionek musi stanąć na kolorze o innej parzystości niż reszta. Żadne pole tej planszy nie ma tego koloru na każdym rysunku.`,
  proofFinerClass:
    'Na tej planszy trzy kolory tego nie pokazują, ale dokładniejszy rachunek parzystości tak.',
  proofPagoda: `${COLOURS_ALLOW} ${PAGODA}`,
  proofSearch: `${COLOURS_ALLOW} ${SEARCH}`,
  proofPagodaNoColours: PAGODA,
  proofSearchNoColours: SEARCH,
  colouringLabel: ({ counts }) => `${COLOURS} Liczby pionków: ${list(counts, 'and')}.`,
  colouringCropped: 'Fragment planszy. Liczby dotyczą całej.',

  // Reverse play
  reverseAim: ({ hole, hasGoal }) =>
    `Gra wspak: skacz nad pustymi polami i zapełnij ${hasGoal && !hole ? 'tylko zaznaczone' : `wszystkie oprócz ${hole ?? 'jednego'}`}.`,
  reverseAnnounceJump: ({ jump, count }) =>
    `Skok z ${jump.from} na ${jump.to}, nowy pionek na ${jump.over}. ${holesRemain(count)}.`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `Cofnięto skok z ${jump.from} na ${jump.to}. ${holesRemain(count)}.`,
  reverseChooseStart: 'Wybierz pole dla pierwszego pionka.',
  reverseOfferStart: ({ hole }) => `Nowa gra od ${hole}`,
  reverseWon: 'Zostało tylko jedno puste pole. Gra doskonała!',
  reverseStuck: ({ count }) => `${holesRemain(count)} i nie ma już skoków. Jeszcze raz?`,
  reverseBestPossible: ({ count }) => `${holesRemain(count)}. Z tego początku lepiej się nie da!`,
  reverseGoalMissed: ({ hole }) => `Puste zostało tylko ${hole}, ale cel był inny.`,
  reverseResult: ({ count }) => holesRemain(count),
  reverseStillPossible: ({ count, proven, hasGoal }) =>
    `Możesz jeszcze skończyć z ${pustymi(count)}${reservations(proven, hasGoal && (count === 1 || !proven))}.`,
  reverseGraph: 'Najmniej pustych pól do zostawienia',
  reverseGraphLabel: ({ steps }) =>
    `Najlepszy wynik: ${steps.map(({ number, count, proven }) => `${puste(count)}${proven ? '' : ' lub mniej'} ${when(number)}`).join(', ')}.`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      finishes.length > 0
        ? `Przy pionku na ${hole} puste może na końcu zostać pole ${oneOf(finishes)}.`
        : `Przy pionku na ${hole} nie dowiedziono jeszcze żadnego zakończenia.`,
      undecided.length > 0 && `Nie wiadomo: ${oneOf(undecided)}.`,
    ),
  reverseImpossible: ({ hole, hasGoal }) =>
    `${hole ? `Przy pionku na ${hole}` : 'Z tymi pionkami'} ${hasGoal ? 'cel jest nieosiągalny' : 'żadna gra nie kończy się jednym pustym polem'}.`,
  reverseGoal: 'Które pole ma zostać puste?',
  reverseColoursAlike: ({ counts }) =>
    `Liczby pustych pól (tu zamalowanych) w trzech kolorach to ${list(counts, 'and')}: wszystkie ${parity(counts[0])}. ${RULE}, więc ich parzystość jest zawsze jednakowa. Ostatnie puste pole dałoby 1, 0 i 0.`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `Liczby pustych pól (tu zamalowanych) w trzech kolorach to ${list(counts, 'and')}, a cel zostawia ${list(goalCounts, 'and')}. ${RULE}, więc zmieniają parzystość razem i nigdy nie zgodzą się z celem.`,
  reverseColoursNoHole: `Puste pola są tu zamalowane. ${RULE}, więc ostatnie musi mieć kolor o innej parzystości niż reszta. Żadne pole tej planszy nie ma tego koloru na każdym rysunku.`,
  reverseColouringLabel: ({ counts }) => `${COLOURS} Liczby pustych pól: ${list(counts, 'and')}.`,
  reversePagoda:
    'Dowód nadaje pustym polom takie wagi, że żaden skok nie zwiększa sumy, a te pola ważą za mało.',

  // The lessons
  lessonTitle: ({ lesson }) => LESSONS[lesson].title,
  lessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  lessonDone: ({ lesson }) => `Gotowe! ${LESSONS[lesson].done}`,
  lessonBlock: 'blok',
  lessonCatalyst: 'katalizator',
  lessonProgress: ({ played, total }) => `${n(played)} z ${skokow(total)}`,
  lessonHelp: 'Pokaż skok',
  lessonNextJump: ({ jump }) => `Skocz z ${jump.from} na ${jump.to}.`,
  lessonOffTrack: 'Stąd nie da się już wyczyścić bloku.',
  lessonNoHelp: 'Dla tej pozycji nie ma podpowiedzi. Cofnij skok.',
  courseLessonTitle: ({ lesson }) => LESSONS[lesson].title,
  courseLessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  courseLessonDone: ({ lesson }) => LESSONS[lesson].done,
  courseRecipe: ({ kind }) =>
    ({
      two: 'Para: oba pionki skaczą po kolei do wewnątrz.',
      three: 'Linia trzech: przeskok, wejście, powrót.',
      six: 'Ramię: wejście, przeskok, dostawka, dostawka, wejście, powrót.',
      l: 'L: przeskok, wejście, dostawka, dostawka, wejście, powrót.',
      corner: 'Róg: wskocz do niego, a potem dwa razy na właśnie zwolnione pole.',
      jump: 'Jeden zwykły skok.',
    })[kind],
  courseRole: ({ role }) =>
    ({
      over: 'Przeskok: pionek katalizatora skacze do pustego kółka.',
      in: 'Wejście: pionek wskakuje na pole między kółkami.',
      refill: 'Dostawka: skocz wewnątrz bloku, by przygotować następne wejście.',
      back: 'Powrót: pionek katalizatora wraca na swoje miejsce.',
    })[role],
  courseMistake: ({ cause, holes }) =>
    ({
      'left-block': 'Ten skok wyszedł poza blok. Używaj tylko jego pionków i katalizatora.',
      'spent-catalyst': 'Ten skok zużył katalizator. Blok już go nie odtworzy.',
      stranded: `Ten skok zostawił ${pegsOn(holes)} bez partnera do skoku.`,
      'left-over': `Ten skok rozdzielił pionki. W najlepszym razie zostawisz ${pegsOn(holes)}.`,
      'stopped-short': `Ten skok kosztował ruch. Pionek na ${holes[0]} mógł skakać dalej.`,
      'extra-move': 'Po tym skoku da się wygrać, ale potrzeba za wielu ruchów.',
    })[cause],
  courseEarlierMistake: ({ number }) => `Spójrz na skok ${n(number)}.`,
  courseHowToJump: 'Dotknij początku strzałki, potem jej grotu. Pionek pomiędzy zostanie zbity.',
  courseHelped: 'Gra z pomocą to tylko trening. Naciśnij „Reset”, by zagrać na zaliczenie.',
  courseDoneWithHelp: 'Rozwiązane z pomocą. Aby zaliczyć lekcję, rozwiąż raz bez niej.',
  courseStep: ({ step, steps }) => `Krok ${n(step)} z ${n(steps)}`,
  courseBlockNumber: ({ step }) => `krok ${n(step)}`,
  courseMoves: ({ moves, par }) => `Ruchy: ${n(moves)} z ${n(par)}`,
  courseColourCount: ({ letter, pegs }) => `${letter}: ${n(pegs)} ${pegs % 2 ? 'niep.' : 'parz.'}`,
  courseColourRule:
    'Trzy kolejne pola w linii to zawsze A, B i C. Skok zmienia więc każdą liczbę o jeden.',
  courseTakeBack: 'Cofnij skok',
  courseTryAgain: 'Jeszcze raz',
  courseNext: 'Następna lekcja',
  courseChooser: 'Lekcja',
  courseChoice: ({ number, title, done }) => `${n(number)}. ${title}${done ? ' ✓' : ''}`,

  // The editor
  editorLabel: 'Edytor pozycji',
  editorToolsLabel: 'Co edytować',
  editorTool: ({ tool }) => ({ pegs: 'Pionki', holes: 'Pola', goal: 'Cel' })[tool],
  editorToolHelp: ({ tool }) =>
    ({
      pegs: 'Pionki: dotknij lub przytrzymaj i ciągnij.',
      holes: 'Pola: dotknij lub przytrzymaj i ciągnij.',
      goal: 'Zaznacz miejsca ostatnich pionków.',
    })[tool],
  editorFigureHelp: 'Zaznacz figurę do zbudowania.',
  editorGridLabel: 'Edytowana plansza',
  editorGridInstructions: 'Strzałki przenoszą między polami. Enter lub spacja zmienia pole.',
  editorHoleLabel: ({ hole, filled, goal }) =>
    joined(', ', hole, filled ? 'pionek' : 'puste', goal && 'cel'),
  editorSpaceLabel: ({ column, row }) => `Brak pola, kolumna ${n(column)}, wiersz ${n(row)}`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? 'Trójkąty' : 'Kwadraty'),
  editorFill: 'Zapełnij',
  editorClear: 'Wyczyść',
  editorClearGoal: 'Bez celu',
  editorMarkAll: 'Wszystko',
  editorMoreRoom: 'Poszerz',
  editorPlay: 'Graj',
  editorSolve: 'Rozwiąż',
  editorBack: 'Wróć do edytora',
  editorSummary: ({ pegs, holes, goal, jumpsReady, reverse, diagonal }) =>
    joined(
      ' · ',
      `${pionki(pegs)} na ${polach(holes)}`,
      diagonal && 'na ukos',
      reverse && 'wspak',
      goal.length > 0 && `cel: ${goal.length > 3 ? pionki(goal.length) : goal.join(', ')}`,
      jumpsReady > 0 && `${skoki(jumpsReady)} do odtworzenia`,
    ),
  editorPainted: ({ tool, on, count }) =>
    `${on ? 'Dodano' : 'Usunięto'} ${{ pegs: pionki, holes: pola, goal: counter('# znacznik celu', '# znaczniki celu', '# znaczników celu') }[tool](count)}.`,
  editorKeepOneHole: 'Plansza musi mieć co najmniej jedno pole.',
  editorError: ({ message }) => message,
  // The messages that take this are worded so that it is genitive or locative, which are alike.
  editorBoardInError: ({ boardName }) =>
    boardName ? `planszy ${quoted(boardName)}` : 'tej planszy',
  editorJumpsStart: 'Skoki zaczynają się od pokazanej pozycji, chyba że wkleisz z nimi diagram.',
  editorChecking: 'Sprawdzam…',
  editorNoPegs: 'Dodaj kilka pionków.',
  editorNoRoom: 'Zdejmij kilka pionków.',
  editorAlreadyWon: 'Ta pozycja to już wygrana.',
  editorSolvable: ({ jumps }) => `Da się rozwiązać w ${skokach(jumps)}.`,
  editorUnsolvable: 'Nie ma rozwiązania.',
  editorGoalToMeet: ({ goal }) =>
    `Celem jest skończyć na ${goal.length > 4 ? `${n(goal.length)} zaznaczonych polach` : list(goal, 'and')}.`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `Najlepszy ${proven ? '' : 'znaleziony '}wynik: ${pionki(pegsLeft)}.`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `Najlepszy ${proven ? '' : 'znaleziony '}wynik: ${puste(emptyHoles)}.`,
  editorSearchLonger: 'Szukaj dłużej',
  editorTryAgain: 'Jeszcze raz',
  editorShowJump: 'Pokaż skok',
  editorNextJump: ({ jump }) => `Skocz z ${jump.from} na ${jump.to}.`,
  editorPlacePeg: ({ hole }) => `Potem postaw pionek na ${hole}.`,
  editorMakeJump: 'Skocz',
  editorPreviousJump: 'Wstecz',
  editorStopFollowing: 'Gotowe',
  editorStepsLabel: 'Skok po skoku',
  editorStep: ({ number, jumps }) => `Skok ${n(number)} z ${n(jumps)}`,
  editorLineLoses: 'Te skoki nie prowadzą do wygranej.',
  editorLineEnd: ({ won, pegsLeft }) =>
    `${won ? 'Rozwiązane' : 'Koniec'}. ${pegsRemain(pegsLeft)}.`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `${won ? 'Rozwiązane' : 'Koniec'}. ${holesRemain(emptyHoles)}.`,
  editorPrint: 'Drukuj',
  editorSheetTitle: ({ boardName, jumps, won }) =>
    `Plansza ${quoted(boardName)}: ${skoki(jumps)}${won ? ' do wygranej' : ', bez wygranej'}`,
  editorSheetDiagonal: 'Pionki mogą skakać także na ukos.',
  editorSheetReverse: 'Gra wspak: przeskocz nad pustym polem i postaw na nim pionek.',
  editorSheetNumber: ({ number }) => n(number),
  editorSheetJump: ({ jump }) => `z ${jump.from} na ${jump.to}`,
  editorText: 'Wklej lub kopiuj tekst',
  editorTextLabel: 'Diagram, ID gry z programu Pegs, zapisana gra albo skoki od pokazanej pozycji',
  editorRead: 'Wczytaj tekst',
  editorTextRead: ({ kind, jumps }) =>
    ({
      jumps: `Wczytano ${skoki(jumps)}. Aby przejść dalej, naciśnij „Pokaż skok”.`,
      game: 'Wczytano zapisaną grę.',
      position: 'Wczytano pozycję.',
    })[kind],
  editorGoalDropped: 'Poprzedni cel usunięto.',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? 'Część z tego to domysł.',
  editorAmbiguous: 'Wybierz, jak odczytać ten tekst.',
  editorReadingsLabel: 'Sposoby odczytania tekstu',
  editorSwap: 'Zamień pionki i puste pola',
  editorPassedOver: 'Pominięto:',
  editorMorePassedOver: ({ parts }) =>
    `I jeszcze ${counter('# fragment', '# fragmenty', '# fragmentów')(parts)}.`,
  editorPositionReading: ({ boardName, pegs, pegSymbol, goal, reverse, diagonal }) =>
    joined(
      ', ',
      `Plansza ${quoted(boardName)}`,
      diagonal && 'na ukos',
      `${pionki(pegs)}${pegSymbol ? ` jako ${pegSymbol}` : ''}`,
      goal && 'z celem',
      reverse && 'wspak',
    ),
  editorOpening: ({ jumps }) => jumps.map(written).join(', '),
  editorJumpsReading: ({ opening, jumps, boardName, diagonal, reverse }) =>
    joined(
      ', ',
      `${skoki(jumps)}${boardName ? ` na planszy ${quoted(boardName)}` : ''}`,
      diagonal && 'na ukos',
      reverse && 'wspak',
      `najpierw ${opening}`,
    ),
  editorCopy: ({ format }) =>
    ({ diagram: 'Kopiuj diagram', tatham: 'Kopiuj ID Pegs', game: 'Kopiuj grę' })[format],
  editorCopied: 'Skopiowano.',
  editorCopyByHand: 'Schowek jest zablokowany. Skopiuj tekst stąd:',

  // Text that cannot be read
  textUnreadable: 'Tego tekstu nie da się odczytać jako diagramu, zapisanej gry ani skoków.',
  textTooLong: ({ megabytes }) => `Ten tekst jest za długi. Limit to ${n(megabytes)} MB.`,
  textBoardTooLarge: ({ reason, most }) =>
    `Plansza może mieć najwyżej ${reason === 'holes' ? pola(most) : `${counter('# wiersz', '# wiersze', '# wierszy')(most)} i tyle samo kolumn`}.`,
  textDamagedGame: 'Ten zapis gry został ucięty lub zmieniony. Skopiuj ponownie cały tekst.',
  textNewerVersion: 'Tę grę zapisano w nowszej wersji. Zaktualizuj program, aby ją otworzyć.',
  textNoJumps: ({ text }) =>
    `W tekście ${quoted(text)} nie ma skoków. Zapisz je jak „d2-d4” lub „4-1”.`,
  textNoDiagram: ({ text }) =>
    `W tekście ${quoted(text)} nie ma diagramu. Zapisz każdy rząd w osobnym wierszu, np. „x x . x”, gdzie x to pionek, a kropka to puste pole.`,
  textWordsAmongCells: ({ text }) =>
    `W tekście ${quoted(text)} między komórkami są słowa. Usuń je.`,
  textTooManySymbols: ({ count, symbols }) =>
    `Ten diagram ma ${counter('# znak', '# różne znaki', '# różnych znaków')(count)} (${symbols.map(quoted).join(', ')}). Użyj jednego dla pionka, jednego dla pustego pola i najwyżej jednego dla miejsc poza planszą.`,
  textStraySymbol: ({ board, strays }) =>
    `Ten diagram pasuje do ${board}, ale ma trzeci znak: ${list(
      strays.map(
        ({ symbol, row, cell }) => `${quoted(symbol)} w wierszu ${n(row)}, komórce ${n(cell)}`,
      ),
      'or',
    )}. Użyj jednego znaku dla pionka i jednego dla pustego pola.`,
  textShortRow: ({ row, cells, expected }) =>
    `Wiersz ${n(row)} ma ${komorki(cells)}, a najdłuższy ma ${n(expected)}.`,
  textMiscountedRow: ({ row, cells, expected, board }) =>
    `Wiersz ${n(row)} ma ${komorki(cells)}, a na ${board} powinien mieć ${n(expected)}. Popraw go.`,
  textUnknownList: ({ cells }) =>
    `Żadna znana plansza nie ma ${counter('# komórki', '# komórek')(cells)}. Zapisz każdy rząd w osobnym wierszu.`,
  textSeveralDiagrams: 'Ten tekst zawiera kilka diagramów. Rozdziel je pustym wierszem.',
  textNotAligned:
    'Znaki diagramu nie są wyrównane, a wiersze nie pasują do żadnej znanej planszy. Rozstaw je równo.',
  textSeparateParts:
    'Ten diagram rozpada się na osobne części. Wklej jedną planszę, ze znakiem na każdym polu.',
  textHeadingRows: ({ text }) =>
    `Pod nagłówkiem ${quoted(text)} wiersze muszą być równej długości: ● to pionek, ○ to puste pole, a · to miejsce poza planszą.`,
  textWhichPadding: ({ symbols }) =>
    `Miejsca poza planszą może oznaczać ${list(symbols.map(quoted), 'or')}. Użyj dla nich spacji.`,
  textLostIndents:
    'Te wiersze nie pasują do żadnej znanej planszy. Być może zgubiły wcięcia. Dodaj je.',
  textRandomSeed: 'To ziarno losowania, które rozwinie tylko program Pegs. Skopiuj z niego ID gry.',
  textIdLength: ({ width, height, expected, letters }) =>
    `ID gry ${n(width)}×${n(height)} ma ${counter('# literę', '# litery', '# liter')(expected)} (P, H lub O), a to ma ${n(letters)}.`,
  textIllegalJump: ({ number, text }) =>
    `Skok ${n(number)}${text ? `, ${quoted(text)},` : ''} jest niemożliwy.`,
  textNotInLine: 'Skacze się w linii prostej, przez jedno pole, na pole tuż za nim.',
  textNoPeg: ({ hole }) => `Na ${hole} nie ma pionka, który mógłby skoczyć.`,
  textNothingToJump: ({ hole }) => `Na ${hole} nie ma pionka do przeskoczenia.`,
  textPegBetween: ({ hole }) =>
    `Na ${hole} stoi pionek, a w grze wspak skacze się nad pustym polem.`,
  textLandingFilled: ({ hole }) => `Kończy się na polu ${hole}, które jest zajęte.`,
  textUnknownHole: ({ hole, board }) => `Na ${board} nie ma pola ${quoted(hole)}.`,
  textWrongOver: ({ over, hole }) => `Prowadzi przez ${over}, a nie przez ${hole}.`,
  textNoNumbering: ({ board }) =>
    `Żadna typowa numeracja pól na ${board} nie pasuje do tego tekstu.`,
  textIncomplete: 'Trzeba podać pole początkowe i końcowe.',
  textNoSingleJump: 'Żaden pojedynczy skok nie prowadzi od jego diagramu do następnego.',
  textNumbering: ({ kind, first }) =>
    `Przyjęty zapis: ${NUMBERINGS[kind]}${first === undefined ? '' : `, licząc od ${n(first)}`}.`,
};
