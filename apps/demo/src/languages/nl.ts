// Dutch, model-written, with the same terms as the library's locale.
import { createFormats } from '@peg/react';
import { nl } from '@peg/react/locales/nl';
import type { Words } from '../messages/words.ts';

const format = createFormats('nl');
const n = format.number;

const counter = (one: string, other: string) => (count: number) =>
  format.plural(count, { one: `# ${one}`, other: `# ${other}` });

const pionnen = counter('pion', 'pionnen');
const zetten = counter('zet', 'zetten');
const spellen = counter('spel', 'spellen');
const gaten = counter('gat', 'gaten');
const puzzels = counter('puzzel', 'puzzels');
const varianten = counter('variant', 'varianten');
const eerdereSpellen = counter('eerder spel', 'eerdere spellen');

const hints = (helped: boolean): string => (helped ? 'met hulp' : 'zonder hints');
const help = (helped: boolean): string => (helped ? ', met hulp' : '');

function how({ isDrawn, diagonal }: { isDrawn: boolean; diagonal: boolean }): string {
  if (isDrawn) return diagonal ? 'zo of diagonaal ' : 'zo ';
  return diagonal ? 'recht of diagonaal ' : '';
}

const RECORDS = {
  game: 'een opgeslagen spel',
  result: 'een opgeslagen resultaat',
  settings: 'je instellingen',
  progress: 'je voortgang in de lessen, het boek en de puzzels',
  drawing: 'je tekening in de editor',
};

const NOT_AN_EXPORT = 'Dit bestand is geen export van deze site.';
const OTHERS_KEPT = 'Je andere spellen staan nog zoals je ze achterliet.';
const RELOAD = 'Controleer je verbinding en herlaad de pagina.';

