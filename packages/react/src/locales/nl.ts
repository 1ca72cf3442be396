// Dutch, model-written. A peg is a pion, a hole a gat, a jump a sprong, a move a zet, and the
// player is "je".
import type { HoleId, Jump } from '@peg/core';
import { kindOf } from '../messages/boardNames.js';
import { createFormats } from '../messages/formats.js';
import type { Messages } from '../messages/Messages.js';

const { number: n, plural, list } = createFormats('nl');

const counter = (one: string, other: string) => (count: number) =>
  plural(count, { one: `# ${one}`, other: `# ${other}` });

const pionnen = counter('pion', 'pionnen');
const sprongen = counter('sprong', 'sprongen');
const zetten = counter('zet', 'zetten');
const gaten = counter('gat', 'gaten');
const legeGaten = counter('leeg gat', 'lege gaten');
const vakjes = counter('vakje', 'vakjes');
const stellingen = counter('stelling', 'stellingen');

const joined = (joint: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(joint);
const written = ({ from, to }: Jump): string => `${from}–${to}`;
const quoted = (text: string): string => `‘${text}’`;
const parity = (count: number): string => (count % 2 ? 'oneven' : 'even');
const oneOf = (holes: HoleId[]): string =>
  holes.length > 8 ? `een van de ${n(holes.length)} gemarkeerde gaten` : list(holes, 'or');
const pegsOn = (holes: readonly HoleId[]): string =>
  holes.length === 0 || holes.length > 3
    ? pionnen(holes.length)
    : `${holes.length > 1 ? 'de pionnen' : 'de pion'} op ${list(holes, 'and')}`;
const when = (jump: number): string => (jump > 0 ? `na sprong ${n(jump)}` : 'aan het begin');
const fate = (setAside: boolean): string =>
  setAside ? 'Het is apart gezet.' : 'Het blijft bewaard; dit spel wordt niet opgeslagen.';
const reservations = (proven: boolean, missesGoal: boolean): string =>
  `${proven ? '' : ', misschien minder'}${missesGoal ? ', maar niet op het doel' : ''}`;

const RUN = 'Een reeks sprongen met één pion is één zet.';
const RULE = 'Elke sprong verandert alle drie de aantallen met één';
const COLOURS =
  'Het bord in drie kleuren: drie gaten op een rij hebben altijd elk een andere kleur.';
const COLOURS_ALLOW = 'Volgens de driekleurentest zou het kunnen.';
const PAGODA =
  'Het bewijs geeft de gaten zo’n gewicht dat geen sprong het totaal verhoogt, en deze pionnen wegen te weinig.';
const SEARCH = 'Het bewijs is een zoektocht die elke speelwijze heeft uitgesloten.';

const BOARDS = {
  english: 'Engels',
  european: 'Europees',
  wiegleb: 'Wiegleb',
  asymmetric: 'Asym\u00admetrisch',
  triangle: 'Driehoek',
  square: 'Vierkant',
  rectangle: 'Rechthoek',
  diamond: 'Diamant',
  cross: 'Kruis',
  'uneven-cross': 'Ongelijk kruis',
  hexagon: 'Zeshoek',
  rhombus: 'Ruit',
  star: 'Ster',
  'truncated-triangle': 'Afgeknotte driehoek',
  custom: 'Eigen vorm',
};

const DOUBTS: Record<string, string> = {
  'which-peg': 'Beide tekens kunnen de pion zijn.',
  'which-board': 'Deze tekst past bij meer dan één bord.',
  'which-lattice': 'Deze gaten kunnen in vierkanten of in driehoeken liggen.',
  'which-numbering': 'Deze sprongen zijn speelbaar met meer dan één nummering van de gaten.',
  'near-known-board': 'Dit is bijna een bekend bord. Misschien zit er een foutje in een rij.',
  'odd-symbol': 'Een derde teken is gelezen als ‘buiten het bord’.',
  'bars-as-pegs': 'Elke | kan een pion of een lijn zijn.',
  autocorrect: 'Een lange streep of een beletselteken kan voor meerdere gaten staan.',
  'skipped-text': 'Een deel van de tekst is niet gelezen en kan van belang zijn.',
  'other-start': 'Deze sprongen passen niet bij de getoonde stelling, wel bij een andere start.',
  'other-rules': 'Deze tekst lijkt bedoeld voor andere regels dan nu zijn ingesteld.',
  'several-diagrams': 'Deze tekst bevat meer dan één diagram.',
  'several-games': 'Deze tekst bevat meer dan één opgeslagen spel.',
  'diagram-or-jumps': 'Deze tekst kan een diagram of een lijst sprongen zijn.',
};

const NUMBERINGS = {
  holes: 'genummerde gaten',
  cells: 'een nummer voor elk vakje van het raster',
  'column-row': 'eerst de kolom en dan de rij',
  'row-column': 'eerst de rij en dan de kolom',
  hexadecimal: 'hexadecimaal genummerde gaten',
  letters: 'letters vanaf A voor de gaten',
  'lettered-rows': 'letters voor de rijen',
  conway: 'de letters van Conway',
  key: 'de legenda uit de tekst',
};

const LESSONS = {
  catalyst: {
    title: 'De katalysator',
    intro:
      'Een opruimer leent gaten naast een blok, de katalysator: één vol, één leeg. Hier zijn ze beide leeg. Spring in een ervan, ruim het blok op en keer daar terug.',
    done: 'De katalysator is weer zoals hij was. Het maakt niet uit in welk gat de pion staat, als het andere maar leeg is.',
  },
  three: {
    title: 'De 3-opruimer',
    intro:
      'Drie pionnen op een rij verdwijnen in drie sprongen. Spring met de katalysatorpion over het eind van de rij, vul dat gat weer en spring terug.',
    done: 'Drie pionnen zijn weg, en verder is er niets veranderd.',
  },
  six: {
    title: 'De 6-opruimer',
    intro:
      'Twee rijen van drie verdwijnen in zes sprongen. Vul eerst het lege gat van de katalysator vanuit het blok. Aan het eind staat hij weer zoals nu.',
    done: 'Zes pionnen zijn weg. Naast elkaar ruimen zulke blokken een strook van drie rijen op.',
  },
  trapezoid: {
    title: 'Het trapezium',
    intro:
      'Twaalf pionnen in een hoek verdwijnen in twaalf sprongen. De drie gaten erboven zijn de katalysator. Begin rechts en eindig langs de linkerrand.',
    done: 'De hoek is leeg. Ruim de onderste drie rijen van een driehoek op, en je houdt een kleinere driehoek over.',
  },
  'two-removal': {
    title: 'Blok van twee',
    intro:
      'Ruim het bord blok voor blok op. Elk blok leent een pion en een gat, de katalysator, en geeft ze terug. Volg de pijlen en doe het tweede paar zelf.',
    done: 'Vier pionnen zijn weg en het midden heeft zijn pion terug. Dat is de hele truc: ruim een blok op en verander verder niets.',
  },
  'three-removal': {
    title: 'Blok van drie',
    intro:
      'Drie op een rij gaan in drie sprongen. De katalysator ligt dwars op een uiteinde: aan de ene kant een pion, aan de andere een gat. Zeg mee: erover, erin, terug.',
    done: 'Beide katalysatoren staan weer op hun plek. Met deze twee rijen begint het hele spel.',
  },
  'six-removal': {
    title: 'Blok van zes',
    intro:
      'Een hele arm verdwijnt in zes sprongen. Een hoekpion springt erin, de katalysator erover. Twee sprongen vullen die rij aan. Dan weer erin en terug.',
    done: 'Drie armen, één ritme. In deze volgorde vormen ze het middenstuk van het hele spel.',
  },
  'l-removal': {
    title: 'Het L-blok',
    intro:
      'Een L van zes begint als een rij van drie: erover, erin. Dan springen beide uiteinden richting de hoek om de rij aan te vullen. Tot slot: erin, terug.',
    done: 'Nu ken je alle blokken die je voor het hele spel nodig hebt.',
  },
  'central-blocks': {
    title: 'Het hele spel',
    intro:
      'Begin met een leeg midden en eindig daar ook. Het zijn maar zes blokken die je al kent, plus een laatste sprong. Ruim ze op volgorde op.',
    done: 'Eén pion, in het midden! Onthoud: twee rijen, drie armen, de L en een sprong.',
  },
  'central-outlines': {
    title: 'Alleen omtrekken',
    intro:
      'Hetzelfde spel, met vage omtrekken. Zoek elke katalysator zelf: een pion en een leeg gat naast het blok, met één plek ertussen.',
    done: 'Je hebt elke katalysator gevonden. Hierna verdwijnen ook de omtrekken.',
  },
  'central-numbers': {
    title: 'Alleen nummers',
    intro:
      'Op elk blok staat alleen nog een nummer. Zie de vorm voor je voordat je springt: twee rijen, drie armen, de L en een sprong.',
    done: 'Je ziet de blokken ook zonder omtrek. Probeer het nu helemaal zonder markeringen.',
  },
  'central-memory': {
    title: 'Uit je hoofd',
    intro:
      'Geen markeringen meer, en geen waarschuwingen. Houd één pion over, in het midden. Je mag hulp vragen, maar alleen een spel zonder hulp telt.',
    done: 'Je hebt het Engelse bord uit je hoofd opgelost! Zoek nu een echt bord en laat het iemand zien.',
  },
  'triangle-corner': {
    title: 'De hoek om',
    intro:
      'Ruim de driehoek blok voor blok op. Elk blok leent de omcirkelde gaten, de katalysator, en laat ze achter zoals ze waren. Volg de pijlen de hoek om.',
    done: 'Drie pionnen zijn weg en de katalysator is weer zoals hij was. Zo begint het hele spel.',
  },
  'triangle-lines': {
    title: 'Een rij en een paar',
    intro:
      'Een rij van drie gaat met erover, erin, terug. Een paar verdwijnt als beide pionnen naar binnen springen. Volg de pijlen voor de rij en doe het paar zelf.',
    done: 'Hoek, rij en paar: meer blokken heeft de driehoek niet nodig.',
  },
  'triangle-blocks': {
    title: 'De hele driehoek',
    intro:
      'Begin met een lege top. Ruim de hoek, een rij en twee paren op. Eén sprong omlaag levert dan de katalysator voor het laatste paar.',
    done: 'Eén pion! Onthoud: hoek, rij, paar, paar, sprong, paar.',
  },
  'triangle-memory': {
    title: 'De driehoek uit je hoofd',
    intro:
      'Geen markeringen meer, en geen waarschuwingen. Houd één pion over. Je mag hulp vragen, maar alleen een spel zonder hulp telt.',
    done: 'Je hebt de driehoek uit je hoofd opgelost! Het lukt vanuit elke hoek: draai gewoon het bord.',
  },
  'three-colours': {
    title: 'Het buitenbeentje',
    intro:
      'Tel de pionnen per letter. Elke sprong maakt even aantallen oneven en andersom, dus C blijft anders dan A en B. Houd één pion over: die eindigt op een C.',
    done: 'Op een C, zoals beloofd. De laatste pion staat altijd op de letter die het buitenbeentje is.',
  },
  'impossible-start': {
    title: 'Een onmogelijke start',
    intro:
      'Nu tel je 3, 3 en 3. Ze wisselen samen tussen even en oneven, dus worden nooit 1, 0 en 0. Eén pion overhouden kan niet. Speel tot je vastzit en let op.',
    done: 'Vast, zoals beloofd. Ook het bord met 37 gaten is vanuit het midden niet te winnen: daar tel je 12, 12 en 12.',
  },
  'long-move': {
    title: 'Eén lange zet',
    intro:
      'Een zet is een reeks sprongen met één pion, hoe lang ook. Kenners winnen in zo min mogelijk zetten. Zoek de pion die alle andere in één zet slaat.',
    done: 'Zeven sprongen, één zet. Een doorspringende pion slaat steeds een gat over, dus zoek de pionnen die daar staan.',
  },
  'prepared-move': {
    title: 'Een lange zet voorbereiden',
    intro:
      'Nog geen pion kan alle andere slaan. Breng met één zet een verdwaalde pion op de route van een lange reeks. Win daarna met je tweede zet.',
    done: 'Korte zetten bereiden lange voor. Zo kost het hele Engelse spel maar 18 zetten.',
  },
};

/** Dutch. */
export const nl: Messages = {
  lang: 'nl',
  dir: 'ltr',
  number: ({ value }) => n(value),

  // The board
  boardLabel: 'Solitairebord',
  boardInstructions:
    'Met de pijltjestoetsen ga je van gat naar gat. Enter kiest een pion en daarna het gat waar hij landt. M gaat langs de pionnen die kunnen springen. Escape heft de keuze op.',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    joined(
      ', ',
      hole,
      filled ? 'pion' : 'leeg',
      landings.length > 0 && `kan naar ${list(landings, 'or')} springen`,
      target && 'hier landen',
      goal && 'doel',
    ),
  labelWithRules: ({ label, diagonal, reverse }) =>
    joined(
      ' ',
      `${label}.`,
      diagonal && 'Pionnen mogen ook diagonaal springen.',
      reverse && 'Omgekeerd spel: een pion springt over een leeg gat en laat daar een pion achter.',
    ),
  announceJump: ({ jump, pegsLeft }) =>
    `${jump.from} sprong over ${jump.over} naar ${jump.to}. Nog ${pionnen(pegsLeft)}.`,
  announceUndo: ({ jump, pegsLeft }) =>
    `Sprong van ${jump.from} naar ${jump.to} teruggenomen. Nog ${pionnen(pegsLeft)}.`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) => `${pionnen(pegsLeft)} ${when(jumpsPlayed)}.`,
  announceWon: 'Gewonnen!',
  announceStuck: 'Geen sprong meer mogelijk. Het spel is afgelopen.',
  cupLabel: ({ count }) => `Bakje met ${pionnen(count)}`,
  diagramLabel({ pegs, empty, goal, marks }) {
    const named = (what: string, holes: HoleId[]): string | false =>
      holes.length > 0 && holes.length <= 16 && `${what}: ${holes.join(', ')}`;
    return joined(
      '. ',
      `Solitairebord, ${pionnen(pegs.length)} in ${gaten(pegs.length + empty.length)}`,
      pegs.length <= empty.length ? named('Pionnen', pegs) : named('Leeg', empty),
      named('Doel', goal),
      ...marks,
    );
  },
  markArrow: ({ from, to }) => `pijl van ${from} naar ${to}`,
  markRing: ({ hole }) => `ring om ${hole}`,
  markLabel: ({ hole, text }) => `tekst op ${hole}: ${text}`,
  markHoles: ({ holes }) =>
    `gemarkeerd: ${holes.length > 8 ? gaten(holes.length) : holes.join(' ')}`,
  markedHoleLabel: ({ label, marks }) => joined(', ', label, ...marks),
  zoomIn: 'Inzoomen',
  zoomOut: 'Uitzoomen',

  // The controls
  controlsLabel: 'Spelbediening',
  undo: 'Terug',
  redo: 'Verder',
  reset: 'Reset',
  start: 'Start',
  hint: 'Hint',
  solve: 'Los op',
  quit: 'Einde',
  playbackLabel: 'Afspelen',
  pause: 'Pauze',
  resume: 'Doorgaan',
  step: 'Stap',
  stop: 'Stop',
  speed: ({ speed }) => `Tempo ${n(speed)}×`,
  boardsLabel: 'Bord',
  boardName: ({ board }) => BOARDS[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    joined(' ', name, size.map((it) => n(it)).join(size.length === 2 ? '×' : '-')) +
    (diagonal ? ', diagonaal' : ''),
  triangleSize: 'Zijde',
  sizeName: ({ dimension }) =>
    ({
      holes: 'Gaten',
      width: 'Breedte',
      height: 'Hoogte',
      arms: 'Armlengte',
      top: 'Arm boven',
      right: 'Arm rechts',
      bottom: 'Arm onder',
      left: 'Arm links',
    })[dimension],
  smallerTriangle: 'Kleiner',
  largerTriangle: 'Groter',
  triangleSizeRange: ({ min, max }) => `Kies een geheel getal van ${n(min)} tot en met ${n(max)}.`,
  diagonalSwitch: 'Diagonale sprongen',
  reverseSwitch: 'Omgekeerd spel',
  sheetBoards: 'Borden',
  sheetMoves: 'Zetten',
  sheetClose: ({ title }) => `${title} sluiten`,
  timerLabel: 'Speeltijd',
  timerTime: ({ minutes, seconds }) => `${n(minutes)}:${n(seconds, { minimumIntegerDigits: 2 })}`,
  pegsOnBoard: ({ count }) => `${pionnen(count)} op het bord`,
  backToMyGame: 'Naar mijn spel',

  // The status
  endOnePeg: 'Eén pion over. Een perfect spel!',
  endTwoPegs: 'Twee pionnen over. Op één sprong na perfect!',
  endThreePegs: 'Drie pionnen over. Goed gespeeld!',
  endManyPegs: ({ count }) => `${pionnen(count)} over, en geen kan springen. Nog een keer?`,
  endBestPossible: ({ count }) => `${pionnen(count)} over. Beter kan niet met deze start!`,
  endCredit: ({ author }) =>
    ({ helped: 'Met hulp', link: 'Uit een link', solver: 'Gespeeld door de computer' })[author],
  endGoalMet: 'Precies de pionnen die je zocht. Prachtig!',
  endGoalMissed: ({ hole, goal }) =>
    `Eén pion over, maar op ${hole}. Het doel was ${goal.length > 3 ? pionnen(goal.length) : list(goal, 'and')}.${goal.length === 1 ? ' Bijna!' : ''}`,
  noFirstJump: 'In deze stelling kan geen pion springen.',
  noFirstJumpPressStart: 'Hier kan geen pion springen. Druk op Start en kies een ander gat.',
  chooseStart: 'Kies het gat dat leeg blijft.',
  closed: 'Het spel is opgeborgen. Bedankt voor het spelen!',
  newGame: 'Nieuw spel',
  searching: 'Oplossing zoeken…',
  searchProgress: ({ positions }) => `${stellingen(positions)} bekeken`,
  cancel: 'Annuleren',
  searchGaveUp: 'De zoeklimiet is bereikt. Er kan toch een oplossing zijn.',
  searchFailed: 'Het zoeken kon niet starten. Controleer je verbinding en probeer het opnieuw.',
  noSolution: 'Deze start heeft geen oplossing.',
  offerVacancy: ({ hole }) => `Nieuw spel met ${hole} leeg`,
  offerAnyFinish: 'Probeer zonder vast doel',
  noWinFromHere: 'Dit spel is niet meer te winnen.',
  offerRewind: 'Naar de laatste winststelling',
  hintPeg: ({ hole }) => `Probeer de pion op ${hole}. De volgende hint toont zijn sprong.`,
  hintJump: ({ jump }) =>
    `Spring van ${jump.from} naar ${jump.to}. De volgende hint toont de hele oplossing.`,
  hintJumpWarning: ({ jump }) =>
    `Spring van ${jump.from} naar ${jump.to}. Nog een hint speelt alles uit; dat telt niet als winst.`,
  hintIsHelp: 'Telt als hulp',
  linesFull: ({ most }) =>
    `Dit spel heeft het maximum van ${n(most)} varianten. Een nieuwe vervangt de oudste.`,
  playbackProgress: ({ played, total, purge }) =>
    joined(
      ' · ',
      `${n(played)} van ${sprongen(total)}`,
      purge && { three: '3-opruimer', six: '6-opruimer', trapezoid: 'trapezium' }[purge],
    ),
  saveDamaged: ({ setAside }) => `Je opgeslagen spel is onleesbaar. ${fate(setAside)}`,
  saveNewer: ({ setAside }) => `Je opgeslagen spel komt uit een nieuwere versie. ${fate(setAside)}`,
  saveUnavailable: 'Opslaan lukt niet: de opslag is vol of geblokkeerd. Je kunt wel spelen.',
  saveDismiss: 'OK',
  saveRestoredLate: 'Je opgeslagen spel is terug.',
  saveKeepOther: 'Vervang het door het nieuwe spel',

  // The moves
  moveCount: ({ jumps, moves }) => `${sprongen(jumps)} · ${zetten(moves)}`,
  fewestMovesMatched: 'In minder zetten kan het niet!',
  fewestMovesProven: ({ fewest }) => `Het minimum is ${zetten(fewest)}. ${RUN}`,
  fewestMovesFound: ({ fewest }) => `Het kan in ${zetten(fewest)}, misschien minder. ${RUN}`,
  movesLabel: 'Zetten',
  movesNone: 'Hier komen je sprongen te staan.',
  movesOpening: 'Beginstelling',
  movesJump: ({ jump, continues }) => `${continues ? '' : jump.from}–${jump.to}`,
  movesJumpLabel: ({ move, jump, losing }) =>
    `Zet ${n(move)}, ${written(jump)}${losing ? ', kostte de winst' : ''}`,
  movesSideLine: ({ number }) => `Variant vanaf sprong ${n(number)}`,
  movesAuthor: ({ author }) =>
    ({ player: 'Jij', helped: 'Jij, met hulp', link: 'Link', solver: 'Computer' })[author],
  movesResult: ({ won, pegsLeft }) => (won ? 'Gewonnen' : `${pionnen(pegsLeft)} over`),
  movesFolded: ({ count }) => `… nog ${sprongen(count)}`,
  movesCopy: 'Kopieer variant',
  movesCopied: 'Variant gekopieerd.',
  movesCopyByHand: 'Het klembord is geblokkeerd. Kopieer de variant hier:',
  movesDelete: 'Wis variant',
  movesDeleted: 'Variant gewist.',
  movesRestore: 'Terughalen',
  replayLabel: 'Herhaling',
  replayPlay: 'Afspelen',
  replayPause: 'Pauze',
  replayPrevious: 'Vorige sprong',
  replayNext: 'Volgende sprong',
  replayScrubber: 'Gespeelde sprongen',
  replayProgress: ({ played, total }) => `${n(played)} van ${n(total)}`,

  // The coach and the review
  panelFailed: 'Dit onderdeel is niet geladen. Controleer je verbinding en herlaad de pagina.',
  coachSwitch: 'Coach',
  coachWinnable: 'Je kunt nog winnen.',
  coachWon: 'Gewonnen. Goed gespeeld!',
  coachStuck: 'Vast: geen sprong meer.',
  coachLost: 'Winnen kan niet meer.',
  coachThinking: 'Even denken…',
  coachUnknown: 'Nog niet te zeggen.',
  coachFailed: 'De coach kon niet zoeken.',
  coachResting: 'De coach wacht op je.',
  coachTooLarge: 'Dit bord is te groot voor de coach.',
  coachSelectPeg: 'Kies een pion om zijn veilige sprongen te zien.',
  coachMarksHidden: 'Bij je nieuwe poging zijn de markeringen verborgen.',
  coachIsHelp: 'Spelen met de coach telt als hulp.',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) =>
    `Je kunt nog eindigen met ${pionnen(pegsLeft)}${reservations(proven, hasGoal && (pegsLeft === 1 || !proven))}.`,
  coachNeverWinnable: 'Dit spel was nooit te winnen.',
  coachGoBack: 'Naar de laatste winststelling',
  landingSafe: 'veilig',
  landingLosing: 'verliest het spel',
  landingUnknown: 'onbekend of dit veilig is',
  reviewOpen: 'Spel analyseren',
  reviewTitle: 'Analyse',
  reviewClose: 'Analyse sluiten',
  reviewSearching: 'Het spel wordt nagelopen…',
  reviewProgress: ({ positions }) => `${stellingen(positions)} bekeken`,
  reviewCancel: 'Annuleren',
  reviewSearchAgain: 'Opnieuw zoeken',
  reviewWon: 'Elke sprong hield de winst vast.',
  reviewLost: ({ number, jump }) => `Sprong ${n(number)}, ${written(jump)}, verloor.`,
  reviewBetter: ({ jumps }) =>
    jumps.length > 4
      ? `Met de ${n(jumps.length)} getekende sprongen kon je nog winnen.`
      : `Met ${list(jumps.map(written), 'or')} kon je nog winnen.`,
  reviewNeverWinnable: 'Het lag niet aan een sprong: dit spel was nooit te winnen.',
  reviewUnknown: 'Het zoeken gaf geen uitsluitsel.',
  reviewFailed: 'Het zoeken kon niet starten.',
  reviewGraph: 'Laagst haalbare aantal pionnen',
  reviewGraphUnproven: 'Bij een stippellijn kan het misschien met minder.',
  reviewGraphLabel: ({ steps }) =>
    `Beste einde: ${steps.map(({ number, pegsLeft, proven }) => `${pionnen(pegsLeft)}${proven ? '' : ' of minder'} ${when(number)}`).join(', ')}.`,
  reviewJumps: 'Sprongen',
  reviewJumpLabel: ({ number, jump, losing }) =>
    `Sprong ${n(number)}, ${written(jump)}${losing ? ', kostte de winst' : ''}`,
  reviewEnd: 'Einde',
  reviewBetterNote: ({ jumps }) =>
    `spring liever naar ${list(
      jumps.map(({ to }) => to),
      'or',
    )}`,
  retryHere: 'Vanaf hier opnieuw',
  retryFrom: ({ number }) => `Opnieuw vanaf sprong ${n(number)}`,
  retryPrompt: 'Jouw beurt. Speel vanaf hier verder.',
  retryFindBetter: 'Jouw beurt. Zoek een sprong die de winst vasthoudt.',
  retryGood: 'Ja, zo kun je nog winnen. Speel verder!',
  retryBad: 'Die sprong verliest.',
  retryOnceMore: 'Nog een keer',
  retryShowAnswer: 'Naar de analyse',

  // The choice of a start
  guideCanWin: 'te winnen',
  guideCannotWin: 'niet te winnen',
  guideUndecided: 'onbekend',
  guidePoint: 'Kies een gat om te zien waar het spel kan eindigen en een doel te kiezen.',
  guideChecking: 'Controleren…',
  guideFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      finishes.length > 0
        ? `Met ${hole} leeg kan de laatste pion eindigen op ${oneOf(finishes)}.`
        : `Met ${hole} leeg is nog geen einde bewezen.`,
      undecided.length > 0 && `Onbekend: ${oneOf(undecided)}.`,
    ),
  guideImpossible: ({ hole, hasGoal }) =>
    `Met ${hole ? `${hole} leeg` : 'deze pionnen'} ${hasGoal ? 'is het doel onbereikbaar' : 'eindigt geen spel met één pion'}.`,
  guideGoal: 'Waar moet de laatste pion eindigen?',
  guideTapGoal: 'Tik op dat gat.',
  guideAnywhere: 'Maakt niet uit',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `${hole}?`),
  guideUnprovenGoals: 'Een gat met een vraagteken is misschien onbereikbaar.',
  proofColoursAlike: ({ counts }) =>
    `Op de drie kleuren staan ${list(counts, 'and')} pionnen: allemaal ${parity(counts[0])}. ${RULE}, dus ze blijven alle even of alle oneven. Eén laatste pion zou 1, 0 en 0 geven.`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `Op de drie kleuren staan ${list(counts, 'and')} pionnen, en het doel vraagt ${list(goalCounts, 'and')}. ${RULE}, dus ze wisselen samen tussen even en oneven en passen nooit bij het doel.`,
  proofColoursNoHole: `${RULE}, dus de laatste pion moet eindigen op de kleur die het buitenbeentje is. Geen gat van dit bord heeft in elk plaatje die kleur.`,
  proofFinerClass:
    'Drie kleuren tonen het op dit bord niet aan, maar een fijnere telling van even en oneven wel.',
  proofPagoda: `${COLOURS_ALLOW} ${PAGODA}`,
  proofSearch: `${COLOURS_ALLOW} ${SEARCH}`,
  proofPagodaNoColours: PAGODA,
  proofSearchNoColours: SEARCH,
  colouringLabel: ({ counts }) => `${COLOURS} Er staan ${list(counts, 'and')} pionnen op.`,
  colouringCropped: 'Een deel van het bord. De aantallen gelden voor het geheel.',

  // Reverse play
  reverseAim: ({ hole, hasGoal }) =>
    `Omgekeerd spel: spring over lege gaten en vul ${hasGoal && !hole ? 'alleen de gemarkeerde' : `ze allemaal, op ${hole ?? 'één'} na`}.`,
  reverseAnnounceJump: ({ jump, count }) =>
    `${jump.from} sprong naar ${jump.to} en liet een pion achter op ${jump.over}. Nog ${legeGaten(count)}.`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `Sprong van ${jump.from} naar ${jump.to} teruggenomen. Nog ${legeGaten(count)}.`,
  reverseChooseStart: 'Kies het gat voor de eerste pion.',
  reverseOfferStart: ({ hole }) => `Nieuw spel vanaf ${hole}`,
  reverseWon: 'Op één na alle gaten gevuld. Een perfect spel!',
  reverseStuck: ({ count }) => `${legeGaten(count)} over, en geen pion kan springen. Nog een keer?`,
  reverseBestPossible: ({ count }) => `${legeGaten(count)} over. Beter kan niet met deze start!`,
  reverseGoalMissed: ({ hole }) => `Alleen ${hole} is nog leeg, maar dat was niet het doel.`,
  reverseResult: ({ count }) => `${legeGaten(count)} over`,
  reverseStillPossible: ({ count, proven, hasGoal }) =>
    `Je kunt nog eindigen met ${legeGaten(count)}${reservations(proven, hasGoal && (count === 1 || !proven))}.`,
  reverseGraph: 'Laagst haalbare aantal lege gaten',
  reverseGraphLabel: ({ steps }) =>
    `Beste einde: ${steps.map(({ number, count, proven }) => `${legeGaten(count)}${proven ? '' : ' of minder'} ${when(number)}`).join(', ')}.`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      finishes.length > 0
        ? `Vanaf een pion op ${hole} kan ${oneOf(finishes)} als laatste leeg blijven.`
        : `Vanaf een pion op ${hole} is nog geen einde bewezen.`,
      undecided.length > 0 && `Onbekend: ${oneOf(undecided)}.`,
    ),
  reverseImpossible: ({ hole, hasGoal }) =>
    `Met ${hole ? `een pion op ${hole}` : 'deze pionnen'} ${hasGoal ? 'is het doel onbereikbaar' : 'vult geen spel op één na alle gaten'}.`,
  reverseGoal: 'Welk gat moet leeg blijven?',
  reverseColoursAlike: ({ counts }) =>
    `De drie kleuren hebben ${list(counts, 'and')} lege gaten, hier ingekleurd: allemaal ${parity(counts[0])}. ${RULE}, dus ze blijven alle even of alle oneven. Eén laatste leeg gat zou 1, 0 en 0 geven.`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `De drie kleuren hebben ${list(counts, 'and')} lege gaten, hier ingekleurd, en het doel laat er ${list(goalCounts, 'and')} over. ${RULE}, dus ze wisselen samen tussen even en oneven en passen nooit bij het doel.`,
  reverseColoursNoHole: `Lege gaten zijn hier ingekleurd. ${RULE}, dus het laatste moet op de kleur liggen die het buitenbeentje is. Geen gat van dit bord heeft in elk plaatje die kleur.`,
  reverseColouringLabel: ({ counts }) => `${COLOURS} Ze hebben ${list(counts, 'and')} lege gaten.`,
  reversePagoda:
    'Het bewijs geeft de lege gaten zo’n gewicht dat geen sprong het totaal verhoogt, en deze wegen te weinig.',

  // The lessons
  lessonTitle: ({ lesson }) => LESSONS[lesson].title,
  lessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  lessonDone: ({ lesson }) => `Gelukt! ${LESSONS[lesson].done}`,
  lessonBlock: 'blok',
  lessonCatalyst: 'katalysator',
  lessonProgress: ({ played, total }) => `${n(played)} van ${sprongen(total)}`,
  lessonHelp: 'Toon een sprong',
  lessonNextJump: ({ jump }) => `Spring van ${jump.from} naar ${jump.to}.`,
  lessonOffTrack: 'Zo is het blok niet meer op te ruimen.',
  lessonNoHelp: 'Voor deze stelling is geen hulp gevonden. Neem een sprong terug.',
  courseLessonTitle: ({ lesson }) => LESSONS[lesson].title,
  courseLessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  courseLessonDone: ({ lesson }) => LESSONS[lesson].done,
  courseRecipe: ({ kind }) =>
    ({
      two: 'Een paar: beide pionnen springen na elkaar naar binnen.',
      three: 'Een rij van drie: erover, erin, terug.',
      six: 'Een arm: erin, erover, aanvullen, aanvullen, erin, terug.',
      l: 'De L: erover, erin, aanvullen, aanvullen, erin, terug.',
      corner: 'De hoek: spring erheen, dan twee keer naar het gat dat net vrijkwam.',
      jump: 'Eén gewone sprong.',
    })[kind],
  courseRole: ({ role }) =>
    ({
      over: 'Erover: de katalysatorpion springt naar de lege ring.',
      in: 'Erin: een pion springt in het gat tussen de ringen.',
      refill: 'Aanvullen: spring binnen het blok om de volgende ‘erin’ klaar te zetten.',
      back: 'Terug: de katalysatorpion springt naar zijn eigen plek.',
    })[role],
  courseMistake: ({ cause, holes }) =>
    ({
      'left-block': 'Die sprong ging buiten het blok. Gebruik alleen het blok en zijn katalysator.',
      'spent-catalyst':
        'Die sprong verbruikte de katalysator. Het blok kan hem niet meer herstellen.',
      stranded: `Die sprong liet ${pegsOn(holes)} achter zonder springpartner.`,
      'left-over': `Die sprong dreef de pionnen uiteen. Op z’n best houd je ${pegsOn(holes)} over.`,
      'stopped-short': `Die sprong kostte een zet. De pion op ${holes[0]} had door kunnen springen.`,
      'extra-move': 'Met die sprong kun je nog winnen, maar het kost te veel zetten.',
    })[cause],
  courseEarlierMistake: ({ number }) => `Kijk naar sprong ${n(number)}.`,
  courseHowToJump: 'Tik op het begin van de pijl, dan op de punt. De pion ertussen wordt geslagen.',
  courseHelped: 'Je had hulp, dus dit is oefenen. Druk op Reset voor een spel dat telt.',
  courseDoneWithHelp: 'Opgelost, met wat hulp. Doe het één keer zonder om de les af te ronden.',
  courseStep: ({ step, steps }) => `Stap ${n(step)} van ${n(steps)}`,
  courseBlockNumber: ({ step }) => `stap ${n(step)}`,
  courseMoves: ({ moves, par }) => `Zetten: ${n(moves)} van ${n(par)}`,
  courseColourCount: ({ letter, pegs }) => `${letter}: ${n(pegs)} ${parity(pegs)}`,
  courseColourRule:
    'Drie gaten op een rij zijn een A, B en C. Een sprong wijzigt dus elk aantal met één.',
  courseTakeBack: 'Terugnemen',
  courseTryAgain: 'Nog een keer',
  courseNext: 'Volgende les',
  courseChooser: 'Les',
  courseChoice: ({ number, title, done }) => `${n(number)}. ${title}${done ? ' ✓' : ''}`,

  // The editor
  editorLabel: 'Stellingeditor',
  editorToolsLabel: 'Wat je bewerkt',
  editorTool: ({ tool }) => ({ pegs: 'Pionnen', holes: 'Gaten', goal: 'Doel' })[tool],
  editorToolHelp: ({ tool }) =>
    ({
      pegs: 'Tik, of houd vast en sleep, voor pionnen.',
      holes: 'Tik, of houd vast en sleep, voor gaten.',
      goal: 'Markeer waar de laatste pionnen komen.',
    })[tool],
  editorFigureHelp: 'Markeer de figuur die moet ontstaan.',
  editorGridLabel: 'Bord om te bewerken',
  editorGridInstructions:
    'Met de pijltjestoetsen ga je van gat naar gat. Enter of de spatiebalk wijzigt het.',
  editorHoleLabel: ({ hole, filled, goal }) =>
    joined(', ', hole, filled ? 'pion' : 'leeg', goal && 'doel'),
  editorSpaceLabel: ({ column, row }) => `Geen gat, kolom ${n(column)}, rij ${n(row)}`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? 'Driehoek' : 'Vierkant'),
  editorFill: 'Vullen',
  editorClear: 'Wissen',
  editorClearGoal: 'Wis doel',
  editorMarkAll: 'Alles',
  editorMoreRoom: 'Ruimte',
  editorPlay: 'Speel',
  editorSolve: 'Los op',
  editorBack: 'Naar de editor',
  editorSummary: ({ pegs, holes, goal, jumpsReady, reverse, diagonal }) =>
    joined(
      ' · ',
      `${pionnen(pegs)} in ${gaten(holes)}`,
      diagonal && 'diagonaal',
      reverse && 'omgekeerd',
      goal.length > 0 && `doel ${goal.length > 3 ? pionnen(goal.length) : goal.join(', ')}`,
      jumpsReady > 0 && `${sprongen(jumpsReady)} na te spelen`,
    ),
  editorPainted: ({ tool, on, count }) =>
    `${{ pegs: pionnen, holes: gaten, goal: counter('doelmarkering', 'doelmarkeringen') }[tool](count)} ${on ? 'toegevoegd' : 'verwijderd'}.`,
  editorKeepOneHole: 'Een bord heeft minstens één gat nodig.',
  editorError: ({ message }) => message,
  editorBoardInError: ({ boardName }) => (boardName ? `het bord ${quoted(boardName)}` : 'dit bord'),
  editorJumpsStart:
    'Sprongen beginnen bij de getoonde stelling, tenzij je er een diagram bij plakt.',
  editorChecking: 'Controleren…',
  editorNoPegs: 'Zet wat pionnen neer.',
  editorNoRoom: 'Haal wat pionnen weg.',
  editorAlreadyWon: 'Deze stelling is al gewonnen.',
  editorSolvable: ({ jumps }) => `Op te lossen in ${sprongen(jumps)}.`,
  editorUnsolvable: 'Niet op te lossen.',
  editorGoalToMeet: ({ goal }) =>
    `Het doel is eindigen op ${goal.length > 4 ? `${n(goal.length)} gemarkeerde gaten` : list(goal, 'and')}.`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `Beste ${proven ? '' : 'gevonden '}einde: ${pionnen(pegsLeft)}.`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `Beste ${proven ? '' : 'gevonden '}einde: ${legeGaten(emptyHoles)}.`,
  editorSearchLonger: 'Langer zoeken',
  editorTryAgain: 'Nog een keer',
  editorShowJump: 'Toon sprong',
  editorNextJump: ({ jump }) => `Spring van ${jump.from} naar ${jump.to}.`,
  editorPlacePeg: ({ hole }) => `Zet dan een pion op ${hole}.`,
  editorMakeJump: 'Spring',
  editorPreviousJump: 'Vorige',
  editorStopFollowing: 'Klaar',
  editorStepsLabel: 'De sprongen volgen',
  editorStep: ({ number, jumps }) => `Sprong ${n(number)} van ${n(jumps)}`,
  editorLineLoses: 'Deze sprongen leiden niet tot winst.',
  editorLineEnd: ({ won, pegsLeft }) =>
    `${won ? 'Opgelost' : 'Afgelopen'}, met ${pionnen(pegsLeft)} over.`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `${won ? 'Opgelost' : 'Afgelopen'}, met ${legeGaten(emptyHoles)}.`,
  editorPrint: 'Afdrukken',
  editorSheetTitle: ({ boardName, jumps, won }) =>
    `Bord ${quoted(boardName)}: ${sprongen(jumps)}${won ? ' naar de winst' : ', zonder winst'}`,
  editorSheetDiagonal: 'Pionnen mogen ook diagonaal springen.',
  editorSheetReverse: 'Omgekeerd spel: spring over een leeg gat en zet er dan een pion in.',
  editorSheetNumber: ({ number }) => n(number),
  editorSheetJump: ({ jump }) => `${jump.from} naar ${jump.to}`,
  editorText: 'Tekst plakken of kopiëren',
  editorTextLabel:
    'Een diagram, een spel-ID uit Pegs, een opgeslagen spel of sprongen vanaf de getoonde stelling',
  editorRead: 'Tekst inlezen',
  editorTextRead: ({ kind, jumps }) =>
    ({
      jumps: `${sprongen(jumps)} ingelezen. Met ‘Toon sprong’ loop je ze door.`,
      game: 'Opgeslagen spel ingelezen.',
      position: 'Stelling ingelezen.',
    })[kind],
  editorGoalDropped: 'Het eerdere doel is gewist.',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? 'Een deel hiervan is een gok.',
  editorAmbiguous: 'Kies hoe de tekst gelezen moet worden.',
  editorReadingsLabel: 'Manieren om de tekst te lezen',
  editorSwap: 'Wissel pionnen en gaten',
  editorPassedOver: 'Overgeslagen:',
  editorMorePassedOver: ({ parts }) =>
    plural(parts, { one: 'En nog # deel.', other: 'En nog # delen.' }),
  editorPositionReading: ({ boardName, pegs, pegSymbol, goal, reverse, diagonal }) =>
    joined(
      ', ',
      `Bord ${quoted(boardName)}`,
      diagonal && 'diagonaal',
      `${pionnen(pegs)}${pegSymbol ? ` als ${pegSymbol}` : ''}`,
      goal && 'met doel',
      reverse && 'omgekeerd',
    ),
  editorOpening: ({ jumps }) => jumps.map(written).join(', '),
  editorJumpsReading: ({ opening, jumps, boardName, diagonal, reverse }) =>
    joined(
      ', ',
      `${sprongen(jumps)}${boardName ? ` op het bord ${quoted(boardName)}` : ''}`,
      diagonal && 'diagonaal',
      reverse && 'omgekeerd',
      `eerst ${opening}`,
    ),
  editorCopy: ({ format }) =>
    ({ diagram: 'Kopieer diagram', tatham: 'Kopieer Pegs-ID', game: 'Kopieer spel' })[format],
  editorCopied: 'Gekopieerd.',
  editorCopyByHand: 'Het klembord is geblokkeerd. Kopieer de tekst hier:',

  // Text that cannot be read
  textUnreadable: 'Deze tekst is niet te lezen als diagram, opgeslagen spel of sprongen.',
  textTooLong: ({ megabytes }) => `Deze tekst is te lang. Het maximum is ${n(megabytes)} MB.`,
  textBoardTooLarge: ({ reason, most }) =>
    `Een bord heeft hoogstens ${reason === 'holes' ? gaten(most) : `${n(most)} rijen en ${n(most)} kolommen`}.`,
  textDamagedGame: 'Dit opgeslagen spel is afgekapt of gewijzigd. Kopieer de hele tekst opnieuw.',
  textNewerVersion: 'Dit spel komt uit een nieuwere versie. Werk bij om het te openen.',
  textNoJumps: ({ text }) =>
    `Geen sprongen gevonden in ${quoted(text)}. Schrijf ze als ‘d2-d4’ of ‘4-1’.`,
  textNoDiagram: ({ text }) =>
    `Geen diagram gevonden in ${quoted(text)}. Zet elke rij op een eigen regel, zoals ‘x x . x’, met x voor een pion en een punt voor een leeg gat.`,
  textWordsAmongCells: ({ text }) =>
    `In ${quoted(text)} staan woorden tussen de vakjes. Haal die weg.`,
  textTooManySymbols: ({ count, symbols }) =>
    `Dit diagram heeft ${n(count)} tekens (${symbols.map(quoted).join(', ')}). Gebruik er één voor een pion, één voor een leeg gat en hoogstens één voor buiten het bord.`,
  textStraySymbol: ({ board, strays }) =>
    `Dit diagram past op ${board}, maar heeft een derde teken: ${list(
      strays.map(({ symbol, row, cell }) => `${quoted(symbol)} in rij ${n(row)}, vakje ${n(cell)}`),
      'or',
    )}. Gebruik één teken voor een pion en één voor een leeg gat.`,
  textShortRow: ({ row, cells, expected }) =>
    `Rij ${n(row)} heeft ${vakjes(cells)}, maar de langste heeft er ${n(expected)}.`,
  textMiscountedRow: ({ row, cells, expected, board }) =>
    `Rij ${n(row)} heeft ${vakjes(cells)}, waar ${board} er ${n(expected)} heeft. Verbeter de rij.`,
  textUnknownList: ({ cells }) =>
    `Geen bekend bord heeft ${vakjes(cells)}. Zet elke rij op een eigen regel.`,
  textSeveralDiagrams: 'Deze tekst bevat meerdere diagrammen. Zet er een lege regel tussen.',
  textNotAligned:
    'De tekens staan niet onder elkaar en de rijen passen bij geen bekend bord. Gebruik gelijke tussenruimtes.',
  textSeparateParts:
    'Dit diagram valt in losse delen uiteen. Plak één bord, met een teken in elk gat.',
  textHeadingRows: ({ text }) =>
    `Onder ${quoted(text)} moeten alle rijen even lang zijn, met ● voor een pion, ○ voor een leeg gat en · voor buiten het bord.`,
  textWhichPadding: ({ symbols }) =>
    `${list(symbols.map(quoted), 'or')} kan ‘buiten het bord’ betekenen. Gebruik daarvoor spaties.`,
  textLostIndents:
    'Deze rijen passen bij geen bekend bord. Misschien is de inspringing weggevallen. Laat ze inspringen.',
  textRandomSeed: 'Dit is een toevalscode die alleen Pegs kan uitwerken. Kopieer daar de spel-ID.',
  textIdLength: ({ width, height, expected, letters }) =>
    `Een spel-ID voor ${n(width)}×${n(height)} heeft ${n(expected)} letters, elk P, H of O, maar deze heeft er ${n(letters)}.`,
  textIllegalJump: ({ number, text }) =>
    `Sprong ${n(number)}${text ? `, ${quoted(text)},` : ''} is niet mogelijk.`,
  textNotInLine: 'Een sprong gaat in een rechte lijn over één gat naar het gat direct erachter.',
  textNoPeg: ({ hole }) => `Op ${hole} staat geen pion om mee te springen.`,
  textNothingToJump: ({ hole }) => `Op ${hole} staat geen pion om overheen te springen.`,
  textPegBetween: ({ hole }) =>
    `Op ${hole} staat een pion, en een omgekeerde sprong gaat over een leeg gat.`,
  textLandingFilled: ({ hole }) => `Hij landt op ${hole}, maar daar staat al een pion.`,
  textUnknownHole: ({ hole, board }) => `Er is geen gat ${quoted(hole)} op ${board}.`,
  textWrongOver: ({ over, hole }) => `Hij gaat over ${over}, niet over ${hole}.`,
  textNoNumbering: ({ board }) => `Geen gangbare nummering van ${board} past bij deze tekst.`,
  textIncomplete: 'Er is een begingat en een eindgat nodig.',
  textNoSingleJump: 'Het volgende diagram is niet met één sprong te bereiken.',
  textNumbering: ({ kind, first }) =>
    `De tekst is gelezen met ${NUMBERINGS[kind]}${first === undefined ? '' : `, geteld vanaf ${n(first)}`}.`,
};
