// Italian, model-written. A peg is a pedina, a hole a foro, the board a tavola, a jump a salto, a
// move a mossa, and the player is "tu".
import type { HoleId, Jump } from '@peg/core';
import { kindOf } from '../messages/boardNames.js';
import { createFormats } from '../messages/formats.js';
import type { Messages } from '../messages/Messages.js';

const { number: n, plural, list } = createFormats('it');

const counter = (one: string, other: string) => (count: number) =>
  plural(count, { one: `# ${one}`, other: `# ${other}` });

const pegCount = counter('pedina', 'pedine');
const jumpCount = counter('salto', 'salti');
const moveCount = counter('mossa', 'mosse');
const holeCount = counter('foro', 'fori');
const emptyCount = counter('foro vuoto', 'fori vuoti');
const cellCount = counter('casella', 'caselle');
const triedCount = counter('posizione provata', 'posizioni provate');
const pegsRemain = (count: number): string =>
  plural(count, { one: 'Resta # pedina', other: 'Restano # pedine' });
const holesRemain = (count: number): string =>
  plural(count, { one: 'Resta # foro vuoto', other: 'Restano # fori vuoti' });

const joined = (joint: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(joint);
const written = ({ from, to }: Jump): string => `${from}–${to}`;
const quoted = (text: string): string => `«${text}»`;
const parity = (count: number): string => (count % 2 ? 'dispari' : 'pari');
const oneOf = (holes: HoleId[]): string =>
  holes.length > 8 ? `uno tra ${n(holes.length)} fori segnati` : list(holes, 'or');
const pegsIn = (holes: readonly HoleId[]): string =>
  holes.length === 0 || holes.length > 3
    ? pegCount(holes.length)
    : `${holes.length > 1 ? 'le pedine' : 'una pedina'} in ${list(holes, 'and')}`;
const when = (jump: number): string => (jump > 0 ? `dopo il salto ${n(jump)}` : 'all’inizio');
const fate = (setAside: boolean): string =>
  setAside ? 'È stata messa da parte.' : 'Resta intatta, e questa non viene salvata.';
const reservations = (proven: boolean, missesGoal: boolean): string =>
  `${proven ? '' : ', forse meno'}${missesGoal ? ', ma non sulla meta' : ''}`;

const RUN = 'Una serie di salti della stessa pedina è una mossa.';
const RULE = 'Ogni salto cambia di uno tutti e tre i totali';
const COLOURS = 'La tavola in tre colori: tre fori di fila ne hanno sempre uno per tipo.';
const PAGODA =
  'La dimostrazione dà un peso ai fori in modo che nessun salto aumenti il totale, e queste pedine pesano troppo poco per finire.';
const SEARCH = 'La dimostrazione è una ricerca che ha escluso ogni modo di giocare.';

const BOARDS = {
  english: 'Inglese',
  european: 'Europea',
  wiegleb: 'Wiegleb',
  asymmetric: 'Asimmetrica',
  triangle: 'Triangolo',
  square: 'Quadrato',
  rectangle: 'Rettangolo',
  diamond: 'Diamante',
  cross: 'Croce',
  'uneven-cross': 'Croce irregolare',
  hexagon: 'Esagono',
  rhombus: 'Rombo',
  star: 'Stella',
  'truncated-triangle': 'Triangolo tronco',
  custom: 'Su misura',
};

const DOUBTS: Record<string, string> = {
  'which-peg': 'Ciascuno dei due simboli potrebbe essere la pedina.',
  'which-board': 'Questo testo si adatta a più di una tavola.',
  'which-lattice': 'Questi fori potrebbero formare quadrati o triangoli.',
  'which-numbering': 'Questi salti si possono giocare nominando i fori in più modi.',
  'near-known-board': 'È quasi una tavola comune, quindi una riga potrebbe avere un errore.',
  'odd-symbol': 'Un terzo simbolo è stato letto come l’esterno della tavola.',
  'bars-as-pegs': 'Ogni | potrebbe essere una pedina o una linea.',
  autocorrect: 'Un trattino lungo o dei puntini potrebbero valere più fori.',
  'skipped-text': 'Una parte del testo non è stata letta, e potrebbe essere importante.',
  'other-start': 'Questi salti non si adattano alla posizione mostrata, ma a un’altra partenza.',
  'other-rules': 'Questo testo sembra pensato per regole diverse da quelle impostate.',
  'several-diagrams': 'Questo testo contiene più di un diagramma.',
  'several-games': 'Questo testo contiene più di una partita salvata.',
  'diagram-or-jumps': 'Questo testo potrebbe essere un diagramma o un elenco di salti.',
};

const NUMBERINGS = {
  holes: 'numerando i fori',
  cells: 'numerando tutte le caselle della griglia',
  'column-row': 'contando la colonna e poi la riga',
  'row-column': 'contando la riga e poi la colonna',
  hexadecimal: 'numerando i fori in esadecimale',
  letters: 'con una lettera per foro, dalla A in poi',
  'lettered-rows': 'con le lettere per le righe',
  conway: 'con le lettere di Conway',
  key: 'con la legenda che contiene',
};

const LESSONS = {
  catalyst: {
    title: 'Il catalizzatore',
    intro:
      'Uno sgombero toglie un blocco grazie al catalizzatore: fori vicini, né tutti vuoti né tutti pieni. Qui sono vuoti entrambi. Salta in uno, togli il blocco e torna lì.',
    done: 'Il catalizzatore è come lo sgombero l’ha trovato. La pedina può stare in un foro o nell’altro, purché solo in uno.',
  },
  three: {
    title: 'Lo sgombero da 3',
    intro:
      'Tre pedine in fila escono in tre salti. Con la pedina del catalizzatore scavalca l’estremità della fila, riempi quel foro e riporta la pedina al suo posto.',
    done: 'Tre pedine in meno, e nient’altro è cambiato.',
  },
  six: {
    title: 'Lo sgombero da 6',
    intro:
      'Due file da tre escono in sei salti. Comincia riempiendo il foro vuoto del catalizzatore dal blocco, e finisci con il catalizzatore com’è adesso.',
    done: 'Sei pedine in meno. Uno accanto all’altro, questi blocchi liberano una striscia di tre file.',
  },
  trapezoid: {
    title: 'Lo sgombero a trapezio',
    intro:
      'Dodici pedine in un angolo escono in dodici salti. I tre fori sopra di loro fanno da catalizzatore. Parti da destra e finisci lungo il bordo sinistro.',
    done: 'L’angolo è libero. Sgombera le tre file in basso di un triangolo, e ne resta uno più piccolo.',
  },
  'two-removal': {
    title: 'Il blocco da 2',
    intro:
      'Svuota la tavola a blocchi. Ognuno prende in prestito una pedina e un foro, il catalizzatore, e li restituisce. Segui le frecce, poi togli tu la seconda coppia.',
    done: 'Quattro pedine in meno, e il centro ha di nuovo la sua. Il trucco è tutto qui: togliere un blocco senza cambiare altro.',
  },
  'three-removal': {
    title: 'Il blocco da 3',
    intro:
      'Tre pedine in fila escono in tre salti. Il catalizzatore è a cavallo di un’estremità: una pedina da un lato, un foro dall’altro. Ripeti: andata, dentro, ritorno.',
    done: 'I due catalizzatori sono tornati a posto. La partita completa si apre con queste due file.',
  },
  'six-removal': {
    title: 'Il blocco da 6',
    intro:
      'Un braccio intero esce in sei salti. Una pedina d’angolo salta dentro e il catalizzatore fa l’andata. Due salti ricaricano la fila. Poi dentro e ritorno, come prima.',
    done: 'Tre bracci, un solo ritmo. In quest’ordine formano la parte centrale della partita completa.',
  },
  'l-removal': {
    title: 'Il blocco a L',
    intro:
      'Una L di sei pedine inizia come una fila da tre: andata, dentro. Poi le due punte saltano verso l’angolo e ricaricano la fila. Chiudi con dentro, ritorno.',
    done: 'Ora conosci tutti i blocchi che servono per la partita completa.',
  },
  'central-blocks': {
    title: 'La partita completa',
    intro:
      'Parti con il centro vuoto e finisci lì. Sono solo sei blocchi che già conosci e un ultimo salto. Toglili in ordine.',
    done: 'Una pedina, al centro! Ricorda: due file, tre bracci, la L e un salto.',
  },
  'central-outlines': {
    title: 'Solo i contorni',
    intro:
      'La stessa partita, con contorni leggeri. Trova tu ogni catalizzatore: una pedina e un foro vuoto, a due passi di distanza, accanto al blocco.',
    done: 'Hai trovato tutti i catalizzatori. Ora spariscono anche i contorni.',
  },
  'central-numbers': {
    title: 'Solo i numeri',
    intro:
      'Su ogni blocco resta solo un numero. Immaginane la forma prima di saltare: due file, tre bracci, la L e un salto.',
    done: 'Vedi i blocchi anche senza contorni. Ora prova senza alcun segno.',
  },
  'central-memory': {
    title: 'A memoria',
    intro:
      'Niente più segni né avvisi. Lascia una sola pedina, al centro. Puoi chiedere aiuto, ma conta solo una partita senza aiuti.',
    done: 'Hai risolto la tavola inglese a memoria! Ora trovane una vera e stupisci qualcuno.',
  },
  'triangle-corner': {
    title: 'Il giro dell’angolo',
    intro:
      'Svuota il triangolo a blocchi. Ognuno prende in prestito i fori cerchiati, il catalizzatore, e li lascia com’erano. Segui le frecce intorno all’angolo.',
    done: 'Tre pedine in meno, e il catalizzatore è come prima. La partita completa si apre così.',
  },
  'triangle-lines': {
    title: 'Una fila e una coppia',
    intro:
      'Una fila da tre esce con andata, dentro, ritorno. Una coppia esce se le due pedine saltano verso l’interno. Segui le frecce per la fila, poi togli tu la coppia.',
    done: 'Angolo, fila e coppia: al triangolo non servono altri blocchi.',
  },
  'triangle-blocks': {
    title: 'Il triangolo completo',
    intro:
      'Parti con la punta vuota. Togli l’angolo, una fila e due coppie. Poi un salto verso il basso porta il catalizzatore per l’ultima coppia.',
    done: 'Una sola pedina! Ricorda: angolo, fila, coppia, coppia, salto, coppia.',
  },
  'triangle-memory': {
    title: 'Il triangolo a memoria',
    intro:
      'Niente più segni né avvisi. Lascia una sola pedina. Puoi chiedere aiuto, ma conta solo una partita senza aiuti.',
    done: 'Hai risolto il triangolo a memoria! Funziona da ogni angolo: basta girare la tavola.',
  },
  'three-colours': {
    title: 'L’intruso',
    intro:
      'Conta le pedine su ogni lettera. A ogni salto i totali pari diventano dispari e viceversa, quindi C resta diversa da A e B. Lascia una pedina: finirà su una C.',
    done: 'Su una C, come promesso. L’ultima pedina finisce sempre sulla lettera che fa eccezione.',
  },
  'impossible-start': {
    title: 'Una partenza impossibile',
    intro:
      'Ora i totali sono 3, 3 e 3. Cambiano parità insieme, quindi non saranno mai 1, 0 e 0. Non può restare una sola pedina. Gioca finché ti blocchi, e osserva.',
    done: 'Niente più salti, come promesso. Nemmeno la tavola da 37 fori si risolve dal centro: conta 12, 12 e 12.',
  },
  'long-move': {
    title: 'Una mossa lunga',
    intro:
      'Una mossa è una serie di salti della stessa pedina, lunga a piacere. Gli esperti vincono in poche mosse. Trova la pedina che mangia tutte le altre in una sola.',
    done: 'Sette salti, una mossa. Una pedina in corsa atterra un foro sì e uno no: cerca le pedine in mezzo.',
  },
  'prepared-move': {
    title: 'Prepara una mossa lunga',
    intro:
      'Nessuna pedina può ancora mangiare tutte le altre. Usa una mossa per mettere una pedina isolata sul percorso di un’altra. Poi vinci con la seconda mossa.',
    done: 'Le mosse corte preparano quelle lunghe. Così, la partita inglese completa richiede solo 18 mosse.',
  },
};

/** Italian. */
export const it: Messages = {
  lang: 'it',
  dir: 'ltr',
  number: ({ value }) => n(value),

  // The board
  boardLabel: 'Tavola del solitario',
  boardInstructions:
    'Le frecce spostano tra i fori. Invio seleziona una pedina, poi il foro di arrivo. M scorre le pedine che possono saltare. Esc annulla la selezione.',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    joined(
      ', ',
      hole,
      filled ? 'pedina' : 'vuoto',
      landings.length > 0 && `può saltare in ${list(landings, 'or')}`,
      target && 'salta qui',
      goal && 'meta',
    ),
  labelWithRules: ({ label, diagonal, reverse }) =>
    joined(
      ' ',
      `${label}.`,
      diagonal && 'Le pedine saltano anche in diagonale.',
      reverse && 'Gioco al contrario: una pedina scavalca un foro vuoto e ve ne lascia un’altra.',
    ),
  announceJump: ({ jump, pegsLeft }) =>
    `${jump.from} ha scavalcato ${jump.over} ed è in ${jump.to}. ${pegsRemain(pegsLeft)}.`,
  announceUndo: ({ jump, pegsLeft }) =>
    `Salto da ${jump.from} a ${jump.to} annullato. ${pegsRemain(pegsLeft)}.`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) => `${pegCount(pegsLeft)} ${when(jumpsPlayed)}.`,
  announceWon: 'Hai vinto!',
  announceStuck: 'Non ci sono più salti. La partita è finita.',
  cupLabel: ({ count }) => `Ciotola con ${pegCount(count)}`,
  diagramLabel({ pegs, empty, goal, marks }) {
    const named = (what: string, holes: HoleId[]): string | false =>
      holes.length > 0 && holes.length <= 16 && `${what}: ${holes.join(', ')}`;
    return joined(
      '. ',
      `Tavola del solitario, ${pegCount(pegs.length)} su ${holeCount(pegs.length + empty.length)}`,
      pegs.length <= empty.length ? named('Pedine', pegs) : named('Vuoti', empty),
      named('Meta', goal),
      ...marks,
    );
  },
  markArrow: ({ from, to }) => `freccia da ${from} a ${to}`,
  markRing: ({ hole }) => `cerchio su ${hole}`,
  markLabel: ({ hole, text }) => `etichetta su ${hole}: ${text}`,
  markHoles: ({ holes }) =>
    `in evidenza: ${holes.length > 8 ? holeCount(holes.length) : holes.join(' ')}`,
  markedHoleLabel: ({ label, marks }) => joined(', ', label, ...marks),
  zoomIn: 'Ingrandisci',
  zoomOut: 'Riduci',

  // The controls
  controlsLabel: 'Comandi di gioco',
  undo: 'Torna',
  redo: 'Rifai',
  reset: 'Nuova',
  start: 'Foro',
  hint: 'Aiuto',
  solve: 'Risolvi',
  quit: 'Esci',
  playbackLabel: 'Riproduzione',
  pause: 'Pausa',
  resume: 'Riprendi',
  step: 'Un passo',
  stop: 'Ferma',
  speed: ({ speed }) => `Ritmo ${n(speed)}×`,
  boardsLabel: 'Tavola',
  boardName: ({ board }) => BOARDS[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    joined(' ', name, size.map((side) => n(side)).join(size.length === 2 ? '×' : '-')) +
    (diagonal ? ', diagonali' : ''),
  triangleSize: 'Lato',
  sizeName: ({ dimension }) =>
    ({
      holes: 'Fori',
      width: 'Larghezza',
      height: 'Altezza',
      arms: 'Bracci',
      top: 'Braccio sup.',
      right: 'Braccio dx',
      bottom: 'Braccio inf.',
      left: 'Braccio sx',
    })[dimension],
  smallerTriangle: 'Più piccola',
  largerTriangle: 'Più grande',
  triangleSizeRange: ({ min, max }) => `Usa un numero intero da ${n(min)} a ${n(max)}.`,
  diagonalSwitch: 'Salti in diagonale',
  reverseSwitch: 'Gioco al contrario',
  sheetBoards: 'Tavole',
  sheetMoves: 'Mosse',
  sheetClose: ({ title }) => `Chiudi ${title}`,
  timerLabel: 'Tempo di gioco',
  timerTime: ({ minutes, seconds }) => `${n(minutes)}:${n(seconds, { minimumIntegerDigits: 2 })}`,
  pegsOnBoard: ({ count }) => `${pegCount(count)} sulla tavola`,
  backToMyGame: 'La mia partita',

  // The status
  endOnePeg: 'Una sola pedina. Partita perfetta!',
  endTwoPegs: 'Restano due pedine. A un salto dalla perfezione!',
  endThreePegs: 'Restano tre pedine. Bella partita!',
  endManyPegs: ({ count }) => `${pegsRemain(count)} e nessun salto. Riprovi?`,
  endBestPossible: ({ count }) =>
    `${pegsRemain(count)}. Da questa partenza non si può fare meglio!`,
  endCredit: ({ author }) =>
    ({ helped: 'Con aiuto', link: 'Da un link', solver: 'Giocata dal computer' })[author],
  endGoalMet: 'Proprio le pedine che volevi. Splendido!',
  endGoalMissed: ({ hole, goal }) =>
    `Una sola pedina, ma in ${hole}, e la meta era ${goal.length > 3 ? pegCount(goal.length) : list(goal, 'and')}.${goal.length === 1 ? ' Per poco!' : ''}`,
  noFirstJump: 'In questa posizione nessuna pedina può saltare.',
  noFirstJumpPressStart: 'Nessuna pedina può saltare. Premi «Foro» e scegline un altro.',
  chooseStart: 'Scegli il foro da lasciare vuoto.',
  closed: 'Il gioco è stato riposto. Grazie per aver giocato!',
  newGame: 'Nuova partita',
  searching: 'Cerco una soluzione…',
  searchProgress: ({ positions }) => triedCount(positions),
  cancel: 'Annulla',
  searchGaveUp: 'La ricerca ha raggiunto il limite. Una soluzione potrebbe esserci.',
  searchFailed: 'La ricerca non è partita. Controlla la connessione e riprova.',
  noSolution: 'Questa partenza non ha soluzione.',
  offerVacancy: ({ hole }) => `Ricomincia con ${hole} vuoto`,
  offerAnyFinish: 'Prova senza meta',
  noWinFromHere: 'Questa partita non si può più vincere.',
  offerRewind: 'Ultima posizione vincente',
  hintPeg: ({ hole }) => `Prova la pedina in ${hole}. Chiedi ancora per vedere il salto.`,
  hintJump: ({ jump }) =>
    `Salta da ${jump.from} a ${jump.to}. Chiedi ancora per vedere tutta la soluzione.`,
  hintJumpWarning: ({ jump }) =>
    `Salta da ${jump.from} a ${jump.to}. Un altro aiuto mostra la soluzione, ma la vittoria non sarà tua.`,
  hintIsHelp: 'Conta come aiuto',
  linesFull: ({ most }) =>
    `Questa partita ha ${n(most)} varianti, il massimo. La prossima sostituirà la più vecchia.`,
  playbackProgress: ({ played, total, purge }) =>
    joined(
      ' · ',
      `${jumpCount(played)} su ${n(total)}`,
      purge &&
        { three: 'sgombero da 3', six: 'sgombero da 6', trapezoid: 'sgombero a trapezio' }[purge],
    ),
  saveDamaged: ({ setAside }) => `La tua partita salvata è illeggibile. ${fate(setAside)}`,
  saveNewer: ({ setAside }) =>
    `La tua partita salvata è di una versione più recente. ${fate(setAside)}`,
  saveUnavailable: 'La memoria è piena o bloccata. Puoi giocare, ma non salvare.',
  saveDismiss: 'OK',
  saveRestoredLate: 'La tua partita salvata è tornata.',
  saveKeepOther: 'Sostituiscila con la nuova',

  // The move list and the replay
  movesLabel: 'Mosse',
  movesNone: 'Qui compariranno i tuoi salti.',
  movesOpening: 'Posizione iniziale',
  movesJump: ({ jump, continues }) => (continues ? `–${jump.to}` : written(jump)),
  movesJumpLabel: ({ move, jump, losing }) =>
    `Mossa ${n(move)}, ${written(jump)}${losing ? ', perde la partita' : ''}`,
  movesSideLine: ({ number }) => `Variante dal salto ${n(number)}`,
  movesAuthor: ({ author }) =>
    ({ player: 'Tu', helped: 'Tu, con aiuto', link: 'Link', solver: 'Computer' })[author],
  movesResult: ({ won, pegsLeft }) => (won ? 'Vittoria' : pegsRemain(pegsLeft)),
  movesFolded: ({ count }) => `… ancora ${jumpCount(count)}`,
  movesCopy: 'Copia variante',
  movesCopied: 'Variante copiata.',
  movesCopyByHand: 'Gli appunti sono bloccati. Copia la variante da qui:',
  movesDelete: 'Elimina variante',
  movesDeleted: 'Variante eliminata.',
  movesRestore: 'Ripristina',
  replayLabel: 'Rivedi la partita',
  replayPlay: 'Riproduci',
  replayPause: 'Pausa',
  replayPrevious: 'Salto precedente',
  replayNext: 'Salto successivo',
  replayScrubber: 'Salti giocati',
  replayProgress: ({ played, total }) => `${n(played)} su ${n(total)}`,

  // The coach
  coachSwitch: 'Coach',
  moveCount: ({ jumps, moves }) => `${jumpCount(jumps)} · ${moveCount(moves)}`,
  panelFailed: 'Questa parte non si è caricata. Controlla la connessione e ricarica la pagina.',
  coachWinnable: 'Puoi ancora vincere.',
  coachWon: 'Vittoria. Ben fatto!',
  coachStuck: 'Non ci sono più salti.',
  coachLost: 'Da qui non si vince.',
  coachThinking: 'Ci penso…',
  coachUnknown: 'Da qui è difficile dirlo.',
  coachFailed: 'Il coach non ha potuto avviare la ricerca.',
  coachResting: 'Il coach ti aspetta.',
  coachTooLarge: 'Questa tavola è troppo grande per il coach.',
  coachSelectPeg: 'Scegli una pedina per vedere i suoi salti sicuri.',
  coachMarksHidden: 'I segni sono nascosti mentre riprovi.',
  coachIsHelp: 'Giocare con il coach conta come aiuto.',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) =>
    `Puoi ancora finire con ${pegCount(pegsLeft)}${reservations(proven, hasGoal && (pegsLeft === 1 || !proven))}.`,
  coachNeverWinnable: 'Questa partita era persa in partenza.',
  coachGoBack: 'Ultima posizione vincente',
  landingSafe: 'sicuro',
  landingLosing: 'perde la partita',
  landingUnknown: 'non si sa se è sicuro o perdente',
  fewestMovesMatched: 'Con meno mosse non si può!',
  fewestMovesProven: ({ fewest }) => `Il minimo è ${moveCount(fewest)}. ${RUN}`,
  fewestMovesFound: ({ fewest }) => `Si può fare in ${moveCount(fewest)}, forse meno. ${RUN}`,

  // The review
  reviewOpen: 'Analizza',
  reviewTitle: 'Analisi',
  reviewClose: 'Chiudi l’analisi',
  reviewSearching: 'Analizzo la partita…',
  reviewProgress: ({ positions }) => triedCount(positions),
  reviewCancel: 'Annulla',
  reviewSearchAgain: 'Cerca di nuovo',
  reviewWon: 'Ogni salto ha mantenuto la vittoria.',
  reviewLost: ({ number, jump }) => `Il salto ${n(number)}, ${written(jump)}, perde.`,
  reviewBetter: ({ jumps }) =>
    `Con ${jumps.length > 4 ? `uno tra ${n(jumps.length)} salti disegnati` : list(jumps.map(written), 'or')} si poteva ancora vincere.`,
  reviewNeverWinnable: 'Nessun salto ha colpa: la partita era persa in partenza.',
  reviewUnknown: 'La ricerca è finita senza verdetto.',
  reviewFailed: 'La ricerca non è partita.',
  reviewGraph: 'Minimo di pedine ancora possibile',
  reviewGraphUnproven: 'Dove la linea è punteggiata, forse si può fare meglio.',
  reviewGraphLabel: ({ steps }) =>
    `Finale migliore: ${steps.map(({ number, pegsLeft, proven }) => `${pegCount(pegsLeft)}${proven ? '' : ' o meno'} ${when(number)}`).join(', ')}.`,
  reviewJumps: 'Salti',
  reviewJumpLabel: ({ number, jump, losing }) =>
    `Salto ${n(number)}, ${written(jump)}${losing ? ', perde la partita' : ''}`,
  reviewEnd: 'Fine',
  reviewBetterNote: ({ jumps }) =>
    `meglio saltare in ${list(
      jumps.map(({ to }) => to),
      'or',
    )}`,
  retryHere: 'Riprova da qui',
  retryFrom: ({ number }) => `Riprova dal salto ${n(number)}`,
  retryPrompt: 'Tocca a te. Continua da qui.',
  retryFindBetter: 'Tocca a te. Trova un salto vincente.',
  retryGood: 'Sì, questo salto è vincente. Continua!',
  retryBad: 'Questo salto perde la partita.',
  retryOnceMore: 'Riprova',
  retryShowAnswer: 'Vai all’analisi',

  // The start guide
  guideCanWin: 'risolvibile',
  guideCannotWin: 'impossibile',
  guideUndecided: 'incerto',
  guidePoint: 'Scegli un foro per vedere dove può finire la partita e fissare una meta.',
  guideChecking: 'Verifico…',
  guideFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      `Con ${hole} vuoto, ${finishes.length > 0 ? `l’ultima pedina può finire in ${oneOf(finishes)}` : 'nessun finale è ancora dimostrato'}.`,
      undecided.length > 0 && `Incerto: ${oneOf(undecided)}.`,
    ),
  guideImpossible: ({ hole, hasGoal }) =>
    `Con ${hole ? `${hole} vuoto` : 'queste pedine'}, ${hasGoal ? 'la meta è irraggiungibile' : 'nessuna partita finisce con una sola pedina'}.`,
  guideGoal: 'Dove deve finire l’ultima pedina?',
  guideTapGoal: 'Tocca il suo foro.',
  guideAnywhere: 'Ovunque',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `${hole}?`),
  guideUnprovenGoals: 'Un foro con il punto interrogativo potrebbe essere irraggiungibile.',
  proofColoursAlike: ({ counts }) =>
    `I tre colori hanno ${list(counts, 'and')} pedine: tre totali ${parity(counts[0])}. ${RULE}, che restano quindi tutti pari o tutti dispari. Un’ultima pedina darebbe 1, 0 e 0.`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `I tre colori hanno ${list(counts, 'and')} pedine, e la meta ne richiede ${list(goalCounts, 'and')}. ${RULE}, che cambiano quindi parità insieme e non coincidono mai con la meta.`,
  proofColoursNoHole: `${RULE}, quindi l’ultima pedina deve finire sul colore di parità diversa. Nessun foro di questa tavola ha quel colore in tutte le figure.`,
  proofFinerClass:
    'Su questa tavola tre colori non bastano a mostrarlo, ma un conteggio più fine di pari e dispari sì.',
  proofPagoda: `La prova dei tre colori non lo esclude. ${PAGODA}`,
  proofSearch: `La prova dei tre colori non lo esclude. ${SEARCH}`,
  proofPagodaNoColours: PAGODA,
  proofSearchNoColours: SEARCH,
  colouringLabel: ({ counts }) => `${COLOURS} Hanno ${list(counts, 'and')} pedine.`,
  colouringCropped: 'Una parte della tavola. I totali valgono per la tavola intera.',

  // Reverse play
  reverseAim: ({ hole, hasGoal }) =>
    `Gioco al contrario: scavalca i fori vuoti e ${hasGoal && !hole ? 'riempi solo quelli segnati' : `riempili tutti tranne ${hole ?? 'uno'}`}.`,
  reverseAnnounceJump: ({ jump, count }) =>
    `${jump.from} è saltata in ${jump.to} e ha lasciato una pedina in ${jump.over}. ${holesRemain(count)}.`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `Salto da ${jump.from} a ${jump.to} annullato. ${holesRemain(count)}.`,
  reverseChooseStart: 'Scegli il foro della prima pedina.',
  reverseOfferStart: ({ hole }) => `Ricomincia da ${hole}`,
  reverseWon: 'Tutti i fori pieni tranne uno. Partita perfetta!',
  reverseStuck: ({ count }) => `${holesRemain(count)} e nessun salto. Riprovi?`,
  reverseBestPossible: ({ count }) =>
    `${holesRemain(count)}. Da questa partenza non si può fare meglio!`,
  reverseGoalMissed: ({ hole }) => `Resta vuoto solo ${hole}, ma non era la meta.`,
  reverseResult: ({ count }) => holesRemain(count),
  reverseStillPossible: ({ count, proven, hasGoal }) =>
    `Puoi ancora finire con ${emptyCount(count)}${reservations(proven, hasGoal && (count === 1 || !proven))}.`,
  reverseGraph: 'Minimo di fori vuoti possibile',
  reverseGraphLabel: ({ steps }) =>
    `Finale migliore: ${steps.map(({ number, count, proven }) => `${emptyCount(count)}${proven ? '' : ' o meno'} ${when(number)}`).join(', ')}.`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      `Con una pedina in ${hole}, ${finishes.length > 0 ? `l’ultimo foro vuoto può essere ${oneOf(finishes)}` : 'nessun finale è ancora dimostrato'}.`,
      undecided.length > 0 && `Incerto: ${oneOf(undecided)}.`,
    ),
  reverseImpossible: ({ hole, hasGoal }) =>
    `Con ${hole ? `una pedina in ${hole}` : 'queste pedine'}, ${hasGoal ? 'la meta è irraggiungibile' : 'nessuna partita riempie tutti i fori tranne uno'}.`,
  reverseGoal: 'Quale foro deve restare vuoto?',
  reverseColoursAlike: ({ counts }) =>
    `I tre colori hanno ${list(counts, 'and')} fori vuoti, disegnati pieni: tre totali ${parity(counts[0])}. ${RULE}, che restano quindi tutti pari o tutti dispari. Un ultimo foro vuoto darebbe 1, 0 e 0.`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `I tre colori hanno ${list(counts, 'and')} fori vuoti, disegnati pieni, e la meta ne lascia ${list(goalCounts, 'and')}. ${RULE}, che cambiano quindi parità insieme e non coincidono mai con la meta.`,
  reverseColoursNoHole: `I fori vuoti sono disegnati pieni. ${RULE}, quindi l’ultimo deve trovarsi sul colore di parità diversa. Nessun foro di questa tavola ha quel colore in tutte le figure.`,
  reverseColouringLabel: ({ counts }) => `${COLOURS} Hanno ${list(counts, 'and')} fori vuoti.`,
  reversePagoda:
    'La dimostrazione dà un peso ai fori vuoti in modo che nessun salto aumenti il totale, e questi pesano troppo poco per finire.',

  // The lessons
  lessonTitle: ({ lesson }) => LESSONS[lesson].title,
  lessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  lessonDone: ({ lesson }) => `Fatto! ${LESSONS[lesson].done}`,
  lessonBlock: 'blocco',
  lessonCatalyst: 'catalizzatore',
  lessonProgress: ({ played, total }) => `${jumpCount(played)} su ${n(total)}`,
  lessonHelp: 'Mostra un salto',
  lessonNextJump: ({ jump }) => `Salta da ${jump.from} a ${jump.to}.`,
  lessonOffTrack: 'Da qui lo sgombero non si può finire.',
  lessonNoHelp: 'Nessun aiuto per questa posizione. Annulla un salto.',
  courseLessonTitle: ({ lesson }) => LESSONS[lesson].title,
  courseLessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  courseLessonDone: ({ lesson }) => LESSONS[lesson].done,
  courseRecipe: ({ kind }) =>
    ({
      two: 'Una coppia: le due pedine saltano verso l’interno, una dopo l’altra.',
      three: 'Una fila da tre: andata, dentro, ritorno.',
      six: 'Un braccio: dentro, andata, ricarica, ricarica, dentro, ritorno.',
      l: 'La L: andata, dentro, ricarica, ricarica, dentro, ritorno.',
      corner: 'L’angolo: salta lì, poi due volte nel foro appena lasciato.',
      jump: 'Un semplice salto.',
    })[kind],
  courseRole: ({ role }) =>
    ({
      over: 'Andata: la pedina del catalizzatore salta nel cerchio vuoto.',
      in: 'Dentro: una pedina salta nel foro tra i due cerchi.',
      refill: 'Ricarica: salta nel blocco per preparare il prossimo «dentro».',
      back: 'Ritorno: la pedina del catalizzatore torna al suo posto.',
    })[role],
  courseMistake: ({ cause, holes }) =>
    ({
      'left-block': 'Questo salto esce dal blocco. Usa solo le sue pedine e il suo catalizzatore.',
      'spent-catalyst':
        'Questo salto consuma il catalizzatore. Il blocco non può più rimetterlo a posto.',
      stranded: `Questo salto isola ${pegsIn(holes)}, senza compagne per saltare.`,
      'left-over': `Questo salto divide le pedine. Il seguito migliore lascia ${pegsIn(holes)}.`,
      'stopped-short': `Questo salto costa una mossa. La pedina in ${holes[0]} poteva proseguire.`,
      'extra-move': 'Con questo salto si vince ancora, ma in troppe mosse.',
    })[cause],
  courseEarlierMistake: ({ number }) => `Rivedi il salto ${n(number)}.`,
  courseHowToJump:
    'Tocca la pedina da cui parte la freccia, poi il foro indicato. Mangi quella in mezzo.',
  courseHelped: 'Con l’aiuto è solo allenamento. Premi «Nuova» per una partita che conta.',
  courseDoneWithHelp: 'Risolto, con un aiuto. Risolvilo una volta senza per completare la lezione.',
  courseStep: ({ step, steps }) => `Passo ${n(step)} di ${n(steps)}`,
  courseBlockNumber: ({ step }) => `passo ${n(step)}`,
  courseMoves: ({ moves, par }) => `Mosse: ${n(moves)} su ${n(par)}`,
  courseColourCount: ({ letter, pegs }) => `${letter}: ${n(pegs)}, ${pegs % 2 ? 'disp.' : 'pari'}`,
  courseColourRule:
    'Tre fori di fila sono una A, una B e una C. Un salto cambia di uno ogni totale.',
  courseTakeBack: 'Annulla il salto',
  courseTryAgain: 'Riprova',
  courseNext: 'Prossima lezione',
  courseChooser: 'Lezione',
  courseChoice: ({ number, title, done }) => `${n(number)}. ${title}${done ? ' ✓' : ''}`,

  // The editor
  editorLabel: 'Editor di posizioni',
  editorToolsLabel: 'Cosa modificare',
  editorTool: ({ tool }) => ({ pegs: 'Pedine', holes: 'Fori', goal: 'Meta' })[tool],
  editorToolHelp: ({ tool }) =>
    ({
      pegs: 'Pedine: tocca, o premi e trascina.',
      holes: 'Fori: tocca, o premi e trascina.',
      goal: 'Segna dove restano le ultime pedine.',
    })[tool],
  editorFigureHelp: 'Segna la figura da costruire.',
  editorGridLabel: 'Tavola da modificare',
  editorGridInstructions: 'Le frecce spostano tra i fori. Invio o Spazio ne modifica uno.',
  editorHoleLabel: ({ hole, filled, goal }) =>
    joined(', ', hole, filled ? 'pedina' : 'vuoto', goal && 'meta'),
  editorSpaceLabel: ({ column, row }) => `Nessun foro, colonna ${n(column)}, riga ${n(row)}`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? 'Triang.' : 'Quadrati'),
  editorFill: 'Riempi',
  editorClear: 'Svuota',
  editorClearGoal: 'Ovunque',
  editorMarkAll: 'Tutti',
  editorMoreRoom: 'Allarga',
  editorPlay: 'Gioca',
  editorSolve: 'Risolvi',
  editorBack: 'Torna all’editor',
  editorSummary: ({ pegs, holes, goal, jumpsReady, reverse, diagonal }) =>
    joined(
      ' · ',
      `${pegCount(pegs)} su ${holeCount(holes)}`,
      diagonal && 'diagonali',
      reverse && 'al contrario',
      goal.length > 0 && `meta ${goal.length > 3 ? pegCount(goal.length) : goal.join(', ')}`,
      jumpsReady > 0 && `${jumpCount(jumpsReady)} da rivedere`,
    ),
  editorPainted: ({ tool, on, count }) =>
    `Hai ${on ? 'aggiunto' : 'tolto'} ${{ pegs: pegCount, holes: holeCount, goal: counter('segno di meta', 'segni di meta') }[tool](count)}.`,
  editorKeepOneHole: 'Una tavola deve avere almeno un foro.',
  editorError: ({ message }) => message,
  // The messages that take this never put "a", "di" or "su" before it, which would contract.
  editorBoardInError: ({ boardName }) =>
    boardName ? `la tavola ${quoted(boardName)}` : 'questa tavola',
  editorJumpsStart:
    'I salti partono dalla posizione mostrata, a meno che non incolli anche un diagramma.',
  editorChecking: 'Verifico…',
  editorNoPegs: 'Aggiungi qualche pedina.',
  editorNoRoom: 'Togli qualche pedina.',
  editorAlreadyWon: 'Questa posizione è già vinta.',
  editorSolvable: ({ jumps }) => `Si risolve in ${jumpCount(jumps)}.`,
  editorUnsolvable: 'Non ha soluzione.',
  editorGoalToMeet: ({ goal }) =>
    `L’obiettivo è finire ${goal.length > 4 ? `su ${n(goal.length)} fori segnati` : `in ${list(goal, 'and')}`}.`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `Il miglior finale ${proven ? '' : 'trovato '}lascia ${pegCount(pegsLeft)}.`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `Il miglior finale ${proven ? '' : 'trovato '}lascia ${emptyCount(emptyHoles)}.`,
  editorSearchLonger: 'Cerca ancora',
  editorTryAgain: 'Riprova',
  editorShowJump: 'Prossimo salto',
  editorNextJump: ({ jump }) => `Salta da ${jump.from} a ${jump.to}.`,
  editorPlacePeg: ({ hole }) => `Poi metti una pedina in ${hole}.`,
  editorMakeJump: 'Fai il salto',
  editorPreviousJump: 'Indietro',
  editorStopFollowing: 'Fine',
  editorStepsLabel: 'Segui i salti',
  editorStep: ({ number, jumps }) => `Salto ${n(number)} di ${n(jumps)}`,
  editorLineLoses: 'Questi salti non portano alla vittoria.',
  editorLineEnd: ({ won, pegsLeft }) => `${won ? 'Risolto' : 'Finito'}. ${pegsRemain(pegsLeft)}.`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `${won ? 'Risolto' : 'Finito'}. ${holesRemain(emptyHoles)}.`,
  editorPrint: 'Stampa',
  editorSheetTitle: ({ boardName, jumps, won }) =>
    `Tavola ${quoted(boardName)}: ${jumpCount(jumps)}${won ? ' per vincere' : ', senza vittoria'}`,
  editorSheetDiagonal: 'Le pedine saltano anche in diagonale.',
  editorSheetReverse: 'Gioco al contrario: scavalca un foro vuoto, poi mettici una pedina.',
  editorSheetNumber: ({ number }) => n(number),
  editorSheetJump: ({ jump }) => `da ${jump.from} a ${jump.to}`,
  editorText: 'Incolla o copia testo',
  editorTextLabel:
    'Un diagramma, un ID di partita di Pegs, una partita salvata o dei salti dalla posizione mostrata',
  editorRead: 'Leggi il testo',
  editorTextRead: ({ kind, jumps }) =>
    ({
      jumps: `${counter('salto letto', 'salti letti')(jumps)}. Avanza con «Prossimo salto».`,
      game: 'Partita salvata letta.',
      position: 'Posizione letta.',
    })[kind],
  editorGoalDropped: 'La meta precedente è stata tolta.',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? 'In parte è solo un’ipotesi.',
  editorAmbiguous: 'Scegli come leggere questo testo.',
  editorReadingsLabel: 'Modi di leggere il testo',
  editorSwap: 'Scambia pedine e fori',
  editorPassedOver: 'Ignorato:',
  editorMorePassedOver: ({ parts }) =>
    plural(parts, { one: 'E ancora # parte.', other: 'E altre # parti.' }),
  editorPositionReading: ({ boardName, pegs, pegSymbol, goal, reverse, diagonal }) =>
    joined(
      ', ',
      `Tavola ${quoted(boardName)}`,
      diagonal && 'diagonali',
      `${pegCount(pegs)}${pegSymbol ? ` con il simbolo ${pegSymbol}` : ''}`,
      goal && 'con meta',
      reverse && 'al contrario',
    ),
  editorOpening: ({ jumps }) => jumps.map(written).join(', '),
  editorJumpsReading: ({ opening, jumps, boardName, diagonal, reverse }) =>
    joined(
      ', ',
      `${jumpCount(jumps)}${boardName ? ` sulla tavola ${quoted(boardName)}` : ''}`,
      diagonal && 'con diagonali',
      reverse && 'al contrario',
      `a partire da ${opening}`,
    ),
  editorCopy: ({ format }) =>
    ({ diagram: 'Copia diagramma', tatham: 'Copia ID Pegs', game: 'Copia partita' })[format],
  editorCopied: 'Copiato.',
  editorCopyByHand: 'Gli appunti sono bloccati. Copia il testo da qui:',

  // Text that cannot be read
  textUnreadable:
    'Questo testo non si legge né come diagramma, né come partita salvata, né come salti.',
  textTooLong: ({ megabytes }) => `Questo testo è troppo lungo. Il massimo è ${n(megabytes)} MB.`,
  textBoardTooLarge: ({ reason, most }) =>
    `Una tavola ha al massimo ${reason === 'holes' ? holeCount(most) : `${n(most)} righe e ${n(most)} colonne`}.`,
  textDamagedGame: 'Questa partita salvata è stata troncata o modificata. Ricopia tutto il testo.',
  textNewerVersion:
    'Questa partita è stata salvata da una versione più recente. Aggiorna per aprirla.',
  textNoJumps: ({ text }) => `Nessun salto in ${quoted(text)}. Scrivili così: «d2-d4» o «4-1».`,
  textNoDiagram: ({ text }) =>
    `Nessun diagramma in ${quoted(text)}. Scrivi una fila per riga, come «x x . x», con x per una pedina e un punto per un foro vuoto.`,
  textWordsAmongCells: ({ text }) => `${quoted(text)} ha delle parole tra le caselle. Toglile.`,
  textTooManySymbols: ({ count, symbols }) =>
    `Questo diagramma ha ${n(count)} simboli (${symbols.map(quoted).join(', ')}). Usane uno per le pedine, uno per i fori vuoti e al massimo uno per l’esterno della tavola.`,
  textStraySymbol: ({ board, strays }) =>
    `Questo diagramma va bene per ${board}, ma ha un terzo simbolo: ${list(
      strays.map(
        ({ symbol, row, cell }) => `${quoted(symbol)} alla riga ${n(row)}, casella ${n(cell)}`,
      ),
      'or',
    )}. Usa un simbolo per le pedine e uno per i fori vuoti.`,
  textShortRow: ({ row, cells, expected }) =>
    `La riga ${n(row)} ha ${cellCount(cells)}, ma la più lunga ne ha ${n(expected)}.`,
  textMiscountedRow: ({ row, cells, expected, board }) =>
    `La riga ${n(row)} ha ${cellCount(cells)}, dove ${board} ne ha ${n(expected)}. Correggila.`,
  textUnknownList: ({ cells }) =>
    `Nessuna tavola nota ha ${cellCount(cells)}. Scrivi una fila per riga.`,
  textSeveralDiagrams: 'Questo testo contiene più diagrammi. Separali con una riga vuota.',
  textNotAligned:
    'I simboli non sono allineati e le righe non formano una tavola nota. Spaziali in modo uniforme.',
  textSeparateParts:
    'Questo diagramma è diviso in più parti. Incolla una sola tavola, con un simbolo in ogni foro.',
  textHeadingRows: ({ text }) =>
    `Sotto ${quoted(text)} tutte le righe devono avere la stessa lunghezza, con ● per una pedina, ○ per un foro vuoto e · per l’esterno della tavola.`,
  textWhichPadding: ({ symbols }) =>
    `L’esterno della tavola potrebbe essere ${list(symbols.map(quoted), 'or')}. Indicalo con degli spazi.`,
  textLostIndents:
    'Queste righe non formano una tavola nota e forse hanno perso il rientro. Ripristinalo.',
  textRandomSeed:
    'Questo è un seme casuale, che solo Pegs sa leggere. Copia invece l’ID della partita.',
  textIdLength: ({ width, height, expected, letters }) =>
    `Un ID di partita ${n(width)}×${n(height)} ha ${n(expected)} lettere (P, H oppure O), ma questo ne ha ${n(letters)}.`,
  textIllegalJump: ({ number, text }) =>
    `Il salto ${n(number)}${text ? `, ${quoted(text)},` : ''} non è possibile.`,
  textNotInLine: 'Un salto va in linea retta, sopra un foro, fino al foro subito dopo.',
  textNoPeg: ({ hole }) => `In ${hole} non c’è una pedina da muovere.`,
  textNothingToJump: ({ hole }) => `In ${hole} non c’è una pedina da scavalcare.`,
  textPegBetween: ({ hole }) =>
    `In ${hole} c’è una pedina, ma un salto al contrario scavalca un foro vuoto.`,
  textLandingFilled: ({ hole }) => `Arriva in ${hole}, che non è vuoto.`,
  textUnknownHole: ({ hole, board }) => `Non esiste un foro ${quoted(hole)} per ${board}.`,
  textWrongOver: ({ over, hole }) => `Scavalca ${over}, non ${hole}.`,
  textNoNumbering: ({ board }) =>
    `Nessuna numerazione comune per ${board} si adatta a questo testo.`,
  textIncomplete: 'Servono un foro di partenza e uno di arrivo.',
  textNoSingleJump: 'Nessun salto da solo porta dal suo diagramma al successivo.',
  textNumbering: ({ kind, first }) =>
    `Il testo è stato letto ${NUMBERINGS[kind]}${first === undefined ? '' : `, a partire da ${n(first)}`}.`,
};