export const words: Words = {
  library: nl,
  format,

  site: {
    name: 'Solitaire',
    tabTitle: ({ page }) => `${page} · Solitaire`,
    skip: 'Naar de inhoud',
    menu: 'Menu',
    menuLabel: 'Site',
    pages: {
      board: 'Spelen',
      boards: 'Borden',
      daily: 'Dagpuzzel',
      puzzles: 'Puzzels',
      patterns: 'Figuren',
      book: 'Boek',
      course: 'Lessen',
      editor: 'Editor',
      results: 'Resultaten',
      developers: 'Inbouwen',
      settings: 'Opties',
    },
    darkMode: 'Donkere modus',
    settingsButton: 'Opties en thema’s',
    loading: 'Laden…',
    dismiss: 'Sluiten',
    next: ({ name }) => `Nu: ${name}`,
    earlierCards: ({ count }) => `Nog ${n(count)} van eerder`,
    pegs: ({ count }) => pionnen(count),
    holes: ({ count }) => gaten(count),
    levels: { easy: 'Makkelijk', medium: 'Gemiddeld', hard: 'Moeilijk' },
    copied: 'Gekopieerd',
    copyByHand: 'Kopieer het hier:',
    textToCopy: 'Tekst om te kopiëren',
    updateReady: 'Er staat een nieuwe versie van de site klaar.',
    update: 'Bijwerken',
    gamesAreSafe: 'Je eigen spellen zijn veilig.',
    backToGame: 'Terug naar je spel',
    unknownTitle: 'Deze pagina bestaat niet',
    unknownReason: 'De link is misschien beschadigd of verkeerd getypt.',
    failedTitle: 'Deze pagina is niet geladen',
    failedReason: RELOAD,
    reload: 'Herladen',
    newerLinkTitle: 'Deze link vraagt een nieuwere versie',
    newerLinkReason:
      'Hij is gemaakt met een latere versie van deze site. Ga online en herlaad de pagina.',
    damagedLinkTitle: 'Deze link is beschadigd',
    damagedLinkReason:
      'Hij is onderweg afgekapt of gewijzigd. Vraag hem opnieuw en kopieer hem helemaal.',
  },

  table: {
    copyLink: 'Kopieer link',
    thisGame: 'Dit spel',
    showAsSent: 'Toon origineel',
    notOwn: 'Niet elke sprong is van jou, dus dit telt niet mee.',
    rules: 'Regels',
    rulesTitle: 'Zo speel je',
    ruleJump:
      'Spring met een pion over een andere naar een leeg gat. Tik op de pion en het gat, of sleep de pion.',
    ruleRemove: 'De pion waar je overheen springt, gaat van het bord.',
    ruleDiagonal: 'Een sprong mag horizontaal, verticaal of diagonaal zijn.',
    ruleReverseJump:
      'Spring met een pion over een leeg gat naar het lege gat erachter. Tik op de pion en dat gat, of sleep de pion.',
    ruleAdd: 'In het gat waar je overheen springt, komt een nieuwe pion.',
    aimAnywhere: 'Houd één pion over om te winnen.',
    aimOneHole: 'Eindig met één pion, in het gemarkeerde gat.',
    aimHoles: 'Houd alleen pionnen over in de gemarkeerde gaten.',
    aimFill: 'Vul op één na alle gaten om te winnen.',
    aimFillAround: 'Vul alle gaten, behalve het gemarkeerde.',
    rulesClose: 'Begrepen',
    firstJump: (help) => `Spring ${how(help)}over een pion. ${help.aim}`,
    firstReverseJump: (help) =>
      `Spring ${how(help)}over een leeg gat om het te vullen. ${help.aim}`,
    reverseBoard: ({ holes }) => `Omgekeerd, ${gaten(holes)}`,
    download: 'Diagram opslaan',
    downloadFailed: `Het diagram kon niet worden gemaakt. ${RELOAD}`,
    yourBest: 'Je record',
    earlierGames: ({ count }) => eerdereSpellen(count),
    earlierGame: ({ problem, pegs, lines }) => `${problem}: ${pionnen(pegs)}, ${varianten(lines)}`,
    linkedGame: ({ pegs }) => `Gedeeld spel, vanaf ${pionnen(pegs)}`,
    linkedResult: ({ pegs }) => `Jouw resultaat, vanaf ${pionnen(pegs)}`,
    othersKept: OTHERS_KEPT,
    othersKeptMidGame: `${OTHERS_KEPT} Dit spel telt alleen mee als je het vanaf het begin speelt.`,
    editorTitle: 'Editor',
    editorSubtitle: 'Bouw na of verzin zelf',
  },

  boards: {
    title: 'Kies een bord',
    lead: 'Elk bord bewaart zijn eigen spel tot je terugkomt.',
    diagonalNote: 'Acht richtingen, op elk bord met een vierkant raster.',
    reverseNote: 'Begin met één pion en vul het bord.',
    notes: {
      'triangle-5': 'Snel geleerd, en lastiger dan het lijkt.',
      english: 'Het klassieke kruis, met een leeg midden.',
      european: 'Vier gaten extra, en geen winst vanuit het midden.',
      wiegleb: 'Een kruis met lange armen om leeg te spelen.',
      'diamond-41': 'Maar heel weinig starts zijn te winnen.',
      asymmetric: 'Twee lange armen en twee korte.',
      'square-6': 'Helemaal open, met koppige hoeken.',
      'hexagon-37': 'Zes richtingen en alle ruimte.',
    },
    card: ({ holes, note }) => `${gaten(holes)}. ${note}`,
    more: 'Meer vormen',
    moreLead: 'In een spel kies je met de knop Borden elke andere maat.',
    toEditor: 'Een eigen vorm maak je in de editor.',
    otherGames: 'Je andere spellen',
    lines: ({ count }) => varianten(count),
    inReverse: ({ board }) => `${board}, omgekeerd`,
    custom: 'Eigen bord',
    problem({ board, vacancy, pegs, goal }) {
      const to = goal.length > 1 ? pionnen(goal.length) : goal[0];
      return `${board}, ${vacancy ? `start ${vacancy}` : pionnen(pegs)}${to ? `, doel ${to}` : ''}`;
    },
    unknownTitle: 'Dit bord bestaat niet',
    unknownReason:
      'De link is misschien beschadigd. Onder Borden vind je elke vorm; de maat kies je in het spel.',
  },

  daily: {
    title: 'Dagpuzzel',
    titleOn: ({ date }) => `Dagpuzzel, ${date}`,
    loading: 'Pionnen klaarzetten…',
    streak: ({ count }) => `${puzzels(count)} op rij.`,
    about:
      'Iedereen krijgt dezelfde puzzel, en die is altijd op te lossen. Van maandag tot zondag worden ze moeilijker. Na Hint, Los op, de coach of een analyse telt een poging als ‘met hulp’.',
    dayIsOver: 'De dag van deze puzzel is voorbij, dus hij telt niet voor je reeks.',
    playToday: 'Naar vandaag',
    weekLabel: 'De laatste zeven puzzels',
    dayWon: ({ date }) => `${date}, opgelost`,
    resultLabel: 'Je resultaat',
    solved: ({ tries, helped }) => `Opgelost bij poging ${n(tries)}, ${hints(helped)}`,
    wrongHole: ({ helped }) => `Eén pion over, in het verkeerde gat, ${hints(helped)}`,
    downTo: ({ pegs, helped }) => `${pionnen(pegs)} over, ${hints(helped)}`,
    share: 'Deel resultaat',
    shareTitle: ({ date, level }) => `Solitaire, ${date} (${level.toLowerCase()})`,
    notADate: 'Hij hoort te eindigen op een datum, zoals 2026-01-31.',
    notYetTitle: 'Nog even geduld',
    notYetReason: ({ date }) => `De puzzel van ${date} verschijnt op die dag.`,
  },

  patterns: {
    title: 'Figuren',
    lead: 'Traditionele figuren op het Engelse bord. Elke figuur eindigt met één pion in het midden.',
    names: {
      cross: 'Kruis',
      plus: 'Plus',
      fireplace: 'Haard',
      pyramid: 'Piramide',
      arrow: 'Pijl',
      diamond: 'Diamant',
    },
    place: ({ number, total }) => `Figuur ${n(number)} van ${n(total)}`,
    all: 'Alle figuren',
    unknownTitle: 'Deze figuur bestaat niet',
    unknownReason: ({ ids }) => `De figuren heten ${format.list(ids, 'and')}.`,
  },

  course: {
    title: 'Lessen',
    lead: 'Leer al spelend. Elke les duurt een paar minuten en legt elke foute sprong uit.',
    titles: {
      english: 'Het Engelse bord',
      triangle: 'De driehoek',
      ideas: 'Twee inzichten',
      purges: 'Grote driehoeken',
    },
    summaries: {
      english: 'Vier kleine patronen, en je lost de klassieker uit je hoofd op.',
      triangle: 'Houd op het bord met 15 gaten elke keer één pion over.',
      ideas: 'Waarom sommige starts onmogelijk zijn, en hoe je in minder zetten wint.',
      purges: 'Met opruimers speel je een driehoek strook voor strook leeg.',
    },
    progress: ({ done, lessons }) => `${n(done)} van ${n(lessons)} afgerond`,
    place: ({ number, lessons }) => `Les ${n(number)} van ${n(lessons)}`,
    start: 'Beginnen',
    continue: 'Doorgaan',
    again: 'Herhalen',
    done: 'Afgerond',
    all: 'Alle lessen',
    subtitle: 'Blok voor blok opruimen',
    names: {
      catalyst: 'Katalysator',
      three: '3-opruimer',
      six: '6-opruimer',
      trapezoid: 'Trapezium',
    },
    afterLast: 'Grote driehoek',
    unknownTitle: 'Deze les bestaat niet',
    unknownReason: ({ ids }) => `De lessen heten ${format.list(ids, 'and')}.`,
  },

  book: {
    title: 'Opgavenboek',
    lead: 'Eén ster voor winst, twee zonder hulp en drie voor par: het kleinste aantal zetten. Een reeks sprongen met één pion is één zet.',
    unknownTitle: 'Deze opgave bestaat niet',
    names: {
      'first-steps': 'Eerste stappen',
      'small-boards': 'Kleine borden',
      triangles: 'Driehoeken',
      crosses: 'Kruisen',
      'small-figures': 'Kleine figuren',
      pictures: 'Plaatjes',
      'one-way': 'Maar één weg',
      diagonals: 'Diagonalen',
      reverse: 'Omgekeerd',
      'odd-boards': 'Gekke borden',
      honeycombs: 'Honingraten',
      'classic-triangle': 'Driehoek klassiek',
      sweeps: 'Lange zetten',
      'more-diagonals': 'Meer diagonalen',
      kaleidoscope: 'Caleidoscoop',
      'full-boards': 'Volle borden',
      'large-figures': 'Grote figuren',
      crowds: 'Gedrang',
      'classic-english': 'Klassiek Engels',
      'classic-european': 'Klassiek Europees',
      'large-boards': 'Grote borden',
    },
    descriptions: {
      'first-steps': 'Een paar pionnen. Houd er één over, waar dan ook.',
      'small-boards': 'Nu moet de laatste pion een doel bereiken.',
      triangles: 'Patronen op driehoekige borden.',
      crosses: 'Patronen op het Engelse en het Europese bord.',
      'small-figures': 'Houd in elk gemarkeerd gat een pion over.',
      pictures: 'Breek een plaatje af tot één pion.',
      'one-way': 'Bij elke beurt wint maar één sprong.',
      diagonals: 'Pionnen mogen ook diagonaal springen.',
      reverse: 'Begin met één pion en bouw de figuur.',
      'odd-boards': 'Een hart, een klok, een kasteel en meer.',
      honeycombs: 'Sterren en zeshoeken, met zes richtingen.',
      'classic-triangle': 'Elke start en elk doel op 15 gaten.',
      sweeps: 'Bereid een slotzet van zes of meer sprongen voor.',
      'more-diagonals': 'Plaatjes, met diagonale sprongen.',
      kaleidoscope: 'Grote patronen vol symmetrie.',
      'full-boards': 'Van één leeg gat naar één pion.',
      'large-figures': 'Van een vol bord naar een figuur.',
      crowds: 'Zo’n twintig pionnen op ruime borden.',
      'classic-english': 'Elke start en elk doel op 33 gaten.',
      'classic-european': 'Elke start en elk doel op 37 gaten.',
      'large-boards': 'De langste spellen uit het boek.',
    },
    solved: ({ count, total }) => `${n(count)} van ${n(total)} opgelost`,
    stars: ({ count, total }) => `${n(count)} van ${counter('ster', 'sterren')(total)}`,
    problem: ({ number }) => `Opgave ${n(number)}`,
    subtitle: ({ number, par }) => `Nr. ${n(number)} · Par ${n(par)}`,
    next: 'Volgende opgave',
    par: ({ moves }) => `Par: ${zetten(moves)}.`,
    parUnproven: 'Misschien kan het korter.',
    solutions: ({ count }) => `Oplossingen: ${count}`,
    parLine: 'Par-oplossing',
    parLineIsHelp: 'Kijken telt als hulp, tot je opnieuw begint.',
    close: 'Sluiten',
    helped: 'Winnen met hulp levert één ster op.',
    afresh: 'Begin opnieuw',
  },

  trainer: {
    title: 'Puzzels',
    lead: 'Ze raken nooit op, en ze zijn allemaal op te lossen.',
    making: 'Pionnen klaarzetten…',
    modes: { rated: 'Met rating', streak: 'Reeks' },
    aboutModes: {
      rated: 'Elke puzzel past bij je rating. Alleen de eerste poging telt.',
      streak: 'De puzzels worden moeilijker, tot je eerste foute sprong.',
    },
    play: { rated: 'Speel met rating', streak: 'Speel een reeks' },
    scores: { rated: 'Je rating', streak: 'Op rij', best: 'Beste reeks' },
    puzzleRating: ({ rating }) => `Puzzelrating: ${n(rating)}`,
    aims: { anywhere: 'Houd één pion over.', marked: 'Eindig in het gemarkeerde gat.' },
    stakes: {
      rated: 'Denk eerst na: één poging telt.',
      streak: 'Eén foute sprong stopt de reeks.',
    },
    howToJump: 'Spring over een pion naar een leeg gat.',
    rightJump: 'Tot nu toe goed.',
    wrongJump: 'Die sprong verliest. De volle pijl wint.',
    shownJump: 'De pijl toont een winnende sprong.',
    solved: 'Opgelost!',
    wrongArrow: ({ from, to }) => `Verliezende sprong: ${from} naar ${to}`,
    betterArrow: ({ from, to }) => `Winnende sprong: ${from} naar ${to}`,
    ratingUp: ({ points }) => `Je rating steeg met ${n(points)}.`,
    ratingDown: ({ points }) => `De eerste poging kostte ${counter('punt', 'punten')(points)}.`,
    bestStreak: ({ best }) => `Beste reeks: ${n(best)}`,
    streakOver: 'De reeks is voorbij.',
    streakGoesOn: 'De reeks gaat door.',
    newBest: 'Je beste reeks tot nu toe!',
    giveUp: 'Opgeven',
    giveUpSure: 'Echt opgeven?',
    showJump: 'Toon een sprong',
    next: 'Volgende puzzel',
    newStreak: 'Nieuwe reeks',
    progress: 'Voortgang',
    noProgress: 'Speel een puzzel met rating om je grafiek te beginnen.',
    summary: ({ solved, count, highest }) =>
      `In één keer opgelost: ${n(solved)} van ${n(count)}. Hoogste rating: ${n(highest)}.`,
    chart: ({ count, first, last }) =>
      `Je rating ging in ${puzzels(count)} van ${n(first)} naar ${n(last)}.`,
    table: 'Laatste puzzels',
    columns: { puzzle: 'Puzzelrating', result: 'Resultaat', rating: 'Je rating' },
    results: { solved: 'Opgelost', missed: 'Gemist' },
    aboutRatings:
      'De rating van een puzzel is een schatting van een computermodel dat drie sprongen vooruitkijkt. Jij kunt hem makkelijker of moeilijker vinden.',
    freeTitle: 'Vrij spel',
    aboutFree: 'Elk bord, met Terug en Hint. Niets telt voor je rating.',
    board: ({ name }) => `Bord: ${name}`,
    level: 'Niveau',
    randomShapes: 'Elke keer een willekeurige vorm',
    randomShape: 'Willekeurige vorm',
    newPuzzle: 'Nieuwe puzzel',
    newPuzzleHere: 'Nieuwe puzzel op dit bord',
    previous: 'Vorige puzzel',
    choose: 'Kies een bord en een niveau',
    noPuzzle: 'Dit bord heeft geen puzzel, want nergens liggen drie gaten op een rij.',
    failed: `De puzzel kon niet worden gemaakt. ${RELOAD}`,
  },

  results: {
    title: 'Je beste resultaten',
    lead: 'Een spel telt als elke sprong van jou is. De resultaten blijven in deze browser.',
    finished: 'Uitgespeeld',
    won: 'Gewonnen',
    streak: 'Dagen op rij',
    none: 'Hier staat nog niets. Speel tot je niet meer kunt springen, dan verschijnt je resultaat.',
    play: 'Speel een spel',
    sections: {
      boards: 'Borden',
      patterns: 'Figuren',
      daily: 'Dagpuzzels',
      others: 'Andere stellingen',
    },
    bestOf: ({ games, date }) => `Beste van ${spellen(games)}, op ${date}`,
    underWay: ({ pegs }) => `Verder met ${pionnen(pegs)}`,
    wonIn: ({ moves, helped }) => `Gewonnen in ${zetten(moves)}${help(helped)}`,
    pegsLeft: ({ pegs, helped }) =>
      `${pionnen(pegs)} over${pegs === 1 ? ', doel gemist' : ''}${help(helped)}`,
    holesLeft: ({ holes, helped }) =>
      `${gaten(holes)} leeg${holes === 1 ? ', doel gemist' : ''}${help(helped)}`,
  },

  settings: {
    title: 'Opties',
    lead: 'Richt de speeltafel in zoals jij wilt.',
    language: 'Taal',
    browserLanguage: 'Zoals de browser',
    languageFailed: `De taal kon niet worden geladen. ${RELOAD}`,
    theme: 'Thema',
    themes: { wood: 'Hout', marble: 'Marmer', plain: 'Sober' },
    scheme: 'Licht of donker',
    schemes: { auto: 'Auto', light: 'Licht', dark: 'Donker' },
    whilePlaying: 'Tijdens het spelen',
    switches: {
      sound: 'Geluid afspelen',
      vibration: 'Trillen, als het apparaat dat kan',
      jumpRuns: 'Pion vasthouden voor een reeks sprongen',
      timer: 'Speeltijd tonen',
      holeNames: 'Namen van de gaten tonen',
      coach: 'De coach zegt of ik nog kan winnen',
    },
    more: 'Exporteren, importeren, installeren',
    installTitle: 'Voor onderweg',
    installLead:
      'Na één bezoek werkt de hele site offline, ook het oplossen. Wil je hem als app, kies dan ‘Installeren’ of ‘Zet op beginscherm’ in het menu van je browser.',
    install: 'Installeer app',
    setAsideTitle: 'Apart gezette gegevens',
    setAsideLead: 'Deze gegevens waren onleesbaar. Ze blijven bewaard zoals ze zijn aangetroffen.',
  },

  storage: {
    damaged: ({ kind }) =>
      `Er is iets beschadigd: ${RECORDS[kind]}. De gegevens zijn apart gezet en er is niets gewist.`,
    newer: ({ kind }) =>
      `Een nieuwere versie van deze site heeft ${RECORDS[kind]} geschreven. De gegevens zijn ongewijzigd apart gezet en worden niet overschreven.`,
    unavailable:
      'De opslag van deze browser is vol of geblokkeerd. Je kunt doorspelen, maar spellen en resultaten verdwijnen als je de pagina sluit of herlaadt. Bij Opties kun je ze exporteren.',
    earlierGamesFull: ({ most }) =>
      `Dit bord heeft het maximum van ${eerdereSpellen(most)}. Het volgende vervangt het oudste.`,
    title: 'Je spellen en resultaten',
    persistent:
      'Ze staan in deze browser, die heeft toegezegd ze niet te wissen. Exporteer ze om naar een ander apparaat over te stappen.',
    notPersistent:
      'Ze staan in deze browser, die ze mag wissen: Safari doet dat na zeven dagen zonder bezoek. Exporteer een kopie voor de zekerheid of voor een ander apparaat.',
    export: 'Exporteren',
    import: 'Importeren',
    imported: ({ games, results }) =>
      `${spellen(games)} en ${counter('resultaat', 'resultaten')(results)} geïmporteerd. Wat er al stond, blijft bewaard.`,
    importedOthers: 'Het bestand is geïmporteerd. Wat er al stond, blijft bewaard.',
    importedNothing: 'Alles uit dat bestand stond er al.',
    importNotStored:
      'De opslag is vol of geblokkeerd, dus niet alles uit het bestand blijft na dit bezoek bewaard.',
    refused: ({ reason }) => `${reason} Er is niets gewijzigd.`,
    fileUnreadable: 'Het bestand is onleesbaar.',
    fileEmpty: 'Het bestand is leeg.',
    fileForeign: NOT_AN_EXPORT,
    fileEncoding: `${NOT_AN_EXPORT} Heb je het in een editor opgeslagen, sla het dan op als UTF-8.`,
    fileTooLarge: ({ megabytes }) => `${NOT_AN_EXPORT} Het is groter dan ${n(megabytes)} MB.`,
    fileCutShort: 'Het bestand is na het exporteren afgekapt of gewijzigd.',
    fileDamaged: ({ part }) => `Het bestand is beschadigd bij ‘${part}’.`,
    fileNewer:
      'Dit bestand komt uit een nieuwere versie van de site. Ga online en herlaad de pagina.',
  },

  developers: {
    title: 'Zet het op je eigen pagina',
    lead: 'Deze site is gebouwd met twee pakketten: React-componenten en een kern die overal draait.',
    preview: 'Voorbeeld',
    component: 'Component',
    board: 'Bord',
    scheme: 'Kleurenschema',
    options: 'Opties',
    holeNames: 'Gaten benoemen',
    saved: 'Spel opslaan',
    readOnly: 'Alleen kijken',
    controls: 'Knoppen',
    variants: 'Keuzes voor de speler',
    copyCode: 'Kopieer code',
    solverCode: 'De oplosser, zonder React',
    storybookTitle: 'Elke toestand, elke prop',
    storybookLead:
      'Storybook toont elke component apart, met instellingen en naslagpagina’s. In de README van het project staat hoe je de pakketten installeert.',
    openStorybook: 'Open Storybook',
  },
};
