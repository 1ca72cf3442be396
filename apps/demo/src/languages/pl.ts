// Polish, model-written, with the same terms as the library's locale.
import { createFormats } from '@peg/react';
import { pl } from '@peg/react/locales/pl';
import type { Words } from '../messages/words.ts';

const format = createFormats('pl');
const n = format.number;

const counter =
  (one: string, few: string, many = few) =>
  (count: number) =>
    format.plural(count, { one, few, many, other: many });

// Each is named by its form after 2 or, in another case than the nominative, after 5.
const pionki = counter('# pionek', '# pionki', '# pionków');
const pionkow = counter('# pionka', '# pionków');
const ruchy = counter('# ruch', '# ruchy', '# ruchów');
const ruchach = counter('# ruchu', '# ruchach');
const pola = counter('# pole', '# pola', '# pól');
const puste = counter('# puste pole', '# puste pola', '# pustych pól');
const warianty = counter('# wariant', '# warianty', '# wariantów');
// The verb agrees with the number.
const pegsRemain = counter('Został # pionek', 'Zostały # pionki', 'Zostało # pionków');

const hints = (helped: boolean): string => (helped ? 'z pomocą' : 'bez podpowiedzi');
const help = (helped: boolean): string => (helped ? ', z pomocą' : '');

function how({ isDrawn, diagonal }: { isDrawn: boolean; diagonal: boolean }): string {
  if (isDrawn) return diagonal ? ', tak jak tu lub na ukos' : ', tak jak tu';
  return diagonal ? ', prosto lub na ukos' : '';
}

// In the accusative.
const RECORDS = {
  game: 'zapisaną grę',
  result: 'zapisany wynik',
  settings: 'twoje ustawienia',
  progress: 'twoje postępy w lekcjach, zadaniach i zagadkach',
  drawing: 'twój rysunek z edytora',
};

const NOT_AN_EXPORT = 'Ten plik nie pochodzi z eksportu.';
const OTHERS_KEPT = 'Twoje pozostałe gry czekają bez zmian.';
const RELOAD = 'Sprawdź połączenie i odśwież stronę.';

