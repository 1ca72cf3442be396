// Brazilian Portuguese, model-written, with the same terms as the library's locale.
import { createFormats } from '@peg/react';
import { pt } from '@peg/react/locales/pt';
import type { Words } from '../messages/words.ts';

const format = createFormats('pt-BR');
const n = format.number;

// Intl makes zero singular, but a Brazilian game says "0 partidas".
const counter = (one: string, other: string) => (count: number) =>
  format.plural(count, { one: `# ${count === 0 ? other : one}`, other: `# ${other}` });

const pegCount = counter('peça', 'peças');
const moveCount = counter('jogada', 'jogadas');
const holeCount = counter('furo', 'furos');
const gameCount = counter('partida', 'partidas');
const lineCount = counter('variante', 'variantes');
const earlierCount = counter('partida anterior', 'partidas anteriores');
const pegsRemain = (count: number): string =>
  format.plural(count, { one: 'Restou # peça', other: 'Restaram # peças' });

const hints = (helped: boolean): string => (helped ? 'com ajuda' : 'sem dicas');
const help = (helped: boolean): string => (helped ? ', com ajuda' : '');

function how({ isDrawn, diagonal }: { isDrawn: boolean; diagonal: boolean }): string {
  if (isDrawn) return diagonal ? ', assim ou na diagonal' : ', assim';
  return diagonal ? ', reto ou na diagonal' : '';
}

const RECORDS = {
  game: 'uma partida salva',
  result: 'um resultado salvo',
  settings: 'seus ajustes',
  progress: 'seu progresso nas lições, no livro e nos desafios',
  drawing: 'seu desenho no editor',
};

const NOT_AN_EXPORT = 'Este arquivo não foi exportado por este site.';
const OTHERS_KEPT = 'Suas outras partidas estão como você as deixou.';

