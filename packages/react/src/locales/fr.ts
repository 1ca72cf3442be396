// French, model-written. A peg is a pion, a jump a saut, a move a coup, and the player is "tu".
import type { HoleId, Jump } from '@peg/core';
import { kindOf } from '../messages/boardNames.js';
import { createFormats } from '../messages/formats.js';
import type { Messages } from '../messages/Messages.js';

const { number: n, plural, list } = createFormats('fr');

const counter = (one: string, other: string) => (count: number) =>
  plural(count, { one: `# ${one}`, other: `# ${other}` });

const pegCount = counter('pion', 'pions');
const jumpCount = counter('saut', 'sauts');
const moveCount = counter('coup', 'coups');
const holeCount = counter('trou', 'trous');
const emptyCount = counter('trou vide', 'trous vides');
const cellCount = counter('case', 'cases');
const triedCount = counter('position examinée', 'positions examinées');

const joined = (joint: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(joint);
const written = ({ from, to }: Jump): string => `${from}–${to}`;
const quoted = (text: string): string => `«\u00a0${text}\u00a0»`;
const parity = (count: number): string => (count % 2 ? 'impair' : 'pair');
const oneOf = (holes: HoleId[]): string =>
  holes.length > 8 ? `l’un des ${n(holes.length)} trous marqués` : list(holes, 'or');
const pegsIn = (holes: readonly HoleId[]): string =>
  holes.length === 0 || holes.length > 3
    ? pegCount(holes.length)
    : `${holes.length > 1 ? 'des pions' : 'un pion'} en ${list(holes, 'and')}`;
const when = (jump: number): string => (jump > 0 ? `après le saut ${n(jump)}` : 'au départ');
const fate = (setAside: boolean): string =>
  setAside ? 'Elle a été mise de côté.' : 'Elle reste intacte, et celle-ci n’est pas enregistrée.';
const reservations = (proven: boolean, missesGoal: boolean): string =>
  `${proven ? '' : ', voire moins'}${missesGoal ? ', mais hors de l’objectif' : ''}`;

const RUN = 'Une suite de sauts du même pion compte pour un coup.';
const RULE = 'Chaque saut change les trois totaux d’une unité';
const COLOURS =
  'Le plateau en trois couleurs\u00a0: trois trous qui se suivent en ont toujours une de chaque.';
const PAGODA =
  'La preuve donne un poids aux trous, de sorte qu’aucun saut n’augmente le total\u00a0: ces pions pèsent trop peu pour finir.';
const SEARCH = 'La preuve est une recherche qui a écarté toutes les façons de jouer.';

const BOARDS = {
  english: 'Anglais',
  european: 'Européen',
  wiegleb: 'Wiegleb',
  asymmetric: 'Asymétrique',
  triangle: 'Triangle',
  square: 'Carré',
  rectangle: 'Rectangle',
  diamond: 'Diamant',
  cross: 'Croix',
  'uneven-cross': 'Croix inégale',
  hexagon: 'Hexagone',
  rhombus: 'Losange',
  star: 'Étoile',
  'truncated-triangle': 'Triangle tronqué',
  custom: 'Sur mesure',
};

const DOUBTS: Record<string, string> = {
  'which-peg': 'Chacun des deux symboles pourrait être le pion.',
  'which-board': 'Ce texte convient à plusieurs plateaux.',
  'which-lattice': 'Ces trous pourraient être disposés en carrés ou en triangles.',
  'which-numbering': 'Ces sauts sont jouables avec plusieurs façons de nommer les trous.',
  'near-known-board':
    'C’est presque un plateau courant\u00a0: une ligne contient peut-être une erreur.',
  'odd-symbol': 'Un troisième symbole a été lu comme l’extérieur du plateau.',
  'bars-as-pegs': 'Chaque | pourrait être un pion ou un trait.',
  autocorrect: 'Un tiret long ou des points de suspension pourraient valoir plusieurs trous.',
  'skipped-text': 'Une partie du texte n’a pas été lue, et elle compte peut-être.',
  'other-start': 'Ces sauts ne conviennent pas à la position affichée, mais à un autre départ.',
  'other-rules': 'Ce texte semble prévu pour d’autres règles que celles choisies.',
  'several-diagrams': 'Ce texte contient plusieurs diagrammes.',
  'several-games': 'Ce texte contient plusieurs parties enregistrées.',
  'diagram-or-jumps': 'Ce texte pourrait être un diagramme ou une liste de sauts.',
};

const NUMBERINGS = {
  holes: 'en numérotant les trous',
  cells: 'en numérotant toutes les cases de la grille',
  'column-row': 'en comptant la colonne puis la ligne',
  'row-column': 'en comptant la ligne puis la colonne',
  hexadecimal: 'en numérotant les trous en hexadécimal',
  letters: 'avec une lettre par trou, depuis A',
  'lettered-rows': 'avec une lettre par ligne',
  conway: 'avec les lettres de Conway',
  key: 'avec la légende qu’il contient',
};

const LESSONS = {
  catalyst: {
    title: 'Le catalyseur',
    intro:
      'Une purge vide un bloc grâce au catalyseur\u00a0: des trous voisins, ni tous vides ni tous pleins. Ici, les deux sont vides. Saute dans l’un, vide le bloc et reviens-y.',
    done: 'Le catalyseur est tel que la purge l’a trouvé. Peu importe le trou qui a le pion, si l’autre est vide.',
  },
  three: {
    title: 'La purge de 3',
    intro:
      'Trois pions alignés partent en trois sauts. Fais sauter le pion du catalyseur par-dessus le bout de la ligne, remplis ce trou, puis ramène le pion.',
    done: 'Trois pions sont partis, et rien d’autre n’a changé.',
  },
  six: {
    title: 'La purge de 6',
    intro:
      'Deux lignes de trois partent en six sauts. Remplis d’abord le trou vide du catalyseur depuis le bloc, et termine avec le catalyseur tel qu’il est là.',
    done: 'Six pions sont partis. Côte à côte, ces blocs vident une bande de trois rangées.',
  },
  trapezoid: {
    title: 'La purge en trapèze',
    intro:
      'Douze pions dans un coin partent en douze sauts. Les trois trous au-dessus servent de catalyseur. Pars de la droite et finis le long du bord gauche.',
    done: 'Le coin est vide. Purge les trois rangées du bas d’un triangle\u00a0: il reste un triangle plus petit.',
  },
  'two-removal': {
    title: 'Le bloc de 2',
    intro:
      'Vide le plateau bloc par bloc. Chaque bloc emprunte un pion et un trou, son catalyseur, puis les rend. Suis les flèches, puis retire la seconde paire sans elles.',
    done: 'Quatre pions sont partis, et le centre a retrouvé le sien. Tout est là\u00a0: vider un bloc sans rien changer d’autre.',
  },
  'three-removal': {
    title: 'Le bloc de 3',
    intro:
      'Trois pions alignés partent en trois sauts. Le catalyseur encadre un bout\u00a0: un pion d’un côté, un trou de l’autre. Dis-le en jouant\u00a0: aller, entrée, retour.',
    done: 'Les deux catalyseurs sont à leur place. La partie complète commence par ces deux lignes.',
  },
  'six-removal': {
    title: 'Le bloc de 6',
    intro:
      'Un bras entier part en six sauts. Un pion du coin fait l’entrée, puis le catalyseur l’aller. Deux sauts rechargent la ligne. Ensuite, entrée et retour, comme avant.',
    done: 'Trois bras, un seul rythme. Dans ce même ordre, ils forment le milieu de la partie complète.',
  },
  'l-removal': {
    title: 'Le bloc en L',
    intro:
      'Un L de six pions débute comme une ligne de trois\u00a0: aller, entrée. Puis ses deux bouts sautent vers l’angle pour recharger la ligne. Termine par entrée, retour.',
    done: 'Tu connais maintenant tous les blocs de la partie complète.',
  },
  'central-blocks': {
    title: 'La partie complète',
    intro:
      'Commence avec le centre vide, et finis au centre. Il suffit de six blocs que tu connais et d’un dernier saut. Vide-les dans l’ordre.',
    done: 'Un seul pion, au centre\u00a0! Retiens\u00a0: deux lignes, trois bras, le L et un saut.',
  },
  'central-outlines': {
    title: 'Juste les contours',
    intro:
      'La même partie, avec de légers contours. À toi de trouver chaque catalyseur\u00a0: un pion et un trou vide, à deux pas l’un de l’autre, au bord du bloc.',
    done: 'Tu as trouvé tous les catalyseurs. Maintenant, les contours s’effacent aussi.',
  },
  'central-numbers': {
    title: 'Juste les numéros',
    intro:
      'Il ne reste qu’un numéro sur chaque bloc. Imagine sa forme avant de sauter\u00a0: deux lignes, trois bras, le L et un saut.',
    done: 'Tu vois les blocs sans leurs contours. Essaie maintenant sans aucun repère.',
  },
  'central-memory': {
    title: 'De mémoire',
    intro:
      'Plus de repères ni d’avertissements. Laisse un seul pion, au centre. Tu peux demander de l’aide, mais seule une partie sans aide compte.',
    done: 'Tu as résolu le plateau anglais de mémoire\u00a0! Trouves-en un vrai, et épate quelqu’un.',
  },
  'triangle-corner': {
    title: 'Le tour du coin',
    intro:
      'Vide le triangle bloc par bloc. Chaque bloc emprunte les trous cerclés, son catalyseur, et les rend tels quels. Suis les flèches autour du coin.',
    done: 'Trois pions sont partis, et le catalyseur est intact. La partie complète commence ainsi.',
  },
  'triangle-lines': {
    title: 'Une ligne, une paire',
    intro:
      'Pour une ligne de trois\u00a0: aller, entrée, retour. Pour une paire, les deux pions sautent vers l’intérieur. Suis les flèches pour la ligne, puis à toi pour la paire.',
    done: 'Coin, ligne et paire\u00a0: le triangle ne demande aucun autre bloc.',
  },
  'triangle-blocks': {
    title: 'Le triangle complet',
    intro:
      'Commence avec le sommet vide. Retire le coin, une ligne et deux paires. Un saut vers le bas amène alors le catalyseur de la dernière paire.',
    done: 'Un seul pion\u00a0! Retiens\u00a0: coin, ligne, paire, paire, saut, paire.',
  },
  'triangle-memory': {
    title: 'Le triangle de mémoire',
    intro:
      'Plus de repères ni d’avertissements. Laisse un seul pion. Tu peux demander de l’aide, mais seule une partie sans aide compte.',
    done: 'Tu as résolu le triangle de mémoire\u00a0! Cela marche depuis chaque coin\u00a0: tourne le plateau.',
  },
  'three-colours': {
    title: 'L’intrus',
    intro:
      'Compte les pions sur chaque lettre. À chaque saut, les totaux pairs deviennent impairs, et inversement\u00a0: C reste l’intrus. Laisse un seul pion\u00a0: il finira sur un C.',
    done: 'Sur un C, comme promis. Le dernier pion finit toujours sur la lettre qui fait exception.',
  },
  'impossible-start': {
    title: 'Un départ impossible',
    intro:
      'Ici, les totaux sont 3, 3 et 3. Ils changent de parité ensemble, donc jamais 1, 0 et 0\u00a0: impossible de laisser un seul pion. Joue jusqu’au blocage, et observe.',
    done: 'Bloqué, comme promis. Le plateau de 37 trous est aussi insoluble depuis le centre\u00a0: il compte 12, 12 et 12.',
  },
  'long-move': {
    title: 'Une longue rafle',
    intro:
      'Un coup est une suite de sauts du même pion, aussi longue soit-elle. Les experts gagnent en peu de coups. Trouve le pion qui prend tous les autres en un seul.',
    done: 'Sept sauts, un coup. Un pion lancé se pose un trou sur deux\u00a0: cherche les pions entre ces trous.',
  },
  'prepared-move': {
    title: 'Préparer une rafle',
    intro:
      'Aucun pion ne peut encore prendre tous les autres. Joue un coup pour placer un pion égaré sur le trajet de la rafle. Puis gagne au second coup.',
    done: 'Les coups courts préparent les longs. Ainsi jouée, la partie anglaise complète tient en 18 coups.',
  },
};

/** French. */
export const fr: Messages = {
  lang: 'fr',
  dir: 'ltr',
  number: ({ value }) => n(value),

  // The board
  boardLabel: 'Plateau de solitaire',
  boardInstructions:
    'Les flèches changent de trou. Entrée choisit un pion, puis son trou d’arrivée. M parcourt les pions qui peuvent sauter. Échap annule la sélection.',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    joined(
      ', ',
      hole,
      filled ? 'pion' : 'vide',
      landings.length > 0 && `peut sauter en ${list(landings, 'or')}`,
      target && 'se poser ici',
      goal && 'objectif',
    ),
  labelWithRules: ({ label, diagonal, reverse }) =>
    joined(
      ' ',
      `${label}.`,
      diagonal && 'Les pions sautent aussi en diagonale.',
      reverse && 'Jeu à l’envers\u00a0: un pion saute par-dessus un trou vide et y laisse un pion.',
    ),
  announceJump: ({ jump, pegsLeft }) =>
    `${jump.from} a sauté par-dessus ${jump.over} jusqu’en ${jump.to}. Il reste ${pegCount(pegsLeft)}.`,
  announceUndo: ({ jump, pegsLeft }) =>
    `Saut de ${jump.from} à ${jump.to} annulé. Il reste ${pegCount(pegsLeft)}.`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) => `${pegCount(pegsLeft)} ${when(jumpsPlayed)}.`,
  announceWon: 'Tu as gagné\u00a0!',
  announceStuck: 'Plus aucun saut possible. La partie est finie.',
  cupLabel: ({ count }) => `Coupelle contenant ${pegCount(count)}`,
  diagramLabel({ pegs, empty, goal, marks }) {
    const named = (what: string, holes: HoleId[]): string | false =>
      holes.length > 0 && holes.length <= 16 && `${what}\u00a0: ${holes.join(', ')}`;
    return joined(
      '. ',
      `Plateau de solitaire, ${pegCount(pegs.length)} pour ${holeCount(pegs.length + empty.length)}`,
      pegs.length <= empty.length ? named('Pions', pegs) : named('Vides', empty),
      named('Objectif', goal),
      ...marks,
    );
  },
  markArrow: ({ from, to }) => `flèche de ${from} à ${to}`,
  markRing: ({ hole }) => `cercle en ${hole}`,
  markLabel: ({ hole, text }) => `étiquette en ${hole}\u00a0: ${text}`,
  markHoles: ({ holes }) =>
    `repère\u00a0: ${holes.length > 8 ? holeCount(holes.length) : holes.join(' ')}`,
  markedHoleLabel: ({ label, marks }) => joined(', ', label, ...marks),
  zoomIn: 'Zoom avant',
  zoomOut: 'Zoom arrière',

  // The controls
  controlsLabel: 'Commandes du jeu',
  undo: 'Annuler',
  redo: 'Refaire',
  reset: 'Début',
  start: 'Trou',
  hint: 'Aide',
  solve: 'Soluce',
  quit: 'Fin',
  playbackLabel: 'Lecture',
  pause: 'Pause',
  resume: 'Reprendre',
  step: 'Pas à pas',
  stop: 'Arrêter',
  speed: ({ speed }) => `Vit. ${n(speed)}×`,
  boardsLabel: 'Plateau',
  boardName: ({ board }) => BOARDS[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    joined(' ', name, size.map((it) => n(it)).join(size.length === 2 ? '×' : '-')) +
    (diagonal ? ', diagonales' : ''),
  triangleSize: 'Côté',
  sizeName: ({ dimension }) =>
    ({
      holes: 'Trous',
      width: 'Largeur',
      height: 'Hauteur',
      arms: 'Bras',
      top: 'Bras du haut',
      right: 'Bras droit',
      bottom: 'Bras du bas',
      left: 'Bras gauche',
    })[dimension],
  smallerTriangle: 'Plus petit',
  largerTriangle: 'Plus grand',
  triangleSizeRange: ({ min, max }) => `Saisis un nombre entier de ${n(min)} à ${n(max)}.`,
  diagonalSwitch: 'Sauts en diagonale',
  reverseSwitch: 'Jeu à l’envers',
  sheetBoards: 'Plateaux',
  sheetMoves: 'Coups',
  sheetClose: ({ title }) => `Fermer ${quoted(title)}`,
  timerLabel: 'Temps de jeu',
  timerTime: ({ minutes, seconds }) => `${n(minutes)}:${n(seconds, { minimumIntegerDigits: 2 })}`,
  pegsOnBoard: ({ count }) => `${pegCount(count)} sur le plateau`,
  backToMyGame: 'Ma partie',

  // The status
  endOnePeg: 'Un seul pion. Partie parfaite\u00a0!',
  endTwoPegs: 'Il reste deux pions. À un saut de la perfection\u00a0!',
  endThreePegs: 'Il reste trois pions. Belle partie\u00a0!',
  endManyPegs: ({ count }) => `Il reste ${pegCount(count)}, et plus aucun saut. On rejoue\u00a0?`,
  endBestPossible: ({ count }) =>
    `Il reste ${pegCount(count)}. Impossible de faire mieux avec ce départ\u00a0!`,
  endCredit: ({ author }) =>
    ({ helped: 'Avec aide', link: 'Depuis un lien', solver: 'Joué par l’ordinateur' })[author],
  endGoalMet: 'Exactement les pions voulus. Superbe\u00a0!',
  endGoalMissed: ({ hole, goal }) =>
    `Un seul pion, mais en ${hole}. L’objectif était ${goal.length > 3 ? pegCount(goal.length) : list(goal, 'and')}.${goal.length === 1 ? ' Presque\u00a0!' : ''}`,
  noFirstJump: 'Aucun pion ne peut sauter dans cette position.',
  noFirstJumpPressStart:
    'Aucun pion ne peut sauter. Appuie sur «\u00a0Trou\u00a0» et choisis-en un autre.',
  chooseStart: 'Choisis le trou à laisser vide.',
  closed: 'Le jeu est rangé. Merci d’avoir joué\u00a0!',
  newGame: 'Nouvelle partie',
  searching: 'Recherche d’une solution…',
  searchProgress: ({ positions }) => triedCount(positions),
  cancel: 'Annuler',
  searchGaveUp: 'La recherche a atteint sa limite. Il existe peut-être une solution.',
  searchFailed: 'La recherche n’a pas pu démarrer. Vérifie ta connexion et réessaie.',
  noSolution: 'Ce départ n’a pas de solution.',
  offerVacancy: ({ hole }) => `Rejouer avec ${hole} vide`,
  offerAnyFinish: 'Finir n’importe où',
  noWinFromHere: 'Cette partie ne peut plus être gagnée.',
  offerRewind: 'Dernière position gagnante',
  hintPeg: ({ hole }) => `Essaie le pion en ${hole}. Redemande pour voir son saut.`,
  hintJump: ({ jump }) => `Saute de ${jump.from} à ${jump.to}. Redemande pour voir toute la suite.`,
  hintJumpWarning: ({ jump }) =>
    `Saute de ${jump.from} à ${jump.to}. Redemande pour voir la suite, mais ce ne sera pas ta victoire.`,
  hintIsHelp: 'Compte comme aide',
  linesFull: ({ most }) =>
    `Cette partie a ${n(most)} variantes, le maximum. La prochaine remplacera la plus ancienne.`,
  playbackProgress: ({ played, total, purge }) =>
    joined(
      ' · ',
      `Saut ${n(played)} sur ${n(total)}`,
      purge && { three: 'purge de 3', six: 'purge de 6', trapezoid: 'purge en trapèze' }[purge],
    ),
  saveDamaged: ({ setAside }) => `Ta partie enregistrée est illisible. ${fate(setAside)}`,
  saveNewer: ({ setAside }) =>
    `Ta partie enregistrée vient d’une version plus récente. ${fate(setAside)}`,
  saveUnavailable: 'Le stockage est plein ou bloqué. Tu peux jouer, mais rien ne sera enregistré.',
  saveDismiss: 'OK',
  saveRestoredLate: 'Ta partie enregistrée est de retour.',
  saveKeepOther: 'La remplacer par la nouvelle',

  // The move list and the replay
  movesLabel: 'Coups',
  movesNone: 'Tes sauts s’afficheront ici.',
  movesOpening: 'Position de départ',
  movesJump: ({ jump, continues }) => (continues ? `–${jump.to}` : written(jump)),
  movesJumpLabel: ({ move, jump, losing }) =>
    `Coup ${n(move)}, ${written(jump)}${losing ? ', perd la partie' : ''}`,
  movesSideLine: ({ number }) => `Variante au saut ${n(number)}`,
  movesAuthor: ({ author }) =>
    ({ player: 'Toi', helped: 'Toi, avec aide', link: 'Lien', solver: 'Ordinateur' })[author],
  movesResult: ({ won, pegsLeft }) => (won ? 'Gagné' : `Reste ${pegCount(pegsLeft)}`),
  movesFolded: ({ count }) => `… encore ${jumpCount(count)}`,
  movesCopy: 'Copier variante',
  movesCopied: 'Variante copiée.',
  movesCopyByHand: 'Le presse-papiers est bloqué. Copie la variante ici\u00a0:',
  movesDelete: 'Effacer variante',
  movesDeleted: 'Variante effacée.',
  movesRestore: 'La rétablir',
  replayLabel: 'Revoir la partie',
  replayPlay: 'Lecture',
  replayPause: 'Pause',
  replayPrevious: 'Saut précédent',
  replayNext: 'Saut suivant',
  replayScrubber: 'Sauts joués',
  replayProgress: ({ played, total }) => `${n(played)} sur ${n(total)}`,

  // The coach
  coachSwitch: 'Coach',
  moveCount: ({ jumps, moves }) => `${jumpCount(jumps)} · ${moveCount(moves)}`,
  panelFailed: 'Le chargement a échoué. Vérifie ta connexion et recharge la page.',
  coachWinnable: 'Tu peux encore gagner.',
  coachWon: 'Gagné. Bien joué\u00a0!',
  coachStuck: 'Bloqué\u00a0: plus aucun saut.',
  coachLost: 'Plus de victoire possible.',
  coachThinking: 'Je réfléchis…',
  coachUnknown: 'Trop difficile à dire d’ici.',
  coachFailed: 'Le coach n’a pas pu lancer sa recherche.',
  coachResting: 'Le coach t’attend.',
  coachTooLarge: 'Ce plateau est trop grand pour le coach.',
  coachSelectPeg: 'Choisis un pion pour voir ses sauts sans risque.',
  coachMarksHidden: 'Les repères sont masqués pendant ton nouvel essai.',
  coachIsHelp: 'Jouer avec le coach compte comme aide.',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) =>
    `Tu peux encore finir avec ${pegCount(pegsLeft)}${reservations(proven, hasGoal && (pegsLeft === 1 || !proven))}.`,
  coachNeverWinnable: 'Cette partie était perdue d’avance.',
  coachGoBack: 'Dernière position gagnante',
  landingSafe: 'sans risque',
  landingLosing: 'perd la partie',
  landingUnknown: 'issue incertaine',
  fewestMovesMatched: 'Impossible de gagner en moins de coups\u00a0!',
  fewestMovesProven: ({ fewest }) => `Le minimum est de ${moveCount(fewest)}. ${RUN}`,
  fewestMovesFound: ({ fewest }) => `C’est faisable en ${moveCount(fewest)}, voire moins. ${RUN}`,

  // The review
  reviewOpen: 'Analyser',
  reviewTitle: 'Analyse',
  reviewClose: 'Fermer l’analyse',
  reviewSearching: 'Analyse de la partie…',
  reviewProgress: ({ positions }) => triedCount(positions),
  reviewCancel: 'Annuler',
  reviewSearchAgain: 'Relancer',
  reviewWon: 'Chaque saut a préservé la victoire.',
  reviewLost: ({ number, jump }) => `Saut ${n(number)} perdant\u00a0: ${written(jump)}.`,
  reviewBetter: ({ jumps }) =>
    jumps.length > 4
      ? `Les ${n(jumps.length)} sauts tracés sur le plateau restaient gagnants.`
      : `${list(jumps.map(written), 'or')} restait gagnant.`,
  reviewNeverWinnable: 'Aucun saut n’est en cause\u00a0: la partie était perdue d’avance.',
  reviewUnknown: 'La recherche s’est terminée sans verdict.',
  reviewFailed: 'La recherche n’a pas pu démarrer.',
  reviewGraph: 'Minimum de pions encore possible',
  reviewGraphUnproven: 'En pointillé, on peut peut-être faire mieux.',
  reviewGraphLabel: ({ steps }) =>
    `Meilleure fin\u00a0: ${steps.map(({ number, pegsLeft, proven }) => `${pegCount(pegsLeft)}${proven ? '' : ' ou moins'} ${when(number)}`).join(', ')}.`,
  reviewJumps: 'Sauts',
  reviewJumpLabel: ({ number, jump, losing }) =>
    `Saut ${n(number)}, ${written(jump)}${losing ? ', perd la partie' : ''}`,
  reviewEnd: 'Fin',
  reviewBetterNote: ({ jumps }) =>
    `mieux vaut sauter en ${list(
      jumps.map(({ to }) => to),
      'or',
    )}`,
  retryHere: 'Rejouer d’ici',
  retryFrom: ({ number }) => `Reprendre au saut ${n(number)}`,
  retryPrompt: 'À toi. Continue à partir d’ici.',
  retryFindBetter: 'À toi. Trouve un saut gagnant.',
  retryGood: 'Oui, ce saut est gagnant. Continue\u00a0!',
  retryBad: 'Ce saut perd la partie.',
  retryOnceMore: 'Réessayer',
  retryShowAnswer: 'Voir l’analyse',

  // The start guide
  guideCanWin: 'soluble',
  guideCannotWin: 'insoluble',
  guideUndecided: 'incertain',
  guidePoint: 'Choisis un trou pour voir où la partie peut finir et fixer un objectif.',
  guideChecking: 'Vérification…',
  guideFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      finishes.length > 0
        ? `Avec ${hole} vide, le dernier pion peut finir sur ${oneOf(finishes)}.`
        : `Avec ${hole} vide, aucune fin n’est encore prouvée.`,
      undecided.length > 0 && `Incertain\u00a0: ${oneOf(undecided)}.`,
    ),
  guideImpossible: ({ hole, hasGoal }) =>
    `Avec ${hole ? `${hole} vide` : 'ces pions'}, ${hasGoal ? 'l’objectif est hors d’atteinte' : 'aucune partie ne finit à un seul pion'}.`,
  guideGoal: 'Où doit finir le dernier pion\u00a0?',
  guideTapGoal: 'Touche son trou.',
  guideAnywhere: 'N’importe où',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `${hole}\u00a0?`),
  guideUnprovenGoals: 'Un trou avec un point d’interrogation est peut-être hors d’atteinte.',
  proofColoursAlike: ({ counts }) =>
    `Les trois couleurs portent ${list(counts, 'and')} pions\u00a0: trois totaux ${parity(counts[0])}s. ${RULE}\u00a0: ils restent donc tous pairs ou tous impairs. Un dernier pion donnerait 1, 0 et 0.`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `Les trois couleurs portent ${list(counts, 'and')} pions, et l’objectif en demande ${list(goalCounts, 'and')}. ${RULE}\u00a0: ils changent donc de parité ensemble, sans jamais atteindre l’objectif.`,
  proofColoursNoHole: `${RULE}\u00a0: le dernier pion doit donc finir sur la couleur dont la parité diffère. Aucun trou de ce plateau n’a cette couleur sur toutes les images.`,
  proofFinerClass:
    'Sur ce plateau, trois couleurs ne suffisent pas à le montrer, mais un calcul de parité plus fin y parvient.',
  proofPagoda: `Le test des trois couleurs ne l’exclut pas. ${PAGODA}`,
  proofSearch: `Le test des trois couleurs ne l’exclut pas. ${SEARCH}`,
  proofPagodaNoColours: PAGODA,
  proofSearchNoColours: SEARCH,
  colouringLabel: ({ counts }) => `${COLOURS} Elles portent ${list(counts, 'and')} pions.`,
  colouringCropped: 'Une partie du plateau. Les totaux valent pour le plateau entier.',

  // Reverse play
  reverseAim: ({ hole, hasGoal }) =>
    `Jeu à l’envers\u00a0: saute les trous vides pour ${hasGoal && !hole ? 'remplir les seuls trous marqués' : `tous les remplir sauf ${hole ?? 'un'}`}.`,
  reverseAnnounceJump: ({ jump, count }) =>
    `${jump.from} a sauté en ${jump.to} et laissé un pion en ${jump.over}. Il reste ${emptyCount(count)}.`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `Saut de ${jump.from} à ${jump.to} annulé. Il reste ${emptyCount(count)}.`,
  reverseChooseStart: 'Choisis le trou du premier pion.',
  reverseOfferStart: ({ hole }) => `Rejouer depuis ${hole}`,
  reverseWon: 'Tous les trous remplis sauf un. Partie parfaite\u00a0!',
  reverseStuck: ({ count }) =>
    `Il reste ${emptyCount(count)}, et plus aucun saut. On rejoue\u00a0?`,
  reverseBestPossible: ({ count }) =>
    `Il reste ${emptyCount(count)}. Impossible de faire mieux avec ce départ\u00a0!`,
  reverseGoalMissed: ({ hole }) => `Seul ${hole} reste vide, mais ce n’était pas l’objectif.`,
  reverseResult: ({ count }) => `Reste ${emptyCount(count)}`,
  reverseStillPossible: ({ count, proven, hasGoal }) =>
    `Tu peux encore finir avec ${emptyCount(count)}${reservations(proven, hasGoal && (count === 1 || !proven))}.`,
  reverseGraph: 'Minimum de trous vides possible',
  reverseGraphLabel: ({ steps }) =>
    `Meilleure fin\u00a0: ${steps.map(({ number, count, proven }) => `${emptyCount(count)}${proven ? '' : ' ou moins'} ${when(number)}`).join(', ')}.`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      `Avec un pion en ${hole}, ${finishes.length > 0 ? `le dernier trou vide peut être ${oneOf(finishes)}` : 'aucune fin n’est encore prouvée'}.`,
      undecided.length > 0 && `Incertain\u00a0: ${oneOf(undecided)}.`,
    ),
  reverseImpossible: ({ hole, hasGoal }) =>
    `Avec ${hole ? `un pion en ${hole}` : 'ces pions'}, ${hasGoal ? 'l’objectif est hors d’atteinte' : 'aucune partie ne remplit tous les trous sauf un'}.`,
  reverseGoal: 'Quel trou doit rester vide\u00a0?',
  reverseColoursAlike: ({ counts }) =>
    `Les trois couleurs ont ${list(counts, 'and')} trous vides, dessinés pleins\u00a0: trois totaux ${parity(counts[0])}s. ${RULE}\u00a0: ils restent donc tous pairs ou tous impairs. Un dernier trou vide donnerait 1, 0 et 0.`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `Les trois couleurs ont ${list(counts, 'and')} trous vides, dessinés pleins, et l’objectif en laisse ${list(goalCounts, 'and')}. ${RULE}\u00a0: ils changent donc de parité ensemble, sans jamais atteindre l’objectif.`,
  reverseColoursNoHole: `Les trous vides sont dessinés pleins. ${RULE}\u00a0: le dernier doit donc être sur la couleur dont la parité diffère. Aucun trou de ce plateau n’a cette couleur sur toutes les images.`,
  reverseColouringLabel: ({ counts }) => `${COLOURS} Elles ont ${list(counts, 'and')} trous vides.`,
  reversePagoda:
    'La preuve donne un poids aux trous vides, de sorte qu’aucun saut n’augmente le total\u00a0: ceux-ci pèsent trop peu pour finir.',

  // The lessons
  lessonTitle: ({ lesson }) => LESSONS[lesson].title,
  lessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  lessonDone: ({ lesson }) => `Réussi\u00a0! ${LESSONS[lesson].done}`,
  lessonBlock: 'bloc à vider',
  lessonCatalyst: 'catalyseur',
  lessonProgress: ({ played, total }) => `${jumpCount(played)} sur ${n(total)}`,
  lessonHelp: 'Voir un saut',
  lessonNextJump: ({ jump }) => `Saute de ${jump.from} à ${jump.to}.`,
  lessonOffTrack: 'La purge ne peut plus aboutir.',
  lessonNoHelp: 'Aucune aide pour cette position. Annule un saut.',
  courseLessonTitle: ({ lesson }) => LESSONS[lesson].title,
  courseLessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  courseLessonDone: ({ lesson }) => LESSONS[lesson].done,
  courseRecipe: ({ kind }) =>
    ({
      two: 'Une paire\u00a0: les deux pions sautent vers l’intérieur, l’un après l’autre.',
      three: 'Une ligne de trois\u00a0: aller, entrée, retour.',
      six: 'Un bras\u00a0: entrée, aller, recharge, recharge, entrée, retour.',
      l: 'Le L\u00a0: aller, entrée, recharge, recharge, entrée, retour.',
      corner: 'Le coin\u00a0: saute dedans, puis deux fois dans le trou tout juste quitté.',
      jump: 'Un simple saut.',
    })[kind],
  courseRole: ({ role }) =>
    ({
      over: 'Aller\u00a0: le pion du catalyseur saute dans le cercle vide.',
      in: 'Entrée\u00a0: un pion saute dans le trou entre les cercles.',
      refill: 'Recharge\u00a0: saute dans le bloc pour préparer la prochaine entrée.',
      back: 'Retour\u00a0: le pion du catalyseur revient à sa place.',
    })[role],
  courseMistake: ({ cause, holes }) =>
    ({
      'left-block': 'Ce saut sort du bloc. N’utilise que ses pions et son catalyseur.',
      'spent-catalyst': 'Ce saut a usé le catalyseur. Le bloc ne peut plus le remettre en place.',
      stranded: `Ce saut a isolé ${pegsIn(holes)}, sans partenaire pour sauter.`,
      'left-over': `Ce saut a séparé les pions. Au mieux, il restera ${pegsIn(holes)}.`,
      'stopped-short': `Ce saut coûte un coup. Le pion en ${holes[0]} pouvait continuer.`,
      'extra-move': 'Ce saut peut encore gagner, mais en trop de coups.',
    })[cause],
  courseEarlierMistake: ({ number }) => `Revois le saut ${n(number)}.`,
  courseHowToJump:
    'Touche le pion au pied de la flèche, puis le trou visé. Le pion sauté est pris.',
  courseHelped:
    'Avec aide, c’est un entraînement. «\u00a0Début\u00a0» lance une partie qui compte.',
  courseDoneWithHelp: 'Résolu, avec de l’aide. Réussis une fois sans aide pour valider la leçon.',
  courseStep: ({ step, steps }) => `Étape ${n(step)} sur ${n(steps)}`,
  courseBlockNumber: ({ step }) => `étape ${n(step)}`,
  courseMoves: ({ moves, par }) => `Coups\u00a0: ${n(moves)} sur ${n(par)}`,
  courseColourCount: ({ letter, pegs }) => `${letter} ${n(pegs)} ${parity(pegs)}`,
  courseColourRule:
    'Trois trous à la suite portent A, B et C. Un saut change donc chaque total de un.',
  courseTakeBack: 'Annuler le saut',
  courseTryAgain: 'Réessayer',
  courseNext: 'Leçon suivante',
  courseChooser: 'Leçon',
  courseChoice: ({ number, title, done }) => `${n(number)}. ${title}${done ? ' ✓' : ''}`,

  // The editor
  editorLabel: 'Éditeur de position',
  editorToolsLabel: 'Élément à modifier',
  editorTool: ({ tool }) => ({ pegs: 'Pions', holes: 'Trous', goal: 'But' })[tool],
  editorToolHelp: ({ tool }) =>
    ({
      pegs: 'Pions\u00a0: touche, ou maintiens et glisse.',
      holes: 'Trous\u00a0: touche, ou maintiens et glisse.',
      goal: 'Marque la place des derniers pions.',
    })[tool],
  editorFigureHelp: 'Marque la figure à construire.',
  editorGridLabel: 'Plateau à modifier',
  editorGridInstructions: 'Les flèches changent de trou. Entrée ou Espace le modifie.',
  editorHoleLabel: ({ hole, filled, goal }) =>
    joined(', ', hole, filled ? 'pion' : 'vide', goal && 'objectif'),
  editorSpaceLabel: ({ column, row }) => `Pas de trou, colonne ${n(column)}, ligne ${n(row)}`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? 'Triangle' : 'Carré'),
  editorFill: 'Remplir',
  editorClear: 'Vider',
  editorClearGoal: 'Sans but',
  editorMarkAll: 'Tous',
  editorMoreRoom: 'Agrandir',
  editorPlay: 'Jouer',
  editorSolve: 'Soluce',
  editorBack: 'Retour à l’éditeur',
  editorSummary: ({ pegs, holes, goal, jumpsReady, reverse, diagonal }) =>
    joined(
      ' · ',
      `${pegCount(pegs)}, ${holeCount(holes)}`,
      diagonal && 'diagonales',
      reverse && 'à l’envers',
      goal.length > 0 && `but ${goal.length > 3 ? pegCount(goal.length) : goal.join(', ')}`,
      jumpsReady > 0 && `${jumpCount(jumpsReady)} à revoir`,
    ),
  editorPainted: ({ tool, on, count }) =>
    `${on ? 'Ajout' : 'Retrait'} de ${{ pegs: pegCount, holes: holeCount, goal: counter('repère d’objectif', 'repères d’objectif') }[tool](count)}.`,
  editorKeepOneHole: 'Un plateau doit avoir au moins un trou.',
  editorError: ({ message }) => message,
  // The messages that take this never put "à" or "de" before it, which would contract.
  editorBoardInError: ({ boardName }) =>
    boardName ? `le plateau ${quoted(boardName)}` : 'ce plateau',
  editorJumpsStart:
    'Les sauts partent de la position affichée, sauf si un diagramme est collé avec eux.',
  editorChecking: 'Vérification…',
  editorNoPegs: 'Ajoute des pions.',
  editorNoRoom: 'Retire des pions.',
  editorAlreadyWon: 'Cette position est déjà gagnée.',
  editorSolvable: ({ jumps }) => `Soluble en ${jumpCount(jumps)}.`,
  editorUnsolvable: 'Pas de solution.',
  editorGoalToMeet: ({ goal }) =>
    `Le but est de finir ${goal.length > 4 ? `sur ${n(goal.length)} trous marqués` : `en ${list(goal, 'and')}`}.`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `La meilleure fin ${proven ? '' : 'trouvée '}laisse ${pegCount(pegsLeft)}.`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `La meilleure fin ${proven ? '' : 'trouvée '}laisse ${emptyCount(emptyHoles)}.`,
  editorSearchLonger: 'Chercher encore',
  editorTryAgain: 'Réessayer',
  editorShowJump: 'Saut suivant',
  editorNextJump: ({ jump }) => `Saute de ${jump.from} à ${jump.to}.`,
  editorPlacePeg: ({ hole }) => `Pose ensuite un pion en ${hole}.`,
  editorMakeJump: 'Jouer ce saut',
  editorPreviousJump: 'Précédent',
  editorStopFollowing: 'Terminé',
  editorStepsLabel: 'Suivre les sauts',
  editorStep: ({ number, jumps }) => `Saut ${n(number)} sur ${n(jumps)}`,
  editorLineLoses: 'Ces sauts ne mènent pas à la victoire.',
  editorLineEnd: ({ won, pegsLeft }) =>
    `${won ? 'Résolu' : 'Terminé'}\u00a0: il reste ${pegCount(pegsLeft)}.`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `${won ? 'Résolu' : 'Terminé'}\u00a0: il reste ${emptyCount(emptyHoles)}.`,
  editorPrint: 'Imprimer',
  editorSheetTitle: ({ boardName, jumps, won }) =>
    `Plateau ${quoted(boardName)}\u00a0: ${jumpCount(jumps)}${won ? ' pour gagner' : ', sans victoire'}`,
  editorSheetDiagonal: 'Les pions sautent aussi en diagonale.',
  editorSheetReverse: 'Jeu à l’envers\u00a0: saute par-dessus un trou vide, puis poses-y un pion.',
  editorSheetNumber: ({ number }) => n(number),
  editorSheetJump: ({ jump }) => `${jump.from} vers ${jump.to}`,
  editorText: 'Coller ou copier du texte',
  editorTextLabel:
    'Un diagramme, un identifiant de partie Pegs, une partie enregistrée ou des sauts depuis la position affichée',
  editorRead: 'Lire le texte',
  editorTextRead: ({ kind, jumps }) =>
    ({
      jumps: `${counter('saut lu', 'sauts lus')(jumps)}. Avance avec «\u00a0Saut suivant\u00a0».`,
      game: 'Partie enregistrée lue.',
      position: 'Position lue.',
    })[kind],
  editorGoalDropped: 'L’ancien objectif a été retiré.',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? 'Cette lecture est en partie devinée.',
  editorAmbiguous: 'Choisis comment lire ce texte.',
  editorReadingsLabel: 'Lectures possibles du texte',
  editorSwap: 'Inverser pions et trous',
  editorPassedOver: 'Ignoré\u00a0:',
  editorMorePassedOver: ({ parts }) => `Et ${counter('autre passage', 'autres passages')(parts)}.`,
  editorPositionReading: ({ boardName, pegs, pegSymbol, goal, reverse, diagonal }) =>
    joined(
      ', ',
      `Plateau ${quoted(boardName)}`,
      diagonal && 'diagonales',
      `${pegCount(pegs)}${pegSymbol ? ` (symbole ${pegSymbol})` : ''}`,
      goal && 'avec objectif',
      reverse && 'à l’envers',
    ),
  editorOpening: ({ jumps }) => jumps.map(written).join(', '),
  editorJumpsReading: ({ opening, jumps, boardName, diagonal, reverse }) =>
    joined(
      ', ',
      `${jumpCount(jumps)}${boardName ? ` sur le plateau ${quoted(boardName)}` : ''}`,
      diagonal && 'avec diagonales',
      reverse && 'à l’envers',
      `d’abord ${opening}`,
    ),
  editorCopy: ({ format }) =>
    ({ diagram: 'Copier diagramme', tatham: 'Copier l’ID Pegs', game: 'Copier la partie' })[format],
  editorCopied: 'Copié.',
  editorCopyByHand: 'Le presse-papiers est bloqué. Copie le texte ici\u00a0:',

  // Text that cannot be read
  textUnreadable:
    'Ce texte ne se lit ni comme un diagramme, ni comme une partie enregistrée, ni comme des sauts.',
  textTooLong: ({ megabytes }) =>
    `Ce texte est trop long. Le maximum est de ${n(megabytes)}\u00a0Mo.`,
  textBoardTooLarge: ({ reason, most }) =>
    `Un plateau a au plus ${reason === 'holes' ? holeCount(most) : `${n(most)} lignes et ${n(most)} colonnes`}.`,
  textDamagedGame:
    'Cette partie enregistrée a été tronquée ou modifiée. Recopie le texte en entier.',
  textNewerVersion:
    'Cette partie vient d’une version plus récente. Fais la mise à jour pour l’ouvrir.',
  textNoJumps: ({ text }) =>
    `Aucun saut dans ${quoted(text)}. Écris-les ainsi\u00a0: «\u00a0d2-d4\u00a0» ou «\u00a04-1\u00a0».`,
  textNoDiagram: ({ text }) =>
    `Aucun diagramme dans ${quoted(text)}. Écris une rangée par ligne, comme «\u00a0x x . x\u00a0», avec x pour un pion et un point pour un trou vide.`,
  textWordsAmongCells: ({ text }) => `${quoted(text)} mêle des mots aux cases. Retire les mots.`,
  textTooManySymbols: ({ count, symbols }) =>
    `Ce diagramme a ${n(count)} symboles (${symbols.map(quoted).join(', ')}). Il en faut un pour les pions, un pour les trous vides et au plus un pour l’extérieur du plateau.`,
  textStraySymbol: ({ board, strays }) =>
    `Ce diagramme convient pour ${board}, mais il a un troisième symbole\u00a0: ${list(
      strays.map(({ symbol, row, cell }) => `${quoted(symbol)} ligne ${n(row)}, case ${n(cell)}`),
      'or',
    )}. Utilise un symbole pour les pions et un pour les trous vides.`,
  textShortRow: ({ row, cells, expected }) =>
    `La ligne ${n(row)} a ${cellCount(cells)}, mais la plus longue en a ${n(expected)}.`,
  textMiscountedRow: ({ row, cells, expected, board }) =>
    `La ligne ${n(row)} a ${cellCount(cells)}, là où ${board} en a ${n(expected)}. Corrige-la.`,
  textUnknownList: ({ cells }) =>
    `Aucun plateau connu n’a ${cellCount(cells)}. Écris une rangée par ligne.`,
  textSeveralDiagrams: 'Ce texte contient plusieurs diagrammes. Sépare-les par une ligne vide.',
  textNotAligned:
    'Les symboles ne sont pas alignés, et les lignes ne correspondent à aucun plateau connu. Espace-les régulièrement.',
  textSeparateParts:
    'Ce diagramme est en plusieurs morceaux. Colle un seul plateau, avec un symbole par trou.',
  textHeadingRows: ({ text }) =>
    `Sous ${quoted(text)}, toutes les lignes doivent avoir la même longueur, avec ● pour un pion, ○ pour un trou vide et · pour l’extérieur du plateau.`,
  textWhichPadding: ({ symbols }) =>
    `L’extérieur du plateau peut être ${list(symbols.map(quoted), 'or')}. Note-le avec des espaces.`,
  textLostIndents:
    'Ces lignes ne correspondent à aucun plateau connu et ont peut-être perdu leur retrait. Rétablis-le.',
  textRandomSeed:
    'Ceci est une graine aléatoire, que seul Pegs sait lire. Copie plutôt son identifiant de partie.',
  textIdLength: ({ width, height, expected, letters }) =>
    `Un identifiant de partie ${n(width)}×${n(height)} a ${n(expected)} lettres (P, H ou O), mais celui-ci en a ${n(letters)}.`,
  textIllegalJump: ({ number, text }) =>
    `Le saut ${n(number)}${text ? `, ${quoted(text)},` : ''} est impossible.`,
  textNotInLine: 'Un saut se fait en ligne droite, par-dessus un trou, jusqu’au trou suivant.',
  textNoPeg: ({ hole }) => `Il n’y a pas de pion à déplacer en ${hole}.`,
  textNothingToJump: ({ hole }) => `Il n’y a pas de pion à sauter en ${hole}.`,
  textPegBetween: ({ hole }) =>
    `Il y a un pion en ${hole}, or un saut à l’envers passe par-dessus un trou vide.`,
  textLandingFilled: ({ hole }) => `Il arrive en ${hole}, qui n’est pas vide.`,
  textUnknownHole: ({ hole, board }) => `Il n’y a pas de trou ${quoted(hole)} sur ${board}.`,
  textWrongOver: ({ over, hole }) => `Il passe par-dessus ${over}, et non ${hole}.`,
  textNoNumbering: ({ board }) =>
    `Sur ${board}, aucune numérotation courante ne convient à ce texte.`,
  textIncomplete: 'Il lui faut un trou de départ et un trou d’arrivée.',
  textNoSingleJump: 'Aucun saut ne mène à lui seul de son diagramme au suivant.',
  textNumbering: ({ kind, first }) =>
    `Le texte a été lu ${NUMBERINGS[kind]}${first === undefined ? '' : `, à partir de ${n(first)}`}.`,
};
