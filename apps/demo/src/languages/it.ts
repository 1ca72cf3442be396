// Italian, model-written, with the same terms as the library's locale.
import { createFormats } from '@peg/react';
import { it } from '@peg/react/locales/it';
import type { Words } from '../messages/words.ts';

const format = createFormats('it');
const n = format.number;

const counter = (one: string, other: string) => (count: number) =>
  format.plural(count, { one: `# ${one}`, other: `# ${other}` });

const pegCount = counter('pedina', 'pedine');
const moveCount = counter('mossa', 'mosse');
const holeCount = counter('foro', 'fori');
const gameCount = counter('partita', 'partite');
const lineCount = counter('variante', 'varianti');
const puzzleCount = counter('sfida', 'sfide');
const leftCount = counter('pedina rimasta', 'pedine rimaste');
const earlierCount = counter('partita precedente', 'partite precedenti');

const hints = (helped: boolean): string => (helped ? 'con aiuto' : 'senza aiuti');
const help = (helped: boolean): string => (helped ? ', con aiuto' : '');

function how({ isDrawn, diagonal }: { isDrawn: boolean; diagonal: boolean }): string {
  if (isDrawn) return diagonal ? ', così o in diagonale' : ', così';
  return diagonal ? ', dritto o in diagonale' : '';
}

const RECORDS = {
  game: 'una partita salvata',
  result: 'un risultato salvato',
  settings: 'le tue opzioni',
  progress: 'i tuoi progressi nelle lezioni, nel libro e nelle sfide',
  drawing: 'il tuo disegno nell’editor',
};

const NOT_AN_EXPORT = 'Questo file non è stato esportato da questo sito.';
const OTHERS_KEPT = 'Le altre tue partite sono come le hai lasciate.';

