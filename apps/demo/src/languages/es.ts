// Spanish, model-written, with the same terms as the library's locale.
import { createFormats } from '@peg/react';
import { es } from '@peg/react/locales/es';
import type { Words } from '../messages/words.ts';

const format = createFormats('es');
const n = format.number;

const counter = (one: string, other: string) => (count: number) =>
  format.plural(count, { one: `# ${one}`, other: `# ${other}` });

const pegCount = counter('ficha', 'fichas');
const moveCount = counter('jugada', 'jugadas');
const holeCount = counter('hueco', 'huecos');
const gameCount = counter('partida', 'partidas');
const lineCount = counter('variante', 'variantes');
const earlierCount = counter('partida anterior', 'partidas anteriores');
const pegsRemain = (count: number): string =>
  format.plural(count, { one: 'Queda # ficha', other: 'Quedan # fichas' });

const hints = (helped: boolean): string => (helped ? 'con ayuda' : 'sin pistas');
const help = (helped: boolean): string => (helped ? ', con ayuda' : '');

function how({ isDrawn, diagonal }: { isDrawn: boolean; diagonal: boolean }): string {
  if (isDrawn) return diagonal ? ', así o en diagonal' : ', así';
  return diagonal ? ', recto o en diagonal' : '';
}

const RECORDS = {
  game: 'una partida guardada',
  result: 'un resultado guardado',
  settings: 'tus ajustes',
  progress: 'tu progreso en las lecciones, el libro y los retos',
  drawing: 'tu dibujo del editor',
};

const NOT_AN_EXPORT = 'Este archivo no se exportó desde este sitio.';
const OTHERS_KEPT = 'Tus otras partidas siguen como las dejaste.';