export const words: Words = {
  library: pt,
  format,

  site: {
    name: 'Resta Um',
    tabTitle: ({ page }) => `${page} · Resta Um`,
    skip: 'Ir para o conteúdo',
    menu: 'Menu',
    menuLabel: 'Site',
    pages: {
      board: 'Jogar',
      boards: 'Tabuleiros',
      daily: 'Do dia',
      puzzles: 'Desafios',
      patterns: 'Figuras',
      book: 'Livro',
      course: 'Lições',
      editor: 'Editor',
      results: 'Resultados',
      developers: 'Integrar',
      settings: 'Ajustes',
    },
    darkMode: 'Modo escuro',
    settingsButton: 'Ajustes e temas',
    loading: 'Carregando…',
    dismiss: 'Fechar',
    next: ({ name }) => `Próx.: ${name}`,
    earlierCards: ({ count }) => counter('anterior', 'anteriores')(count),
    pegs: ({ count }) => pegCount(count),
    holes: ({ count }) => holeCount(count),
    levels: { easy: 'Fácil', medium: 'Médio', hard: 'Difícil' },
    copied: 'Copiado',
    copyByHand: 'Copie daqui:',
    textToCopy: 'Texto para copiar',
    updateReady: 'Há uma nova versão do site.',
    update: 'Atualizar',
    gamesAreSafe: 'Suas partidas estão a salvo.',
    backToGame: 'Voltar à sua partida',
    unknownTitle: 'Esta página não existe',
    unknownReason: 'O link pode estar quebrado ou mal digitado.',
    failedTitle: 'Esta página não carregou',
    failedReason: 'Verifique a conexão e recarregue.',
    reload: 'Recarregar',
    newerLinkTitle: 'Este link precisa de uma versão mais nova',
    newerLinkReason:
      'Ele foi criado por uma versão mais nova do site. Conecte-se e recarregue a página para atualizar.',
    damagedLinkTitle: 'Este link está quebrado',
    damagedLinkReason:
      'Ele foi cortado ou alterado no caminho. Peça o link de novo e copie-o inteiro.',
  },

  table: {
    copyLink: 'Copiar link',
    thisGame: 'Esta partida',
    showAsSent: 'Ver a original',
    notOwn: 'Nem todos os saltos são seus, então não conta.',
    rules: 'Regras',
    rulesTitle: 'Como jogar',
    ruleJump:
      'Salte com uma peça sobre outra até um furo vazio. Toque na peça e no destino, ou arraste.',
    ruleRemove: 'A peça que você pulou sai do tabuleiro.',
    ruleDiagonal: 'O salto pode ser na horizontal, na vertical ou na diagonal.',
    ruleReverseJump:
      'Salte com uma peça sobre um furo vazio até o seguinte, também vazio. Toque na peça e no destino, ou arraste.',
    ruleAdd: 'Uma peça nova preenche o furo que você pulou.',
    aimAnywhere: 'Você vence se restar uma só peça.',
    aimOneHole: 'Termine com uma peça, no furo marcado.',
    aimHoles: 'Deixe peças só nos furos marcados.',
    aimFill: 'Preencha todos os furos menos um.',
    aimFillAround: 'Preencha todos os furos menos o marcado.',
    rulesClose: 'Entendi',
    firstJump: (help) => `Salte com uma peça sobre outra${how(help)}. ${help.aim}`,
    firstReverseJump: (help) => `Salte um furo vazio para enchê-lo${how(help)}. ${help.aim}`,
    reverseBoard: ({ holes }) => `Invertido, ${holeCount(holes)}`,
    download: 'Baixar diagrama',
    downloadFailed: 'Não foi possível criar o diagrama. Verifique a conexão e recarregue.',
    yourBest: 'Seu recorde',
    earlierGames: ({ count }) => earlierCount(count),
    earlierGame: ({ problem, pegs, lines }) => `${problem}: ${pegCount(pegs)}, ${lineCount(lines)}`,
    linkedGame: ({ pegs }) => `Partida recebida, desde ${pegCount(pegs)}`,
    linkedResult: ({ pegs }) => `Seu resultado, desde ${pegCount(pegs)}`,
    othersKept: OTHERS_KEPT,
    othersKeptMidGame: `${OTHERS_KEPT} Esta só conta como resultado se você jogar desde o início.`,
    editorTitle: 'Editor',
    editorSubtitle: 'Copie ou invente um tabuleiro',
  },

  boards: {
    title: 'Escolha um tabuleiro',
    lead: 'Cada tabuleiro guarda a própria partida até você voltar.',
    diagonalNote: 'Oito direções, em qualquer tabuleiro quadriculado.',
    reverseNote: 'Comece com uma peça e encha o tabuleiro.',
    notes: {
      'triangle-5': 'Fácil de aprender, e mais difícil do que parece.',
      english: 'A cruz clássica, com o centro vazio.',
      european: 'Quatro furos a mais, e sem solução a partir do centro.',
      wiegleb: 'Uma cruz com braços longos para recolher.',
      'diamond-41': 'Pouquíssimos inícios têm solução.',
      asymmetric: 'Dois braços longos e dois curtos.',
      'square-6': 'Campo aberto, com cantos teimosos.',
      'hexagon-37': 'Seis direções e espaço de sobra.',
    },
    card: ({ holes, note }) => `${holeCount(holes)}. ${note}`,
    more: 'Mais formatos',
    moreLead: 'Durante a partida, o botão “Tabuleiros” oferece os outros tamanhos.',
    toEditor: 'Para criar seu próprio formato, use o editor.',
    otherGames: 'Suas outras partidas',
    lines: ({ count }) => lineCount(count),
    custom: 'Sob medida',
    inReverse: ({ board }) => `${board}, jogo invertido`,
    problem({ board, vacancy, pegs, goal }) {
      const to = goal.length > 1 ? pegCount(goal.length) : goal[0];
      return `${board}, ${vacancy ? `início ${vacancy}` : pegCount(pegs)}${to ? `, alvo ${to}` : ''}`;
    },
    unknownTitle: 'Este tabuleiro não existe',
    unknownReason:
      'O link pode estar quebrado. A página “Tabuleiros” tem todos os formatos, e o tamanho se escolhe na partida.',
  },

  daily: {
    title: 'Desafio do dia',
    titleOn: ({ date }) => `Desafio de ${date}`,
    loading: 'Arrumando as peças…',
    streak: ({ count }) => `${counter('desafio seguido', 'desafios seguidos')(count)}.`,
    about:
      'O desafio é o mesmo para todos e sempre tem solução. Fica mais difícil de segunda a domingo. Depois de usar Dica, Solução, o tutor ou uma análise, a tentativa conta como “com ajuda”.',
    dayIsOver: 'O dia deste desafio já passou, então ele não conta para a sequência.',
    playToday: 'Jogar o de hoje',
    weekLabel: 'Os últimos sete desafios',
    dayWon: ({ date }) => `${date}, resolvido`,
    resultLabel: 'Seu resultado',
    solved: ({ tries, helped }) => `Resolvido na ${n(tries)}ª tentativa, ${hints(helped)}`,
    wrongHole: ({ helped }) => `Restou uma peça, no furo errado, ${hints(helped)}`,
    downTo: ({ pegs, helped }) => `${pegsRemain(pegs)}, ${hints(helped)}`,
    share: 'Compartilhar',
    shareTitle: ({ date, level }) => `Resta Um, ${date} (${level.toLowerCase()})`,
    notADate: 'O link deve terminar com uma data, como 2026-01-31.',
    notYetTitle: 'Ainda não',
    notYetReason: ({ date }) => `O desafio de ${date} só abre nesse dia.`,
  },

  patterns: {
    title: 'Figuras',
    lead: 'Figuras tradicionais do tabuleiro inglês. Todas terminam com uma peça no centro.',
    names: {
      cross: 'Cruz',
      plus: 'Mais',
      fireplace: 'Lareira',
      pyramid: 'Pirâmide',
      arrow: 'Seta',
      diamond: 'Diamante',
    },
    place: ({ number, total }) => `Figura ${n(number)} de ${n(total)}`,
    all: 'Todas as figuras',
    unknownTitle: 'Esta figura não existe',
    unknownReason: ({ ids }) => `As figuras são ${format.list(ids, 'and')}.`,
  },

  course: {
    title: 'Lições',
    lead: 'Aprenda jogando. Cada lição leva poucos minutos e explica cada salto errado.',
    titles: {
      english: 'Tabuleiro inglês',
      triangle: 'O triângulo',
      ideas: 'Duas ideias-chave',
      purges: 'Triângulo grande',
    },
    summaries: {
      english: 'Com quatro padrões pequenos, você resolve o jogo clássico de memória.',
      triangle: 'Deixe sempre uma só peça no tabuleiro de 15 furos.',
      ideas: 'Por que alguns inícios são impossíveis, e como vencer em menos jogadas.',
      purges: 'Blocos chamados limpezas esvaziam um triângulo faixa por faixa.',
    },
    progress: ({ done, lessons }) => `${n(done)} de ${n(lessons)} concluídas`,
    place: ({ number, lessons }) => `Lição ${n(number)} de ${n(lessons)}`,
    start: 'Começar',
    continue: 'Continuar',
    again: 'Fazer de novo',
    done: 'Concluída',
    all: 'Todas as lições',
    subtitle: 'Limpe o tabuleiro em blocos',
    names: { catalyst: 'Catalisador', three: 'De 3', six: 'De 6', trapezoid: 'Trapézio' },
    afterLast: 'Triângulo grande',
    unknownTitle: 'Esta lição não existe',
    unknownReason: ({ ids }) => `As lições são ${format.list(ids, 'and')}.`,
  },

  book: {
    title: 'Livro de problemas',
    lead: 'Uma estrela por vencer, duas sem ajuda e três no par: o mínimo de jogadas. Uma sequência de saltos da mesma peça é uma jogada.',
    unknownTitle: 'Este problema não existe',
    names: {
      'first-steps': 'Primeiros passos',
      'small-boards': 'Minitabuleiros',
      triangles: 'Triângulos',
      crosses: 'Cruzes',
      'small-figures': 'Figuras pequenas',
      pictures: 'Desenhos',
      'one-way': 'Um só caminho',
      diagonals: 'Diagonais',
      reverse: 'Jogo invertido',
      'odd-boards': 'Formatos curiosos',
      honeycombs: 'Colmeias',
      'classic-triangle': 'Triângulo de 15',
      sweeps: 'Jogadas longas',
      'more-diagonals': 'Mais diagonais',
      kaleidoscope: 'Caleidoscópio',
      'full-boards': 'Tabuleiros cheios',
      'large-figures': 'Figuras grandes',
      crowds: 'Multidões',
      'classic-english': 'Inglês clássico',
      'classic-european': 'Europeu clássico',
      'large-boards': 'Gigantes',
    },
    descriptions: {
      'first-steps': 'Poucas peças. Deixe uma, em qualquer lugar.',
      'small-boards': 'Agora a última peça tem um alvo.',
      triangles: 'Padrões em tabuleiros de três lados.',
      crosses: 'Padrões nos tabuleiros inglês e europeu.',
      'small-figures': 'Deixe uma peça em cada furo marcado.',
      pictures: 'Desmonte um desenho até restar uma peça.',
      'one-way': 'A cada vez, só um salto vence.',
      diagonals: 'As peças também saltam na diagonal.',
      reverse: 'Comece com uma peça e monte a figura.',
      'odd-boards': 'Um coração, um sino, um castelo e mais.',
      honeycombs: 'Estrelas e hexágonos, com seis direções.',
      'classic-triangle': 'Todos os inícios e finais do tabuleiro de 15 furos.',
      sweeps: 'Prepare uma última jogada de seis saltos ou mais.',
      'more-diagonals': 'Desenhos, com saltos na diagonal.',
      kaleidoscope: 'Padrões grandes, cheios de simetria.',
      'full-boards': 'De um só furo vazio a uma só peça.',
      'large-figures': 'De um tabuleiro cheio a uma figura.',
      crowds: 'Umas vinte peças, em tabuleiros amplos.',
      'classic-english': 'Todos os inícios e finais do tabuleiro de 33 furos.',
      'classic-european': 'Todos os inícios e finais do tabuleiro de 37 furos.',
      'large-boards': 'As partidas mais longas do livro.',
    },
    solved: ({ count, total }) => `${n(count)} de ${n(total)} resolvidos`,
    stars: ({ count, total }) => `${n(count)} de ${counter('estrela', 'estrelas')(total)}`,
    problem: ({ number }) => `Problema ${n(number)}`,
    subtitle: ({ number, par }) => `Nº ${n(number)} · Par ${n(par)}`,
    next: 'Próximo problema',
    par: ({ moves }) => `O par é de ${moveCount(moves)}.`,
    parUnproven: 'Pode haver uma solução mais curta.',
    solutions: ({ count }) => `Soluções: ${count}`,
    parLine: 'Solução no par',
    parLineIsHelp: 'Assistir conta como ajuda até você começar do zero.',
    close: 'Fechar',
    helped: 'Com ajuda, a vitória vale uma estrela.',
    afresh: 'Começar do zero',
  },

  trainer: {
    title: 'Desafios',
    lead: 'Eles nunca acabam, e todos têm solução.',
    making: 'Arrumando as peças…',
    modes: { rated: 'Valendo pontos', streak: 'Sequência' },
    aboutModes: {
      rated: 'Cada desafio se ajusta à sua pontuação. Só a primeira tentativa conta.',
      streak: 'Os desafios ficam mais difíceis até o seu primeiro erro.',
    },
    play: { rated: 'Jogar valendo', streak: 'Jogar sequência' },
    scores: { rated: 'Seus pontos', streak: 'Seguidos', best: 'Recorde' },
    puzzleRating: ({ rating }) => `Dificuldade: ${n(rating)}`,
    aims: {
      anywhere: 'Deixe uma peça, em qualquer lugar.',
      marked: 'Deixe uma peça, no furo marcado.',
    },
    stakes: { rated: 'Pense bem: só uma tentativa conta.', streak: 'Um erro encerra a sequência.' },
    howToJump: 'Salte sobre uma peça até um furo vazio.',
    rightJump: 'Até aqui, tudo certo.',
    wrongJump: 'Esse salto perde. A seta contínua vence.',
    shownJump: 'A seta mostra um salto vencedor.',
    solved: 'Resolvido!',
    wrongArrow: ({ from, to }) => `Salto perdedor: de ${from} para ${to}`,
    betterArrow: ({ from, to }) => `Salto vencedor: de ${from} para ${to}`,
    ratingUp: ({ points }) => `Você subiu ${counter('ponto', 'pontos')(points)}.`,
    ratingDown: ({ points }) =>
      `A primeira tentativa custou ${counter('ponto', 'pontos')(points)}.`,
    bestStreak: ({ best }) => `Melhor sequência: ${n(best)}`,
    streakOver: 'A sequência acabou.',
    streakGoesOn: 'A sequência continua.',
    newBest: 'Sua melhor sequência!',
    giveUp: 'Desistir',
    giveUpSure: 'Desistir mesmo?',
    showJump: 'Ver um salto',
    next: 'Próximo desafio',
    newStreak: 'Nova sequência',
    progress: 'Progresso',
    noProgress: 'Jogue um desafio valendo pontos para começar seu gráfico.',
    summary: ({ solved, count, highest }) =>
      `Resolvidos de primeira: ${n(solved)} de ${n(count)}. Maior pontuação: ${n(highest)}.`,
    chart: ({ count, first, last }) =>
      `Sua pontuação foi de ${n(first)} para ${n(last)} em ${counter('desafio', 'desafios')(count)}.`,
    table: 'Últimos desafios',
    columns: { puzzle: 'Dificuldade', result: 'Resultado', rating: 'Seus pontos' },
    results: { solved: 'Resolvido', missed: 'Errou' },
    aboutRatings:
      'A dificuldade de um desafio é estimada por um modelo de computador que prevê três saltos. Você pode achá-lo mais fácil ou mais difícil.',
    freeTitle: 'Jogo livre',
    aboutFree: 'Qualquer tabuleiro, com Voltar e Dica. Nada vale pontos.',
    board: ({ name }) => `Tabuleiro: ${name}`,
    level: 'Nível',
    randomShapes: 'Um formato aleatório a cada vez',
    randomShape: 'Formato aleatório',
    newPuzzle: 'Novo desafio',
    newPuzzleHere: 'Novo desafio neste tabuleiro',
    previous: 'Desafio anterior',
    choose: 'Escolher tabuleiro e nível',
    noPuzzle: 'Este tabuleiro não tem desafios, pois não há três furos em linha.',
    failed: 'Não foi possível criar o desafio. Verifique a conexão e recarregue.',
  },

  results: {
    title: 'Seus melhores resultados',
    lead: 'Uma partida conta quando todos os saltos são seus. Os resultados ficam neste navegador.',
    finished: 'Concluídas',
    won: 'Vitórias',
    streak: 'Dias seguidos',
    none: 'Nada por aqui ainda. Jogue até acabarem os saltos, e seu resultado vai aparecer.',
    play: 'Jogar agora',
    sections: {
      boards: 'Tabuleiros',
      patterns: 'Figuras',
      daily: 'Desafios do dia',
      others: 'Outras posições',
    },
    bestOf: ({ games, date }) => `A melhor de ${gameCount(games)}, em ${date}`,
    underWay: ({ pegs }) => `Continuar com ${pegCount(pegs)}`,
    wonIn: ({ moves, helped }) => `Vitória em ${moveCount(moves)}${help(helped)}`,
    pegsLeft: ({ pegs, helped }) =>
      `${pegsRemain(pegs)}${pegs === 1 ? ', fora do alvo' : ''}${help(helped)}`,
    holesLeft: ({ holes, helped }) =>
      `${counter('furo vazio', 'furos vazios')(holes)}${holes === 1 ? ', fora do alvo' : ''}${help(helped)}`,
  },

  settings: {
    title: 'Ajustes',
    lead: 'Deixe a mesa do seu jeito.',
    language: 'Idioma',
    browserLanguage: 'O do navegador',
    languageFailed: 'Não foi possível carregar o idioma. Verifique a conexão e recarregue.',
    theme: 'Tema',
    themes: { wood: 'Madeira', marble: 'Mármore', plain: 'Simples' },
    scheme: 'Claro ou escuro',
    schemes: { auto: 'Auto', light: 'Claro', dark: 'Escuro' },
    whilePlaying: 'Durante o jogo',
    switches: {
      sound: 'Tocar sons',
      vibration: 'Vibrar, se o aparelho permitir',
      jumpRuns: 'Manter a peça na mão para emendar saltos',
      timer: 'Mostrar um cronômetro',
      holeNames: 'Mostrar os nomes dos furos',
      coach: 'Deixar o tutor dizer se ainda posso vencer',
    },
    more: 'Exportar, importar e instalar',
    installTitle: 'Leve com você',
    installLead:
      'Depois de uma visita, o site inteiro funciona sem internet, inclusive as soluções. Para usá-lo como aplicativo, escolha “Instalar” ou “Adicionar à tela inicial” no menu do navegador.',
    install: 'Instalar o app',
    setAsideTitle: 'Dados guardados à parte',
    setAsideLead: 'Não foi possível ler estes dados. Eles ficam guardados como foram encontrados.',
  },

  storage: {
    damaged: ({ kind }) =>
      `Há dados danificados: ${RECORDS[kind]}. Eles foram guardados à parte, e nada foi apagado.`,
    newer: ({ kind }) =>
      `Há dados de uma versão mais nova do site: ${RECORDS[kind]}. Eles foram guardados à parte, intactos, e nada será salvo por cima.`,
    unavailable:
      'O armazenamento deste navegador está cheio ou bloqueado. Você pode jogar, mas partidas e resultados se perdem ao fechar ou recarregar a página. Em Ajustes, dá para exportá-los.',
    earlierGamesFull: ({ most }) =>
      `Este tabuleiro tem ${earlierCount(most)}, o máximo. A próxima substituirá a mais antiga.`,
    title: 'Suas partidas e resultados',
    persistent:
      'Eles ficam neste navegador, que concordou em não apagá-los. Exporte-os para levar a outro aparelho.',
    notPersistent:
      'Eles ficam neste navegador, que pode apagá-los: o Safari faz isso após sete dias sem visita. Exporte uma cópia por segurança, ou para levar a outro aparelho.',
    export: 'Exportar arquivo',
    import: 'Importar arquivo',
    imported: ({ games, results }) =>
      `Você importou ${gameCount(games)} e ${counter('resultado', 'resultados')(results)}. O que já estava aqui foi mantido.`,
    importedOthers: 'Arquivo importado. O que já estava aqui foi mantido.',
    importedNothing: 'Tudo o que havia nesse arquivo já estava aqui.',
    importNotStored:
      'O armazenamento está cheio ou bloqueado, então parte do arquivo se perderá após esta visita.',
    refused: ({ reason }) => `${reason} Nada foi alterado.`,
    fileUnreadable: 'Não foi possível ler o arquivo.',
    fileEmpty: 'O arquivo está vazio.',
    fileForeign: NOT_AN_EXPORT,
    fileEncoding: `${NOT_AN_EXPORT} Se você o salvou em um editor, salve como UTF-8.`,
    fileTooLarge: ({ megabytes }) => `${NOT_AN_EXPORT} Ele tem mais de ${n(megabytes)} MB.`,
    fileCutShort: 'O arquivo foi cortado ou alterado depois da exportação.',
    fileDamaged: ({ part }) => `O arquivo está danificado em “${part}”.`,
    fileNewer:
      'Este arquivo é de uma versão mais nova do site. Conecte-se e recarregue para atualizar.',
  },

  developers: {
    title: 'Coloque na sua página',
    lead: 'Este site é feito com dois pacotes: componentes React e um núcleo que roda em qualquer lugar.',
    preview: 'Prévia',
    component: 'Componente',
    board: 'Tabuleiro',
    scheme: 'Cores',
    options: 'Opções',
    holeNames: 'Nomear os furos',
    saved: 'Salvar a partida',
    readOnly: 'Somente leitura',
    controls: 'Controles',
    variants: 'Oferecer ao jogador',
    copyCode: 'Copiar código',
    solverCode: 'O solucionador, sem React',
    storybookTitle: 'Cada estado, cada prop',
    storybookLead:
      'O Storybook mostra cada componente separado, com controles e páginas de referência. O README do projeto explica como instalar os pacotes.',
    openStorybook: 'Abrir Storybook',
  },
};