export const words: Words = {
  library: it,
  format,

  site: {
    name: 'Solitario',
    tabTitle: ({ page }) => `${page} · Solitario`,
    skip: 'Vai al contenuto',
    menu: 'Menu',
    menuLabel: 'Sito',
    pages: {
      board: 'Gioca',
      boards: 'Tavole',
      daily: 'Oggi',
      puzzles: 'Sfide',
      patterns: 'Figure',
      book: 'Libro',
      course: 'Lezioni',
      editor: 'Editor',
      results: 'Risultati',
      developers: 'Sviluppo',
      settings: 'Opzioni',
    },
    darkMode: 'Modalità scura',
    settingsButton: 'Opzioni e temi',
    loading: 'Caricamento…',
    dismiss: 'Chiudi',
    next: ({ name }) => `Poi: ${name}`,
    earlierCards: ({ count }) => counter('precedente', 'precedenti')(count),
    pegs: ({ count }) => pegCount(count),
    holes: ({ count }) => holeCount(count),
    levels: { easy: 'Facile', medium: 'Medio', hard: 'Difficile' },
    copied: 'Copiato',
    copyByHand: 'Copialo da qui:',
    textToCopy: 'Testo da copiare',
    updateReady: 'È pronta una nuova versione del sito.',
    update: 'Aggiorna',
    gamesAreSafe: 'Le tue partite sono al sicuro.',
    backToGame: 'Torna alla tua partita',
    unknownTitle: 'Questa pagina non esiste',
    unknownReason: 'Il link potrebbe essere danneggiato o scritto male.',
    failedTitle: 'Questa pagina non si è caricata',
    failedReason: 'Controlla la connessione, poi ricarica.',
    reload: 'Ricarica',
    newerLinkTitle: 'Questo link richiede una versione più recente',
    newerLinkReason:
      'È stato creato da una versione successiva del sito. Connettiti e ricarica la pagina per aggiornare.',
    damagedLinkTitle: 'Questo link è danneggiato',
    damagedLinkReason: 'È stato troncato o modificato per strada. Richiedilo e copialo per intero.',
  },

  table: {
    copyLink: 'Copia link',
    thisGame: 'Questa partita',
    showAsSent: 'Vedi l’originale',
    notOwn: 'Non tutti i salti sono tuoi, quindi non conta.',
    rules: 'Regole',
    rulesTitle: 'Come si gioca',
    ruleJump:
      'Con una pedina scavalcane un’altra e atterra in un foro vuoto. Tocca partenza e arrivo, o trascina la pedina.',
    ruleRemove: 'La pedina scavalcata esce dalla tavola.',
    ruleDiagonal: 'Un salto può essere orizzontale, verticale o diagonale.',
    ruleReverseJump:
      'Con una pedina scavalca un foro vuoto e atterra nel foro vuoto successivo. Tocca partenza e arrivo, o trascina la pedina.',
    ruleAdd: 'Una nuova pedina riempie il foro scavalcato.',
    aimAnywhere: 'Vinci se resta una sola pedina.',
    aimOneHole: 'Finisci con una pedina, nel foro segnato.',
    aimHoles: 'Lascia pedine solo nei fori segnati.',
    aimFill: 'Riempi tutti i fori tranne uno.',
    aimFillAround: 'Riempi tutti i fori tranne quello segnato.',
    rulesClose: 'Ho capito',
    firstJump: (help) => `Scavalca una pedina con un’altra${how(help)}. ${help.aim}`,
    firstReverseJump: (help) => `Salta un foro vuoto per riempirlo${how(help)}. ${help.aim}`,
    reverseBoard: ({ holes }) => `Al contrario, ${holeCount(holes)}`,
    download: 'Scarica diagramma',
    downloadFailed: 'Impossibile creare il diagramma. Controlla la connessione, poi ricarica.',
    yourBest: 'Il tuo record',
    earlierGames: ({ count }) => earlierCount(count),
    earlierGame: ({ problem, pegs, lines }) => `${problem}: ${pegCount(pegs)}, ${lineCount(lines)}`,
    linkedGame: ({ pegs }) => `Partita ricevuta, da ${pegCount(pegs)}`,
    linkedResult: ({ pegs }) => `Un tuo risultato, da ${pegCount(pegs)}`,
    othersKept: OTHERS_KEPT,
    othersKeptMidGame: `${OTHERS_KEPT} Questa conta come risultato solo se la giochi dall’inizio.`,
    editorTitle: 'Editor',
    editorSubtitle: 'Copia una tavola o inventala',
  },

  boards: {
    title: 'Scegli una tavola',
    lead: 'Ogni tavola conserva la sua partita finché non torni.',
    diagonalNote: 'Otto direzioni, su ogni tavola a quadretti.',
    reverseNote: 'Parti da una pedina e riempi la tavola.',
    notes: {
      'triangle-5': 'Si impara subito, ma è più dura di quanto sembri.',
      english: 'La croce classica, con il centro vuoto.',
      european: 'Quattro fori in più, e dal centro non si vince.',
      wiegleb: 'Una croce con lunghi bracci da recuperare.',
      'diamond-41': 'Pochissime partenze hanno soluzione.',
      asymmetric: 'Due bracci lunghi e due corti.',
      'square-6': 'Campo aperto, con angoli ostinati.',
      'hexagon-37': 'Sei direzioni e tanto spazio.',
    },
    card: ({ holes, note }) => `${holeCount(holes)}. ${note}`,
    more: 'Altre forme',
    moreLead: 'In partita, il pulsante «Tavole» offre tutte le altre misure.',
    toEditor: 'Per una forma tutta tua, usa l’editor.',
    otherGames: 'Le altre tue partite',
    lines: ({ count }) => lineCount(count),
    custom: 'Tavola su misura',
    inReverse: ({ board }) => `${board}, al contrario`,
    problem({ board, vacancy, pegs, goal }) {
      const to = goal.length > 1 ? pegCount(goal.length) : goal[0];
      return `${board}, ${vacancy ? `inizio ${vacancy}` : pegCount(pegs)}${to ? `, meta ${to}` : ''}`;
    },
    unknownTitle: 'Questa tavola non esiste',
    unknownReason:
      'Il link potrebbe essere danneggiato. La pagina «Tavole» ha tutte le forme, e la misura si sceglie in partita.',
  },

  daily: {
    title: 'Sfida del giorno',
    titleOn: ({ date }) => `Sfida del giorno, ${date}`,
    loading: 'Dispongo le pedine…',
    streak: ({ count }) => `${puzzleCount(count)} di fila.`,
    about:
      'La sfida è uguale per tutti e ha sempre una soluzione. Si fa più dura da lunedì a domenica. Dopo Aiuto, Risolvi, il coach o un’analisi, il tentativo conta come «con aiuto».',
    dayIsOver: 'Il giorno di questa sfida è passato, quindi non allunga la serie.',
    playToday: 'Sfida di oggi',
    weekLabel: 'Le ultime sette sfide',
    dayWon: ({ date }) => `${date}, vinta`,
    resultLabel: 'Il tuo risultato',
    solved: ({ tries, helped }) =>
      `Risolta in ${counter('tentativo', 'tentativi')(tries)}, ${hints(helped)}`,
    wrongHole: ({ helped }) => `Una sola pedina, nel foro sbagliato, ${hints(helped)}`,
    downTo: ({ pegs, helped }) => `${leftCount(pegs)}, ${hints(helped)}`,
    share: 'Condividi',
    shareTitle: ({ date, level }) => `Solitario, ${date} (${level.toLowerCase()})`,
    notADate: 'Il link deve finire con una data, come 2026-01-31.',
    notYetTitle: 'Non ancora',
    notYetReason: ({ date }) => `Questa sfida si apre solo nel suo giorno: ${date}.`,
  },

  patterns: {
    title: 'Figure',
    lead: 'Le figure tradizionali della tavola inglese. Ognuna finisce con una pedina al centro.',
    names: {
      cross: 'Croce',
      plus: 'Più',
      fireplace: 'Camino',
      pyramid: 'Piramide',
      arrow: 'Freccia',
      diamond: 'Diamante',
    },
    place: ({ number, total }) => `Figura ${n(number)} di ${n(total)}`,
    all: 'Tutte le figure',
    unknownTitle: 'Questa figura non esiste',
    unknownReason: ({ ids }) => `Le figure sono ${format.list(ids, 'and')}.`,
  },

  course: {
    title: 'Lezioni',
    lead: 'Impara giocando. Ogni lezione dura pochi minuti e spiega ogni salto sbagliato.',
    titles: {
      english: 'La tavola inglese',
      triangle: 'Il triangolo',
      ideas: 'Due grandi idee',
      purges: 'Grandi triangoli',
    },
    summaries: {
      english: 'Quattro piccoli schemi, e risolvi il gioco classico a memoria.',
      triangle: 'Lascia ogni volta una sola pedina sulla tavola da 15 fori.',
      ideas: 'Perché certe partenze sono impossibili, e come vincere in meno mosse.',
      purges: 'Dei blocchi detti sgomberi svuotano un triangolo striscia per striscia.',
    },
    progress: ({ done, lessons }) => `${counter('fatta', 'fatte')(done)} su ${n(lessons)}`,
    place: ({ number, lessons }) => `Lezione ${n(number)} di ${n(lessons)}`,
    start: 'Inizia',
    continue: 'Continua',
    again: 'Ripeti',
    done: 'Fatta',
    all: 'Tutte le lezioni',
    subtitle: 'Svuota la tavola a blocchi',
    names: { catalyst: 'Catalizzatore', three: 'Da 3', six: 'Da 6', trapezoid: 'Trapezio' },
    afterLast: 'Grande triangolo',
    unknownTitle: 'Questa lezione non esiste',
    unknownReason: ({ ids }) => `Le lezioni sono ${format.list(ids, 'and')}.`,
  },

  book: {
    title: 'Libro dei problemi',
    lead: 'Una stella per la vittoria, due senza aiuti e tre nel par: il minimo di mosse. Una serie di salti della stessa pedina è una mossa.',
    unknownTitle: 'Questo problema non esiste',
    names: {
      'first-steps': 'Primi passi',
      'small-boards': 'Tavole piccole',
      triangles: 'Triangoli',
      crosses: 'Croci',
      'small-figures': 'Figure piccole',
      pictures: 'Disegni',
      'one-way': 'Senso unico',
      diagonals: 'Diagonali',
      reverse: 'Al contrario',
      'odd-boards': 'Tavole curiose',
      honeycombs: 'Alveari',
      'classic-triangle': 'Triangolo da 15',
      sweeps: 'Mosse lunghe',
      'more-diagonals': 'Altre diagonali',
      kaleidoscope: 'Caleidoscopio',
      'full-boards': 'Tavole piene',
      'large-figures': 'Figure grandi',
      crowds: 'Folla',
      'classic-english': 'Inglese classica',
      'classic-european': 'Europea classica',
      'large-boards': 'Tavole grandi',
    },
    descriptions: {
      'first-steps': 'Poche pedine. Lasciane una, dove vuoi.',
      'small-boards': 'Ora l’ultima pedina ha un foro da raggiungere.',
      triangles: 'Schemi su tavole a tre lati.',
      crosses: 'Schemi sulle tavole inglese ed europea.',
      'small-figures': 'Lascia una pedina in ogni foro segnato.',
      pictures: 'Smonta un disegno fino all’ultima pedina.',
      'one-way': 'A ogni turno vince un solo salto.',
      diagonals: 'Le pedine saltano anche in diagonale.',
      reverse: 'Parti da una pedina e costruisci la figura.',
      'odd-boards': 'Un cuore, una campana, un castello e altro.',
      honeycombs: 'Stelle ed esagoni, con sei direzioni.',
      'classic-triangle': 'Ogni partenza e ogni finale sulla tavola da 15 fori.',
      sweeps: 'Prepara un’ultima mossa di almeno sei salti.',
      'more-diagonals': 'Disegni, con salti in diagonale.',
      kaleidoscope: 'Grandi schemi, pieni di simmetria.',
      'full-boards': 'Da un solo foro vuoto a una sola pedina.',
      'large-figures': 'Da una tavola piena a una figura.',
      crowds: 'Una ventina di pedine, su tavole ampie.',
      'classic-english': 'Ogni partenza e ogni finale sulla tavola da 33 fori.',
      'classic-european': 'Ogni partenza e ogni finale sulla tavola da 37 fori.',
      'large-boards': 'Le partite più lunghe del libro.',
    },
    solved: ({ count, total }) => `${counter('risolto', 'risolti')(count)} su ${n(total)}`,
    stars: ({ count, total }) => `${counter('stella', 'stelle')(count)} su ${n(total)}`,
    problem: ({ number }) => `Problema ${n(number)}`,
    subtitle: ({ number, par }) => `N. ${n(number)} · Par ${n(par)}`,
    next: 'Prossimo',
    par: ({ moves }) => `Il par è di ${moveCount(moves)}.`,
    parUnproven: 'Forse c’è una soluzione più breve.',
    solutions: ({ count }) => `Soluzioni: ${count}`,
    parLine: 'Soluzione in par',
    parLineIsHelp: 'Guardarla conta come aiuto finché non riparti da zero.',
    close: 'Chiudi',
    helped: 'Con l’aiuto, la vittoria vale una stella.',
    afresh: 'Riparti da zero',
  },

  trainer: {
    title: 'Sfide',
    lead: 'Non finiscono mai, e hanno tutte una soluzione.',
    making: 'Dispongo le pedine…',
    modes: { rated: 'Sfide a punti', streak: 'Serie' },
    aboutModes: {
      rated: 'Ogni sfida è adatta al tuo punteggio. Conta solo il primo tentativo.',
      streak: 'Le sfide si fanno più dure fino al tuo primo errore.',
    },
    play: { rated: 'Gioca a punti', streak: 'Gioca una serie' },
    scores: { rated: 'I tuoi punti', streak: 'Di fila', best: 'Serie record' },
    puzzleRating: ({ rating }) => `Difficoltà: ${n(rating)}`,
    aims: {
      anywhere: 'Lascia una pedina, dove vuoi.',
      marked: 'Lascia una pedina, nel foro segnato.',
    },
    stakes: { rated: 'Pensaci: conta un solo tentativo.', streak: 'Un errore chiude la serie.' },
    howToJump: 'Scavalca una pedina e atterra in un foro vuoto.',
    rightJump: 'Fin qui tutto bene.',
    wrongJump: 'Questo salto perde. La freccia continua vince.',
    shownJump: 'La freccia mostra un salto vincente.',
    solved: 'Risolta!',
    wrongArrow: ({ from, to }) => `Salto perdente: da ${from} a ${to}`,
    betterArrow: ({ from, to }) => `Salto vincente: da ${from} a ${to}`,
    ratingUp: ({ points }) => `Sali di ${counter('punto', 'punti')(points)}.`,
    ratingDown: ({ points }) =>
      `Il primo tentativo è costato ${counter('punto', 'punti')(points)}.`,
    bestStreak: ({ best }) => `Serie record: ${n(best)}`,
    streakOver: 'La serie è finita.',
    streakGoesOn: 'La serie continua.',
    newBest: 'La tua serie migliore!',
    giveUp: 'Arrenditi',
    giveUpSure: 'Ti arrendi?',
    showJump: 'Mostra un salto',
    next: 'Prossima sfida',
    newStreak: 'Nuova serie',
    progress: 'Progressi',
    noProgress: 'Gioca una sfida a punti per iniziare il tuo grafico.',
    summary: ({ solved, count, highest }) =>
      `Risolte al primo colpo: ${n(solved)} su ${n(count)}. Punteggio massimo: ${n(highest)}.`,
    chart: ({ count, first, last }) =>
      `Il tuo punteggio è passato da ${n(first)} a ${n(last)} in ${puzzleCount(count)}.`,
    table: 'Ultime sfide',
    columns: { puzzle: 'Difficoltà', result: 'Esito', rating: 'I tuoi punti' },
    results: { solved: 'Risolta', missed: 'Mancata' },
    aboutRatings:
      'La difficoltà di una sfida è stimata da un modello che guarda tre salti avanti. A te può sembrare più facile o più difficile.',
    freeTitle: 'Gioco libero',
    aboutFree: 'Qualsiasi tavola, con «Torna» e «Aiuto». Niente punteggio.',
    board: ({ name }) => `Tavola: ${name}`,
    level: 'Livello',
    randomShapes: 'Ogni volta una forma a caso',
    randomShape: 'Forma a caso',
    newPuzzle: 'Nuova sfida',
    newPuzzleHere: 'Nuova sfida su questa tavola',
    previous: 'Sfida precedente',
    choose: 'Scegli tavola e livello',
    noPuzzle: 'Questa tavola non ha sfide, perché non ha tre fori in fila.',
    failed: 'Impossibile creare la sfida. Controlla la connessione, poi ricarica.',
  },

  results: {
    title: 'I tuoi risultati migliori',
    lead: 'Una partita conta se tutti i salti sono tuoi. I risultati restano in questo browser.',
    finished: 'Finite',
    won: 'Vinte',
    streak: 'Giorni di fila',
    none: 'Ancora niente. Gioca finché non restano salti, e comparirà il tuo risultato.',
    play: 'Fai una partita',
    sections: {
      boards: 'Tavole',
      patterns: 'Figure',
      daily: 'Sfide del giorno',
      others: 'Altre posizioni',
    },
    bestOf: ({ games, date }) => `La migliore su ${gameCount(games)}, ${date}`,
    underWay: ({ pegs }) => `Continua con ${pegCount(pegs)}`,
    wonIn: ({ moves, helped }) => `Vinta in ${moveCount(moves)}${help(helped)}`,
    pegsLeft: ({ pegs, helped }) =>
      `${leftCount(pegs)}${pegs === 1 ? ', fuori meta' : ''}${help(helped)}`,
    holesLeft: ({ holes, helped }) =>
      `${counter('foro vuoto', 'fori vuoti')(holes)}${holes === 1 ? ', fuori meta' : ''}${help(helped)}`,
  },

  settings: {
    title: 'Opzioni',
    lead: 'Prepara il tavolo come piace a te.',
    language: 'Lingua',
    browserLanguage: 'Quella del browser',
    languageFailed: 'Impossibile caricare la lingua. Controlla la connessione, poi ricarica.',
    theme: 'Tema',
    themes: { wood: 'Legno', marble: 'Marmo', plain: 'Semplice' },
    scheme: 'Chiaro o scuro',
    schemes: { auto: 'Auto', light: 'Chiaro', dark: 'Scuro' },
    whilePlaying: 'Mentre giochi',
    switches: {
      sound: 'Attiva i suoni',
      vibration: 'Vibra, se il dispositivo lo consente',
      jumpRuns: 'Tieni in mano la pedina per una serie di salti',
      timer: 'Mostra un cronometro',
      holeNames: 'Mostra i nomi dei fori',
      coach: 'Il coach mi dice se posso ancora vincere',
    },
    more: 'Esporta, importa e installa',
    installTitle: 'Portalo con te',
    installLead:
      'Dopo una visita tutto il sito funziona offline, soluzioni comprese. Per averlo come app, scegli «Installa» o «Aggiungi alla schermata Home» nel menu del browser.',
    install: 'Installa l’app',
    setAsideTitle: 'Dati messi da parte',
    setAsideLead: 'Questi dati sono illeggibili. Restano così come sono stati trovati.',
  },

  storage: {
    damaged: ({ kind }) =>
      `Ci sono dati danneggiati: ${RECORDS[kind]}. Sono stati messi da parte, e nulla è stato cancellato.`,
    newer: ({ kind }) =>
      `Ci sono dati di una versione più recente del sito: ${RECORDS[kind]}. Sono stati messi da parte, intatti, e nulla li sovrascriverà.`,
    unavailable:
      'La memoria di questo browser è piena o bloccata. Puoi giocare, ma partite e risultati andranno persi se chiudi o ricarichi la pagina. Dalle Opzioni puoi esportarli in un file.',
    earlierGamesFull: ({ most }) =>
      `Questa tavola ha ${earlierCount(most)}, il massimo. La prossima sostituirà la più vecchia.`,
    title: 'Le tue partite e i tuoi risultati',
    persistent:
      'Sono conservati in questo browser, che ha accettato di non cancellarli. Esportali per passare a un altro dispositivo.',
    notPersistent:
      'Sono conservati in questo browser, che può cancellarli: Safari lo fa dopo sette giorni senza visite. Esporta una copia per sicurezza, o per passare a un altro dispositivo.',
    export: 'Esporta un file',
    import: 'Importa un file',
    imported: ({ games, results }) =>
      `Hai importato ${gameCount(games)} e ${counter('risultato', 'risultati')(results)}. Quello che c’era è rimasto.`,
    importedOthers: 'Il file è stato importato. Quello che c’era è rimasto.',
    importedNothing: 'Tutto il contenuto del file era già qui.',
    importNotStored:
      'La memoria è piena o bloccata, quindi una parte del file andrà persa dopo questa visita.',
    refused: ({ reason }) => `${reason} Non è stato cambiato nulla.`,
    fileUnreadable: 'Impossibile leggere il file.',
    fileEmpty: 'Il file è vuoto.',
    fileForeign: NOT_AN_EXPORT,
    fileEncoding: `${NOT_AN_EXPORT} Se l’hai salvato con un editor, salvalo in UTF-8.`,
    fileTooLarge: ({ megabytes }) => `${NOT_AN_EXPORT} Supera ${n(megabytes)} MB.`,
    fileCutShort: 'Il file è stato troncato o modificato dopo l’esportazione.',
    fileDamaged: ({ part }) => `Il file è danneggiato in «${part}».`,
    fileNewer:
      'Questo file è di una versione più recente del sito. Connettiti e ricarica per aggiornare.',
  },

  developers: {
    title: 'Mettilo nella tua pagina',
    lead: 'Questo sito è fatto con due pacchetti: i componenti React e un nucleo che gira ovunque.',
    preview: 'Anteprima',
    component: 'Componente',
    board: 'Tavola',
    scheme: 'Colori',
    options: 'Opzioni',
    holeNames: 'Nomi dei fori',
    saved: 'Salva la partita',
    readOnly: 'Sola lettura',
    controls: 'Comandi',
    variants: 'Offri al giocatore',
    copyCode: 'Copia il codice',
    solverCode: 'Il risolutore, senza React',
    storybookTitle: 'Ogni stato, ogni prop',
    storybookLead:
      'Storybook mostra ogni componente da solo, con controlli e pagine di riferimento. Il README del progetto spiega come installare i pacchetti.',
    openStorybook: 'Apri Storybook',
  },
};