export const words: Words = {
  library: es,
  format,

  site: {
    name: 'Solitario senku',
    tabTitle: ({ page }) => `${page} · Solitario senku`,
    skip: 'Ir al contenido',
    menu: 'Menú',
    menuLabel: 'Sitio',
    pages: {
      board: 'Jugar',
      boards: 'Tableros',
      daily: 'Del día',
      puzzles: 'Retos',
      patterns: 'Figuras',
      book: 'Libro',
      course: 'Lecciones',
      editor: 'Editor',
      results: 'Resultados',
      developers: 'Integrar',
      settings: 'Ajustes',
    },
    darkMode: 'Modo oscuro',
    settingsButton: 'Ajustes y temas',
    loading: 'Cargando…',
    dismiss: 'Cerrar',
    next: ({ name }) => `Sigue: ${name}`,
    earlierCards: ({ count }) => counter('anterior', 'anteriores')(count),
    pegs: ({ count }) => pegCount(count),
    holes: ({ count }) => holeCount(count),
    levels: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil' },
    copied: 'Copiado',
    copyByHand: 'Cópialo desde aquí:',
    textToCopy: 'Texto para copiar',
    updateReady: 'Hay una nueva versión del sitio.',
    update: 'Actualizar',
    gamesAreSafe: 'Tus partidas están a salvo.',
    backToGame: 'Volver a tu partida',
    unknownTitle: 'Esta página no existe',
    unknownReason: 'Puede que el enlace esté dañado o mal escrito.',
    failedTitle: 'Esta página no se ha cargado',
    failedReason: 'Revisa la conexión y recarga.',
    reload: 'Recargar',
    newerLinkTitle: 'Este enlace necesita una versión más reciente',
    newerLinkReason:
      'Se creó con una versión posterior de este sitio. Conéctate y recarga la página para actualizar.',
    damagedLinkTitle: 'Este enlace está dañado',
    damagedLinkReason: 'Se cortó o se alteró por el camino. Pídelo de nuevo y cópialo entero.',
  },

  table: {
    copyLink: 'Copiar enlace',
    thisGame: 'Esta partida',
    showAsSent: 'Ver la original',
    notOwn: 'No todos los saltos son tuyos, así que no cuenta.',
    rules: 'Reglas',
    rulesTitle: 'Cómo se juega',
    ruleJump:
      'Salta con una ficha sobre otra hasta un hueco vacío. Toca la ficha y su destino, o arrástrala.',
    ruleRemove: 'La ficha sobre la que saltas sale del tablero.',
    ruleDiagonal: 'Un salto puede ser horizontal, vertical o diagonal.',
    ruleReverseJump:
      'Salta con una ficha sobre un hueco vacío hasta el siguiente, también vacío. Toca la ficha y su destino, o arrástrala.',
    ruleAdd: 'Una ficha nueva llena el hueco sobre el que saltas.',
    aimAnywhere: 'Ganas si queda una sola ficha.',
    aimOneHole: 'Acaba con una ficha, en el hueco marcado.',
    aimHoles: 'Deja fichas solo en los huecos marcados.',
    aimFill: 'Llena todos los huecos menos uno.',
    aimFillAround: 'Llena todos los huecos menos el marcado.',
    rulesClose: 'Entendido',
    firstJump: (help) => `Salta con una ficha sobre otra${how(help)}. ${help.aim}`,
    firstReverseJump: (help) => `Salta un hueco vacío para llenarlo${how(help)}. ${help.aim}`,
    reverseBoard: ({ holes }) => `Al revés, ${holeCount(holes)}`,
    download: 'Descargar diagrama',
    downloadFailed: 'No se pudo crear el diagrama. Revisa la conexión y recarga.',
    yourBest: 'Tu récord',
    earlierGames: ({ count }) => earlierCount(count),
    earlierGame: ({ problem, pegs, lines }) => `${problem}: ${pegCount(pegs)}, ${lineCount(lines)}`,
    linkedGame: ({ pegs }) => `Partida recibida, desde ${pegCount(pegs)}`,
    linkedResult: ({ pegs }) => `Tu resultado, desde ${pegCount(pegs)}`,
    othersKept: OTHERS_KEPT,
    othersKeptMidGame: `${OTHERS_KEPT} Esta solo cuenta como resultado si la juegas desde el principio.`,
    editorTitle: 'Editor',
    editorSubtitle: 'Copia un tablero o inventa uno',
  },

  boards: {
    title: 'Elige un tablero',
    lead: 'Cada tablero guarda su partida hasta que vuelvas.',
    diagonalNote: 'Ocho direcciones, en cualquier tablero cuadriculado.',
    reverseNote: 'Empieza con una ficha y llena el tablero.',
    notes: {
      'triangle-5': 'Fácil de aprender y más difícil de lo que parece.',
      english: 'La cruz clásica, con el centro vacío.',
      european: 'Cuatro huecos más, y sin solución desde el centro.',
      wiegleb: 'Una cruz con largos brazos que recoger.',
      'diamond-41': 'Muy pocos inicios tienen solución.',
      asymmetric: 'Dos brazos largos y dos cortos.',
      'square-6': 'Campo abierto, con esquinas rebeldes.',
      'hexagon-37': 'Seis direcciones y sitio de sobra.',
    },
    card: ({ holes, note }) => `${holeCount(holes)}. ${note}`,
    more: 'Más formas',
    moreLead: 'En una partida, el botón «Tableros» permite elegir otros tamaños.',
    toEditor: 'Para crear tu propia forma, usa el editor.',
    otherGames: 'Tus otras partidas',
    lines: ({ count }) => lineCount(count),
    custom: 'Tablero a medida',
    inReverse: ({ board }) => `${board}, al revés`,
    problem({ board, vacancy, pegs, goal }) {
      const to = goal.length > 1 ? pegCount(goal.length) : goal[0];
      return `${board}, ${vacancy ? `inicio ${vacancy}` : pegCount(pegs)}${to ? `, meta ${to}` : ''}`;
    },
    unknownTitle: 'Este tablero no existe',
    unknownReason:
      'Puede que el enlace esté dañado. En «Tableros» están todas las formas, y el tamaño se elige en la partida.',
  },

  daily: {
    title: 'Reto del día',
    titleOn: ({ date }) => `Reto del ${date}`,
    loading: 'Colocando las fichas…',
    streak: ({ count }) => `${counter('reto seguido', 'retos seguidos')(count)}.`,
    about:
      'El reto es el mismo para todos y siempre tiene solución. Se complica de lunes a domingo. Tras usar Pista, Auto, el tutor o un análisis, el intento cuenta como «con ayuda».',
    dayIsOver: 'El día de este reto ya pasó, así que no suma a tu racha.',
    playToday: 'Jugar el de hoy',
    weekLabel: 'Los siete últimos retos',
    dayWon: ({ date }) => `${date}, resuelto`,
    resultLabel: 'Tu resultado',
    solved: ({ tries, helped }) =>
      `Resuelto en ${counter('intento', 'intentos')(tries)}, ${hints(helped)}`,
    wrongHole: ({ helped }) => `Queda una ficha, fuera de la meta, ${hints(helped)}`,
    downTo: ({ pegs, helped }) => `${pegsRemain(pegs)}, ${hints(helped)}`,
    share: 'Compartir',
    shareTitle: ({ date, level }) => `Solitario senku, ${date} (${level.toLowerCase()})`,
    notADate: 'El enlace debe acabar en una fecha, como 2026-01-31.',
    notYetTitle: 'Todavía no',
    notYetReason: ({ date }) => `El reto del ${date} se abre ese día.`,
  },

  patterns: {
    title: 'Figuras',
    lead: 'Figuras tradicionales del tablero inglés. Todas acaban con una ficha en el centro.',
    names: {
      cross: 'Cruz',
      plus: 'Signo más',
      fireplace: 'Chimenea',
      pyramid: 'Pirámide',
      arrow: 'Flecha',
      diamond: 'Diamante',
    },
    place: ({ number, total }) => `Figura ${n(number)} de ${n(total)}`,
    all: 'Ver las figuras',
    unknownTitle: 'Esta figura no existe',
    unknownReason: ({ ids }) => `Las figuras son ${format.list(ids, 'and')}.`,
  },

  course: {
    title: 'Lecciones',
    lead: 'Aprende jugando. Cada lección dura unos minutos y explica cada error.',
    titles: {
      english: 'El tablero inglés',
      triangle: 'El triángulo',
      ideas: 'Dos grandes ideas',
      purges: 'Gran triángulo',
    },
    summaries: {
      english: 'Con cuatro pequeños patrones resolverás el juego clásico de memoria.',
      triangle: 'Deja siempre una sola ficha en el tablero de 15 huecos.',
      ideas: 'Por qué hay inicios imposibles y cómo ganar en menos jugadas.',
      purges: 'Unos bloques llamados purgas vacían un triángulo franja a franja.',
    },
    progress: ({ done, lessons }) => `Hechas: ${n(done)} de ${n(lessons)}`,
    place: ({ number, lessons }) => `Lección ${n(number)} de ${n(lessons)}`,
    start: 'Empezar',
    continue: 'Continuar',
    again: 'Repetir',
    done: 'Hecha',
    all: 'Ver lecciones',
    subtitle: 'Vacía el tablero por bloques',
    names: { catalyst: 'Catalizador', three: 'Purga 3', six: 'Purga 6', trapezoid: 'Trapecio' },
    afterLast: 'Triángulo grande',
    unknownTitle: 'Esta lección no existe',
    unknownReason: ({ ids }) => `Las lecciones son ${format.list(ids, 'and')}.`,
  },

  book: {
    title: 'Libro de problemas',
    lead: 'Una estrella por ganar, dos sin ayuda y tres si igualas el par: el mínimo de jugadas. Una cadena de saltos de la misma ficha es una jugada.',
    unknownTitle: 'Este problema no existe',
    names: {
      'first-steps': 'Primeros pasos',
      'small-boards': 'Tableros pequeños',
      triangles: 'Triángulos',
      crosses: 'Cruces',
      'small-figures': 'Figuras pequeñas',
      pictures: 'Dibujos',
      'one-way': 'Un solo camino',
      diagonals: 'Diagonales',
      reverse: 'Al revés',
      'odd-boards': 'Tableros curiosos',
      honeycombs: 'Panales',
      'classic-triangle': 'Triángulo clásico',
      sweeps: 'Cadenas largas',
      'more-diagonals': 'Más diagonales',
      kaleidoscope: 'Caleidoscopio',
      'full-boards': 'Tableros llenos',
      'large-figures': 'Figuras grandes',
      crowds: 'Multitudes',
      'classic-english': 'Inglés clásico',
      'classic-european': 'Europeo clásico',
      'large-boards': 'Tableros grandes',
    },
    descriptions: {
      'first-steps': 'Pocas fichas. Deja una, donde sea.',
      'small-boards': 'Ahora la última ficha tiene una meta.',
      triangles: 'Patrones en tableros de tres lados.',
      crosses: 'Patrones en los tableros inglés y europeo.',
      'small-figures': 'Deja una ficha en cada hueco marcado.',
      pictures: 'Deshaz un dibujo hasta dejar una ficha.',
      'one-way': 'En cada turno gana un solo salto.',
      diagonals: 'Las fichas también saltan en diagonal.',
      reverse: 'Empieza con una ficha y forma la figura.',
      'odd-boards': 'Un corazón, una campana, un castillo y más.',
      honeycombs: 'Estrellas y hexágonos, con seis direcciones.',
      'classic-triangle': 'Todos los inicios y finales del tablero de 15 huecos.',
      sweeps: 'Prepara una última jugada de seis saltos o más.',
      'more-diagonals': 'Dibujos, con saltos en diagonal.',
      kaleidoscope: 'Grandes patrones, llenos de simetría.',
      'full-boards': 'De un solo hueco vacío a una sola ficha.',
      'large-figures': 'De un tablero lleno a una figura.',
      crowds: 'Unas veinte fichas, en tableros amplios.',
      'classic-english': 'Todos los inicios y finales del tablero de 33 huecos.',
      'classic-european': 'Todos los inicios y finales del tablero de 37 huecos.',
      'large-boards': 'Las partidas más largas del libro.',
    },
    solved: ({ count, total }) => `${n(count)} de ${n(total)} resueltos`,
    stars: ({ count, total }) => `${n(count)} de ${counter('estrella', 'estrellas')(total)}`,
    problem: ({ number }) => `Problema ${n(number)}`,
    subtitle: ({ number, par }) => `N.º ${n(number)} · Par ${n(par)}`,
    next: 'Siguiente',
    par: ({ moves }) => `El par es de ${moveCount(moves)}.`,
    parUnproven: 'Quizá haya una solución más corta.',
    solutions: ({ count }) => `Soluciones: ${count}`,
    parLine: 'Solución al par',
    parLineIsHelp: 'Verla cuenta como ayuda hasta que empieces de cero.',
    close: 'Cerrar',
    helped: 'Con ayuda, ganar vale una estrella.',
    afresh: 'Empezar de cero',
  },

  trainer: {
    title: 'Retos',
    lead: 'Nunca se acaban, y todos tienen solución.',
    making: 'Colocando las fichas…',
    modes: { rated: 'Retos puntuados', streak: 'Racha' },
    aboutModes: {
      rated: 'Cada reto se ajusta a tu puntuación. Solo cuenta el primer intento.',
      streak: 'Los retos se complican hasta tu primer error.',
    },
    play: { rated: 'Jugar por puntos', streak: 'Jugar una racha' },
    scores: { rated: 'Tus puntos', streak: 'Seguidos', best: 'Mejor racha' },
    puzzleRating: ({ rating }) => `Dificultad: ${n(rating)}`,
    aims: {
      anywhere: 'Deja una ficha, donde sea.',
      marked: 'Deja una ficha, en el hueco marcado.',
    },
    stakes: { rated: 'Piénsalo: solo cuenta un intento.', streak: 'Un error acaba con la racha.' },
    howToJump: 'Salta sobre una ficha hasta un hueco vacío.',
    rightJump: 'Por ahora, bien.',
    wrongJump: 'Ese salto pierde. La flecha continua gana.',
    shownJump: 'La flecha muestra un salto ganador.',
    solved: '¡Resuelto!',
    wrongArrow: ({ from, to }) => `Salto perdedor: de ${from} a ${to}`,
    betterArrow: ({ from, to }) => `Salto ganador: de ${from} a ${to}`,
    ratingUp: ({ points }) => `Subes ${counter('punto', 'puntos')(points)}.`,
    ratingDown: ({ points }) => `El primer intento te costó ${counter('punto', 'puntos')(points)}.`,
    bestStreak: ({ best }) => `Mejor racha: ${n(best)}`,
    streakOver: 'Se acabó la racha.',
    streakGoesOn: 'La racha continúa.',
    newBest: '¡Tu mejor racha!',
    giveUp: 'Rendirse',
    giveUpSure: '¿Te rindes?',
    showJump: 'Ver un salto',
    next: 'Siguiente reto',
    newStreak: 'Nueva racha',
    progress: 'Progreso',
    noProgress: 'Juega un reto puntuado para empezar tu gráfica.',
    summary: ({ solved, count, highest }) =>
      `Resueltos a la primera: ${n(solved)} de ${n(count)}. Puntuación máxima: ${n(highest)}.`,
    chart: ({ count, first, last }) =>
      `Tu puntuación pasó de ${n(first)} a ${n(last)} en ${counter('reto', 'retos')(count)}.`,
    table: 'Últimos retos',
    columns: { puzzle: 'Dificultad', result: 'Resultado', rating: 'Tus puntos' },
    results: { solved: 'Resuelto', missed: 'Fallado' },
    aboutRatings:
      'La dificultad de un reto la estima un modelo informático que prevé tres saltos. A ti puede parecerte más fácil o más difícil.',
    freeTitle: 'Juego libre',
    aboutFree: 'Cualquier tablero, con Atrás y Pista. Nada puntúa.',
    board: ({ name }) => `Tablero: ${name}`,
    level: 'Nivel',
    randomShapes: 'Una forma al azar cada vez',
    randomShape: 'Forma al azar',
    newPuzzle: 'Nuevo reto',
    newPuzzleHere: 'Nuevo reto en este tablero',
    previous: 'Reto anterior',
    choose: 'Elegir tablero y nivel',
    noPuzzle: 'Este tablero no tiene retos, porque no hay tres huecos en línea.',
    failed: 'No se pudo crear el reto. Revisa la conexión y recarga.',
  },

  results: {
    title: 'Tus mejores resultados',
    lead: 'Una partida cuenta si todos sus saltos son tuyos. Los resultados se quedan en este navegador.',
    finished: 'Terminadas',
    won: 'Ganadas',
    streak: 'Racha diaria',
    none: 'Aún no hay nada. Juega hasta que no queden saltos y aparecerá tu resultado.',
    play: 'Jugar ahora',
    sections: {
      boards: 'Tableros',
      patterns: 'Figuras',
      daily: 'Retos del día',
      others: 'Otras posiciones',
    },
    bestOf: ({ games, date }) => `La mejor de ${gameCount(games)}, el ${date}`,
    underWay: ({ pegs }) => `Seguir con ${pegCount(pegs)}`,
    wonIn: ({ moves, helped }) => `Ganada en ${moveCount(moves)}${help(helped)}`,
    pegsLeft: ({ pegs, helped }) =>
      `${pegsRemain(pegs)}${pegs === 1 ? ', fuera de la meta' : ''}${help(helped)}`,
    holesLeft: ({ holes, helped }) =>
      `${counter('hueco vacío', 'huecos vacíos')(holes)}${holes === 1 ? ', fuera de la meta' : ''}${help(helped)}`,
  },

  settings: {
    title: 'Ajustes',
    lead: 'Pon la mesa a tu gusto.',
    language: 'Idioma',
    browserLanguage: 'El del navegador',
    languageFailed: 'No se pudo cargar el idioma. Revisa la conexión y recarga.',
    theme: 'Tema',
    themes: { wood: 'Madera', marble: 'Mármol', plain: 'Sencillo' },
    scheme: 'Claro u oscuro',
    schemes: { auto: 'Auto', light: 'Claro', dark: 'Oscuro' },
    whilePlaying: 'Mientras juegas',
    switches: {
      sound: 'Activar los sonidos',
      vibration: 'Vibrar, si el dispositivo puede',
      jumpRuns: 'Mantener la ficha en la mano para encadenar saltos',
      timer: 'Mostrar un cronómetro',
      holeNames: 'Mostrar los nombres de los huecos',
      coach: 'Que el tutor me diga si aún puedo ganar',
    },
    more: 'Exportar, importar e instalar',
    installTitle: 'Llévalo contigo',
    installLead:
      'Tras una visita, todo el sitio funciona sin conexión, soluciones incluidas. Para tenerlo como aplicación, elige «Instalar» o «Añadir a pantalla de inicio» en el menú del navegador.',
    install: 'Instalar la app',
    setAsideTitle: 'Datos apartados',
    setAsideLead: 'Estos datos no se pudieron leer. Se conservan tal como estaban.',
  },

  storage: {
    damaged: ({ kind }) =>
      `Hay datos dañados: ${RECORDS[kind]}. Se han apartado, y no se ha borrado nada.`,
    newer: ({ kind }) =>
      `Hay datos de una versión más reciente del sitio: ${RECORDS[kind]}. Se han apartado intactos y no se guardará nada encima.`,
    unavailable:
      'El almacenamiento de este navegador está lleno o bloqueado. Puedes jugar, pero las partidas y los resultados se perderán al cerrar o recargar la página. En Ajustes puedes exportarlos.',
    earlierGamesFull: ({ most }) =>
      `Este tablero tiene ${earlierCount(most)}, el máximo. La próxima sustituirá a la más antigua.`,
    title: 'Tus partidas y resultados',
    persistent:
      'Se guardan en este navegador, que ha aceptado no borrarlos. Expórtalos para llevarlos a otro dispositivo.',
    notPersistent:
      'Se guardan en este navegador, que puede borrarlos: Safari lo hace tras siete días sin visitas. Exporta una copia por seguridad o para llevarlos a otro dispositivo.',
    export: 'Exportar archivo',
    import: 'Importar archivo',
    imported: ({ games, results }) =>
      `Has importado ${gameCount(games)} y ${counter('resultado', 'resultados')(results)}. Lo que había se conserva.`,
    importedOthers: 'Archivo importado. Lo que había se conserva.',
    importedNothing: 'Todo lo de ese archivo ya estaba aquí.',
    importNotStored:
      'El almacenamiento está lleno o bloqueado, así que parte del archivo se perderá tras esta visita.',
    refused: ({ reason }) => `${reason} No se ha cambiado nada.`,
    fileUnreadable: 'No se pudo leer el archivo.',
    fileEmpty: 'El archivo está vacío.',
    fileForeign: NOT_AN_EXPORT,
    fileEncoding: `${NOT_AN_EXPORT} Si lo guardaste con un editor, guárdalo como UTF-8.`,
    fileTooLarge: ({ megabytes }) => `${NOT_AN_EXPORT} Ocupa más de ${n(megabytes)} MB.`,
    fileCutShort: 'El archivo se cortó o se alteró después de exportarlo.',
    fileDamaged: ({ part }) => `El archivo está dañado en «${part}».`,
    fileNewer:
      'Este archivo es de una versión más reciente del sitio. Conéctate y recarga para actualizar.',
  },

  developers: {
    title: 'Ponlo en tu propia página',
    lead: 'Este sitio se basa en dos paquetes: componentes de React y un núcleo que funciona en cualquier parte.',
    preview: 'Vista previa',
    component: 'Componente',
    board: 'Tablero',
    scheme: 'Colores',
    options: 'Opciones',
    holeNames: 'Nombrar los huecos',
    saved: 'Guardar la partida',
    readOnly: 'Solo lectura',
    controls: 'Controles',
    variants: 'Ofrecer al jugador',
    copyCode: 'Copiar código',
    solverCode: 'El solucionador, sin React',
    storybookTitle: 'Cada estado, cada prop',
    storybookLead:
      'Storybook muestra cada componente por separado, con controles y páginas de referencia. El README del proyecto explica cómo instalar los paquetes.',
    openStorybook: 'Abrir Storybook',
  },
};
