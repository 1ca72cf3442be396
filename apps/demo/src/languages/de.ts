// German, model-written, with the same terms as the library's locale.
import { createFormats } from '@peg/react';
import { de } from '@peg/react/locales/de';
import type { Words } from '../messages/words.ts';

const format = createFormats('de');
const n = format.number;

const counter = (one: string, other: string) => (count: number) =>
  format.plural(count, { one: `# ${one}`, other: `# ${other}` });

// The second of each pair is the dative, as after "mit" and "in".
const [steine, steinen] = [counter('Stein', 'Steine'), counter('Stein', 'Steinen')];
const [zuege, zuegen] = [counter('Zug', 'Züge'), counter('Zug', 'Zügen')];
const [spiele, spielen] = [counter('Spiel', 'Spiele'), counter('Spiel', 'Spielen')];
const loecher = counter('Loch', 'Löcher');
const varianten = counter('Variante', 'Varianten');
const fruehere = counter('früheres Spiel', 'frühere Spiele');

const hints = (helped: boolean): string => (helped ? 'mit Hilfe' : 'ohne Tipps');
const help = (helped: boolean): string => (helped ? ', mit Hilfe' : '');

function how({ isDrawn, diagonal }: { isDrawn: boolean; diagonal: boolean }): string {
  if (isDrawn) return diagonal ? 'so oder diagonal ' : 'so ';
  return diagonal ? 'gerade oder diagonal ' : '';
}

const RECORDS = {
  game: 'ein gespeichertes Spiel',
  result: 'ein gespeichertes Ergebnis',
  settings: 'deine Einstellungen',
  progress: 'dein Fortschritt bei Lektionen, Aufgaben und Rätseln',
  drawing: 'deine Zeichnung im Editor',
};

const NOT_AN_EXPORT = 'Diese Datei stammt nicht aus dem Export.';
const OTHERS_KEPT = 'Deine anderen Spiele sind, wie du sie verlassen hast.';

