// French, model-written, with the same terms as the library's locale.
import { createFormats } from '@peg/react';
import { fr } from '@peg/react/locales/fr';
import type { Words } from '../messages/words.ts';

const format = createFormats('fr');
const n = format.number;

const counter = (one: string, other: string) => (count: number) =>
  format.plural(count, { one: `# ${one}`, other: `# ${other}` });

const pegCount = counter('pion', 'pions');
const moveCount = counter('coup', 'coups');
const holeCount = counter('trou', 'trous');
const gameCount = counter('partie', 'parties');
const lineCount = counter('variante', 'variantes');
const puzzleCount = counter('défi', 'défis');
const earlierCount = counter('partie précédente', 'parties précédentes');

const hints = (helped: boolean): string => (helped ? 'avec aide' : 'sans aide');
const help = (helped: boolean): string => (helped ? ', avec aide' : '');

function how({ isDrawn, diagonal }: { isDrawn: boolean; diagonal: boolean }): string {
  if (isDrawn) return diagonal ? ', ainsi ou en diagonale' : ', comme ceci';
  return diagonal ? ', tout droit ou en diagonale' : '';
}

const RECORDS = {
  game: 'une partie enregistrée',
  result: 'un résultat enregistré',
  settings: 'tes réglages',
  progress: 'ta progression dans les leçons, le recueil et les défis',
  drawing: 'ton dessin dans l’éditeur',
};

const NOT_AN_EXPORT = 'Ce fichier ne vient pas d’un export du site.';
const OTHERS_KEPT = 'Tes autres parties sont telles que tu les as laissées.';