export const words: Words = {
  library: pl,
  format,

  site: {
    name: 'Samotnik',
    tabTitle: ({ page }) => `${page} · Samotnik`,
    skip: 'Przejdź do treści',
    menu: 'Menu',
    menuLabel: 'Witryna',
    pages: {
      board: 'Graj',
      boards: 'Plansze',
      daily: 'Na dziś',
      puzzles: 'Zagadki',
      patterns: 'Figury',
      book: 'Zadania',
      course: 'Lekcje',
      editor: 'Edytor',
      results: 'Wyniki',
      developers: 'Kod',
      settings: 'Ustawienia',
    },
    darkMode: 'Tryb ciemny',
    settingsButton: 'Ustawienia i motywy',
    loading: 'Wczytywanie…',
    dismiss: 'Zamknij',
    next: ({ name }) => `Dalej: ${name}`,
    earlierCards: ({ count }) => `Wcześniejsze: ${n(count)}`,
    pegs: ({ count }) => pionki(count),
    holes: ({ count }) => pola(count),
    levels: { easy: 'Łatwy', medium: 'Średni', hard: 'Trudny' },
    copied: 'Skopiowano',
    copyByHand: 'Skopiuj stąd:',
    textToCopy: 'Tekst do skopiowania',
    updateReady: 'Jest nowa wersja strony.',
    update: 'Aktualizuj',
    gamesAreSafe: 'Twoje gry są bezpieczne.',
    backToGame: 'Wróć do gry',
    unknownTitle: 'Nie ma takiej strony',
    unknownReason: 'Link może być uszkodzony lub źle wpisany.',
    failedTitle: 'Strona się nie wczytała',
    failedReason: RELOAD,
    reload: 'Odśwież',
    newerLinkTitle: 'Ten link wymaga nowszej wersji',
    newerLinkReason:
      'Powstał w nowszej wersji tej strony. Połącz się z internetem i odśwież stronę.',
    damagedLinkTitle: 'Ten link jest uszkodzony',
    damagedLinkReason:
      'Po drodze został ucięty lub zmieniony. Poproś o niego ponownie i skopiuj go w całości.',
  },

  table: {
    copyLink: 'Kopiuj link',
    thisGame: 'Ta gra',
    showAsSent: 'Pokaż oryginał',
    notOwn: 'Nie wszystkie skoki są twoje, więc wynik się nie liczy.',
    rules: 'Zasady',
    rulesTitle: 'Jak grać',
    ruleJump:
      'Przeskocz pionkiem nad innym na puste pole. Dotknij pionka i pola albo przeciągnij pionek.',
    ruleRemove: 'Przeskoczony pionek znika z planszy.',
    ruleDiagonal: 'Skakać można poziomo, pionowo i na ukos.',
    ruleReverseJump:
      'Przeskocz pionkiem nad pustym polem na puste pole za nim. Dotknij pionka i pola albo przeciągnij pionek.',
    ruleAdd: 'Na przeskoczonym polu staje nowy pionek.',
    aimAnywhere: 'Aby wygrać, zostaw jeden pionek.',
    aimOneHole: 'Zostaw jeden pionek na zaznaczonym polu.',
    aimHoles: 'Zostaw pionki tylko na zaznaczonych polach.',
    aimFill: 'Zapełnij wszystkie pola oprócz jednego.',
    aimFillAround: 'Zapełnij wszystkie pola oprócz zaznaczonego.',
    rulesClose: 'Rozumiem',
    firstJump: (help) => `Przeskocz pionkiem nad innym${how(help)}. ${help.aim}`,
    firstReverseJump: (help) => `Przeskocz nad pustym polem${how(help)}. ${help.aim}`,
    reverseBoard: ({ holes }) => `Wspak, ${pola(holes)}`,
    download: 'Pobierz diagram',
    downloadFailed: `Nie udało się utworzyć diagramu. ${RELOAD}`,
    yourBest: 'Twój rekord',
    earlierGames: ({ count }) =>
      counter('# wcześniejsza gra', '# wcześniejsze gry', '# wcześniejszych gier')(count),
    earlierGame: ({ problem, pegs, lines }) => `${problem}: ${pionki(pegs)}, ${warianty(lines)}`,
    linkedGame: ({ pegs }) => `Gra z linku, od ${pionkow(pegs)}`,
    linkedResult: ({ pegs }) => `Twój wynik, od ${pionkow(pegs)}`,
    othersKept: OTHERS_KEPT,
    othersKeptMidGame: `${OTHERS_KEPT} Ta trafi do wyników tylko wtedy, gdy zagrasz ją od początku.`,
    editorTitle: 'Edytor',
    editorSubtitle: 'Odtwórz lub wymyśl planszę',
  },

  boards: {
    title: 'Wybierz planszę',
    lead: 'Każda plansza pamięta swoją grę, aż do niej wrócisz.',
    diagonalNote: 'Osiem kierunków, na każdej planszy o kwadratowej siatce.',
    reverseNote: 'Zacznij od jednego pionka i zapełnij planszę.',
    notes: {
      'triangle-5': 'Prosty do nauki i trudniejszy, niż wygląda.',
      english: 'Klasyczny krzyż z pustym środkiem.',
      european: 'O cztery pola więcej, a ze środka nie da się wygrać.',
      wiegleb: 'Krzyż o długich ramionach.',
      'diamond-41': 'Mało który początek pozwala wygrać.',
      asymmetric: 'Dwa długie ramiona i dwa krótkie.',
      'square-6': 'Otwarta przestrzeń i uparte rogi.',
      'hexagon-37': 'Sześć kierunków i dużo miejsca.',
    },
    card: ({ holes, note }) => `${pola(holes)}. ${note}`,
    more: 'Więcej kształtów',
    moreLead: 'W grze dowolny inny rozmiar ustawisz przyciskiem „Plansze”.',
    toEditor: 'Własny kształt narysujesz w edytorze.',
    otherGames: 'Twoje pozostałe gry',
    lines: ({ count }) => warianty(count),
    inReverse: ({ board }) => `${board}, wspak`,
    custom: 'Własna plansza',
    problem({ board, vacancy, pegs, goal }) {
      const to = goal.length > 1 ? pionki(goal.length) : goal[0];
      return `${board}, ${vacancy ? `start ${vacancy}` : pionki(pegs)}${to ? `, cel ${to}` : ''}`;
    },
    unknownTitle: 'Nie ma takiej planszy',
    unknownReason:
      'Link może być uszkodzony. Na stronie „Plansze” są wszystkie kształty, a rozmiar ustawisz w grze.',
  },

  daily: {
    title: 'Zagadka dnia',
    titleOn: ({ date }) => `Zagadka dnia, ${date}`,
    loading: 'Rozstawiam pionki…',
    streak: ({ count }) => `${counter('# zagadka', '# zagadki', '# zagadek')(count)} z rzędu.`,
    about:
      'Wszyscy dostają tę samą zagadkę i zawsze da się ją rozwiązać. Od poniedziałku do niedzieli jest coraz trudniej. Po użyciu przycisku „Rada” lub „Pokaż”, trenera albo analizy próba liczy się jako „z pomocą”.',
    dayIsOver: 'Dzień tej zagadki minął, więc nie wydłuży ona serii.',
    playToday: 'Graj w dzisiejszą',
    weekLabel: 'Siedem ostatnich zagadek',
    dayWon: ({ date }) => `${date}, rozwiązana`,
    resultLabel: 'Twój wynik',
    solved: ({ tries, helped }) => `Rozwiązana w ${n(tries)}. próbie, ${hints(helped)}`,
    wrongHole: ({ helped }) => `Jeden pionek, ale na złym polu, ${hints(helped)}`,
    downTo: ({ pegs, helped }) => `${pegsRemain(pegs)}, ${hints(helped)}`,
    share: 'Udostępnij wynik',
    shareTitle: ({ date, level }) => `Samotnik, ${date} (poziom ${level.toLowerCase()})`,
    notADate: 'Powinien kończyć się datą, np. 2026-01-31.',
    notYetTitle: 'Jeszcze nie teraz',
    notYetReason: ({ date }) => `Ta zagadka będzie dostępna ${date}.`,
  },

  patterns: {
    title: 'Figury',
    lead: 'Tradycyjne figury na planszy angielskiej. Każda kończy się jednym pionkiem na środku.',
    names: {
      cross: 'Krzyż',
      plus: 'Plus',
      fireplace: 'Kominek',
      pyramid: 'Piramida',
      arrow: 'Strzała',
      diamond: 'Diament',
    },
    place: ({ number, total }) => `Figura ${n(number)} z ${n(total)}`,
    all: 'Wszystkie figury',
    unknownTitle: 'Nie ma takiej figury',
    unknownReason: ({ ids }) => `Dostępne figury: ${format.list(ids, 'and')}.`,
  },

  course: {
    title: 'Lekcje',
    lead: 'Ucz się, grając. Każda lekcja trwa kilka minut i objaśnia każdy błędny skok.',
    titles: {
      english: 'Plansza angielska',
      triangle: 'Trójkąt',
      ideas: 'Dwie ważne idee',
      purges: 'Duże trójkąty',
    },
    summaries: {
      english: 'Cztery małe schematy, a rozwiążesz klasyczną grę z pamięci.',
      triangle: 'Za każdym razem zostaw jeden pionek na planszy z 15 polami.',
      ideas:
        'Dlaczego z niektórych początków nie da się wygrać i jak wygrywać w mniejszej liczbie ruchów.',
      purges: 'Czyszczenie blokami opróżnia trójkąt pas po pasie.',
    },
    progress: ({ done, lessons }) => `Zaliczono ${n(done)} z ${n(lessons)}`,
    place: ({ number, lessons }) => `Lekcja ${n(number)} z ${n(lessons)}`,
    start: 'Zacznij',
    continue: 'Kontynuuj',
    again: 'Powtórz',
    done: 'Zaliczona',
    all: 'Wszystkie lekcje',
    subtitle: 'Czyść planszę blokami',
    names: { catalyst: 'Katalizator', three: 'Trójka', six: 'Szóstka', trapezoid: 'Trapez' },
    afterLast: 'Duży trójkąt',
    unknownTitle: 'Nie ma takiej lekcji',
    unknownReason: ({ ids }) => `Dostępne lekcje: ${format.list(ids, 'and')}.`,
  },

  book: {
    title: 'Zbiór zadań',
    lead: 'Jedna gwiazdka za wygraną, dwie bez pomocy, a trzy za normę, czyli najmniejszą liczbę ruchów. Seria skoków jednym pionkiem to jeden ruch.',
    unknownTitle: 'Nie ma takiego zadania',
    names: {
      'first-steps': 'Pierwsze kroki',
      'small-boards': 'Małe plansze',
      triangles: 'Trójkąty',
      crosses: 'Krzyże',
      'small-figures': 'Małe figury',
      pictures: 'Obrazki',
      'one-way': 'Jedyna droga',
      diagonals: 'Na ukos',
      reverse: 'Wspak',
      'odd-boards': 'Dziwne plansze',
      honeycombs: 'Plastry miodu',
      'classic-triangle': 'Klasyczny trójkąt',
      sweeps: 'Długie serie',
      'more-diagonals': 'Znów na ukos',
      kaleidoscope: 'Kalejdoskop',
      'full-boards': 'Pełne plansze',
      'large-figures': 'Duże figury',
      crowds: 'Tłok',
      'classic-english': 'Klasyka angielska',
      'classic-european': 'Klasyka Europy',
      'large-boards': 'Duże plansze',
    },
    descriptions: {
      'first-steps': 'Kilka pionków. Zostaw jeden, gdziekolwiek.',
      'small-boards': 'Teraz ostatni pionek musi trafić do celu.',
      triangles: 'Układy na trójkątnych planszach.',
      crosses: 'Układy na planszy angielskiej i europejskiej.',
      'small-figures': 'Zostaw pionek na każdym zaznaczonym polu.',
      pictures: 'Rozbierz obrazek do jednego pionka.',
      'one-way': 'Za każdym razem wygrywa tylko jeden skok.',
      diagonals: 'Pionki mogą skakać także na ukos.',
      reverse: 'Zacznij od jednego pionka i zbuduj figurę.',
      'odd-boards': 'Serce, dzwon, zamek i nie tylko.',
      honeycombs: 'Gwiazdy i sześciokąty, sześć kierunków skoku.',
      'classic-triangle': 'Każdy początek i koniec na 15 polach.',
      sweeps: 'Przygotuj ostatni ruch z co najmniej sześciu skoków.',
      'more-diagonals': 'Obrazki ze skokami na ukos.',
      kaleidoscope: 'Duże układy pełne symetrii.',
      'full-boards': 'Od jednego pustego pola do jednego pionka.',
      'large-figures': 'Od pełnej planszy do figury.',
      crowds: 'Około dwudziestu pionków na szerokich planszach.',
      'classic-english': 'Każdy początek i koniec na 33 polach.',
      'classic-european': 'Każdy początek i koniec na 37 polach.',
      'large-boards': 'Najdłuższe gry w zbiorze.',
    },
    solved: ({ count, total }) => `Rozwiązano ${n(count)} z ${n(total)}`,
    stars: ({ count, total }) => `${n(count)} z ${counter('# gwiazdki', '# gwiazdek')(total)}`,
    problem: ({ number }) => `Zadanie ${n(number)}`,
    subtitle: ({ number, par }) => `Nr ${n(number)} · Norma ${n(par)}`,
    next: 'Następne zadanie',
    par: ({ moves }) => `Norma: ${ruchy(moves)}.`,
    parUnproven: 'Być może da się krócej.',
    solutions: ({ count }) => `Rozwiązania: ${count}`,
    parLine: 'Wzorcowa gra',
    parLineIsHelp: 'Obejrzenie jej liczy się jako pomoc, aż zaczniesz od nowa.',
    close: 'Zamknij',
    helped: 'Wygrana z pomocą daje jedną gwiazdkę.',
    afresh: 'Zacznij od nowa',
  },

  trainer: {
    title: 'Zagadki',
    lead: 'Nigdy się nie kończą i każdą da się rozwiązać.',
    making: 'Rozstawiam pionki…',
    modes: { rated: 'Gra rankingowa', streak: 'Seria' },
    aboutModes: {
      rated: 'Każda zagadka pasuje do twojego rankingu. Liczy się tylko pierwsza próba.',
      streak: 'Zagadki są coraz trudniejsze, aż do pierwszego błędnego skoku.',
    },
    play: { rated: 'Graj o ranking', streak: 'Graj serię' },
    scores: { rated: 'Twój ranking', streak: 'Z rzędu', best: 'Rekord serii' },
    puzzleRating: ({ rating }) => `Ranking zagadki: ${n(rating)}`,
    aims: { anywhere: 'Zostaw jeden pionek.', marked: 'Skończ na zaznaczonym polu.' },
    stakes: { rated: 'Pomyśl: liczy się jedna próba.', streak: 'Jeden błędny skok kończy serię.' },
    howToJump: 'Przeskocz nad pionkiem na puste pole.',
    rightJump: 'Na razie dobrze.',
    wrongJump: 'Ten skok przegrywa. Wygrywa ciągła strzałka.',
    shownJump: 'Strzałka pokazuje wygrywający skok.',
    solved: 'Rozwiązane!',
    wrongArrow: ({ from, to }) => `Przegrywający skok: z ${from} na ${to}`,
    betterArrow: ({ from, to }) => `Wygrywający skok: z ${from} na ${to}`,
    ratingUp: ({ points }) => `Twój ranking wzrósł o ${n(points)}.`,
    ratingDown: ({ points }) =>
      `Pierwsza próba kosztowała ${counter('# punkt', '# punkty', '# punktów')(points)}.`,
    bestStreak: ({ best }) => `Rekord serii: ${n(best)}`,
    streakOver: 'Koniec serii.',
    streakGoesOn: 'Seria trwa.',
    newBest: 'Twoja najlepsza seria!',
    giveUp: 'Poddaj się',
    giveUpSure: 'Na pewno?',
    showJump: 'Pokaż skok',
    next: 'Następna zagadka',
    newStreak: 'Nowa seria',
    progress: 'Postępy',
    noProgress: 'Zagraj o ranking, aby zacząć swój wykres.',
    summary: ({ solved, count, highest }) =>
      `Rozwiązane za pierwszym razem: ${n(solved)} z ${n(count)}. Najwyższy ranking: ${n(highest)}.`,
    chart: ({ count, first, last }) =>
      `Po ${counter('# zagadce', '# zagadkach')(count)} twój ranking zmienił się z ${n(first)} na ${n(last)}.`,
    table: 'Ostatnie zagadki',
    columns: { puzzle: 'Ranking zagadki', result: 'Wynik', rating: 'Twój ranking' },
    results: { solved: 'Rozwiązana', missed: 'Nieudana' },
    aboutRatings:
      'Ranking zagadki szacuje model komputerowy, który patrzy trzy skoki naprzód. Tobie może się wydać łatwiejsza lub trudniejsza.',
    freeTitle: 'Gra swobodna',
    aboutFree: 'Dowolna plansza, z przyciskami „Cofnij” i „Rada”. Bez rankingu.',
    board: ({ name }) => `Plansza: ${name}`,
    level: 'Poziom',
    randomShapes: 'Za każdym razem losowy kształt',
    randomShape: 'Losowy kształt',
    newPuzzle: 'Nowa zagadka',
    newPuzzleHere: 'Nowa zagadka na tej planszy',
    previous: 'Poprzednia zagadka',
    choose: 'Wybierz planszę i poziom',
    noPuzzle: 'Na tej planszy nie ma zagadek, bo żadne trzy pola nie leżą w linii.',
    failed: `Nie udało się utworzyć zagadki. ${RELOAD}`,
  },

  results: {
    title: 'Twoje najlepsze wyniki',
    lead: 'Gra się liczy, gdy wszystkie skoki są twoje. Wyniki zostają w tej przeglądarce.',
    finished: 'Ukończone',
    won: 'Wygrane',
    streak: 'Dni z rzędu',
    none: 'Jeszcze tu pusto. Graj, aż zabraknie skoków, a pojawi się twój wynik.',
    play: 'Zagraj',
    sections: {
      boards: 'Plansze',
      patterns: 'Figury',
      daily: 'Zagadki dnia',
      others: 'Inne pozycje',
    },
    bestOf: ({ games, date }) => `Najlepszy wynik z ${counter('# gry', '# gier')(games)}, ${date}`,
    underWay: ({ pegs }) => `Graj dalej: ${pionki(pegs)}`,
    wonIn: ({ moves, helped }) => `Wygrana w ${ruchach(moves)}${help(helped)}`,
    pegsLeft: ({ pegs, helped }) =>
      `${pegsRemain(pegs)}${pegs === 1 ? ', poza celem' : ''}${help(helped)}`,
    holesLeft: ({ holes, helped }) =>
      `${puste(holes)}${holes === 1 ? ', poza celem' : ''}${help(helped)}`,
  },

  settings: {
    title: 'Ustawienia',
    lead: 'Urządź stół po swojemu.',
    language: 'Język',
    browserLanguage: 'Jak w przeglądarce',
    languageFailed: `Nie udało się wczytać języka. ${RELOAD}`,
    theme: 'Motyw',
    themes: { wood: 'Drewno', marble: 'Marmur', plain: 'Prosty' },
    scheme: 'Jasny lub ciemny',
    schemes: { auto: 'Auto', light: 'Jasny', dark: 'Ciemny' },
    whilePlaying: 'Podczas gry',
    switches: {
      sound: 'Odtwarzaj dźwięki',
      vibration: 'Wibruj, jeśli urządzenie to potrafi',
      jumpRuns: 'Trzymaj pionek przez całą serię skoków',
      timer: 'Pokazuj czas gry',
      holeNames: 'Pokazuj nazwy pól',
      coach: 'Niech trener mówi, czy mogę jeszcze wygrać',
    },
    more: 'Eksport, import i instalacja',
    installTitle: 'Zabierz grę ze sobą',
    installLead:
      'Po jednej wizycie cała strona działa bez internetu, łącznie z szukaniem rozwiązań. Aby mieć ją jako aplikację, wybierz w menu przeglądarki „Zainstaluj” lub „Dodaj do ekranu głównego”.',
    install: 'Zainstaluj',
    setAsideTitle: 'Odłożone dane',
    setAsideLead: 'Tych zapisów nie udało się odczytać. Są przechowywane bez zmian.',
  },

  storage: {
    damaged: ({ kind }) =>
      `Dane zawierające ${RECORDS[kind]} są uszkodzone. Odłożono je na bok i niczego nie usunięto.`,
    newer: ({ kind }) =>
      `Dane zawierające ${RECORDS[kind]} pochodzą z nowszej wersji strony. Odłożono je bez zmian i nic ich nie nadpisze.`,
    unavailable:
      'Pamięć przeglądarki jest pełna lub zablokowana. Możesz grać dalej, ale gry i wyniki znikną po zamknięciu lub odświeżeniu strony. Na stronie „Ustawienia” wyeksportujesz je do pliku.',
    earlierGamesFull: ({ most }) =>
      `Ta plansza osiągnęła limit wcześniejszych gier (${n(most)}). Następna zastąpi najstarszą.`,
    title: 'Twoje gry i wyniki',
    persistent:
      'Są w tej przeglądarce, która zgodziła się ich nie usuwać. Wyeksportuj je, aby przenieść się na inne urządzenie.',
    notPersistent:
      'Są w tej przeglądarce, która może je usunąć: Safari robi to po siedmiu dniach bez odwiedzin. Wyeksportuj kopię na wszelki wypadek lub na inne urządzenie.',
    export: 'Eksport do pliku',
    import: 'Import z pliku',
    imported: ({ games, results }) =>
      `Zaimportowano ${counter('# grę', '# gry', '# gier')(games)} i ${counter('# wynik', '# wyniki', '# wyników')(results)}. Dotychczasowe dane zachowano.`,
    importedOthers: 'Plik zaimportowano. Dotychczasowe dane zachowano.',
    importedNothing: 'Wszystko z tego pliku już tu było.',
    importNotStored:
      'Pamięć jest pełna lub zablokowana, więc nie wszystko z pliku przetrwa tę wizytę.',
    refused: ({ reason }) => `${reason} Niczego nie zmieniono.`,
    fileUnreadable: 'Nie udało się odczytać pliku.',
    fileEmpty: 'Plik jest pusty.',
    fileForeign: NOT_AN_EXPORT,
    fileEncoding: `${NOT_AN_EXPORT} Jeśli był zapisywany w edytorze, zapisz go jako UTF-8.`,
    fileTooLarge: ({ megabytes }) => `${NOT_AN_EXPORT} Ma ponad ${n(megabytes)} MB.`,
    fileCutShort: 'Po eksporcie plik został ucięty lub zmieniony.',
    fileDamaged: ({ part }) => `Plik jest uszkodzony w miejscu „${part}”.`,
    fileNewer:
      'Ten plik pochodzi z nowszej wersji strony. Połącz się z internetem i odśwież stronę.',
  },

  developers: {
    title: 'Umieść grę na swojej stronie',
    lead: 'Ta strona powstała z dwóch pakietów: komponentów React i rdzenia, który działa wszędzie.',
    preview: 'Podgląd',
    component: 'Komponent',
    board: 'Plansza',
    scheme: 'Kolorystyka',
    options: 'Opcje',
    holeNames: 'Nazwy pól',
    saved: 'Zapisuj grę',
    readOnly: 'Tylko podgląd',
    controls: 'Przyciski',
    variants: 'Do wyboru dla gracza',
    copyCode: 'Kopiuj kod',
    solverCode: 'Szukanie rozwiązań bez Reacta',
    storybookTitle: 'Każdy stan, każda właściwość',
    storybookLead:
      'Storybook pokazuje każdy komponent osobno, z ustawieniami i dokumentacją. Instalację pakietów opisuje plik README projektu.',
    openStorybook: 'Otwórz Storybook',
  },
};
