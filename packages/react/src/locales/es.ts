// Spanish, model-written. A peg is a ficha, a hole a hueco, a jump a salto, a move a jugada, and the
// player is "tú".
import type { HoleId, Jump } from '@peg/core';
import { kindOf } from '../messages/boardNames.js';
import { createFormats } from '../messages/formats.js';
import type { Messages } from '../messages/Messages.js';

const { number: n, plural, list } = createFormats('es');

const counter = (one: string, other: string) => (count: number) =>
  plural(count, { one: `# ${one}`, other: `# ${other}` });

const pegCount = counter('ficha', 'fichas');
const jumpCount = counter('salto', 'saltos');
const moveCount = counter('jugada', 'jugadas');
const holeCount = counter('hueco', 'huecos');
const emptyCount = counter('hueco vacío', 'huecos vacíos');
const cellCount = counter('celda', 'celdas');
const triedCount = counter('posición probada', 'posiciones probadas');
const pegsRemain = (count: number): string =>
  plural(count, { one: 'Queda # ficha', other: 'Quedan # fichas' });
const holesRemain = (count: number): string =>
  plural(count, { one: 'Queda # hueco vacío', other: 'Quedan # huecos vacíos' });

const joined = (joint: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(joint);
const written = ({ from, to }: Jump): string => `${from}–${to}`;
const quoted = (text: string): string => `«${text}»`;
const parity = (count: number): string => (count % 2 ? 'impar' : 'par');
const oneOf = (holes: HoleId[]): string =>
  holes.length > 8 ? `cualquiera de los ${n(holes.length)} huecos marcados` : list(holes, 'or');
const pegsIn = (holes: readonly HoleId[]): string =>
  holes.length === 0 || holes.length > 3
    ? pegCount(holes.length)
    : `${holes.length > 1 ? 'fichas' : 'una ficha'} en ${list(holes, 'and')}`;
const when = (jump: number): string => (jump > 0 ? `tras el salto ${n(jump)}` : 'al principio');
const fate = (setAside: boolean): string =>
  setAside ? 'Se ha apartado.' : 'Sigue intacta, y esta partida no se está guardando.';
const reservations = (proven: boolean, missesGoal: boolean): string =>
  `${proven ? '' : ', quizá menos'}${missesGoal ? ', pero no en la meta' : ''}`;

const RUN = 'Una cadena de saltos de la misma ficha es una jugada.';
const RULE = 'Cada salto cambia en uno los tres totales';
const COLOURS = 'El tablero en tres colores: tres huecos seguidos tienen siempre uno de cada.';
const PAGODA =
  'La demostración da un peso a cada hueco de modo que ningún salto aumente el total, y estas fichas pesan demasiado poco para terminar.';
const SEARCH = 'La demostración es una búsqueda que descartó todas las formas de jugar.';

const BOARDS = {
  english: 'Inglés',
  european: 'Europeo',
  wiegleb: 'Wiegleb',
  asymmetric: 'Asimétrico',
  triangle: 'Triángulo',
  square: 'Cuadrado',
  rectangle: 'Rectángulo',
  diamond: 'Diamante',
  cross: 'Cruz',
  'uneven-cross': 'Cruz desigual',
  hexagon: 'Hexágono',
  rhombus: 'Rombo',
  star: 'Estrella',
  'truncated-triangle': 'Triángulo truncado',
  custom: 'A medida',
};

const DOUBTS: Record<string, string> = {
  'which-peg': 'Cualquiera de los dos símbolos podría ser la ficha.',
  'which-board': 'Este texto encaja en más de un tablero.',
  'which-lattice': 'Estos huecos podrían formar cuadrados o triángulos.',
  'which-numbering': 'Estos saltos se pueden jugar nombrando los huecos de varias formas.',
  'near-known-board': 'Es casi un tablero habitual, así que quizá haya un error en una fila.',
  'odd-symbol': 'Un tercer símbolo se ha leído como el exterior del tablero.',
  'bars-as-pegs': 'Cada | podría ser una ficha o una línea.',
  autocorrect: 'Una raya o unos puntos suspensivos podrían valer por varios huecos.',
  'skipped-text': 'Parte del texto no se ha leído, y puede ser importante.',
  'other-start': 'Estos saltos no encajan en la posición mostrada, pero sí en otro inicio.',
  'other-rules': 'Este texto parece pensado para reglas distintas de las elegidas.',
  'several-diagrams': 'Este texto contiene más de un diagrama.',
  'several-games': 'Este texto contiene más de una partida guardada.',
  'diagram-or-jumps': 'Este texto podría ser un diagrama o una lista de saltos.',
};

const NUMBERINGS = {
  holes: 'numerando los huecos',
  cells: 'numerando todas las celdas de la cuadrícula',
  'column-row': 'contando la columna y luego la fila',
  'row-column': 'contando la fila y luego la columna',
  hexadecimal: 'numerando los huecos en hexadecimal',
  letters: 'con una letra por hueco, empezando por la A',
  'lettered-rows': 'con letras para las filas',
  conway: 'con las letras de Conway',
  key: 'con la leyenda que incluye',
};

const LESSONS = {
  catalyst: {
    title: 'El catalizador',
    intro:
      'Una purga vacía un bloque con un catalizador: huecos vecinos, ni todos vacíos ni todos llenos. Aquí los dos están vacíos. Salta a uno, vacía el bloque y vuelve a él.',
    done: 'El catalizador está como lo encontró la purga. Da igual qué hueco tenga la ficha, si el otro está vacío.',
  },
  three: {
    title: 'La purga de 3',
    intro:
      'Tres fichas en línea salen en tres saltos. Salta con la ficha del catalizador sobre el extremo de la línea, rellena ese hueco y devuelve la ficha a su sitio.',
    done: 'Han salido tres fichas y nada más ha cambiado.',
  },
  six: {
    title: 'La purga de 6',
    intro:
      'Dos líneas de tres salen en seis saltos. Empieza llenando el hueco vacío del catalizador desde el bloque, y termina con el catalizador como está ahora.',
    done: 'Han salido seis fichas. Uno junto a otro, estos bloques vacían una franja de tres filas.',
  },
  trapezoid: {
    title: 'La purga en trapecio',
    intro:
      'Doce fichas de una esquina salen en doce saltos. Los tres huecos de encima son el catalizador. Empieza por la derecha y termina por el borde izquierdo.',
    done: 'La esquina está vacía. Purga las tres filas de abajo de un triángulo y quedará otro más pequeño.',
  },
  'two-removal': {
    title: 'El bloque de 2',
    intro:
      'Vacía el tablero por bloques. Cada uno toma prestados una ficha y un hueco, su catalizador, y los devuelve. Sigue las flechas y luego quita tú la segunda pareja.',
    done: 'Han salido cuatro fichas y el centro recupera la suya. Ese es el truco: vaciar un bloque sin cambiar nada más.',
  },
  'three-removal': {
    title: 'El bloque de 3',
    intro:
      'Tres fichas en línea salen en tres saltos. El catalizador cruza un extremo: una ficha a un lado y un hueco al otro. Dilo mientras juegas: ida, dentro, vuelta.',
    done: 'Los dos catalizadores están en su sitio. Con estas dos líneas empieza la partida completa.',
  },
  'six-removal': {
    title: 'El bloque de 6',
    intro:
      'Un brazo entero sale en seis saltos. Una ficha de la esquina salta dentro y el catalizador hace la ida. Dos saltos rellenan la línea. Luego, dentro y vuelta.',
    done: 'Tres brazos, un mismo ritmo. En este orden forman la parte central de la partida completa.',
  },
  'l-removal': {
    title: 'El bloque en L',
    intro:
      'Una L de seis fichas empieza como una línea de tres: ida, dentro. Luego sus dos puntas saltan hacia la esquina y rellenan la línea. Termina con dentro, vuelta.',
    done: 'Ya conoces todos los bloques de la partida completa.',
  },
  'central-blocks': {
    title: 'La partida completa',
    intro:
      'Empieza con el centro vacío y termina en él. Son solo seis bloques que ya conoces y un último salto. Vacíalos en orden.',
    done: '¡Una ficha, en el centro! Recuerda: dos líneas, tres brazos, la L y un salto.',
  },
  'central-outlines': {
    title: 'Solo contornos',
    intro:
      'La misma partida, con contornos tenues. Busca tú cada catalizador: una ficha y un hueco vacío, a dos pasos entre sí, junto al bloque.',
    done: 'Has encontrado todos los catalizadores. Ahora desaparecen también los contornos.',
  },
  'central-numbers': {
    title: 'Solo números',
    intro:
      'En cada bloque queda solo un número. Imagina su forma antes de saltar: dos líneas, tres brazos, la L y un salto.',
    done: 'Ya ves los bloques sin sus contornos. Ahora prueba sin ninguna marca.',
  },
  'central-memory': {
    title: 'De memoria',
    intro:
      'Ya no hay marcas ni avisos. Deja una sola ficha, en el centro. Puedes pedir ayuda, pero solo cuenta una partida sin ella.',
    done: '¡Has resuelto el tablero inglés de memoria! Busca uno de verdad y enséñaselo a alguien.',
  },
  'triangle-corner': {
    title: 'Doblar la esquina',
    intro:
      'Vacía el triángulo por bloques. Cada uno toma prestados los huecos con aro, su catalizador, y los deja como estaban. Sigue las flechas por la esquina.',
    done: 'Han salido tres fichas y el catalizador está como antes. Así empieza la partida completa.',
  },
  'triangle-lines': {
    title: 'Línea y pareja',
    intro:
      'Una línea de tres sale con ida, dentro, vuelta. Una pareja sale si sus dos fichas saltan hacia el interior. Sigue las flechas en la línea y quita tú la pareja.',
    done: 'Esquina, línea y pareja: el triángulo no necesita más bloques.',
  },
  'triangle-blocks': {
    title: 'El triángulo completo',
    intro:
      'Empieza con la punta vacía. Quita la esquina, una línea y dos parejas. Luego, un salto hacia abajo trae el catalizador de la última pareja.',
    done: '¡Una sola ficha! Recuerda: esquina, línea, pareja, pareja, salto, pareja.',
  },
  'triangle-memory': {
    title: 'El triángulo de memoria',
    intro:
      'Ya no hay marcas ni avisos. Deja una sola ficha. Puedes pedir ayuda, pero solo cuenta una partida sin ella.',
    done: '¡Has resuelto el triángulo de memoria! Sirve desde cualquier esquina: basta con girar el tablero.',
  },
  'three-colours': {
    title: 'La excepción',
    intro:
      'Cuenta las fichas de cada letra. Cada salto vuelve impar lo par y par lo impar, así que C siempre difiere de A y B. Deja una sola ficha: acabará en una C.',
    done: 'En una C, como estaba previsto. La última ficha siempre acaba en la letra que es la excepción.',
  },
  'impossible-start': {
    title: 'Un inicio imposible',
    intro:
      'Ahora los totales son 3, 3 y 3. Cambian de paridad a la vez, así que nunca serán 1, 0 y 0. No se puede dejar una sola ficha. Juega hasta atascarte y observa.',
    done: 'Sin saltos, como estaba previsto. El tablero de 37 huecos tampoco se gana desde el centro: tiene 12, 12 y 12.',
  },
  'long-move': {
    title: 'Una jugada larga',
    intro:
      'Una jugada es una cadena de saltos de una ficha, por larga que sea. Los expertos buscan ganar en pocas jugadas. Encuentra la ficha que come todas las demás en una.',
    done: 'Siete saltos, una jugada. La ficha cae en un hueco de cada dos, así que busca las que quedan en medio.',
  },
  'prepared-move': {
    title: 'Preparar una jugada larga',
    intro:
      'Ninguna ficha puede comer aún todas las demás. Usa una jugada para poner una ficha suelta en el camino de otra. Luego gana con la segunda jugada.',
    done: 'Las jugadas cortas preparan las largas. Así, la partida inglesa completa se gana en solo 18 jugadas.',
  },
};

/** Spanish. */
export const es: Messages = {
  lang: 'es',
  dir: 'ltr',
  number: ({ value }) => n(value),

  // The board
  boardLabel: 'Tablero de senku',
  boardInstructions:
    'Las flechas cambian de hueco. Intro elige una ficha y luego su destino. M recorre las fichas que pueden saltar. Esc anula la selección.',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    joined(
      ', ',
      hole,
      filled ? 'ficha' : 'vacío',
      landings.length > 0 && `puede saltar a ${list(landings, 'or')}`,
      target && 'saltar aquí',
      goal && 'meta',
    ),
  labelWithRules: ({ label, diagonal, reverse }) =>
    joined(
      ' ',
      `${label}.`,
      diagonal && 'Las fichas también saltan en diagonal.',
      reverse && 'Juego al revés: una ficha salta sobre un hueco vacío y deja otra en él.',
    ),
  announceJump: ({ jump, pegsLeft }) =>
    `${jump.from} saltó sobre ${jump.over} hasta ${jump.to}. ${pegsRemain(pegsLeft)}.`,
  announceUndo: ({ jump, pegsLeft }) =>
    `Salto de ${jump.from} a ${jump.to} deshecho. ${pegsRemain(pegsLeft)}.`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) => `${pegCount(pegsLeft)} ${when(jumpsPlayed)}.`,
  announceWon: '¡Has ganado!',
  announceStuck: 'No quedan saltos. Fin de la partida.',
  cupLabel: ({ count }) => `Cuenco con ${pegCount(count)}`,
  diagramLabel({ pegs, empty, goal, marks }) {
    const named = (what: string, holes: HoleId[]): string | false =>
      holes.length > 0 && holes.length <= 16 && `${what}: ${holes.join(', ')}`;
    return joined(
      '. ',
      `Tablero de senku, ${pegCount(pegs.length)} en ${holeCount(pegs.length + empty.length)}`,
      pegs.length <= empty.length ? named('Fichas', pegs) : named('Vacíos', empty),
      named('Meta', goal),
      ...marks,
    );
  },
  markArrow: ({ from, to }) => `flecha de ${from} a ${to}`,
  markRing: ({ hole }) => `aro en ${hole}`,
  markLabel: ({ hole, text }) => `etiqueta en ${hole}: ${text}`,
  markHoles: ({ holes }) =>
    `marca: ${holes.length > 8 ? holeCount(holes.length) : holes.join(' ')}`,
  markedHoleLabel: ({ label, marks }) => joined(', ', label, ...marks),
  zoomIn: 'Acercar',
  zoomOut: 'Alejar',

  // The controls
  controlsLabel: 'Controles del juego',
  undo: 'Atrás',
  redo: 'Rehacer',
  reset: 'Nueva',
  start: 'Hueco',
  hint: 'Pista',
  solve: 'Auto',
  quit: 'Salir',
  playbackLabel: 'Reproducción',
  pause: 'Pausa',
  resume: 'Seguir',
  step: 'Un paso',
  stop: 'Parar',
  speed: ({ speed }) => `Ritmo ${n(speed)}×`,
  boardsLabel: 'Tablero',
  boardName: ({ board }) => BOARDS[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    joined(' ', name, size.map((it) => n(it)).join(size.length === 2 ? '×' : '-')) +
    (diagonal ? ', diagonal' : ''),
  triangleSize: 'Lado',
  sizeName: ({ dimension }) =>
    ({
      holes: 'Huecos',
      width: 'Ancho',
      height: 'Alto',
      arms: 'Brazos',
      top: 'Brazo sup.',
      right: 'Brazo der.',
      bottom: 'Brazo inf.',
      left: 'Brazo izq.',
    })[dimension],
  smallerTriangle: 'Más pequeño',
  largerTriangle: 'Más grande',
  triangleSizeRange: ({ min, max }) => `Usa un número entero del ${n(min)} al ${n(max)}.`,
  diagonalSwitch: 'Saltos en diagonal',
  reverseSwitch: 'Juego al revés',
  sheetBoards: 'Tableros',
  sheetMoves: 'Jugadas',
  sheetClose: ({ title }) => `Cerrar ${title}`,
  timerLabel: 'Tiempo de juego',
  timerTime: ({ minutes, seconds }) => `${n(minutes)}:${n(seconds, { minimumIntegerDigits: 2 })}`,
  pegsOnBoard: ({ count }) => `${pegCount(count)} en el tablero`,
  backToMyGame: 'A mi partida',

  // The status
  endOnePeg: 'Queda una ficha. ¡Partida perfecta!',
  endTwoPegs: 'Quedan dos fichas. ¡A un salto de la perfección!',
  endThreePegs: 'Quedan tres fichas. ¡Buena partida!',
  endManyPegs: ({ count }) => `${pegsRemain(count)} y no hay más saltos. ¿Otra partida?`,
  endBestPossible: ({ count }) => `${pegsRemain(count)}. ¡Con este inicio no se puede mejorar!`,
  endCredit: ({ author }) =>
    ({ helped: 'Con ayuda', link: 'De un enlace', solver: 'Jugada por la máquina' })[author],
  endGoalMet: 'Justo las fichas que buscabas. ¡Magnífico!',
  endGoalMissed: ({ hole, goal }) =>
    `Queda una ficha, pero en ${hole}, y la meta era ${goal.length > 3 ? pegCount(goal.length) : list(goal, 'and')}.${goal.length === 1 ? ' ¡Casi!' : ''}`,
  noFirstJump: 'Ninguna ficha puede saltar en esta posición.',
  noFirstJumpPressStart: 'Ninguna ficha puede saltar. Pulsa «Hueco» y elige otro.',
  chooseStart: 'Elige el hueco que empieza vacío.',
  closed: 'El juego está recogido. ¡Gracias por jugar!',
  newGame: 'Nueva partida',
  searching: 'Buscando una solución…',
  searchProgress: ({ positions }) => triedCount(positions),
  cancel: 'Cancelar',
  searchGaveUp: 'La búsqueda llegó a su límite. Aún puede haber solución.',
  searchFailed: 'No se pudo iniciar la búsqueda. Revisa la conexión y vuelve a intentarlo.',
  noSolution: 'Este inicio no tiene solución.',
  offerVacancy: ({ hole }) => `Empezar con ${hole} vacío`,
  offerAnyFinish: 'Probar sin meta',
  noWinFromHere: 'Esta partida ya no se puede ganar.',
  offerRewind: 'Última posición ganadora',
  hintPeg: ({ hole }) => `Prueba la ficha de ${hole}. Pide otra pista para ver su salto.`,
  hintJump: ({ jump }) =>
    `Salta de ${jump.from} a ${jump.to}. Pide otra pista para ver toda la solución.`,
  hintJumpWarning: ({ jump }) =>
    `Salta de ${jump.from} a ${jump.to}. Otra pista muestra la solución, pero no será tu victoria.`,
  hintIsHelp: 'Cuenta como ayuda',
  linesFull: ({ most }) =>
    `Esta partida tiene ${n(most)} variantes, el máximo. La próxima sustituirá a la más antigua.`,
  playbackProgress: ({ played, total, purge }) =>
    joined(
      ' · ',
      `${n(played)} de ${jumpCount(total)}`,
      purge && { three: 'purga de 3', six: 'purga de 6', trapezoid: 'purga en trapecio' }[purge],
    ),
  saveDamaged: ({ setAside }) => `No se pudo leer tu partida guardada. ${fate(setAside)}`,
  saveNewer: ({ setAside }) =>
    `Tu partida guardada es de una versión más reciente. ${fate(setAside)}`,
  saveUnavailable: 'El almacenamiento está lleno o bloqueado. Puedes jugar, pero no guardar.',
  saveDismiss: 'OK',
  saveRestoredLate: 'Se ha recuperado tu partida guardada.',
  saveKeepOther: 'Sustituirla por la nueva',

  // The move list and the replay
  movesLabel: 'Jugadas',
  movesNone: 'Aquí aparecerán tus saltos.',
  movesOpening: 'Posición inicial',
  movesJump: ({ jump, continues }) => (continues ? `–${jump.to}` : written(jump)),
  movesJumpLabel: ({ move, jump, losing }) =>
    `Jugada ${n(move)}, ${written(jump)}${losing ? ', pierde la partida' : ''}`,
  movesSideLine: ({ number }) => `Variante desde el salto ${n(number)}`,
  movesAuthor: ({ author }) =>
    ({ player: 'Tú', helped: 'Tú, con ayuda', link: 'Enlace', solver: 'Máquina' })[author],
  movesResult: ({ won, pegsLeft }) => (won ? 'Victoria' : pegsRemain(pegsLeft)),
  movesFolded: ({ count }) => `… ${jumpCount(count)} más`,
  movesCopy: 'Copiar variante',
  movesCopied: 'Variante copiada.',
  movesCopyByHand: 'El portapapeles está bloqueado. Copia la variante desde aquí:',
  movesDelete: 'Borrar variante',
  movesDeleted: 'Variante borrada.',
  movesRestore: 'Recuperarla',
  replayLabel: 'Repetición',
  replayPlay: 'Reproducir',
  replayPause: 'Pausa',
  replayPrevious: 'Salto anterior',
  replayNext: 'Salto siguiente',
  replayScrubber: 'Saltos jugados',
  replayProgress: ({ played, total }) => `${n(played)} de ${n(total)}`,

  // The coach
  coachSwitch: 'Tutor',
  moveCount: ({ jumps, moves }) => `${jumpCount(jumps)} · ${moveCount(moves)}`,
  panelFailed: 'No se pudo cargar esta parte. Revisa la conexión y recarga la página.',
  coachWinnable: 'Aún puedes ganar.',
  coachWon: 'Victoria. ¡Bien jugado!',
  coachStuck: 'No quedan saltos.',
  coachLost: 'Ya no se puede ganar.',
  coachThinking: 'Pensando…',
  coachUnknown: 'Es difícil saberlo desde aquí.',
  coachFailed: 'El tutor no pudo iniciar su búsqueda.',
  coachResting: 'El tutor te espera.',
  coachTooLarge: 'Este tablero es demasiado grande para el tutor.',
  coachSelectPeg: 'Elige una ficha para ver sus saltos seguros.',
  coachMarksHidden: 'Las marcas se ocultan mientras lo reintentas.',
  coachIsHelp: 'Jugar con el tutor cuenta como ayuda.',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) =>
    `Aún puedes terminar con ${pegCount(pegsLeft)}${reservations(proven, hasGoal && (pegsLeft === 1 || !proven))}.`,
  coachNeverWinnable: 'Esta partida nunca tuvo solución.',
  coachGoBack: 'Última posición ganadora',
  landingSafe: 'seguro',
  landingLosing: 'pierde la partida',
  landingUnknown: 'no se sabe si es seguro o pierde',
  fewestMovesMatched: '¡No se puede ganar en menos jugadas!',
  fewestMovesProven: ({ fewest }) => `El mínimo es de ${moveCount(fewest)}. ${RUN}`,
  fewestMovesFound: ({ fewest }) => `Se puede en ${moveCount(fewest)}, quizá menos. ${RUN}`,

  // The review
  reviewOpen: 'Analizar',
  reviewTitle: 'Análisis',
  reviewClose: 'Cerrar el análisis',
  reviewSearching: 'Analizando la partida…',
  reviewProgress: ({ positions }) => triedCount(positions),
  reviewCancel: 'Cancelar',
  reviewSearchAgain: 'Buscar de nuevo',
  reviewWon: 'Todos los saltos mantuvieron la victoria.',
  reviewLost: ({ number, jump }) => `El salto ${n(number)}, ${written(jump)}, pierde.`,
  reviewBetter: ({ jumps }) =>
    `Con ${jumps.length > 4 ? `los ${n(jumps.length)} saltos dibujados` : list(jumps.map(written), 'or')} aún se podía ganar.`,
  reviewNeverWinnable: 'Ningún salto tiene la culpa: esta partida nunca tuvo solución.',
  reviewUnknown: 'La búsqueda terminó sin veredicto.',
  reviewFailed: 'No se pudo iniciar la búsqueda.',
  reviewGraph: 'Mínimo de fichas aún posible',
  reviewGraphUnproven: 'Donde la línea es de puntos, quizá puedan ser menos.',
  reviewGraphLabel: ({ steps }) =>
    `Mejor final: ${steps.map(({ number, pegsLeft, proven }) => `${pegCount(pegsLeft)}${proven ? '' : ' o menos'} ${when(number)}`).join(', ')}.`,
  reviewJumps: 'Saltos',
  reviewJumpLabel: ({ number, jump, losing }) =>
    `Salto ${n(number)}, ${written(jump)}${losing ? ', pierde la partida' : ''}`,
  reviewEnd: 'Fin',
  reviewBetterNote: ({ jumps }) =>
    `mejor saltar a ${list(
      jumps.map(({ to }) => to),
      'or',
    )}`,
  retryHere: 'Jugar desde aquí',
  retryFrom: ({ number }) => `Repetir desde el salto ${n(number)}`,
  retryPrompt: 'Te toca. Sigue desde aquí.',
  retryFindBetter: 'Te toca. Busca un salto ganador.',
  retryGood: 'Sí, ese salto gana. ¡Sigue!',
  retryBad: 'Ese salto pierde la partida.',
  retryOnceMore: 'Otro intento',
  retryShowAnswer: 'Ver el análisis',

  // The start guide
  guideCanWin: 'con solución',
  guideCannotWin: 'sin solución',
  guideUndecided: 'en duda',
  guidePoint: 'Elige un hueco para ver dónde puede acabar la partida y fijar una meta.',
  guideChecking: 'Comprobando…',
  guideFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      `Con ${hole} vacío, ${finishes.length > 0 ? `la última ficha puede acabar en ${oneOf(finishes)}` : 'aún no hay un final demostrado'}.`,
      undecided.length > 0 && `En duda: ${oneOf(undecided)}.`,
    ),
  guideImpossible: ({ hole, hasGoal }) =>
    `Con ${hole ? `${hole} vacío` : 'estas fichas'}, ${hasGoal ? 'la meta es inalcanzable' : 'ninguna partida acaba con una sola ficha'}.`,
  guideGoal: '¿Dónde debe acabar la última ficha?',
  guideTapGoal: 'Toca su hueco.',
  guideAnywhere: 'Donde sea',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `¿${hole}?`),
  guideUnprovenGoals: 'Un hueco con interrogación puede ser inalcanzable.',
  proofColoursAlike: ({ counts }) =>
    `Los tres colores tienen ${list(counts, 'and')} fichas: tres totales ${parity(counts[0])}es. ${RULE}, así que siempre son todos pares o todos impares. Una última ficha daría 1, 0 y 0.`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `Los tres colores tienen ${list(counts, 'and')} fichas, y la meta pide ${list(goalCounts, 'and')}. ${RULE}, así que cambian de paridad a la vez y nunca coinciden con la meta.`,
  proofColoursNoHole: `${RULE}, así que la última ficha debe acabar en el color de paridad distinta. Ningún hueco de este tablero tiene ese color en todas las imágenes.`,
  proofFinerClass:
    'En este tablero no se ve con tres colores, pero sí con un recuento más fino de pares e impares.',
  proofPagoda: `La prueba de los tres colores no lo descarta. ${PAGODA}`,
  proofSearch: `La prueba de los tres colores no lo descarta. ${SEARCH}`,
  proofPagodaNoColours: PAGODA,
  proofSearchNoColours: SEARCH,
  colouringLabel: ({ counts }) => `${COLOURS} Tienen ${list(counts, 'and')} fichas.`,
  colouringCropped: 'Una parte del tablero. Los totales son del tablero entero.',

  // Reverse play
  reverseAim: ({ hole, hasGoal }) =>
    `Juego al revés: salta sobre huecos vacíos y llena ${hasGoal && !hole ? 'solo los marcados' : `todos menos ${hole ?? 'uno'}`}.`,
  reverseAnnounceJump: ({ jump, count }) =>
    `${jump.from} saltó a ${jump.to} y dejó una ficha en ${jump.over}. ${holesRemain(count)}.`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `Salto de ${jump.from} a ${jump.to} deshecho. ${holesRemain(count)}.`,
  reverseChooseStart: 'Elige el hueco de la primera ficha.',
  reverseOfferStart: ({ hole }) => `Empezar desde ${hole}`,
  reverseWon: 'Todos los huecos llenos menos uno. ¡Partida perfecta!',
  reverseStuck: ({ count }) => `${holesRemain(count)} y no hay más saltos. ¿Otra partida?`,
  reverseBestPossible: ({ count }) =>
    `${holesRemain(count)}. ¡Con este inicio no se puede mejorar!`,
  reverseGoalMissed: ({ hole }) => `Solo queda vacío ${hole}, pero no era la meta.`,
  reverseResult: ({ count }) => holesRemain(count),
  reverseStillPossible: ({ count, proven, hasGoal }) =>
    `Aún puedes terminar con ${emptyCount(count)}${reservations(proven, hasGoal && (count === 1 || !proven))}.`,
  reverseGraph: 'Mínimo de huecos vacíos posible',
  reverseGraphLabel: ({ steps }) =>
    `Mejor final: ${steps.map(({ number, count, proven }) => `${emptyCount(count)}${proven ? '' : ' o menos'} ${when(number)}`).join(', ')}.`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      `Con una ficha en ${hole}, ${finishes.length > 0 ? `el último hueco vacío puede ser ${oneOf(finishes)}` : 'aún no hay un final demostrado'}.`,
      undecided.length > 0 && `En duda: ${oneOf(undecided)}.`,
    ),
  reverseImpossible: ({ hole, hasGoal }) =>
    `Con ${hole ? `una ficha en ${hole}` : 'estas fichas'}, ${hasGoal ? 'la meta es inalcanzable' : 'ninguna partida llena todos los huecos menos uno'}.`,
  reverseGoal: '¿Qué hueco debe quedar vacío?',
  reverseColoursAlike: ({ counts }) =>
    `Los tres colores tienen ${list(counts, 'and')} huecos vacíos, dibujados rellenos: tres totales ${parity(counts[0])}es. ${RULE}, así que siempre son todos pares o todos impares. Un último hueco vacío daría 1, 0 y 0.`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `Los tres colores tienen ${list(counts, 'and')} huecos vacíos, dibujados rellenos, y la meta deja ${list(goalCounts, 'and')}. ${RULE}, así que cambian de paridad a la vez y nunca coinciden con la meta.`,
  reverseColoursNoHole: `Los huecos vacíos se dibujan rellenos. ${RULE}, así que el último debe estar en el color de paridad distinta. Ningún hueco de este tablero tiene ese color en todas las imágenes.`,
  reverseColouringLabel: ({ counts }) => `${COLOURS} Tienen ${list(counts, 'and')} huecos vacíos.`,
  reversePagoda:
    'La demostración da un peso a cada hueco vacío de modo que ningún salto aumente el total, y estos pesan demasiado poco para terminar.',

  // The lessons
  lessonTitle: ({ lesson }) => LESSONS[lesson].title,
  lessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  lessonDone: ({ lesson }) => `¡Hecho! ${LESSONS[lesson].done}`,
  lessonBlock: 'bloque',
  lessonCatalyst: 'catalizador',
  lessonProgress: ({ played, total }) => `${n(played)} de ${jumpCount(total)}`,
  lessonHelp: 'Ver un salto',
  lessonNextJump: ({ jump }) => `Salta de ${jump.from} a ${jump.to}.`,
  lessonOffTrack: 'Desde aquí no se puede terminar la purga.',
  lessonNoHelp: 'No hay ayuda para esta posición. Deshaz un salto.',
  courseLessonTitle: ({ lesson }) => LESSONS[lesson].title,
  courseLessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  courseLessonDone: ({ lesson }) => LESSONS[lesson].done,
  courseRecipe: ({ kind }) =>
    ({
      two: 'Una pareja: las dos fichas saltan hacia el interior, una tras otra.',
      three: 'Una línea de tres: ida, dentro, vuelta.',
      six: 'Un brazo: dentro, ida, relleno, relleno, dentro, vuelta.',
      l: 'La L: ida, dentro, relleno, relleno, dentro, vuelta.',
      corner: 'La esquina: salta a ella, y luego dos veces al hueco recién dejado.',
      jump: 'Un simple salto.',
    })[kind],
  courseRole: ({ role }) =>
    ({
      over: 'Ida: la ficha del catalizador salta al aro vacío.',
      in: 'Dentro: una ficha salta al hueco que hay entre los aros.',
      refill: 'Relleno: salta en el bloque para preparar el próximo «dentro».',
      back: 'Vuelta: la ficha del catalizador regresa a su sitio.',
    })[role],
  courseMistake: ({ cause, holes }) =>
    ({
      'left-block': 'Ese salto se sale del bloque. Usa solo sus fichas y su catalizador.',
      'spent-catalyst':
        'Ese salto gastó el catalizador. El bloque ya no puede dejarlo como estaba.',
      stranded: `Ese salto aisló ${pegsIn(holes)}, sin otra con la que saltar.`,
      'left-over': `Ese salto separó las fichas. La mejor salida deja ${pegsIn(holes)}.`,
      'stopped-short': `Ese salto cuesta una jugada. La ficha de ${holes[0]} podía seguir saltando.`,
      'extra-move': 'Con ese salto aún se gana, pero en demasiadas jugadas.',
    })[cause],
  courseEarlierMistake: ({ number }) => `Repasa el salto ${n(number)}.`,
  courseHowToJump: 'Toca la ficha donde nace la flecha y luego su destino. Te comes la del medio.',
  courseHelped: 'Con ayuda, la partida es de práctica. Pulsa «Nueva» para una que cuente.',
  courseDoneWithHelp: 'Resuelto, con ayuda. Resuélvelo una vez sin ella para completar la lección.',
  courseStep: ({ step, steps }) => `Paso ${n(step)} de ${n(steps)}`,
  courseBlockNumber: ({ step }) => `paso ${n(step)}`,
  courseMoves: ({ moves, par }) => `Jugadas: ${n(moves)} de ${n(par)}`,
  courseColourCount: ({ letter, pegs }) => `${letter}: ${n(pegs)}, ${parity(pegs)}`,
  courseColourRule:
    'Tres huecos seguidos son una A, una B y una C. Un salto cambia cada total en uno.',
  courseTakeBack: 'Deshacer',
  courseTryAgain: 'Reintentar',
  courseNext: 'Próxima lección',
  courseChooser: 'Lección',
  courseChoice: ({ number, title, done }) => `${n(number)}. ${title}${done ? ' ✓' : ''}`,

  // The editor
  editorLabel: 'Editor de posiciones',
  editorToolsLabel: 'Qué editar',
  editorTool: ({ tool }) => ({ pegs: 'Fichas', holes: 'Huecos', goal: 'Meta' })[tool],
  editorToolHelp: ({ tool }) =>
    ({
      pegs: 'Fichas: toca, o mantén y arrastra.',
      holes: 'Huecos: toca, o mantén y arrastra.',
      goal: 'Marca dónde acaban las últimas fichas.',
    })[tool],
  editorFigureHelp: 'Marca la figura que hay que formar.',
  editorGridLabel: 'Tablero en edición',
  editorGridInstructions: 'Las flechas cambian de hueco. Intro o Espacio lo modifica.',
  editorHoleLabel: ({ hole, filled, goal }) =>
    joined(', ', hole, filled ? 'ficha' : 'vacío', goal && 'meta'),
  editorSpaceLabel: ({ column, row }) => `Sin hueco, columna ${n(column)}, fila ${n(row)}`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? 'Triáng.' : 'Cuadros'),
  editorFill: 'Llenar',
  editorClear: 'Vaciar',
  editorClearGoal: 'Sin meta',
  editorMarkAll: 'Todos',
  editorMoreRoom: 'Ampliar',
  editorPlay: 'Jugar',
  editorSolve: 'Auto',
  editorBack: 'Volver al editor',
  editorSummary: ({ pegs, holes, goal, jumpsReady, reverse, diagonal }) =>
    joined(
      ' · ',
      `${pegCount(pegs)} en ${holeCount(holes)}`,
      diagonal && 'diagonal',
      reverse && 'al revés',
      goal.length > 0 && `meta ${goal.length > 3 ? pegCount(goal.length) : goal.join(', ')}`,
      jumpsReady > 0 && `${jumpCount(jumpsReady)} por ver`,
    ),
  editorPainted: ({ tool, on, count }) =>
    `Has ${on ? 'añadido' : 'quitado'} ${{ pegs: pegCount, holes: holeCount, goal: counter('marca de meta', 'marcas de meta') }[tool](count)}.`,
  editorKeepOneHole: 'Un tablero necesita al menos un hueco.',
  editorError: ({ message }) => message,
  // The messages that take this never put "a" or "de" before it, which would contract.
  editorBoardInError: ({ boardName }) =>
    boardName ? `el tablero ${quoted(boardName)}` : 'este tablero',
  editorJumpsStart:
    'Los saltos parten de la posición mostrada, salvo que pegues un diagrama con ellos.',
  editorChecking: 'Comprobando…',
  editorNoPegs: 'Añade algunas fichas.',
  editorNoRoom: 'Quita algunas fichas.',
  editorAlreadyWon: 'Esta posición ya está ganada.',
  editorSolvable: ({ jumps }) => `Se resuelve en ${jumpCount(jumps)}.`,
  editorUnsolvable: 'No tiene solución.',
  editorGoalToMeet: ({ goal }) =>
    `La meta es acabar en ${goal.length > 4 ? `${n(goal.length)} huecos marcados` : list(goal, 'and')}.`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `El mejor final ${proven ? '' : 'hallado '}deja ${pegCount(pegsLeft)}.`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `El mejor final ${proven ? '' : 'hallado '}deja ${emptyCount(emptyHoles)}.`,
  editorSearchLonger: 'Seguir buscando',
  editorTryAgain: 'Reintentar',
  editorShowJump: 'Próximo salto',
  editorNextJump: ({ jump }) => `Salta de ${jump.from} a ${jump.to}.`,
  editorPlacePeg: ({ hole }) => `Luego pon una ficha en ${hole}.`,
  editorMakeJump: 'Saltar',
  editorPreviousJump: 'Anterior',
  editorStopFollowing: 'Listo',
  editorStepsLabel: 'Seguir los saltos',
  editorStep: ({ number, jumps }) => `Salto ${n(number)} de ${n(jumps)}`,
  editorLineLoses: 'Estos saltos no llevan a la victoria.',
  editorLineEnd: ({ won, pegsLeft }) =>
    `${won ? 'Resuelto' : 'Terminado'}. ${pegsRemain(pegsLeft)}.`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `${won ? 'Resuelto' : 'Terminado'}. ${holesRemain(emptyHoles)}.`,
  editorPrint: 'Imprimir',
  editorSheetTitle: ({ boardName, jumps, won }) =>
    `Tablero ${quoted(boardName)}: ${jumpCount(jumps)}${won ? ' para ganar' : ', sin victoria'}`,
  editorSheetDiagonal: 'Las fichas también saltan en diagonal.',
  editorSheetReverse: 'Juego al revés: salta sobre un hueco vacío y pon una ficha en él.',
  editorSheetNumber: ({ number }) => n(number),
  editorSheetJump: ({ jump }) => `${jump.from} a ${jump.to}`,
  editorText: 'Pegar o copiar texto',
  editorTextLabel:
    'Un diagrama, un ID de partida de Pegs, una partida guardada o saltos desde la posición mostrada',
  editorRead: 'Leer el texto',
  editorTextRead: ({ kind, jumps }) =>
    ({
      jumps: `${counter('salto leído', 'saltos leídos')(jumps)}. Avanza con «Próximo salto».`,
      game: 'Partida guardada leída.',
      position: 'Posición leída.',
    })[kind],
  editorGoalDropped: 'Se ha quitado la meta anterior.',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? 'Parte de esto es una suposición.',
  editorAmbiguous: 'Elige cómo leer este texto.',
  editorReadingsLabel: 'Formas de leer el texto',
  editorSwap: 'Invertir fichas y huecos',
  editorPassedOver: 'Se ha omitido:',
  editorMorePassedOver: ({ parts }) => `Y ${counter('fragmento', 'fragmentos')(parts)} más.`,
  editorPositionReading: ({ boardName, pegs, pegSymbol, goal, reverse, diagonal }) =>
    joined(
      ', ',
      `Tablero ${quoted(boardName)}`,
      diagonal && 'diagonal',
      `${pegCount(pegs)}${pegSymbol ? ` con el símbolo ${pegSymbol}` : ''}`,
      goal && 'con meta',
      reverse && 'al revés',
    ),
  editorOpening: ({ jumps }) => jumps.map(written).join(', '),
  editorJumpsReading: ({ opening, jumps, boardName, diagonal, reverse }) =>
    joined(
      ', ',
      `${jumpCount(jumps)}${boardName ? ` en el tablero ${quoted(boardName)}` : ''}`,
      diagonal && 'con diagonales',
      reverse && 'al revés',
      `empezando por ${opening}`,
    ),
  editorCopy: ({ format }) =>
    ({ diagram: 'Copiar diagrama', tatham: 'Copiar ID Pegs', game: 'Copiar partida' })[format],
  editorCopied: 'Copiado.',
  editorCopyByHand: 'El portapapeles está bloqueado. Copia el texto desde aquí:',

  // Text that cannot be read
  textUnreadable: 'Este texto no se pudo leer como diagrama, partida guardada ni lista de saltos.',
  textTooLong: ({ megabytes }) =>
    `Este texto es demasiado largo. El máximo es de ${n(megabytes)} MB.`,
  textBoardTooLarge: ({ reason, most }) =>
    `Un tablero tiene como máximo ${reason === 'holes' ? holeCount(most) : `${n(most)} filas y ${n(most)} columnas`}.`,
  textDamagedGame:
    'Esta partida guardada está cortada o alterada. Vuelve a copiar el texto entero.',
  textNewerVersion: 'Esta partida se guardó con una versión más reciente. Actualiza para abrirla.',
  textNoJumps: ({ text }) => `No hay saltos en ${quoted(text)}. Escríbelos así: «d2-d4» o «4-1».`,
  textNoDiagram: ({ text }) =>
    `No hay un diagrama en ${quoted(text)}. Escribe una fila por línea, como «x x . x», con x para una ficha y un punto para un hueco vacío.`,
  textWordsAmongCells: ({ text }) =>
    `${quoted(text)} mezcla palabras con las celdas. Quita las palabras.`,
  textTooManySymbols: ({ count, symbols }) =>
    `Este diagrama tiene ${n(count)} símbolos (${symbols.map(quoted).join(', ')}). Usa uno para las fichas, otro para los huecos vacíos y, como mucho, otro para el exterior del tablero.`,
  textStraySymbol: ({ board, strays }) =>
    `Este diagrama encaja en ${board}, pero tiene un tercer símbolo: ${list(
      strays.map(
        ({ symbol, row, cell }) => `${quoted(symbol)} en la fila ${n(row)}, celda ${n(cell)}`,
      ),
      'or',
    )}. Usa un símbolo para las fichas y otro para los huecos vacíos.`,
  textShortRow: ({ row, cells, expected }) =>
    `La fila ${n(row)} tiene ${cellCount(cells)}, pero la más larga tiene ${n(expected)}.`,
  textMiscountedRow: ({ row, cells, expected, board }) =>
    `La fila ${n(row)} tiene ${cellCount(cells)}, y en ${board} tiene ${n(expected)}. Corrígela.`,
  textUnknownList: ({ cells }) =>
    `Ningún tablero conocido tiene ${cellCount(cells)}. Pon cada fila en su propia línea.`,
  textSeveralDiagrams: 'Este texto contiene varios diagramas. Sepáralos con una línea en blanco.',
  textNotAligned:
    'Los símbolos no están alineados y las filas no encajan en ningún tablero conocido. Sepáralos por igual.',
  textSeparateParts:
    'Este diagrama tiene partes separadas. Pega un solo tablero, con un símbolo en cada hueco.',
  textHeadingRows: ({ text }) =>
    `Bajo ${quoted(text)}, todas las filas deben medir lo mismo, con ● para una ficha, ○ para un hueco vacío y · para el exterior del tablero.`,
  textWhichPadding: ({ symbols }) =>
    `El exterior del tablero puede ser ${list(symbols.map(quoted), 'or')}. Usa espacios para indicarlo.`,
  textLostIndents:
    'Estas filas no encajan en ningún tablero conocido y quizá hayan perdido la sangría. Vuelve a ponerla.',
  textRandomSeed:
    'Esto es una semilla aleatoria, que solo Pegs sabe leer. Copia mejor su ID de partida.',
  textIdLength: ({ width, height, expected, letters }) =>
    `Un ID de partida de ${n(width)}×${n(height)} tiene ${n(expected)} letras (P, H u O), pero este tiene ${n(letters)}.`,
  textIllegalJump: ({ number, text }) =>
    `El salto ${n(number)}${text ? `, ${quoted(text)},` : ''} no se puede jugar.`,
  textNotInLine: 'Un salto va en línea recta, sobre un hueco, hasta el siguiente.',
  textNoPeg: ({ hole }) => `En ${hole} no hay ficha que mover.`,
  textNothingToJump: ({ hole }) => `En ${hole} no hay ficha sobre la que saltar.`,
  textPegBetween: ({ hole }) =>
    `Hay una ficha en ${hole}, y un salto al revés pasa sobre un hueco vacío.`,
  textLandingFilled: ({ hole }) => `Cae en ${hole}, que no está vacío.`,
  textUnknownHole: ({ hole, board }) => `No existe el hueco ${quoted(hole)} en ${board}.`,
  textWrongOver: ({ over, hole }) => `Pasa sobre ${over}, no sobre ${hole}.`,
  textNoNumbering: ({ board }) => `En ${board}, ninguna numeración habitual encaja con este texto.`,
  textIncomplete: 'Necesita un hueco de salida y otro de llegada.',
  textNoSingleJump: 'No hay un único salto que lleve de su diagrama al siguiente.',
  textNumbering: ({ kind, first }) =>
    `El texto se ha leído ${NUMBERINGS[kind]}${first === undefined ? '' : `, desde el ${n(first)}`}.`,
};