export const words: Words = {
  library: fr,
  format,

  site: {
    name: 'Solitaire',
    tabTitle: ({ page }) => `${page} · Solitaire`,
    skip: 'Aller au contenu',
    menu: 'Menu',
    menuLabel: 'Site',
    pages: {
      board: 'Jouer',
      boards: 'Plateaux',
      daily: 'Du jour',
      puzzles: 'Défis',
      patterns: 'Figures',
      book: 'Recueil',
      course: 'Leçons',
      editor: 'Éditeur',
      results: 'Résultats',
      developers: 'Intégrer',
      settings: 'Réglages',
    },
    darkMode: 'Mode sombre',
    settingsButton: 'Réglages et thèmes',
    loading: 'Chargement…',
    dismiss: 'Fermer',
    next: ({ name }) => `Puis ${name}`,
    earlierCards: ({ count }) => counter('plus ancienne', 'plus anciennes')(count),
    pegs: ({ count }) => pegCount(count),
    holes: ({ count }) => holeCount(count),
    levels: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile' },
    copied: 'Copié',
    copyByHand: 'Copie-le ici\u00a0:',
    textToCopy: 'Texte à copier',
    updateReady: 'Une nouvelle version du site est prête.',
    update: 'Mettre à jour',
    gamesAreSafe: 'Tes parties sont en sécurité.',
    backToGame: 'Retour à ta partie',
    unknownTitle: 'Cette page n’existe pas',
    unknownReason: 'Le lien est peut-être abîmé ou mal saisi.',
    failedTitle: 'Cette page ne s’est pas chargée',
    failedReason: 'Vérifie ta connexion, puis recharge.',
    reload: 'Recharger',
    newerLinkTitle: 'Ce lien demande une version plus récente',
    newerLinkReason:
      'Il vient d’une version plus récente du site. Connecte-toi à Internet et recharge la page pour la mettre à jour.',
    damagedLinkTitle: 'Ce lien est abîmé',
    damagedLinkReason: 'Il a été tronqué ou modifié en route. Redemande-le, et copie-le en entier.',
  },

  table: {
    copyLink: 'Copier le lien',
    thisGame: 'Cette partie',
    showAsSent: 'Voir l’original',
    notOwn: 'Certains sauts ne sont pas de toi\u00a0: résultat non compté.',
    rules: 'Règles',
    rulesTitle: 'Comment jouer',
    ruleJump:
      'Fais sauter un pion par-dessus un autre, vers un trou vide. Touche le départ puis l’arrivée, ou fais glisser le pion.',
    ruleRemove: 'Le pion sauté quitte le plateau.',
    ruleDiagonal: 'Un saut peut être horizontal, vertical ou diagonal.',
    ruleReverseJump:
      'Fais sauter un pion par-dessus un trou vide, vers le trou vide suivant. Touche le départ puis l’arrivée, ou fais glisser le pion.',
    ruleAdd: 'Un nouveau pion remplit le trou sauté.',
    aimAnywhere: 'Finis avec un seul pion pour gagner.',
    aimOneHole: 'Finis avec un seul pion, dans le trou marqué.',
    aimHoles: 'Ne laisse de pions que dans les trous marqués.',
    aimFill: 'Remplis tous les trous sauf un.',
    aimFillAround: 'Remplis tout, sauf le trou marqué.',
    rulesClose: 'Compris',
    firstJump: (help) => `Saute par-dessus un pion${how(help)}. ${help.aim}`,
    firstReverseJump: (help) => `Saute un trou vide pour le remplir${how(help)}. ${help.aim}`,
    reverseBoard: ({ holes }) => `À l’envers, ${holeCount(holes)}`,
    download: 'Télécharger l’image',
    downloadFailed: 'Le diagramme n’a pas pu être créé. Vérifie ta connexion, puis recharge.',
    yourBest: 'Ton record',
    earlierGames: ({ count }) => earlierCount(count),
    earlierGame: ({ problem, pegs, lines }) =>
      `${problem}\u00a0: ${pegCount(pegs)}, ${lineCount(lines)}`,
    linkedGame: ({ pegs }) => `Partie reçue, à ${pegCount(pegs)}`,
    linkedResult: ({ pegs }) => `Ton résultat, partie à ${pegCount(pegs)}`,
    othersKept: OTHERS_KEPT,
    othersKeptMidGame: `${OTHERS_KEPT} Celle-ci ne compte que si tu la joues depuis le début.`,
    editorTitle: 'Éditeur',
    editorSubtitle: 'Recopie ou invente un plateau',
  },

  boards: {
    title: 'Choisis un plateau',
    lead: 'Chaque plateau garde sa partie jusqu’à ton retour.',
    diagonalNote: 'Huit directions, sur tout plateau quadrillé.',
    reverseNote: 'Pars d’un seul pion et remplis le plateau.',
    notes: {
      'triangle-5': 'Vite appris, et plus dur qu’il n’en a l’air.',
      english: 'La croix classique, au centre vide.',
      european: 'Le plateau français, insoluble depuis le centre.',
      wiegleb: 'Une croix aux longs bras à ramener.',
      'diamond-41': 'Très peu de départs sont gagnants.',
      asymmetric: 'Deux bras longs et deux courts.',
      'square-6': 'Grand ouvert, avec des coins tenaces.',
      'hexagon-37': 'Six directions, et de l’espace.',
    },
    card: ({ holes, note }) => `${holeCount(holes)}. ${note}`,
    more: 'Autres formes',
    moreLead:
      'En cours de partie, le bouton «\u00a0Plateaux\u00a0» propose toutes les autres tailles.',
    toEditor: 'Pour créer ta propre forme, ouvre l’éditeur.',
    otherGames: 'Tes autres parties',
    lines: ({ count }) => lineCount(count),
    custom: 'Plateau sur mesure',
    inReverse: ({ board }) => `${board}, à l’envers`,
    problem({ board, vacancy, pegs, goal }) {
      const to = goal.length > 1 ? pegCount(goal.length) : goal[0];
      return `${board}, ${vacancy ? `départ ${vacancy}` : pegCount(pegs)}${to ? `, but ${to}` : ''}`;
    },
    unknownTitle: 'Ce plateau n’existe pas',
    unknownReason:
      'Le lien est peut-être abîmé. La page «\u00a0Plateaux\u00a0» a toutes les formes, et la taille se règle en jeu.',
  },

  daily: {
    title: 'Défi du jour',
    titleOn: ({ date }) => `Défi du ${date}`,
    loading: 'Mise en place des pions…',
    streak: ({ count }) => `${puzzleCount(count)} d’affilée.`,
    about:
      'Le défi est le même pour tous, et il a toujours une solution. Il se corse du lundi au dimanche. Après Aide, Soluce, le coach ou une analyse, l’essai compte «\u00a0avec aide\u00a0».',
    dayIsOver: 'Le jour de ce défi est passé\u00a0: il ne prolonge pas ta série.',
    playToday: 'Défi du jour',
    weekLabel: 'Les sept derniers défis',
    dayWon: ({ date }) => `${date}, réussi`,
    resultLabel: 'Ton résultat',
    solved: ({ tries, helped }) =>
      `Résolu en ${counter('essai', 'essais')(tries)}, ${hints(helped)}`,
    wrongHole: ({ helped }) => `Un seul pion, dans le mauvais trou, ${hints(helped)}`,
    downTo: ({ pegs, helped }) => `Plus que ${pegCount(pegs)}, ${hints(helped)}`,
    share: 'Partager',
    shareTitle: ({ date, level }) => `Solitaire, ${date} (${level.toLowerCase()})`,
    notADate: 'Le lien doit finir par une date, comme 2026-01-31.',
    notYetTitle: 'Pas encore',
    notYetReason: ({ date }) => `Le défi du ${date} s’ouvrira ce jour-là.`,
  },

  patterns: {
    title: 'Figures',
    lead: 'Les figures traditionnelles du plateau anglais. Chacune finit par un pion au centre.',
    names: {
      cross: 'Croix',
      plus: 'Plus',
      fireplace: 'Cheminée',
      pyramid: 'Pyramide',
      arrow: 'Flèche',
      diamond: 'Diamant',
    },
    place: ({ number, total }) => `Figure ${n(number)} sur ${n(total)}`,
    all: 'Les figures',
    unknownTitle: 'Cette figure n’existe pas',
    unknownReason: ({ ids }) => `Les figures sont ${format.list(ids, 'and')}.`,
  },

  course: {
    title: 'Leçons',
    lead: 'Apprends en jouant. Chaque leçon prend quelques minutes et explique chaque erreur.',
    titles: {
      english: 'Plateau anglais',
      triangle: 'Le triangle',
      ideas: 'Deux idées clés',
      purges: 'Grands triangles',
    },
    summaries: {
      english: 'Quatre petits motifs, et tu résous le jeu classique de mémoire.',
      triangle: 'Laisse un seul pion sur le plateau de 15 trous, à tous les coups.',
      ideas: 'Pourquoi certains départs sont impossibles, et comment gagner en moins de coups.',
      purges: 'Des blocs appelés purges vident un triangle bande par bande.',
    },
    progress: ({ done, lessons }) => `${counter('terminée', 'terminées')(done)} sur ${n(lessons)}`,
    place: ({ number, lessons }) => `Leçon ${n(number)} sur ${n(lessons)}`,
    start: 'Commencer',
    continue: 'Continuer',
    again: 'Recommencer',
    done: 'Terminée',
    all: 'Les leçons',
    subtitle: 'Vider un plateau par blocs',
    names: { catalyst: 'Catalyseur', three: 'Purge 3', six: 'Purge 6', trapezoid: 'Trapèze' },
    afterLast: 'Grand triangle',
    unknownTitle: 'Cette leçon n’existe pas',
    unknownReason: ({ ids }) => `Les leçons sont ${format.list(ids, 'and')}.`,
  },

  book: {
    title: 'Recueil de problèmes',
    lead: 'Une étoile pour une victoire, deux sans aide, et trois dans le par\u00a0: le minimum de coups. Une suite de sauts du même pion compte pour un coup.',
    unknownTitle: 'Ce problème n’existe pas',
    names: {
      'first-steps': 'Premiers pas',
      'small-boards': 'Petits plateaux',
      triangles: 'Triangles',
      crosses: 'Croix',
      'small-figures': 'Petites figures',
      pictures: 'Dessins',
      'one-way': 'Voie unique',
      diagonals: 'Diagonales',
      reverse: 'À l’envers',
      'odd-boards': 'Formes insolites',
      honeycombs: 'Nids d’abeilles',
      'classic-triangle': 'Triangle de 15',
      sweeps: 'Longues rafles',
      'more-diagonals': 'Diagonales II',
      kaleidoscope: 'Kaléidoscope',
      'full-boards': 'Plateaux pleins',
      'large-figures': 'Grandes figures',
      crowds: 'Foules',
      'classic-english': 'Tout l’anglais',
      'classic-european': 'Tout l’européen',
      'large-boards': 'Grands plateaux',
    },
    descriptions: {
      'first-steps': 'Quelques pions. Laisses-en un, n’importe où.',
      'small-boards': 'Le dernier pion a maintenant un trou à atteindre.',
      triangles: 'Des motifs sur des plateaux à trois côtés.',
      crosses: 'Des motifs sur les plateaux anglais et européen.',
      'small-figures': 'Laisse un pion dans chaque trou marqué.',
      pictures: 'Défais un dessin jusqu’au dernier pion.',
      'one-way': 'À chaque tour, un seul saut gagne.',
      diagonals: 'Les pions sautent aussi en diagonale.',
      reverse: 'Pars d’un seul pion et construis la figure.',
      'odd-boards': 'Un cœur, une cloche, un château et d’autres.',
      honeycombs: 'Étoiles et hexagones, avec six directions.',
      'classic-triangle': 'Tous les départs et toutes les fins, sur 15 trous.',
      sweeps: 'Prépare un dernier coup de six sauts ou plus.',
      'more-diagonals': 'Des dessins, avec sauts en diagonale.',
      kaleidoscope: 'De grands motifs, tout en symétrie.',
      'full-boards': 'D’un seul trou vide à un seul pion.',
      'large-figures': 'D’un plateau plein à une figure.',
      crowds: 'Une vingtaine de pions, sur de larges plateaux.',
      'classic-english': 'Tous les départs et toutes les fins, sur 33 trous.',
      'classic-european': 'Tous les départs et toutes les fins, sur 37 trous.',
      'large-boards': 'Les plus longues parties du recueil.',
    },
    solved: ({ count, total }) => `${counter('résolu', 'résolus')(count)} sur ${n(total)}`,
    stars: ({ count, total }) => `${counter('étoile', 'étoiles')(count)} sur ${n(total)}`,
    problem: ({ number }) => `Problème ${n(number)}`,
    subtitle: ({ number, par }) => `Nº\u00a0${n(number)} · Par ${n(par)}`,
    next: 'Problème suivant',
    par: ({ moves }) => `Le par est de ${moveCount(moves)}.`,
    parUnproven: 'Il existe peut-être plus court.',
    solutions: ({ count }) => `Solutions\u00a0: ${count}`,
    parLine: 'Solution du par',
    parLineIsHelp: 'La regarder compte comme aide, jusqu’à ce que tu repartes à zéro.',
    close: 'Fermer',
    helped: 'Avec aide, une victoire vaut une étoile.',
    afresh: 'Repartir à zéro',
  },

  trainer: {
    title: 'Défis',
    lead: 'Il y en a à l’infini, et tous ont une solution.',
    making: 'Mise en place des pions…',
    modes: { rated: 'Défis classés', streak: 'Série' },
    aboutModes: {
      rated: 'Chaque défi est adapté à ta cote. Seul le premier essai compte.',
      streak: 'Les défis se corsent jusqu’à ta première erreur.',
    },
    play: { rated: 'Jouer en classé', streak: 'Lancer une série' },
    scores: { rated: 'Ta cote', streak: 'D’affilée', best: 'Meilleure série' },
    puzzleRating: ({ rating }) => `Cote du défi\u00a0: ${n(rating)}`,
    aims: {
      anywhere: 'Laisse un pion, n’importe où.',
      marked: 'Laisse un pion, dans le trou marqué.',
    },
    stakes: {
      rated: 'Réfléchis\u00a0: un seul essai compte.',
      streak: 'Une erreur, et la série s’arrête.',
    },
    howToJump: 'Saute par-dessus un pion, vers un trou vide.',
    rightJump: 'Jusqu’ici, tout va bien.',
    wrongJump: 'Ce saut perd. La flèche pleine gagne.',
    shownJump: 'La flèche montre un saut gagnant.',
    solved: 'Résolu\u00a0!',
    wrongArrow: ({ from, to }) => `Saut perdant\u00a0: de ${from} à ${to}`,
    betterArrow: ({ from, to }) => `Saut gagnant\u00a0: de ${from} à ${to}`,
    ratingUp: ({ points }) => `Ta cote monte de ${n(points)}.`,
    ratingDown: ({ points }) => `Le premier essai t’a coûté ${counter('point', 'points')(points)}.`,
    bestStreak: ({ best }) => `Meilleure série\u00a0: ${n(best)}`,
    streakOver: 'La série est finie.',
    streakGoesOn: 'La série continue.',
    newBest: 'Ta meilleure série\u00a0!',
    giveUp: 'Abandonner',
    giveUpSure: 'Vraiment\u00a0?',
    showJump: 'Voir un saut',
    next: 'Défi suivant',
    newStreak: 'Nouvelle série',
    progress: 'Progression',
    noProgress: 'Joue un défi classé pour commencer ta courbe.',
    summary: ({ solved, count, highest }) =>
      `Résolus du premier coup\u00a0: ${n(solved)} sur ${n(count)}. Meilleure cote\u00a0: ${n(highest)}.`,
    chart: ({ count, first, last }) =>
      `Ta cote est passée de ${n(first)} à ${n(last)} en ${puzzleCount(count)}.`,
    table: 'Derniers défis',
    columns: { puzzle: 'Cote du défi', result: 'Résultat', rating: 'Ta cote' },
    results: { solved: 'Résolu', missed: 'Manqué' },
    aboutRatings:
      'La cote d’un défi est estimée par un modèle informatique qui prévoit trois sauts. Il peut te sembler plus facile ou plus dur.',
    freeTitle: 'Jeu libre',
    aboutFree: 'Tous les plateaux, avec Annuler et Aide. Rien n’est classé.',
    board: ({ name }) => `Plateau\u00a0: ${name}`,
    level: 'Niveau',
    randomShapes: 'Une forme au hasard à chaque fois',
    randomShape: 'Forme au hasard',
    newPuzzle: 'Nouveau défi',
    newPuzzleHere: 'Nouveau défi sur ce plateau',
    previous: 'Défi précédent',
    choose: 'Choisir un plateau et un niveau',
    noPuzzle: 'Ce plateau n’a aucun défi, faute de trois trous alignés.',
    failed: 'Le défi n’a pas pu être créé. Vérifie ta connexion, puis recharge.',
  },

  results: {
    title: 'Tes meilleurs résultats',
    lead: 'Une partie compte si tous ses sauts sont de toi. Les résultats restent dans ce navigateur.',
    finished: 'Terminées',
    won: 'Gagnées',
    streak: 'Jours d’affilée',
    none: 'Rien pour l’instant. Joue jusqu’au dernier saut possible, et ton résultat apparaîtra.',
    play: 'Jouer une partie',
    sections: {
      boards: 'Plateaux',
      patterns: 'Figures',
      daily: 'Défis du jour',
      others: 'Autres positions',
    },
    bestOf: ({ games, date }) => `Record sur ${gameCount(games)}, le ${date}`,
    underWay: ({ pegs }) => `Reprendre à ${pegCount(pegs)}`,
    wonIn: ({ moves, helped }) => `Gagné en ${moveCount(moves)}${help(helped)}`,
    pegsLeft: ({ pegs, helped }) =>
      `Reste ${pegCount(pegs)}${pegs === 1 ? ', hors objectif' : ''}${help(helped)}`,
    holesLeft: ({ holes, helped }) =>
      `Reste ${counter('trou vide', 'trous vides')(holes)}${holes === 1 ? ', hors objectif' : ''}${help(helped)}`,
  },

  settings: {
    title: 'Réglages',
    lead: 'Installe la table à ton goût.',
    language: 'Langue',
    browserLanguage: 'Celle du navigateur',
    languageFailed: 'La langue n’a pas pu être chargée. Vérifie ta connexion, puis recharge.',
    theme: 'Thème',
    themes: { wood: 'Bois', marble: 'Marbre', plain: 'Sobre' },
    scheme: 'Clair ou sombre',
    schemes: { auto: 'Auto', light: 'Clair', dark: 'Sombre' },
    whilePlaying: 'Pendant la partie',
    switches: {
      sound: 'Activer les sons',
      vibration: 'Vibrer, si l’appareil le permet',
      jumpRuns: 'Garder le pion en main pour enchaîner les sauts',
      timer: 'Afficher un chrono',
      holeNames: 'Afficher le nom des trous',
      coach: 'Laisser le coach dire si je peux encore gagner',
    },
    more: 'Exporter, importer et installer',
    installTitle: 'À emporter',
    installLead:
      'Après une visite, tout le site fonctionne hors ligne, solutions comprises. Pour en faire une appli, choisis «\u00a0Installer\u00a0» ou «\u00a0Ajouter à l’écran d’accueil\u00a0» dans le menu du navigateur.',
    install: 'Installer l’appli',
    setAsideTitle: 'Données mises de côté',
    setAsideLead: 'Ces données sont illisibles. Elles sont conservées telles quelles.',
  },

  storage: {
    damaged: ({ kind }) =>
      `Des données sont abîmées\u00a0: ${RECORDS[kind]}. Elles sont mises de côté, et rien n’est effacé.`,
    newer: ({ kind }) =>
      `Des données viennent d’une version plus récente du site\u00a0: ${RECORDS[kind]}. Elles sont mises de côté, intactes, et rien ne les écrasera.`,
    unavailable:
      'Le stockage de ce navigateur est plein ou bloqué. Tu peux jouer, mais parties et résultats seront perdus si tu fermes ou recharges la page. Tu peux les exporter depuis les Réglages.',
    earlierGamesFull: ({ most }) =>
      `Ce plateau a ${earlierCount(most)}, le maximum. La prochaine remplacera la plus ancienne.`,
    title: 'Tes parties et tes résultats',
    persistent:
      'Ils sont gardés dans ce navigateur, qui a accepté de ne pas les effacer. Exporte-les pour changer d’appareil.',
    notPersistent:
      'Ils sont gardés dans ce navigateur, qui peut les effacer\u00a0: Safari le fait après sept jours sans visite. Exporte une copie par précaution, ou pour changer d’appareil.',
    export: 'Exporter un fichier',
    import: 'Importer un fichier',
    imported: ({ games, results }) =>
      `Import terminé\u00a0: ${gameCount(games)} et ${counter('résultat', 'résultats')(results)}. Ce qui était ici est conservé.`,
    importedOthers: 'Le fichier est importé. Ce qui était ici est conservé.',
    importedNothing: 'Tout le contenu de ce fichier était déjà ici.',
    importNotStored:
      'Le stockage est plein ou bloqué\u00a0: une partie du fichier ne survivra pas à cette visite.',
    refused: ({ reason }) => `${reason} Rien n’a été modifié.`,
    fileUnreadable: 'Le fichier est illisible.',
    fileEmpty: 'Le fichier est vide.',
    fileForeign: NOT_AN_EXPORT,
    fileEncoding: `${NOT_AN_EXPORT} Si tu l’as enregistré dans un éditeur, choisis l’encodage UTF-8.`,
    fileTooLarge: ({ megabytes }) => `${NOT_AN_EXPORT} Il dépasse ${n(megabytes)}\u00a0Mo.`,
    fileCutShort: 'Le fichier a été tronqué ou modifié après son export.',
    fileDamaged: ({ part }) => `Le fichier est abîmé au niveau de «\u00a0${part}\u00a0».`,
    fileNewer:
      'Ce fichier vient d’une version plus récente du site. Connecte-toi à Internet et recharge la page.',
  },

  developers: {
    title: 'Intègre-le à ta page',
    lead: 'Ce site repose sur deux paquets\u00a0: des composants React, et un noyau qui tourne partout.',
    preview: 'Aperçu',
    component: 'Composant',
    board: 'Plateau',
    scheme: 'Couleurs',
    options: 'Options',
    holeNames: 'Nommer les trous',
    saved: 'Enregistrer la partie',
    readOnly: 'Lecture seule',
    controls: 'Commandes',
    variants: 'Proposer au joueur',
    copyCode: 'Copier le code',
    solverCode: 'Le solveur, sans React',
    storybookTitle: 'Chaque état, chaque prop',
    storybookLead:
      'Storybook présente chaque composant à part, avec ses réglages et sa référence. Le README du projet explique comment installer les paquets.',
    openStorybook: 'Ouvrir Storybook',
  },
};
