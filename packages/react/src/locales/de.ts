// German, model-written. A peg is a Stein, a jump a Sprung, a move a Zug, and the player is "du".
import type { HoleId, Jump } from '@peg/core';
import { kindOf } from '../messages/boardNames.js';
import { createFormats } from '../messages/formats.js';
import type { Messages } from '../messages/Messages.js';

const { number: n, plural, list } = createFormats('de');

const counter = (one: string, other: string) => (count: number) =>
  plural(count, { one: `# ${one}`, other: `# ${other}` });

// The second of each pair is the dative, as after "mit" and "in".
const [steine, steinen] = [counter('Stein', 'Steine'), counter('Stein', 'Steinen')];
const [spruenge, spruengen] = [counter('Sprung', 'Sprünge'), counter('Sprung', 'Sprüngen')];
const [zuege, zuegen] = [counter('Zug', 'Züge'), counter('Zug', 'Zügen')];
const [loecher, loechern] = [counter('Loch', 'Löcher'), counter('Loch', 'Löchern')];
const leere = counter('leeres Loch', 'leere Löcher');
const leeren = counter('leeren Loch', 'leeren Löchern');
const felder = counter('Feld', 'Felder');
const stellungen = counter('Stellung', 'Stellungen');

const joined = (joint: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(joint);
const written = ({ from, to }: Jump): string => `${from}–${to}`;
const quoted = (text: string): string => `„${text}“`;
const parity = (count: number): string => (count % 2 ? 'ungerade' : 'gerade');
const oneOf = (holes: HoleId[]): string =>
  holes.length > 8 ? `eines von ${n(holes.length)} markierten Löchern` : list(holes, 'or');
const pegsOn = (holes: readonly HoleId[]): string =>
  holes.length === 0 || holes.length > 3
    ? steine(holes.length)
    : `${holes.length > 1 ? 'die Steine' : 'der Stein'} auf ${list(holes, 'and')}`;
const when = (jump: number): string => (jump > 0 ? `nach Sprung ${n(jump)}` : 'am Anfang');
const fate = (setAside: boolean): string =>
  setAside
    ? 'Es wurde beiseitegelegt.'
    : 'Es bleibt erhalten; dieses Spiel wird nicht gespeichert.';
const reservations = (proven: boolean, missesGoal: boolean): string =>
  `${proven ? '' : ', vielleicht mit weniger'}${missesGoal ? ', aber nicht im Ziel' : ''}`;

const RUN = 'Eine Sprungfolge mit demselben Stein ist ein Zug.';
const RULE = 'Jeder Sprung ändert alle drei Zahlen um eins';
const COLOURS = 'Das Brett in drei Farben: Je drei Löcher in einer Reihe haben jede Farbe einmal.';
const PAGODA =
  'Der Beweis gewichtet die Löcher so, dass kein Sprung die Summe erhöht, und diese Steine wiegen zu wenig.';
const SEARCH = 'Der Beweis ist eine Suche, die jede Spielweise ausgeschlossen hat.';

const BOARDS = {
  english: 'Englisch',
  european: 'Europäisch',
  wiegleb: 'Wiegleb',
  asymmetric: 'Asymmetrisch',
  triangle: 'Dreieck',
  square: 'Quadrat',
  rectangle: 'Rechteck',
  diamond: 'Karo',
  cross: 'Kreuz',
  'uneven-cross': 'Ungleiches Kreuz',
  hexagon: 'Sechseck',
  rhombus: 'Raute',
  star: 'Stern',
  'truncated-triangle': 'Gekapptes Dreieck',
  custom: 'Eigenes',
};

const DOUBTS: Record<string, string> = {
  'which-peg': 'Jedes der beiden Zeichen könnte der Stein sein.',
  'which-board': 'Dieser Text passt zu mehr als einem Brett.',
  'which-lattice': 'Diese Löcher könnten in Quadraten oder in Dreiecken liegen.',
  'which-numbering': 'Diese Sprünge sind mit mehreren Benennungen der Löcher spielbar.',
  'near-known-board': 'Das ist fast ein übliches Brett. Vielleicht hat eine Zeile einen Fehler.',
  'odd-symbol': 'Ein drittes Zeichen wurde als „außerhalb des Bretts“ gelesen.',
  'bars-as-pegs': 'Jedes | könnte ein Stein oder eine Linie sein.',
  autocorrect: 'Ein langer Strich oder Auslassungspunkte könnten für mehrere Löcher stehen.',
  'skipped-text': 'Ein Teil des Textes wurde nicht gelesen und könnte wichtig sein.',
  'other-start': 'Diese Sprünge passen nicht zur gezeigten Stellung, aber zu einem anderen Start.',
  'other-rules': 'Dieser Text scheint für andere als die eingestellten Regeln gedacht.',
  'several-diagrams': 'Dieser Text enthält mehr als ein Diagramm.',
  'several-games': 'Dieser Text enthält mehr als ein gespeichertes Spiel.',
  'diagram-or-jumps': 'Dieser Text könnte ein Diagramm oder eine Liste von Sprüngen sein.',
};

const NUMBERINGS = {
  holes: 'nummerierten Löchern',
  cells: 'nummerierten Feldern des ganzen Gitters',
  'column-row': 'Spalte vor Zeile',
  'row-column': 'Zeile vor Spalte',
  hexadecimal: 'hexadezimal nummerierten Löchern',
  letters: 'Buchstaben ab A für die Löcher',
  'lettered-rows': 'Buchstaben für die Zeilen',
  conway: 'Conways Buchstaben',
  key: 'der Legende im Text',
};

const LESSONS = {
  catalyst: {
    title: 'Der Katalysator',
    intro:
      'Ein Abräumer leert einen Block mithilfe ungleich besetzter Nachbarlöcher, des Katalysators. Hier sind beide leer. Spring in eines, räume den Block ab und kehre dorthin zurück.',
    done: 'Der Katalysator ist wie zuvor. Der Stein darf in jedem der Löcher stehen, solange sie sich unterscheiden.',
  },
  three: {
    title: 'Der 3er-Abräumer',
    intro:
      'Drei Steine in einer Reihe fallen in drei Sprüngen. Spring mit dem Katalysatorstein über das Ende der Reihe, fülle das Loch wieder und spring zurück.',
    done: 'Drei Steine sind weg, und sonst hat sich nichts geändert.',
  },
  six: {
    title: 'Der 6er-Abräumer',
    intro:
      'Zwei Dreierreihen fallen in sechs Sprüngen. Fülle zuerst das leere Loch des Katalysators aus dem Block. Am Ende steht er wieder wie jetzt.',
    done: 'Sechs Steine sind weg. Nebeneinander räumen solche Blöcke einen Streifen von drei Reihen ab.',
  },
  trapezoid: {
    title: 'Der Trapez-Abräumer',
    intro:
      'Zwölf Steine in einer Ecke fallen in zwölf Sprüngen. Die drei Löcher darüber sind der Katalysator. Beginne rechts und ende am linken Rand.',
    done: 'Die Ecke ist leer. Ohne seine unteren drei Reihen ist ein Dreieck nur ein kleineres Dreieck.',
  },
  'two-removal': {
    title: 'Zweierblock',
    intro:
      'Räume das Brett blockweise ab. Jeder Block leiht sich einen Stein und ein Loch, den Katalysator, und gibt sie zurück. Folge den Pfeilen; das zweite Paar löst du selbst.',
    done: 'Vier Steine sind weg, und die Mitte hat ihren Stein zurück. Das ist der ganze Trick: einen Block abräumen und sonst nichts ändern.',
  },
  'three-removal': {
    title: 'Dreierblock',
    intro:
      'Drei Steine in einer Reihe fallen in drei Sprüngen. Der Katalysator liegt quer an einem Ende: hier ein Stein, dort ein Loch. Sprich mit: drüber, rein, zurück.',
    done: 'Beide Katalysatoren sind wieder an ihrem Platz. Mit diesen zwei Reihen beginnt das ganze Spiel.',
  },
  'six-removal': {
    title: 'Sechserblock',
    intro:
      'Ein ganzer Arm fällt in sechs Sprüngen. Ein Eckstein springt rein, der Katalysator drüber. Zwei Sprünge füllen die Reihe auf. Dann rein und zurück.',
    done: 'Drei Arme, ein Rhythmus. In dieser Reihenfolge bilden sie die Mitte des ganzen Spiels.',
  },
  'l-removal': {
    title: 'L-Block',
    intro:
      'Ein L aus sechs Steinen beginnt wie eine Dreierreihe: drüber, rein. Dann springen beide Enden zur Ecke und füllen die Reihe auf. Zum Schluss: rein, zurück.',
    done: 'Jetzt kennst du jeden Block, den das ganze Spiel braucht.',
  },
  'central-blocks': {
    title: 'Das ganze Spiel',
    intro:
      'Beginne mit leerer Mitte und ende dort. Es sind nur sechs Blöcke, die du kennst, und ein letzter Sprung. Räume sie der Reihe nach ab.',
    done: 'Ein Stein, in der Mitte! Merk dir: zwei Reihen, drei Arme, das L und ein Sprung.',
  },
  'central-outlines': {
    title: 'Nur Umrisse',
    intro:
      'Dasselbe Spiel mit blassen Umrissen. Finde jeden Katalysator selbst: ein Stein und ein leeres Loch neben dem Block, zwei Schritte auseinander.',
    done: 'Du hast jeden Katalysator gefunden. Als Nächstes fehlen auch die Umrisse.',
  },
  'central-numbers': {
    title: 'Nur Zahlen',
    intro:
      'Auf jedem Block steht nur noch eine Zahl. Stell dir seine Form vor, bevor du springst: zwei Reihen, drei Arme, das L und ein Sprung.',
    done: 'Du siehst die Blöcke auch ohne Umrisse. Versuch es jetzt ganz ohne Markierungen.',
  },
  'central-memory': {
    title: 'Auswendig',
    intro:
      'Keine Markierungen mehr, keine Warnungen. Lass einen Stein in der Mitte übrig. Du darfst um Hilfe bitten, aber nur ein Spiel ohne Hilfe zählt.',
    done: 'Du hast das englische Brett auswendig gelöst! Zeig es jetzt jemandem auf einem echten.',
  },
  'triangle-corner': {
    title: 'Um die Ecke',
    intro:
      'Räume das Dreieck blockweise ab. Jeder Block leiht sich die umkreisten Löcher, den Katalysator, und hinterlässt sie wie zuvor. Folge den Pfeilen um die Ecke.',
    done: 'Drei Steine sind weg, und der Katalysator ist wie zuvor. So beginnt das ganze Spiel.',
  },
  'triangle-lines': {
    title: 'Reihe und Paar',
    intro:
      'Eine Dreierreihe fällt mit drüber, rein, zurück. Ein Paar fällt, wenn beide Steine nach innen springen. Folge bei der Reihe den Pfeilen; das Paar löst du selbst.',
    done: 'Ecke, Reihe und Paar: Mehr Blöcke braucht das Dreieck nicht.',
  },
  'triangle-blocks': {
    title: 'Das ganze Dreieck',
    intro:
      'Beginne mit leerer Spitze. Räume die Ecke, eine Reihe und zwei Paare ab. Dann bringt ein Sprung nach unten den Katalysator für das letzte Paar.',
    done: 'Ein Stein! Merk dir: Ecke, Reihe, Paar, Paar, Sprung, Paar.',
  },
  'triangle-memory': {
    title: 'Das Dreieck auswendig',
    intro:
      'Keine Markierungen mehr, keine Warnungen. Lass einen Stein übrig. Du darfst um Hilfe bitten, aber nur ein Spiel ohne Hilfe zählt.',
    done: 'Du hast das Dreieck auswendig gelöst! Das geht von jeder Ecke aus: Dreh einfach das Brett.',
  },
  'three-colours': {
    title: 'Die Ausnahme',
    intro:
      'Zähle die Steine je Buchstabe. Jeder Sprung macht jede gerade Zahl ungerade und umgekehrt, also bleibt C anders als A und B. Der letzte Stein endet auf einem C.',
    done: 'Auf einem C, wie versprochen. Der letzte Stein steht immer auf dem Buchstaben, der die Ausnahme ist.',
  },
  'impossible-start': {
    title: 'Ein unmöglicher Start',
    intro:
      'Jetzt sind es 3, 3 und 3. Sie wechseln gemeinsam, werden also nie 1, 0 und 0. Nie bleibt nur ein Stein. Spiele, bis nichts mehr geht, und sieh zu.',
    done: 'Festgefahren, wie versprochen. Auch das Brett mit 37 Löchern ist aus der Mitte unlösbar: Es zählt 12, 12 und 12.',
  },
  'long-move': {
    title: 'Ein langer Zug',
    intro:
      'Ein Zug ist eine beliebig lange Sprungfolge mit einem Stein. Könner gewinnen in möglichst wenigen Zügen. Finde den Stein, der alle anderen in einem Zug schlägt.',
    done: 'Sieben Sprünge, ein Zug. Ein Läufer landet auf jedem zweiten Loch, also achte auf die Steine dazwischen.',
  },
  'prepared-move': {
    title: 'Einen langen Zug vorbereiten',
    intro:
      'Noch kann kein Stein alle anderen schlagen. Stell mit einem Zug einen verirrten Stein in den Weg eines Läufers. Gewinne dann mit dem zweiten Zug.',
    done: 'Kurze Züge bereiten lange vor. So gespielt braucht das englische Brett nur 18 Züge.',
  },
};

/** German. */
export const de: Messages = {
  lang: 'de',
  dir: 'ltr',
  number: ({ value }) => n(value),

  // The board
  boardLabel: 'Solitärbrett',
  boardInstructions:
    'Die Pfeiltasten wechseln das Loch. Die Eingabetaste wählt einen Stein, dann sein Zielloch. M geht zu den Steinen, die springen können. Escape hebt die Auswahl auf.',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    joined(
      ', ',
      hole,
      filled ? 'Stein' : 'leer',
      landings.length > 0 && `kann nach ${list(landings, 'or')} springen`,
      target && 'hier landen',
      goal && 'Ziel',
    ),
  labelWithRules: ({ label, diagonal, reverse }) =>
    joined(
      ' ',
      `${label}.`,
      diagonal && 'Steine dürfen auch diagonal springen.',
      reverse &&
        'Rückwärtsspiel: Ein Stein springt über ein leeres Loch und hinterlässt dort einen Stein.',
    ),
  announceJump: ({ jump, pegsLeft }) =>
    `${jump.from} sprang über ${jump.over} nach ${jump.to}. Noch ${steine(pegsLeft)}.`,
  announceUndo: ({ jump, pegsLeft }) =>
    `Sprung von ${jump.from} nach ${jump.to} zurückgenommen. Noch ${steine(pegsLeft)}.`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) => `${steine(pegsLeft)} ${when(jumpsPlayed)}.`,
  announceWon: 'Gewonnen!',
  announceStuck: 'Kein Sprung mehr möglich. Das Spiel ist aus.',
  cupLabel: ({ count }) => `Schale mit ${steinen(count)}`,
  diagramLabel({ pegs, empty, goal, marks }) {
    const named = (what: string, holes: HoleId[]): string | false =>
      holes.length > 0 && holes.length <= 16 && `${what}: ${holes.join(', ')}`;
    return joined(
      '. ',
      `Solitärbrett, ${steine(pegs.length)} in ${loechern(pegs.length + empty.length)}`,
      pegs.length <= empty.length ? named('Steine', pegs) : named('Leer', empty),
      named('Ziel', goal),
      ...marks,
    );
  },
  markArrow: ({ from, to }) => `Pfeil von ${from} nach ${to}`,
  markRing: ({ hole }) => `Ring auf ${hole}`,
  markLabel: ({ hole, text }) => `Beschriftung auf ${hole}: ${text}`,
  markHoles: ({ holes }) =>
    `markiert: ${holes.length > 8 ? loecher(holes.length) : holes.join(' ')}`,
  markedHoleLabel: ({ label, marks }) => joined(', ', label, ...marks),
  zoomIn: 'Vergrößern',
  zoomOut: 'Verkleinern',

  // The controls
  controlsLabel: 'Spielsteuerung',
  undo: 'Zurück',
  redo: 'Vor',
  reset: 'Neu',
  start: 'Start',
  hint: 'Tipp',
  solve: 'Lösen',
  quit: 'Ende',
  playbackLabel: 'Wiedergabe',
  pause: 'Pause',
  resume: 'Weiter',
  step: 'Schritt',
  stop: 'Stopp',
  speed: ({ speed }) => `Tempo ${n(speed)}×`,
  boardsLabel: 'Brett',
  boardName: ({ board }) => BOARDS[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    joined(' ', name, size.map((it) => n(it)).join(size.length === 2 ? '×' : '-')) +
    (diagonal ? ', diagonal' : ''),
  triangleSize: 'Seite',
  sizeName: ({ dimension }) =>
    ({
      holes: 'Löcher',
      width: 'Breite',
      height: 'Höhe',
      arms: 'Armlänge',
      top: 'Arm oben',
      right: 'Arm rechts',
      bottom: 'Arm unten',
      left: 'Arm links',
    })[dimension],
  smallerTriangle: 'Kleiner',
  largerTriangle: 'Größer',
  triangleSizeRange: ({ min, max }) => `Gib eine ganze Zahl von ${n(min)} bis ${n(max)} ein.`,
  diagonalSwitch: 'Diagonale Sprünge',
  reverseSwitch: 'Rückwärtsspiel',
  sheetBoards: 'Bretter',
  sheetMoves: 'Züge',
  sheetClose: ({ title }) => `${title} schließen`,
  timerLabel: 'Spielzeit',
  timerTime: ({ minutes, seconds }) => `${n(minutes)}:${n(seconds, { minimumIntegerDigits: 2 })}`,
  pegsOnBoard: ({ count }) => `${steine(count)} auf dem Brett`,
  backToMyGame: 'Zu meinem Spiel',

  // The status
  endOnePeg: 'Ein Stein übrig. Ein perfektes Spiel!',
  endTwoPegs: 'Zwei Steine übrig. Nur ein Sprung hat gefehlt!',
  endThreePegs: 'Drei Steine übrig. Gut gespielt!',
  endManyPegs: ({ count }) => `${steine(count)} übrig, und keiner kann springen. Noch einmal?`,
  endBestPossible: ({ count }) => `${steine(count)} übrig. Besser geht es mit diesem Start nicht!`,
  endCredit: ({ author }) =>
    ({ helped: 'Mit Hilfe', link: 'Aus einem Link', solver: 'Vom Computer gespielt' })[author],
  endGoalMet: 'Genau die gesuchten Steine. Wunderbar!',
  endGoalMissed: ({ hole, goal }) =>
    `Ein Stein übrig, aber auf ${hole}. Das Ziel: ${goal.length > 3 ? steine(goal.length) : list(goal, 'and')}.${goal.length === 1 ? ' Knapp!' : ''}`,
  noFirstJump: 'In dieser Stellung kann kein Stein springen.',
  noFirstJumpPressStart: 'Hier kann kein Stein springen. Drücke Start und wähle ein anderes Loch.',
  chooseStart: 'Wähle das Loch, das leer bleibt.',
  closed: 'Das Spiel ist weggeräumt. Danke fürs Spielen!',
  newGame: 'Neues Spiel',
  searching: 'Suche nach einer Lösung …',
  searchProgress: ({ positions }) => `${stellungen(positions)} geprüft`,
  cancel: 'Abbrechen',
  searchGaveUp: 'Die Suche ist an ihre Grenze gestoßen. Es kann trotzdem eine Lösung geben.',
  searchFailed: 'Die Suche konnte nicht starten. Prüfe die Verbindung und versuch es erneut.',
  noSolution: 'Dieser Start hat keine Lösung.',
  offerVacancy: ({ hole }) => `Neu beginnen, mit ${hole} leer`,
  offerAnyFinish: 'Ohne festes Ziel versuchen',
  noWinFromHere: 'Dieses Spiel ist nicht mehr zu gewinnen.',
  offerRewind: 'Zur letzten Gewinnstellung',
  hintPeg: ({ hole }) => `Nimm den Stein auf ${hole}. Der nächste Tipp zeigt seinen Sprung.`,
  hintJump: ({ jump }) =>
    `Spring von ${jump.from} nach ${jump.to}. Der nächste Tipp zeigt die ganze Lösung.`,
  hintJumpWarning: ({ jump }) =>
    `Spring von ${jump.from} nach ${jump.to}. Der nächste Tipp zeigt die ganze Lösung; sie zählt nicht als dein Sieg.`,
  hintIsHelp: 'Zählt als Hilfe',
  linesFull: ({ most }) =>
    `Dieses Spiel hat ${n(most)} Varianten, mehr gehen nicht. Eine neue ersetzt die älteste.`,
  playbackProgress: ({ played, total, purge }) =>
    joined(
      ' · ',
      `${n(played)} von ${spruengen(total)}`,
      purge && { three: '3er-Abräumer', six: '6er-Abräumer', trapezoid: 'Trapez-Abräumer' }[purge],
    ),
  saveDamaged: ({ setAside }) => `Dein gespeichertes Spiel ist nicht lesbar. ${fate(setAside)}`,
  saveNewer: ({ setAside }) =>
    `Dein gespeichertes Spiel stammt aus einer neueren Version. ${fate(setAside)}`,
  saveUnavailable: 'Der Speicher ist voll oder gesperrt. Du kannst spielen, aber nicht speichern.',
  saveDismiss: 'OK',
  saveRestoredLate: 'Dein gespeichertes Spiel ist wieder da.',
  saveKeepOther: 'Durch das eben begonnene ersetzen',

  // The move list and the replay
  movesLabel: 'Züge',
  movesNone: 'Hier erscheinen deine Sprünge.',
  movesOpening: 'Ausgangsstellung',
  movesJump: ({ jump, continues }) => (continues ? `–${jump.to}` : written(jump)),
  movesJumpLabel: ({ move, jump, losing }) =>
    `Zug ${n(move)}, ${written(jump)}${losing ? ', hat das Spiel verloren' : ''}`,
  movesSideLine: ({ number }) => `Variante ab Sprung ${n(number)}`,
  movesAuthor: ({ author }) =>
    ({ player: 'Du', helped: 'Du, mit Hilfe', link: 'Link', solver: 'Computer' })[author],
  movesResult: ({ won, pegsLeft }) => (won ? 'Gewonnen' : `${steine(pegsLeft)} übrig`),
  movesFolded: ({ count }) => `… noch ${spruenge(count)}`,
  movesCopy: 'Variante kopieren',
  movesCopied: 'Variante kopiert.',
  movesCopyByHand: 'Die Zwischenablage ist gesperrt. Kopiere die Variante von hier:',
  movesDelete: 'Variante löschen',
  movesDeleted: 'Variante gelöscht.',
  movesRestore: 'Zurückholen',
  replayLabel: 'Nachspielen',
  replayPlay: 'Abspielen',
  replayPause: 'Pause',
  replayPrevious: 'Voriger Sprung',
  replayNext: 'Nächster Sprung',
  replayScrubber: 'Gespielte Sprünge',
  replayProgress: ({ played, total }) => `${n(played)} von ${n(total)}`,

  // The coach
  coachSwitch: 'Coach',
  moveCount: ({ jumps, moves }) => `${spruenge(jumps)} · ${zuege(moves)}`,
  panelFailed: 'Dieser Teil wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.',
  coachWinnable: 'Du kannst noch gewinnen.',
  coachWon: 'Gewonnen. Gut gespielt!',
  coachStuck: 'Nichts geht mehr.',
  coachLost: 'Kein Sieg mehr möglich.',
  coachThinking: 'Ich überlege …',
  coachUnknown: 'Von hier aus schwer zu sagen.',
  coachFailed: 'Der Coach konnte seine Suche nicht starten.',
  coachResting: 'Der Coach wartet auf dich.',
  coachTooLarge: 'Dieses Brett ist zu groß für den Coach.',
  coachSelectPeg: 'Wähle einen Stein, um seine sicheren Sprünge zu sehen.',
  coachMarksHidden: 'Beim neuen Versuch sind die Markierungen verborgen.',
  coachIsHelp: 'Spielen mit Coach zählt als Hilfe.',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) =>
    `Du kannst noch mit ${steinen(pegsLeft)} enden${reservations(proven, hasGoal && (pegsLeft === 1 || !proven))}.`,
  coachNeverWinnable: 'Dieses Spiel war nie zu gewinnen.',
  coachGoBack: 'Zur letzten Gewinnstellung',
  landingSafe: 'sicher',
  landingLosing: 'verliert das Spiel',
  landingUnknown: 'ungewiss, ob sicher oder verloren',
  fewestMovesMatched: 'Mit weniger Zügen geht es nicht!',
  fewestMovesProven: ({ fewest }) => `Das Minimum: ${zuege(fewest)}. ${RUN}`,
  fewestMovesFound: ({ fewest }) => `Es geht in ${zuegen(fewest)}, vielleicht in weniger. ${RUN}`,

  // The review
  reviewOpen: 'Analyse',
  reviewTitle: 'Analyse',
  reviewClose: 'Analyse schließen',
  reviewSearching: 'Das Spiel wird analysiert …',
  reviewProgress: ({ positions }) => `${stellungen(positions)} geprüft`,
  reviewCancel: 'Abbrechen',
  reviewSearchAgain: 'Erneut suchen',
  reviewWon: 'Jeder Sprung hat den Sieg gewahrt.',
  reviewLost: ({ number, jump }) => `Sprung ${n(number)}, ${written(jump)}, verliert.`,
  reviewBetter: ({ jumps }) =>
    `Mit ${jumps.length > 4 ? `den ${n(jumps.length)} eingezeichneten Sprüngen` : list(jumps.map(written), 'or')} war es noch zu gewinnen.`,
  reviewNeverWinnable: 'Kein Sprung ist schuld: Dieses Spiel war nie zu gewinnen.',
  reviewUnknown: 'Die Suche endete ohne Urteil.',
  reviewFailed: 'Die Suche konnte nicht starten.',
  reviewGraph: 'Kleinster noch erreichbarer Rest',
  reviewGraphUnproven: 'Wo die Linie gepunktet ist, geht es vielleicht besser.',
  reviewGraphLabel: ({ steps }) =>
    `Bestes Ende: ${steps.map(({ number, pegsLeft, proven }) => `${steine(pegsLeft)}${proven ? '' : ' oder weniger'} ${when(number)}`).join(', ')}.`,
  reviewJumps: 'Sprünge',
  reviewJumpLabel: ({ number, jump, losing }) =>
    `Sprung ${n(number)}, ${written(jump)}${losing ? ', hat das Spiel verloren' : ''}`,
  reviewEnd: 'Ende',
  reviewBetterNote: ({ jumps }) =>
    `besser nach ${list(
      jumps.map(({ to }) => to),
      'or',
    )} springen`,
  retryHere: 'Ab hier neu versuchen',
  retryFrom: ({ number }) => `Ab Sprung ${n(number)} neu versuchen`,
  retryPrompt: 'Du bist dran. Spiele von hier weiter.',
  retryFindBetter: 'Du bist dran. Finde einen Sprung, der den Sieg wahrt.',
  retryGood: 'Ja, dieser Sprung wahrt den Sieg. Spiele weiter!',
  retryBad: 'Dieser Sprung verliert das Spiel.',
  retryOnceMore: 'Noch einmal',
  retryShowAnswer: 'Zur Analyse',

  // The start guide
  guideCanWin: 'lösbar',
  guideCannotWin: 'unlösbar',
  guideUndecided: 'ungeklärt',
  guidePoint: 'Wähle ein Loch, um mögliche Enden zu sehen und ein Ziel festzulegen.',
  guideChecking: 'Wird geprüft …',
  guideFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      finishes.length > 0
        ? `Mögliches Ende mit ${hole} leer: ${oneOf(finishes)}.`
        : `Mit ${hole} leer ist noch kein Ende bewiesen.`,
      undecided.length > 0 && `Ungeklärt: ${oneOf(undecided)}.`,
    ),
  guideImpossible: ({ hole, hasGoal }) =>
    `Mit ${hole ? `${hole} leer` : 'diesen Steinen'} ${hasGoal ? 'ist das Ziel unerreichbar' : 'endet kein Spiel mit einem Stein'}.`,
  guideGoal: 'Wo soll der letzte Stein stehen?',
  guideTapGoal: 'Tippe auf sein Loch.',
  guideAnywhere: 'Egal wo',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `${hole}?`),
  guideUnprovenGoals: 'Ein Loch mit Fragezeichen ist vielleicht unerreichbar.',
  proofColoursAlike: ({ counts }) =>
    `Auf den drei Farben stehen ${list(counts, 'and')} Steine: alle ${parity(counts[0])}. ${RULE}, also bleiben alle gerade oder alle ungerade. Ein letzter Stein ergäbe 1, 0 und 0.`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `Auf den drei Farben stehen ${list(counts, 'and')} Steine, das Ziel braucht ${list(goalCounts, 'and')}. ${RULE}, also wechseln sie gemeinsam zwischen gerade und ungerade und passen nie zum Ziel.`,
  proofColoursNoHole: `${RULE}, also muss der letzte Stein auf der Farbe enden, die die Ausnahme ist. Kein Loch dieses Bretts hat in jedem Bild diese Farbe.`,
  proofFinerClass:
    'Drei Farben zeigen es auf diesem Brett nicht, wohl aber eine feinere Zählung nach gerade und ungerade.',
  proofPagoda: `Der Dreifarbentest lässt es zu. ${PAGODA}`,
  proofSearch: `Der Dreifarbentest lässt es zu. ${SEARCH}`,
  proofPagodaNoColours: PAGODA,
  proofSearchNoColours: SEARCH,
  colouringLabel: ({ counts }) => `${COLOURS} Auf ihnen stehen ${list(counts, 'and')} Steine.`,
  colouringCropped: 'Ein Ausschnitt. Die Zahlen gelten für das ganze Brett.',

  // Reverse play
  reverseAim: ({ hole, hasGoal }) =>
    `Rückwärtsspiel: Spring über leere Löcher und fülle ${hasGoal && !hole ? 'nur die markierten' : `alle bis auf ${hole ?? 'eines'}`}.`,
  reverseAnnounceJump: ({ jump, count }) =>
    `${jump.from} sprang nach ${jump.to} und hinterließ einen Stein auf ${jump.over}. Noch ${leere(count)}.`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `Sprung von ${jump.from} nach ${jump.to} zurückgenommen. Noch ${leere(count)}.`,
  reverseChooseStart: 'Wähle das Loch für den ersten Stein.',
  reverseOfferStart: ({ hole }) => `Neu beginnen, ab ${hole}`,
  reverseWon: 'Alle Löcher bis auf eines gefüllt. Ein perfektes Spiel!',
  reverseStuck: ({ count }) => `${leere(count)} übrig, und kein Stein kann springen. Noch einmal?`,
  reverseBestPossible: ({ count }) =>
    `${leere(count)} übrig. Besser geht es mit diesem Start nicht!`,
  reverseGoalMissed: ({ hole }) => `Nur ${hole} ist noch leer, aber das war nicht das Ziel.`,
  reverseResult: ({ count }) => `${leere(count)} übrig`,
  reverseStillPossible: ({ count, proven, hasGoal }) =>
    `Du kannst noch mit ${leeren(count)} enden${reservations(proven, hasGoal && (count === 1 || !proven))}.`,
  reverseGraph: 'Kleinster erreichbarer Rest an Löchern',
  reverseGraphLabel: ({ steps }) =>
    `Bestes Ende: ${steps.map(({ number, count, proven }) => `${leere(count)}${proven ? '' : ' oder weniger'} ${when(number)}`).join(', ')}.`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      finishes.length > 0
        ? `Ab einem Stein auf ${hole} kann zuletzt ${oneOf(finishes)} leer bleiben.`
        : `Ab einem Stein auf ${hole} ist noch kein Ende bewiesen.`,
      undecided.length > 0 && `Ungeklärt: ${oneOf(undecided)}.`,
    ),
  reverseImpossible: ({ hole, hasGoal }) =>
    `Mit ${hole ? `einem Stein auf ${hole}` : 'diesen Steinen'} ${hasGoal ? 'ist das Ziel unerreichbar' : 'füllt kein Spiel alle Löcher bis auf eines'}.`,
  reverseGoal: 'Welches Loch soll leer bleiben?',
  reverseColoursAlike: ({ counts }) =>
    `Die drei Farben haben ${list(counts, 'and')} leere Löcher, hier ausgefüllt: alle ${parity(counts[0])}. ${RULE}, also bleiben alle gerade oder alle ungerade. Ein letztes leeres Loch ergäbe 1, 0 und 0.`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `Die drei Farben haben ${list(counts, 'and')} leere Löcher, hier ausgefüllt, das Ziel lässt ${list(goalCounts, 'and')}. ${RULE}, also wechseln sie gemeinsam zwischen gerade und ungerade und passen nie zum Ziel.`,
  reverseColoursNoHole: `Leere Löcher sind hier ausgefüllt. ${RULE}, also muss das letzte auf der Farbe liegen, die die Ausnahme ist. Kein Loch dieses Bretts hat in jedem Bild diese Farbe.`,
  reverseColouringLabel: ({ counts }) =>
    `${COLOURS} Sie haben ${list(counts, 'and')} leere Löcher.`,
  reversePagoda:
    'Der Beweis gewichtet die leeren Löcher so, dass kein Sprung die Summe erhöht, und diese wiegen zu wenig.',

  // The lessons
  lessonTitle: ({ lesson }) => LESSONS[lesson].title,
  lessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  lessonDone: ({ lesson }) => `Geschafft! ${LESSONS[lesson].done}`,
  lessonBlock: 'Block',
  lessonCatalyst: 'Katalysator',
  lessonProgress: ({ played, total }) => `${n(played)} von ${spruengen(total)}`,
  lessonHelp: 'Sprung zeigen',
  lessonNextJump: ({ jump }) => `Spring von ${jump.from} nach ${jump.to}.`,
  lessonOffTrack: 'Von hier aus lässt sich der Block nicht abräumen.',
  lessonNoHelp: 'Für diese Stellung gibt es keine Hilfe. Nimm einen Sprung zurück.',
  courseLessonTitle: ({ lesson }) => LESSONS[lesson].title,
  courseLessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  courseLessonDone: ({ lesson }) => LESSONS[lesson].done,
  courseRecipe: ({ kind }) =>
    ({
      two: 'Ein Paar: Beide Steine springen nacheinander nach innen.',
      three: 'Eine Dreierreihe: drüber, rein, zurück.',
      six: 'Ein Arm: rein, drüber, auffüllen, auffüllen, rein, zurück.',
      l: 'Das L: drüber, rein, auffüllen, auffüllen, rein, zurück.',
      corner: 'Die Ecke: Spring hinein, dann zweimal in das eben verlassene Loch.',
      jump: 'Ein einfacher Sprung.',
    })[kind],
  courseRole: ({ role }) =>
    ({
      over: 'Drüber: Der Katalysatorstein springt in den leeren Ring.',
      in: 'Rein: Ein Stein springt in das Loch zwischen den Ringen.',
      refill: 'Auffüllen: Spring im Block, um das nächste „Rein“ vorzubereiten.',
      back: 'Zurück: Der Katalysatorstein springt an seinen Platz.',
    })[role],
  courseMistake: ({ cause, holes }) =>
    ({
      'left-block':
        'Dieser Sprung hat den Block verlassen. Bleib bei seinen Steinen und seinem Katalysator.',
      'spent-catalyst':
        'Dieser Sprung hat den Katalysator verbraucht. Der Block kann ihn nicht wiederherstellen.',
      stranded: `Nach diesem Sprung ohne Partner zum Springen: ${pegsOn(holes)}.`,
      'left-over': `Dieser Sprung hat die Steine getrennt. Bestenfalls übrig: ${pegsOn(holes)}.`,
      'stopped-short': `Dieser Sprung kostet einen Zug. Der Stein auf ${holes[0]} hätte weiterspringen können.`,
      'extra-move': 'Dieser Sprung kann noch gewinnen, braucht aber zu viele Züge.',
    })[cause],
  courseEarlierMistake: ({ number }) => `Sieh dir Sprung ${n(number)} an.`,
  courseHowToJump: 'Tippe auf Anfang und Spitze des Pfeils. Der Stein dazwischen wird geschlagen.',
  courseHelped: 'Dieses Spiel hatte Hilfe und ist nur Übung. Mit „Neu“ beginnt eines, das zählt.',
  courseDoneWithHelp: 'Gelöst, mit etwas Hilfe. Löse es einmal ohne, um die Lektion abzuschließen.',
  courseStep: ({ step, steps }) => `Schritt ${n(step)} von ${n(steps)}`,
  courseBlockNumber: ({ step }) => `Schritt ${n(step)}`,
  courseMoves: ({ moves, par }) => `Züge: ${n(moves)} von ${n(par)}`,
  courseColourCount: ({ letter, pegs }) => `${letter}: ${n(pegs)}, ${pegs % 2 ? 'ung.' : 'gerade'}`,
  courseColourRule: 'Jede Dreierreihe hat A, B und C. Ein Sprung ändert also jede Zahl um eins.',
  courseTakeBack: 'Zurücknehmen',
  courseTryAgain: 'Noch einmal',
  courseNext: 'Nächste Lektion',
  courseChooser: 'Lektion',
  courseChoice: ({ number, title, done }) => `${n(number)}. ${title}${done ? ' ✓' : ''}`,

  // The editor
  editorLabel: 'Stellungseditor',
  editorToolsLabel: 'Was bearbeiten',
  editorTool: ({ tool }) => ({ pegs: 'Steine', holes: 'Löcher', goal: 'Ziel' })[tool],
  editorToolHelp: ({ tool }) =>
    ({
      pegs: 'Tippen oder halten und ziehen ändert Steine.',
      holes: 'Tippen oder halten und ziehen ändert Löcher.',
      goal: 'Markiere, wo die letzten Steine stehen.',
    })[tool],
  editorFigureHelp: 'Markiere die Figur, die entstehen soll.',
  editorGridLabel: 'Brett zum Bearbeiten',
  editorGridInstructions: 'Die Pfeiltasten wechseln das Loch. Eingabe- oder Leertaste ändert es.',
  editorHoleLabel: ({ hole, filled, goal }) =>
    joined(', ', hole, filled ? 'Stein' : 'leer', goal && 'Ziel'),
  editorSpaceLabel: ({ column, row }) => `Kein Loch, Spalte ${n(column)}, Zeile ${n(row)}`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? 'Dreiecke' : 'Quadrate'),
  editorFill: 'Füllen',
  editorClear: 'Leeren',
  editorClearGoal: 'Kein Ziel',
  editorMarkAll: 'Alle',
  editorMoreRoom: 'Platz',
  editorPlay: 'Spielen',
  editorSolve: 'Lösen',
  editorBack: 'Zurück zum Editor',
  editorSummary: ({ pegs, holes, goal, jumpsReady, reverse, diagonal }) =>
    joined(
      ' · ',
      `${steine(pegs)} in ${loechern(holes)}`,
      diagonal && 'diagonal',
      reverse && 'rückwärts',
      goal.length > 0 && `Ziel ${goal.length > 3 ? steine(goal.length) : goal.join(', ')}`,
      jumpsReady > 0 && `${spruenge(jumpsReady)} bereit`,
    ),
  editorPainted: ({ tool, on, count }) =>
    `${{ pegs: steine, holes: loecher, goal: counter('Zielmarke', 'Zielmarken') }[tool](count)} ${on ? 'hinzugefügt' : 'entfernt'}.`,
  editorKeepOneHole: 'Ein Brett braucht mindestens ein Loch.',
  editorError: ({ message }) => message,
  // The messages that take this are worded so that it is nominative or accusative.
  editorBoardInError: ({ boardName }) =>
    boardName ? `das Brett ${quoted(boardName)}` : 'dieses Brett',
  editorJumpsStart:
    'Sprünge beginnen in der gezeigten Stellung, außer ein Diagramm wird mit eingefügt.',
  editorChecking: 'Wird geprüft …',
  editorNoPegs: 'Setze ein paar Steine.',
  editorNoRoom: 'Nimm ein paar Steine weg.',
  editorAlreadyWon: 'Diese Stellung ist schon gewonnen.',
  editorSolvable: ({ jumps }) => `Lösbar in ${spruengen(jumps)}.`,
  editorUnsolvable: 'Nicht lösbar.',
  editorGoalToMeet: ({ goal }) =>
    `Das Ziel ist ein Ende auf ${goal.length > 4 ? `${n(goal.length)} markierten Löchern` : list(goal, 'and')}.`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `Bestes ${proven ? '' : 'gefundenes '}Ende: ${steine(pegsLeft)}.`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `Bestes ${proven ? '' : 'gefundenes '}Ende: ${leere(emptyHoles)}.`,
  editorSearchLonger: 'Länger suchen',
  editorTryAgain: 'Noch einmal',
  editorShowJump: 'Sprung zeigen',
  editorNextJump: ({ jump }) => `Spring von ${jump.from} nach ${jump.to}.`,
  editorPlacePeg: ({ hole }) => `Setze dann einen Stein auf ${hole}.`,
  editorMakeJump: 'Springen',
  editorPreviousJump: 'Zurück',
  editorStopFollowing: 'Fertig',
  editorStepsLabel: 'Den Sprüngen folgen',
  editorStep: ({ number, jumps }) => `Sprung ${n(number)} von ${n(jumps)}`,
  editorLineLoses: 'Diese Sprünge führen nicht zum Sieg.',
  editorLineEnd: ({ won, pegsLeft }) => `${won ? 'Gelöst' : 'Beendet'}, ${steine(pegsLeft)} übrig.`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `${won ? 'Gelöst' : 'Beendet'}, ${leere(emptyHoles)} übrig.`,
  editorPrint: 'Drucken',
  editorSheetTitle: ({ boardName, jumps, won }) =>
    `Brett ${quoted(boardName)}: ${spruenge(jumps)}${won ? ' zum Sieg' : ', ohne Sieg'}`,
  editorSheetDiagonal: 'Steine dürfen auch diagonal springen.',
  editorSheetReverse: 'Rückwärtsspiel: Setze in jedes übersprungene Loch einen Stein.',
  editorSheetNumber: ({ number }) => n(number),
  editorSheetJump: ({ jump }) => `${jump.from} nach ${jump.to}`,
  editorText: 'Text einfügen oder kopieren',
  editorTextLabel:
    'Ein Diagramm, eine Pegs-Spiel-ID, ein gespeichertes Spiel oder Sprünge ab der gezeigten Stellung',
  editorRead: 'Text lesen',
  editorTextRead: ({ kind, jumps }) =>
    ({
      jumps: `${spruenge(jumps)} gelesen. „Sprung zeigen“ führt hindurch.`,
      game: 'Gespeichertes Spiel gelesen.',
      position: 'Stellung gelesen.',
    })[kind],
  editorGoalDropped: 'Das bisherige Ziel wurde entfernt.',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? 'Ein Teil davon ist geraten.',
  editorAmbiguous: 'Wähle, wie der Text zu lesen ist.',
  editorReadingsLabel: 'Lesarten des Textes',
  editorSwap: 'Steine und Löcher tauschen',
  editorPassedOver: 'Übergangen:',
  editorMorePassedOver: ({ parts }) =>
    plural(parts, { one: 'Und # weiterer Teil.', other: 'Und # weitere Teile.' }),
  editorPositionReading: ({ boardName, pegs, pegSymbol, goal, reverse, diagonal }) =>
    joined(
      ', ',
      `Brett ${quoted(boardName)}`,
      `${steine(pegs)}${pegSymbol ? ` als ${pegSymbol}` : ''}`,
      goal && 'mit Ziel',
      diagonal && 'diagonal',
      reverse && 'rückwärts',
    ),
  editorOpening: ({ jumps }) => jumps.map(written).join(', '),
  editorJumpsReading: ({ opening, jumps, boardName, diagonal, reverse }) =>
    joined(
      ', ',
      `${spruenge(jumps)}${boardName ? ` auf dem Brett ${quoted(boardName)}` : ''}`,
      diagonal && 'diagonal',
      reverse && 'rückwärts',
      `zuerst ${opening}`,
    ),
  editorCopy: ({ format }) =>
    ({ diagram: 'Diagramm kopieren', tatham: 'Pegs-ID kopieren', game: 'Spiel kopieren' })[format],
  editorCopied: 'Kopiert.',
  editorCopyByHand: 'Die Zwischenablage ist gesperrt. Kopiere den Text von hier:',

  // Text that cannot be read
  textUnreadable:
    'Dieser Text ist weder als Diagramm noch als gespeichertes Spiel oder als Sprünge lesbar.',
  textTooLong: ({ megabytes }) => `Dieser Text ist zu lang. Erlaubt sind ${n(megabytes)} MB.`,
  textBoardTooLarge: ({ reason, most }) =>
    `Ein Brett hat höchstens ${reason === 'holes' ? loecher(most) : `${n(most)} Zeilen und ${n(most)} Spalten`}.`,
  textDamagedGame:
    'Dieses gespeicherte Spiel wurde gekürzt oder verändert. Kopiere den ganzen Text noch einmal.',
  textNewerVersion: 'Dieses Spiel stammt aus einer neueren Version. Aktualisiere, um es zu öffnen.',
  textNoJumps: ({ text }) =>
    `In ${quoted(text)} stehen keine Sprünge. Schreibe sie wie „d2-d4“ oder „4-1“.`,
  textNoDiagram: ({ text }) =>
    `In ${quoted(text)} steht kein Diagramm. Schreibe jede Reihe in eine Zeile, etwa „x x . x“, mit x für einen Stein und einem Punkt für ein leeres Loch.`,
  textWordsAmongCells: ({ text }) =>
    `In ${quoted(text)} stehen Wörter zwischen den Feldern. Entferne sie.`,
  textTooManySymbols: ({ count, symbols }) =>
    `Dieses Diagramm hat ${n(count)} Zeichen (${symbols.map(quoted).join(', ')}). Nimm eines für Steine, eines für leere Löcher und höchstens eines für außerhalb des Bretts.`,
  textStraySymbol: ({ board, strays }) =>
    `Dieses Diagramm passt auf ${board}, hat aber ein drittes Zeichen: ${list(
      strays.map(
        ({ symbol, row, cell }) => `${quoted(symbol)} in Zeile ${n(row)}, Feld ${n(cell)}`,
      ),
      'or',
    )}. Nimm eines für Steine und eines für leere Löcher.`,
  textShortRow: ({ row, cells, expected }) =>
    `Zeile ${n(row)} hat ${felder(cells)}, die längste aber ${n(expected)}.`,
  textMiscountedRow: ({ row, cells, expected, board }) =>
    `Zeile ${n(row)} hat ${felder(cells)}, ${board} hat dort ${n(expected)}. Korrigiere die Zeile.`,
  textUnknownList: ({ cells }) =>
    `Kein bekanntes Brett hat ${felder(cells)}. Schreibe jede Reihe in eine eigene Zeile.`,
  textSeveralDiagrams: 'Dieser Text enthält mehrere Diagramme. Trenne sie durch eine Leerzeile.',
  textNotAligned:
    'Die Zeichen stehen nicht untereinander, und die Zeilen passen zu keinem bekannten Brett. Setze gleiche Abstände.',
  textSeparateParts:
    'Dieses Diagramm zerfällt in mehrere Teile. Füge ein Brett ein, mit einem Zeichen in jedem Loch.',
  textHeadingRows: ({ text }) =>
    `Unter ${quoted(text)} müssen alle Zeilen gleich lang sein, mit ● für einen Stein, ○ für ein leeres Loch und · für außerhalb des Bretts.`,
  textWhichPadding: ({ symbols }) =>
    `${list(symbols.map(quoted), 'or')} könnte „außerhalb des Bretts“ bedeuten. Nimm dafür Leerzeichen.`,
  textLostIndents:
    'Diese Zeilen passen zu keinem bekannten Brett. Vielleicht fehlt ihre Einrückung. Rücke sie ein.',
  textRandomSeed:
    'Das ist ein Zufallsstartwert, den nur Pegs auflösen kann. Kopiere stattdessen die Spiel-ID.',
  textIdLength: ({ width, height, expected, letters }) =>
    `Eine Spiel-ID für ${n(width)}×${n(height)} hat ${n(expected)} Buchstaben, je P, H oder O. Diese hat ${n(letters)}.`,
  textIllegalJump: ({ number, text }) =>
    `Sprung ${n(number)}${text ? `, ${quoted(text)},` : ''} ist nicht möglich.`,
  textNotInLine: 'Ein Sprung führt geradeaus über ein Loch in das Loch direkt dahinter.',
  textNoPeg: ({ hole }) => `Auf ${hole} steht kein Stein zum Ziehen.`,
  textNothingToJump: ({ hole }) => `Auf ${hole} steht kein Stein zum Überspringen.`,
  textPegBetween: ({ hole }) =>
    `Auf ${hole} steht ein Stein, doch ein Rückwärtssprung führt über ein leeres Loch.`,
  textLandingFilled: ({ hole }) => `Er landet auf ${hole}, aber dort steht schon ein Stein.`,
  textUnknownHole: ({ hole, board }) => `Ein Loch ${quoted(hole)} hat ${board} nicht.`,
  textWrongOver: ({ over, hole }) => `Er führt über ${over}, nicht über ${hole}.`,
  textNoNumbering: ({ board }) => `Keine übliche Nummerierung für ${board} passt zu diesem Text.`,
  textIncomplete: 'Er braucht ein Startloch und ein Zielloch.',
  textNoSingleJump: 'Kein einzelner Sprung führt von seinem Diagramm zum nächsten.',
  textNumbering: ({ kind, first }) =>
    `Der Text wurde mit ${NUMBERINGS[kind]} gelesen${first === undefined ? '' : `, gezählt ab ${n(first)}`}.`,
};