export const words: Words = {
  library: de,
  format,

  site: {
    name: 'Solitär',
    tabTitle: ({ page }) => `${page} · Solitär`,
    skip: 'Zum Inhalt springen',
    menu: 'Menü',
    menuLabel: 'Website',
    pages: {
      board: 'Spielen',
      boards: 'Bretter',
      daily: 'Täglich',
      puzzles: 'Rätsel',
      patterns: 'Figuren',
      book: 'Buch',
      course: 'Lernen',
      editor: 'Editor',
      results: 'Ergebnisse',
      developers: 'Entwickler',
      settings: 'Optionen',
    },
    darkMode: 'Dunkler Modus',
    settingsButton: 'Optionen und Designs',
    loading: 'Lädt …',
    dismiss: 'Schließen',
    next: ({ name }) => `Weiter: ${name}`,
    earlierCards: ({ count }) => format.plural(count, { one: '# früheres', other: '# frühere' }),
    pegs: ({ count }) => steine(count),
    holes: ({ count }) => loecher(count),
    levels: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' },
    copied: 'Kopiert',
    copyByHand: 'Kopiere es von hier:',
    textToCopy: 'Text zum Kopieren',
    updateReady: 'Eine neue Version der Website ist da.',
    update: 'Aktualisieren',
    gamesAreSafe: 'Deine eigenen Spiele sind sicher.',
    backToGame: 'Zurück zu deinem Spiel',
    unknownTitle: 'Diese Seite gibt es nicht',
    unknownReason: 'Der Link ist vielleicht beschädigt oder vertippt.',
    failedTitle: 'Diese Seite wurde nicht geladen',
    failedReason: 'Prüfe die Verbindung und lade neu.',
    reload: 'Neu laden',
    newerLinkTitle: 'Dieser Link braucht eine neuere Version',
    newerLinkReason:
      'Er stammt aus einer späteren Version dieser Website. Geh online und lade die Seite neu.',
    damagedLinkTitle: 'Dieser Link ist beschädigt',
    damagedLinkReason:
      'Er wurde unterwegs gekürzt oder verändert. Lass ihn dir noch einmal geben und kopiere ihn ganz.',
  },

  table: {
    copyLink: 'Link kopieren',
    thisGame: 'Dieses Spiel',
    showAsSent: 'Wie gesendet zeigen',
    notOwn: 'Nicht nur deine Sprünge, also kein Ergebnis für dich.',
    rules: 'Regeln',
    rulesTitle: 'So wird gespielt',
    ruleJump:
      'Spring mit einem Stein über einen anderen in ein leeres Loch. Tippe auf beide Enden oder ziehe den Stein.',
    ruleRemove: 'Der übersprungene Stein verlässt das Brett.',
    ruleDiagonal: 'Ein Sprung darf waagerecht, senkrecht oder diagonal sein.',
    ruleReverseJump:
      'Spring mit einem Stein über ein leeres Loch in das leere Loch dahinter. Tippe auf beide Enden oder ziehe den Stein.',
    ruleAdd: 'Ein neuer Stein füllt das übersprungene Loch.',
    aimAnywhere: 'Bleibt nur ein Stein, gewinnst du.',
    aimOneHole: 'Ende mit einem Stein im markierten Loch.',
    aimHoles: 'Ende mit Steinen nur in den markierten Löchern.',
    aimFill: 'Fülle alle Löcher bis auf eines.',
    aimFillAround: 'Fülle alle Löcher bis auf das markierte.',
    rulesClose: 'Verstanden',
    firstJump: (help) => `Spring ${how(help)}über einen Stein. ${help.aim}`,
    firstReverseJump: (help) =>
      `Spring ${how(help)}über ein leeres Loch, um es zu füllen. ${help.aim}`,
    reverseBoard: ({ holes }) => `Rückwärts, ${loecher(holes)}`,
    download: 'Diagramm speichern',
    downloadFailed: 'Das Diagramm wurde nicht erstellt. Prüfe die Verbindung und lade neu.',
    yourBest: 'Dein Rekord',
    earlierGames: ({ count }) => fruehere(count),
    earlierGame: ({ problem, pegs, lines }) => `${problem}: ${steine(pegs)}, ${varianten(lines)}`,
    linkedGame: ({ pegs }) => `Verlinktes Spiel, ab ${steinen(pegs)}`,
    linkedResult: ({ pegs }) => `Dein Ergebnis, ab ${steinen(pegs)}`,
    othersKept: OTHERS_KEPT,
    othersKeptMidGame: `${OTHERS_KEPT} Dieses zählt nur als Ergebnis, wenn du es von Anfang an spielst.`,
    editorTitle: 'Editor',
    editorSubtitle: 'Nachbauen oder erfinden',
  },

  boards: {
    title: 'Wähle ein Brett',
    lead: 'Jedes Brett behält sein Spiel, bis du wiederkommst.',
    diagonalNote: 'Acht Richtungen, auf jedem Brett mit Quadratgitter.',
    reverseNote: 'Beginne mit einem Stein und fülle das Brett.',
    notes: {
      'triangle-5': 'Schnell gelernt und schwerer, als es aussieht.',
      english: 'Das klassische Kreuz mit leerer Mitte.',
      european: 'Vier Löcher mehr, und kein Sieg aus der Mitte.',
      wiegleb: 'Ein Kreuz mit langen Armen.',
      'diamond-41': 'Nur wenige Starts sind lösbar.',
      asymmetric: 'Zwei lange und zwei kurze Arme.',
      'square-6': 'Weit offen, mit störrischen Ecken.',
      'hexagon-37': 'Sechs Richtungen und viel Platz.',
    },
    card: ({ holes, note }) => `${loecher(holes)}. ${note}`,
    more: 'Weitere Formen',
    moreLead: 'Im Spiel stellst du unter „Bretter“ jede andere Größe ein.',
    toEditor: 'Eigene Formen zeichnest du im Editor.',
    otherGames: 'Deine anderen Spiele',
    lines: ({ count }) => varianten(count),
    inReverse: ({ board }) => `${board}, rückwärts`,
    custom: 'Eigenes Brett',
    problem({ board, vacancy, pegs, goal }) {
      const to = goal.length > 1 ? steine(goal.length) : goal[0];
      return `${board}, ${vacancy ? `Start ${vacancy}` : steine(pegs)}${to ? `, Ziel ${to}` : ''}`;
    },
    unknownTitle: 'Dieses Brett gibt es nicht',
    unknownReason:
      'Der Link ist vielleicht beschädigt. Unter „Bretter“ steht jede Form; die Größe stellst du im Spiel ein.',
  },

  daily: {
    title: 'Tagesrätsel',
    titleOn: ({ date }) => `Tagesrätsel, ${date}`,
    loading: 'Die Steine werden aufgestellt …',
    streak: ({ count }) => `${n(count)} Rätsel in Folge.`,
    about:
      'Alle bekommen dasselbe Rätsel, und es ist immer lösbar. Von Montag bis Sonntag wird es schwerer. Nach Tipp, Lösen, Coach oder Analyse zählt ein Versuch als „mit Hilfe“.',
    dayIsOver: 'Der Tag dieses Rätsels ist vorbei, also zählt es für keine Serie.',
    playToday: 'Das heutige spielen',
    weekLabel: 'Die letzten sieben Rätsel',
    dayWon: ({ date }) => `${date}, gelöst`,
    resultLabel: 'Dein Ergebnis',
    solved: ({ tries, helped }) => `Gelöst im ${n(tries)}. Versuch, ${hints(helped)}`,
    wrongHole: ({ helped }) => `Ein Stein übrig, im falschen Loch, ${hints(helped)}`,
    downTo: ({ pegs, helped }) => `Bis auf ${steine(pegs)}, ${hints(helped)}`,
    share: 'Ergebnis teilen',
    shareTitle: ({ date, level }) => `Solitär, ${date} (${level.toLowerCase()})`,
    notADate: 'Er sollte mit einem Datum enden, etwa 2026-01-31.',
    notYetTitle: 'Noch nicht',
    notYetReason: ({ date }) => `Das Rätsel vom ${date} gibt es erst an diesem Tag.`,
  },

  patterns: {
    title: 'Figuren',
    lead: 'Überlieferte Figuren auf dem englischen Brett. Jede endet mit einem Stein in der Mitte.',
    names: {
      cross: 'Kreuz',
      plus: 'Plus',
      fireplace: 'Kamin',
      pyramid: 'Pyramide',
      arrow: 'Pfeil',
      diamond: 'Diamant',
    },
    place: ({ number, total }) => `Figur ${n(number)}/${n(total)}`,
    all: 'Alle Figuren',
    unknownTitle: 'Diese Figur gibt es nicht',
    unknownReason: ({ ids }) => `Die Figuren heißen ${format.list(ids, 'and')}.`,
  },

  course: {
    title: 'Lektionen',
    lead: 'Lerne beim Spielen. Jede Lektion dauert wenige Minuten und erklärt jeden falschen Sprung.',
    titles: {
      english: 'Englisches Brett',
      triangle: 'Das Dreieck',
      ideas: 'Zwei große Ideen',
      purges: 'Große Dreiecke',
    },
    summaries: {
      english: 'Vier kleine Muster, und du löst den Klassiker auswendig.',
      triangle: 'Lass auf dem Brett mit 15 Löchern jedes Mal nur einen Stein übrig.',
      ideas: 'Warum manche Starts unmöglich sind und wie du in weniger Zügen gewinnst.',
      purges: 'Abräumer leeren ein Dreieck Streifen für Streifen.',
    },
    progress: ({ done, lessons }) => `${n(done)} von ${n(lessons)} geschafft`,
    place: ({ number, lessons }) => `Lektion ${n(number)} von ${n(lessons)}`,
    start: 'Beginnen',
    continue: 'Fortsetzen',
    again: 'Wiederholen',
    done: 'Geschafft',
    all: 'Alle Lektionen',
    subtitle: 'Blockweise abräumen',
    names: { catalyst: 'Katalysator', three: '3er', six: '6er', trapezoid: 'Trapez' },
    afterLast: 'Großes Dreieck',
    unknownTitle: 'Diese Lektion gibt es nicht',
    unknownReason: ({ ids }) => `Die Lektionen heißen ${format.list(ids, 'and')}.`,
  },

  book: {
    title: 'Aufgabenbuch',
    lead: 'Ein Stern für einen Sieg, zwei ohne Hilfe und drei mit Par, also den wenigsten Zügen. Eine Sprungfolge mit demselben Stein ist ein Zug.',
    unknownTitle: 'Diese Aufgabe gibt es nicht',
    names: {
      'first-steps': 'Erste Schritte',
      'small-boards': 'Kleine Bretter',
      triangles: 'Dreiecke',
      crosses: 'Kreuze',
      'small-figures': 'Kleine Figuren',
      pictures: 'Bilder',
      'one-way': 'Nur ein Weg',
      diagonals: 'Diagonalen',
      reverse: 'Rückwärts',
      'odd-boards': 'Kuriose Bretter',
      honeycombs: 'Waben',
      'classic-triangle': 'Dreieck klassisch',
      sweeps: 'Lange Züge',
      'more-diagonals': 'Mehr Diagonalen',
      kaleidoscope: 'Kaleidoskop',
      'full-boards': 'Volle Bretter',
      'large-figures': 'Große Figuren',
      crowds: 'Gedränge',
      'classic-english': 'Ganz englisch',
      'classic-european': 'Ganz europäisch',
      'large-boards': 'Große Bretter',
    },
    descriptions: {
      'first-steps': 'Wenige Steine. Lass einen übrig, egal wo.',
      'small-boards': 'Jetzt hat der letzte Stein ein Ziel.',
      triangles: 'Muster auf dreieckigen Brettern.',
      crosses: 'Muster auf dem englischen und dem europäischen Brett.',
      'small-figures': 'Lass in jedem markierten Loch einen Stein.',
      pictures: 'Baue ein Bild bis auf einen Stein ab.',
      'one-way': 'Es gewinnt immer nur ein Sprung.',
      diagonals: 'Steine dürfen auch diagonal springen.',
      reverse: 'Beginne mit einem Stein und baue die Figur.',
      'odd-boards': 'Ein Herz, eine Glocke, eine Burg und mehr.',
      honeycombs: 'Sterne und Sechsecke mit sechs Richtungen.',
      'classic-triangle': 'Jeder Start und jedes Ziel auf 15 Löchern.',
      sweeps: 'Bereite einen letzten Zug mit sechs oder mehr Sprüngen vor.',
      'more-diagonals': 'Bilder mit diagonalen Sprüngen.',
      kaleidoscope: 'Große Muster voller Symmetrie.',
      'full-boards': 'Von einem leeren Loch zu einem Stein.',
      'large-figures': 'Vom vollen Brett zu einer Figur.',
      crowds: 'Rund zwanzig Steine auf weiten Brettern.',
      'classic-english': 'Jeder Start und jedes Ziel auf 33 Löchern.',
      'classic-european': 'Jeder Start und jedes Ziel auf 37 Löchern.',
      'large-boards': 'Die längsten Spiele im Buch.',
    },
    solved: ({ count, total }) => `${n(count)} von ${n(total)} gelöst`,
    stars: ({ count, total }) => `${n(count)} von ${counter('Stern', 'Sternen')(total)}`,
    problem: ({ number }) => `Aufgabe ${n(number)}`,
    subtitle: ({ number, par }) => `Nr. ${n(number)} · Par ${n(par)}`,
    next: 'Nächste Aufgabe',
    par: ({ moves }) => `Par: ${zuege(moves)}.`,
    parUnproven: 'Vielleicht geht es kürzer.',
    solutions: ({ count }) => `Lösungen: ${count}`,
    parLine: 'Par-Lösung',
    parLineIsHelp: 'Sie anzusehen zählt als Hilfe, bis du neu beginnst.',
    close: 'Schließen',
    helped: 'Mit Hilfe bringt ein Sieg einen Stern.',
    afresh: 'Neu beginnen',
  },

  trainer: {
    title: 'Rätsel',
    lead: 'Sie gehen nie aus, und jedes ist lösbar.',
    making: 'Die Steine werden aufgestellt …',
    modes: { rated: 'Mit Wertung', streak: 'Serie' },
    aboutModes: {
      rated: 'Jedes Rätsel passt zu deiner Wertung. Nur der erste Versuch zählt.',
      streak: 'Die Rätsel werden schwerer, bis du falsch springst.',
    },
    play: { rated: 'Gewertet spielen', streak: 'Serie spielen' },
    scores: { rated: 'Deine Wertung', streak: 'In Folge', best: 'Beste Serie' },
    puzzleRating: ({ rating }) => `Wertung des Rätsels: ${n(rating)}`,
    aims: {
      anywhere: 'Lass einen Stein übrig.',
      marked: 'Ende im markierten Loch.',
    },
    stakes: {
      rated: 'Erst denken: Nur ein Versuch zählt.',
      streak: 'Ein falscher Sprung beendet die Serie.',
    },
    howToJump: 'Spring über einen Stein in ein leeres Loch.',
    rightJump: 'So weit, so gut.',
    wrongJump: 'Dieser Sprung verliert. Der volle Pfeil gewinnt.',
    shownJump: 'Der Pfeil zeigt einen Sprung, der gewinnt.',
    solved: 'Gelöst!',
    wrongArrow: ({ from, to }) => `Verlustsprung: ${from} nach ${to}`,
    betterArrow: ({ from, to }) => `Gewinnsprung: ${from} nach ${to}`,
    ratingUp: ({ points }) => `Deine Wertung ist um ${n(points)} gestiegen.`,
    ratingDown: ({ points }) =>
      `Der erste Versuch hat ${counter('Punkt', 'Punkte')(points)} gekostet.`,
    bestStreak: ({ best }) => `Beste Serie: ${n(best)}`,
    streakOver: 'Die Serie ist vorbei.',
    streakGoesOn: 'Die Serie geht weiter.',
    newBest: 'Deine bisher beste Serie!',
    giveUp: 'Aufgeben',
    giveUpSure: 'Wirklich aufgeben?',
    showJump: 'Sprung zeigen',
    next: 'Nächstes Rätsel',
    newStreak: 'Neue Serie',
    progress: 'Fortschritt',
    noProgress: 'Mit dem ersten gewerteten Rätsel beginnt deine Kurve.',
    summary: ({ solved, count, highest }) =>
      `Im ersten Versuch gelöst: ${n(solved)} von ${n(count)}. Höchste Wertung: ${n(highest)}.`,
    chart: ({ count, first, last }) =>
      `Deine Wertung ging in ${counter('Rätsel', 'Rätseln')(count)} von ${n(first)} auf ${n(last)}.`,
    table: 'Letzte Rätsel',
    columns: { puzzle: 'Rätsel', result: 'Ergebnis', rating: 'Deine Wertung' },
    results: { solved: 'Gelöst', missed: 'Verfehlt' },
    aboutRatings:
      'Die Wertung eines Rätsels schätzt ein Computermodell, das drei Sprünge vorausschaut. Dir kann es leichter oder schwerer fallen.',
    freeTitle: 'Freies Spiel',
    aboutFree: 'Jedes Brett, mit Zurück und Tipp. Nichts wird gewertet.',
    board: ({ name }) => `Brett: ${name}`,
    level: 'Stufe',
    randomShapes: 'Jedes Mal eine zufällige Form',
    randomShape: 'Zufällige Form',
    newPuzzle: 'Neues Rätsel',
    newPuzzleHere: 'Neues Rätsel auf diesem Brett',
    previous: 'Voriges Rätsel',
    choose: 'Brett und Stufe wählen',
    noPuzzle: 'Auf diesem Brett gibt es kein Rätsel, weil keine drei Löcher in einer Reihe liegen.',
    failed: 'Das Rätsel wurde nicht erstellt. Prüfe die Verbindung und lade neu.',
  },

  results: {
    title: 'Deine besten Ergebnisse',
    lead: 'Ein Spiel zählt, wenn jeder Sprung von dir ist. Die Ergebnisse bleiben in diesem Browser.',
    finished: 'Beendet',
    won: 'Gewonnen',
    streak: 'Tagesserie',
    none: 'Noch nichts da. Spiele, bis kein Sprung mehr geht, dann erscheint dein Ergebnis.',
    play: 'Jetzt spielen',
    sections: {
      boards: 'Bretter',
      patterns: 'Figuren',
      daily: 'Tagesrätsel',
      others: 'Andere Stellungen',
    },
    bestOf: ({ games, date }) => `Bestes aus ${spielen(games)}, am ${date}`,
    underWay: ({ pegs }) => `Weiter mit ${steinen(pegs)}`,
    holesLeft: ({ holes, helped }) =>
      `${loecher(holes)} leer${holes === 1 ? ', nicht das Ziel' : ''}${help(helped)}`,
    wonIn: ({ moves, helped }) => `Sieg in ${zuegen(moves)}${help(helped)}`,
    pegsLeft: ({ pegs, helped }) =>
      `${steine(pegs)} übrig${pegs === 1 ? ', nicht im Ziel' : ''}${help(helped)}`,
  },

  settings: {
    title: 'Optionen',
    lead: 'Richte den Tisch ein, wie du ihn magst.',
    language: 'Sprache',
    browserLanguage: 'Wie im Browser',
    languageFailed: 'Die Sprache wurde nicht geladen. Prüfe die Verbindung und lade neu.',
    theme: 'Design',
    themes: { wood: 'Holz', marble: 'Marmor', plain: 'Schlicht' },
    scheme: 'Hell oder dunkel',
    schemes: { auto: 'Auto', light: 'Hell', dark: 'Dunkel' },
    whilePlaying: 'Beim Spielen',
    switches: {
      sound: 'Töne abspielen',
      vibration: 'Vibrieren, wenn das Gerät es kann',
      jumpRuns: 'Stein für eine Sprungfolge in der Hand behalten',
      timer: 'Spielzeit zeigen',
      holeNames: 'Namen der Löcher zeigen',
      coach: 'Der Coach sagt, ob ich noch gewinnen kann',
    },
    more: 'Export, Import und Installation',
    installTitle: 'Zum Mitnehmen',
    installLead:
      'Nach einem Besuch läuft die ganze Website offline, samt Lösungssuche. Als App behältst du sie über „Installieren“ oder „Zum Startbildschirm hinzufügen“ im Browsermenü.',
    install: 'App installieren',
    setAsideTitle: 'Beiseitegelegte Daten',
    setAsideLead: 'Diese Einträge waren nicht lesbar. Sie bleiben so, wie sie gefunden wurden.',
  },

  storage: {
    damaged: ({ kind }) =>
      `Ein Eintrag ist beschädigt: ${RECORDS[kind]}. Er wurde beiseitegelegt, nichts ist gelöscht.`,
    newer: ({ kind }) =>
      `Ein Eintrag stammt aus einer neueren Version: ${RECORDS[kind]}. Er bleibt unberührt und wird nicht überschrieben.`,
    unavailable:
      'Der Speicher dieses Browsers ist voll oder gesperrt. Du kannst weiterspielen, aber Spiele und Ergebnisse bleiben nur bis zum Schließen oder Neuladen. In den Optionen kannst du sie exportieren.',
    earlierGamesFull: ({ most }) =>
      `Dieses Brett hat ${fruehere(most)}, mehr gehen nicht. Das nächste ersetzt das älteste.`,
    title: 'Deine Spiele und Ergebnisse',
    persistent:
      'Sie liegen in diesem Browser, der zugesagt hat, sie nicht zu löschen. Exportiere sie, um das Gerät zu wechseln.',
    notPersistent:
      'Sie liegen in diesem Browser, der sie löschen darf: Safari tut das nach sieben Tagen ohne Besuch. Exportiere eine Kopie zur Sicherheit oder für ein anderes Gerät.',
    export: 'In Datei exportieren',
    import: 'Datei importieren',
    imported: ({ games, results }) =>
      `${spiele(games)} und ${counter('Ergebnis', 'Ergebnisse')(results)} importiert. Vorhandenes bleibt erhalten.`,
    importedOthers: 'Die Datei ist importiert. Vorhandenes bleibt erhalten.',
    importedNothing: 'Alles aus dieser Datei war schon da.',
    importNotStored:
      'Der Speicher ist voll oder gesperrt, daher überdauert nicht alles aus der Datei diesen Besuch.',
    refused: ({ reason }) => `${reason} Nichts wurde geändert.`,
    fileUnreadable: 'Die Datei ist nicht lesbar.',
    fileEmpty: 'Die Datei ist leer.',
    fileForeign: NOT_AN_EXPORT,
    fileEncoding: `${NOT_AN_EXPORT} Falls du sie in einem Editor gespeichert hast, speichere sie als UTF-8.`,
    fileTooLarge: ({ megabytes }) => `${NOT_AN_EXPORT} Sie ist größer als ${n(megabytes)} MB.`,
    fileCutShort: 'Die Datei wurde nach dem Export gekürzt oder verändert.',
    fileDamaged: ({ part }) => `Die Datei ist bei „${part}“ beschädigt.`,
    fileNewer: 'Diese Datei stammt aus einer neueren Version der Website. Geh online und lade neu.',
  },

  developers: {
    title: 'Für deine eigene Seite',
    lead: 'Diese Website besteht aus zwei Paketen: React-Komponenten und einem Kern, der überall läuft.',
    preview: 'Vorschau',
    component: 'Komponente',
    board: 'Brett',
    scheme: 'Farbschema',
    options: 'Optionen',
    holeNames: 'Löcher benennen',
    saved: 'Spiel speichern',
    readOnly: 'Nur ansehen',
    controls: 'Bedienelemente',
    variants: 'Zur Auswahl anbieten',
    copyCode: 'Code kopieren',
    solverCode: 'Der Löser, ohne React',
    storybookTitle: 'Jeder Zustand, jede Prop',
    storybookLead:
      'Storybook zeigt jede Komponente einzeln, mit Reglern und Referenzseiten. Die README des Projekts erklärt die Installation der Pakete.',
    openStorybook: 'Storybook öffnen',
  },
};
