// Brazilian Portuguese, model-written. The game is Resta Um, a peg a peça, a hole a furo, a jump a
// salto, a move a jogada, and the player is "você".
import type { HoleId, Jump } from '@peg/core';
import { kindOf } from '../messages/boardNames.js';
import { createFormats } from '../messages/formats.js';
import type { Messages } from '../messages/Messages.js';

const { number: n, plural, list } = createFormats('pt-BR');

// Intl makes zero singular, but a Brazilian game says "0 saltos".
const counter = (one: string, other: string) => (count: number) =>
  plural(count, { one: `# ${count === 0 ? other : one}`, other: `# ${other}` });

const pegCount = counter('peça', 'peças');
const jumpCount = counter('salto', 'saltos');
const moveCount = counter('jogada', 'jogadas');
const holeCount = counter('furo', 'furos');
const emptyCount = counter('furo vazio', 'furos vazios');
const cellCount = counter('célula', 'células');
const triedCount = counter('posição testada', 'posições testadas');
const pegsRemain = (count: number): string =>
  plural(count, { one: 'Resta # peça', other: 'Restam # peças' });
const holesRemain = (count: number): string =>
  plural(count, { one: 'Resta # furo vazio', other: 'Restam # furos vazios' });

const joined = (joint: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(joint);
const written = ({ from, to }: Jump): string => `${from}–${to}`;
const quoted = (text: string): string => `“${text}”`;
const parity = (count: number): string => (count % 2 ? 'ímpar' : 'par');
const oneOf = (holes: HoleId[]): string =>
  holes.length > 8 ? `qualquer um dos ${n(holes.length)} furos marcados` : list(holes, 'or');
const pegsIn = (holes: readonly HoleId[]): string =>
  holes.length === 0 || holes.length > 3
    ? pegCount(holes.length)
    : `${holes.length > 1 ? 'peças' : 'uma peça'} em ${list(holes, 'and')}`;
const when = (jump: number): string => (jump > 0 ? `após o salto ${n(jump)}` : 'no início');
const fate = (setAside: boolean): string =>
  setAside ? 'Ela foi guardada à parte.' : 'Ela continua intacta, e esta não está sendo salva.';
const reservations = (proven: boolean, missesGoal: boolean): string =>
  `${proven ? '' : ', talvez menos'}${missesGoal ? ', mas fora do alvo' : ''}`;

const RUN = 'Uma sequência de saltos da mesma peça é uma jogada.';
const RULE = 'Cada salto muda os três totais em uma unidade';
const COLOURS = 'O tabuleiro em três cores: três furos seguidos têm sempre uma de cada.';
const PAGODA =
  'A prova dá um peso a cada furo, de modo que nenhum salto aumente o total, e estas peças pesam pouco demais para terminar.';
const SEARCH = 'A prova é uma busca que descartou todas as formas de jogar.';

const BOARDS = {
  english: 'Inglês',
  european: 'Europeu',
  wiegleb: 'Wiegleb',
  asymmetric: 'Assimétrico',
  triangle: 'Triângulo',
  square: 'Quadrado',
  rectangle: 'Retângulo',
  diamond: 'Diamante',
  cross: 'Cruz',
  'uneven-cross': 'Cruz desigual',
  hexagon: 'Hexágono',
  rhombus: 'Losango',
  star: 'Estrela',
  'truncated-triangle': 'Triângulo truncado',
  custom: 'Sob medida',
};

const DOUBTS: Record<string, string> = {
  'which-peg': 'Qualquer um dos dois símbolos pode ser a peça.',
  'which-board': 'Este texto serve para mais de um tabuleiro.',
  'which-lattice': 'Estes furos podem formar quadrados ou triângulos.',
  'which-numbering': 'Estes saltos funcionam com mais de uma forma de nomear os furos.',
  'near-known-board': 'É quase um tabuleiro comum, então pode haver um erro em uma linha.',
  'odd-symbol': 'Um terceiro símbolo foi lido como fora do tabuleiro.',
  'bars-as-pegs': 'Cada | pode ser uma peça ou um traço.',
  autocorrect: 'Um travessão ou reticências podem valer por vários furos.',
  'skipped-text': 'Parte do texto não foi lida, e pode ser importante.',
  'other-start': 'Estes saltos não servem para a posição exibida, mas servem para outro início.',
  'other-rules': 'Este texto parece feito para regras diferentes das escolhidas.',
  'several-diagrams': 'Este texto contém mais de um diagrama.',
  'several-games': 'Este texto contém mais de uma partida salva.',
  'diagram-or-jumps': 'Este texto pode ser um diagrama ou uma lista de saltos.',
};

const NUMBERINGS = {
  holes: 'numerando os furos',
  cells: 'numerando todas as células da grade',
  'column-row': 'contando a coluna e depois a linha',
  'row-column': 'contando a linha e depois a coluna',
  hexadecimal: 'numerando os furos em hexadecimal',
  letters: 'com uma letra por furo, começando no A',
  'lettered-rows': 'com letras para as linhas',
  conway: 'com as letras de Conway',
  key: 'com a legenda que ele traz',
};

const LESSONS = {
  catalyst: {
    title: 'O catalisador',
    intro:
      'Uma limpeza tira um bloco usando o catalisador: furos vizinhos, nem todos vazios nem todos cheios. Aqui os dois estão vazios. Salte para um, limpe o bloco e volte.',
    done: 'O catalisador está como a limpeza o encontrou. Tanto faz qual furo tem a peça, se o outro estiver vazio.',
  },
  three: {
    title: 'A limpeza de 3',
    intro:
      'Três peças em linha saem em três saltos. Salte com a peça do catalisador sobre a ponta da linha, preencha esse furo e traga a peça de volta.',
    done: 'Três peças saíram, e nada mais mudou.',
  },
  six: {
    title: 'A limpeza de 6',
    intro:
      'Duas linhas de três saem em seis saltos. Comece preenchendo o furo vazio do catalisador com uma peça do bloco, e termine com o catalisador como está agora.',
    done: 'Seis peças saíram. Lado a lado, esses blocos limpam uma faixa de três fileiras.',
  },
  trapezoid: {
    title: 'A limpeza em trapézio',
    intro:
      'Doze peças de um canto saem em doze saltos. Os três furos acima delas são o catalisador. Comece pela direita e termine pela borda esquerda.',
    done: 'O canto está limpo. Tire as três fileiras de baixo de um triângulo, e sobra um triângulo menor.',
  },
  'two-removal': {
    title: 'O bloco de 2',
    intro:
      'Limpe o tabuleiro em blocos. Cada um pega emprestados uma peça e um furo, o catalisador, e os devolve. Siga as setas e depois tire a segunda dupla por conta própria.',
    done: 'Quatro peças saíram, e o centro tem a sua de volta. O truque é esse: limpar um bloco sem mudar mais nada.',
  },
  'three-removal': {
    title: 'O bloco de 3',
    intro:
      'Três peças em linha saem em três saltos. O catalisador cruza uma ponta: uma peça de um lado, um furo do outro. Fale enquanto joga: vai, entra, volta.',
    done: 'Os dois catalisadores voltaram ao lugar. A partida completa começa com essas duas linhas.',
  },
  'six-removal': {
    title: 'O bloco de 6',
    intro:
      'Um braço inteiro sai em seis saltos. Uma peça do canto entra, e o catalisador vai. Dois saltos repõem a linha. Depois, entra e volta, como antes.',
    done: 'Três braços, um só ritmo. Nessa mesma ordem, eles formam o meio da partida completa.',
  },
  'l-removal': {
    title: 'O bloco em L',
    intro:
      'Um L de seis peças começa como uma linha de três: vai, entra. Depois, as duas pontas saltam rumo ao canto do L e repõem a linha. Termine com entra, volta.',
    done: 'Agora você conhece todos os blocos da partida completa.',
  },
  'central-blocks': {
    title: 'A partida completa',
    intro:
      'Comece com o centro vazio e termine nele. São só seis blocos que você já conhece e um último salto. Limpe-os em ordem.',
    done: 'Uma peça, no centro! Lembre: duas linhas, três braços, o L e um salto.',
  },
  'central-outlines': {
    title: 'Só os contornos',
    intro:
      'A mesma partida, com contornos leves. Ache você cada catalisador: uma peça e um furo vazio, a dois passos um do outro, ao lado do bloco.',
    done: 'Você achou todos os catalisadores. Agora os contornos também somem.',
  },
  'central-numbers': {
    title: 'Só os números',
    intro:
      'Sobrou só um número em cada bloco. Imagine a forma dele antes de saltar: duas linhas, três braços, o L e um salto.',
    done: 'Você já enxerga os blocos sem os contornos. Agora tente sem marca nenhuma.',
  },
  'central-memory': {
    title: 'De memória',
    intro:
      'Agora sem marcas nem avisos. Deixe uma só peça, no centro. Você pode pedir ajuda, mas só vale uma partida sem ela.',
    done: 'Você resolveu o tabuleiro inglês de memória! Pegue um de verdade e mostre para alguém.',
  },
  'triangle-corner': {
    title: 'Contornando o canto',
    intro:
      'Limpe o triângulo em blocos. Cada um pega emprestados os furos com anel, o catalisador, e os deixa como estavam. Siga as setas em volta do canto.',
    done: 'Três peças saíram, e o catalisador está como antes. É assim que a partida completa começa.',
  },
  'triangle-lines': {
    title: 'Linha e dupla',
    intro:
      'Uma linha de três sai com vai, entra, volta. Uma dupla sai quando as duas peças saltam para dentro. Siga as setas na linha; a dupla é com você.',
    done: 'Canto, linha e dupla: o triângulo não precisa de outro bloco.',
  },
  'triangle-blocks': {
    title: 'O triângulo completo',
    intro:
      'Comece com o topo vazio. Limpe o canto, uma linha e duas duplas. Depois, um salto para baixo traz o catalisador da última dupla.',
    done: 'Restou uma! Lembre: canto, linha, dupla, dupla, salto, dupla.',
  },
  'triangle-memory': {
    title: 'O triângulo de memória',
    intro:
      'Agora sem marcas nem avisos. Deixe uma só peça. Você pode pedir ajuda, mas só vale uma partida sem ela.',
    done: 'Você resolveu o triângulo de memória! Funciona a partir de qualquer canto: é só girar o tabuleiro.',
  },
  'three-colours': {
    title: 'A exceção',
    intro:
      'Conte as peças em cada letra. A cada salto, todo total par vira ímpar e vice-versa, então C sempre difere de A e B. Deixe uma só peça: ela vai terminar em um C.',
    done: 'Em um C, como prometido. A última peça sempre fica na letra que é a exceção.',
  },
  'impossible-start': {
    title: 'Um início impossível',
    intro:
      'Agora os totais são 3, 3 e 3. Eles trocam de paridade juntos, então nunca serão 1, 0 e 0. Não dá para deixar uma só peça. Jogue até travar e observe.',
    done: 'Travou, como prometido. O tabuleiro de 37 furos também não tem solução a partir do centro: dá 12, 12 e 12.',
  },
  'long-move': {
    title: 'Uma jogada longa',
    intro:
      'Uma jogada é uma sequência de saltos da mesma peça, de qualquer tamanho. Os craques vencem em poucas jogadas. Ache a peça que come todas as outras em uma só.',
    done: 'Sete saltos, uma jogada. A peça cai furo sim, furo não, então procure as peças que ficam no meio.',
  },
  'prepared-move': {
    title: 'Prepare a jogada longa',
    intro:
      'Nenhuma peça consegue comer todas as outras ainda. Gaste uma jogada para pôr uma peça solta no caminho de outra. Depois vença com a segunda jogada.',
    done: 'Jogadas curtas preparam as longas. Assim, a partida inglesa completa leva só 18 jogadas.',
  },
};

/** Brazilian Portuguese. */
export const pt: Messages = {
  lang: 'pt-BR',
  dir: 'ltr',
  number: ({ value }) => n(value),

  // The board
  boardLabel: 'Tabuleiro de Resta Um',
  boardInstructions:
    'As setas mudam de furo. Enter seleciona uma peça e depois o destino dela. M percorre as peças que podem saltar. Esc cancela a seleção.',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    joined(
      ', ',
      hole,
      filled ? 'peça' : 'vazio',
      landings.length > 0 && `pode saltar para ${list(landings, 'or')}`,
      target && 'saltar para cá',
      goal && 'alvo',
    ),
  labelWithRules: ({ label, diagonal, reverse }) =>
    joined(
      ' ',
      `${label}.`,
      diagonal && 'As peças também saltam na diagonal.',
      reverse && 'Jogo invertido: a peça salta sobre um furo vazio e deixa outra nele.',
    ),
  announceJump: ({ jump, pegsLeft }) =>
    `${jump.from} saltou sobre ${jump.over} para ${jump.to}. ${pegsRemain(pegsLeft)}.`,
  announceUndo: ({ jump, pegsLeft }) =>
    `Salto de ${jump.from} para ${jump.to} desfeito. ${pegsRemain(pegsLeft)}.`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) => `${pegCount(pegsLeft)} ${when(jumpsPlayed)}.`,
  announceWon: 'Você venceu!',
  announceStuck: 'Não há mais saltos. Fim de jogo.',
  cupLabel: ({ count }) => `Pote com ${pegCount(count)}`,
  diagramLabel({ pegs, empty, goal, marks }) {
    const named = (what: string, holes: HoleId[]): string | false =>
      holes.length > 0 && holes.length <= 16 && `${what}: ${holes.join(', ')}`;
    return joined(
      '. ',
      `Tabuleiro de Resta Um, ${pegCount(pegs.length)} em ${holeCount(pegs.length + empty.length)}`,
      pegs.length <= empty.length ? named('Peças', pegs) : named('Vazios', empty),
      named('Alvo', goal),
      ...marks,
    );
  },
  markArrow: ({ from, to }) => `seta de ${from} para ${to}`,
  markRing: ({ hole }) => `anel em ${hole}`,
  markLabel: ({ hole, text }) => `rótulo em ${hole}: ${text}`,
  markHoles: ({ holes }) =>
    `marcação: ${holes.length > 8 ? holeCount(holes.length) : holes.join(' ')}`,
  markedHoleLabel: ({ label, marks }) => joined(', ', label, ...marks),
  zoomIn: 'Aproximar',
  zoomOut: 'Afastar',

  // The controls
  controlsLabel: 'Controles do jogo',
  undo: 'Voltar',
  redo: 'Refazer',
  reset: 'Novo',
  start: 'Furo',
  hint: 'Dica',
  solve: 'Solução',
  quit: 'Sair',
  playbackLabel: 'Reprodução',
  pause: 'Pausar',
  resume: 'Continuar',
  step: 'Um passo',
  stop: 'Parar',
  speed: ({ speed }) => `Ritmo ${n(speed)}×`,
  boardsLabel: 'Tabuleiro',
  boardName: ({ board }) => BOARDS[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    joined(' ', name, size.map((it) => n(it)).join(size.length === 2 ? '×' : '-')) +
    (diagonal ? ', diagonal' : ''),
  triangleSize: 'Lado',
  sizeName: ({ dimension }) =>
    ({
      holes: 'Furos',
      width: 'Largura',
      height: 'Altura',
      arms: 'Braços',
      top: 'Braço sup.',
      right: 'Braço dir.',
      bottom: 'Braço inf.',
      left: 'Braço esq.',
    })[dimension],
  smallerTriangle: 'Menor',
  largerTriangle: 'Maior',
  triangleSizeRange: ({ min, max }) => `Use um número inteiro de ${n(min)} a ${n(max)}.`,
  diagonalSwitch: 'Saltos na diagonal',
  reverseSwitch: 'Jogo invertido',
  sheetBoards: 'Tabuleiros',
  sheetMoves: 'Jogadas',
  sheetClose: ({ title }) => `Fechar ${title}`,
  timerLabel: 'Tempo de jogo',
  timerTime: ({ minutes, seconds }) => `${n(minutes)}:${n(seconds, { minimumIntegerDigits: 2 })}`,
  pegsOnBoard: ({ count }) => `${pegCount(count)} no tabuleiro`,
  backToMyGame: 'Minha partida',

  // The status
  endOnePeg: 'Restou uma peça. Partida perfeita!',
  endTwoPegs: 'Restaram duas peças. Faltou só um salto!',
  endThreePegs: 'Restaram três peças. Boa partida!',
  endManyPegs: ({ count }) => `${pegsRemain(count)}, e não há mais saltos. Mais uma?`,
  endBestPossible: ({ count }) =>
    `${pegsRemain(count)}. Com este início, não dá para fazer melhor!`,
  endCredit: ({ author }) =>
    ({ helped: 'Com ajuda', link: 'De um link', solver: 'Jogada pelo computador' })[author],
  endGoalMet: 'Exatamente as peças que você queria. Mandou bem!',
  endGoalMissed: ({ hole, goal }) =>
    `Restou uma peça, mas em ${hole}, e o alvo era ${goal.length > 3 ? pegCount(goal.length) : list(goal, 'and')}.${goal.length === 1 ? ' Quase!' : ''}`,
  noFirstJump: 'Nenhuma peça pode saltar nesta posição.',
  noFirstJumpPressStart: 'Nenhuma peça pode saltar. Toque em “Furo” e escolha outro.',
  chooseStart: 'Escolha o furo que começa vazio.',
  closed: 'O jogo foi guardado. Valeu por jogar!',
  newGame: 'Nova partida',
  searching: 'Procurando uma solução…',
  searchProgress: ({ positions }) => triedCount(positions),
  cancel: 'Cancelar',
  searchGaveUp: 'A busca chegou ao limite. Ainda pode haver solução.',
  searchFailed: 'Não foi possível fazer a busca. Verifique a conexão e tente de novo.',
  noSolution: 'Este início não tem solução.',
  offerVacancy: ({ hole }) => `Recomeçar com ${hole} vazio`,
  offerAnyFinish: 'Tentar sem alvo',
  noWinFromHere: 'Não dá mais para vencer esta partida.',
  offerRewind: 'Última posição vencedora',
  hintPeg: ({ hole }) => `Tente a peça em ${hole}. A próxima dica mostra o salto.`,
  hintJump: ({ jump }) =>
    `Salte de ${jump.from} para ${jump.to}. A próxima dica mostra a solução inteira.`,
  hintJumpWarning: ({ jump }) =>
    `Salte de ${jump.from} para ${jump.to}. A próxima dica mostra a solução, mas a vitória não será sua.`,
  hintIsHelp: 'Conta como ajuda',
  linesFull: ({ most }) =>
    `Esta partida tem ${n(most)} variantes, o máximo. A próxima substituirá a mais antiga.`,
  playbackProgress: ({ played, total, purge }) =>
    joined(
      ' · ',
      `${n(played)} de ${jumpCount(total)}`,
      purge &&
        { three: 'limpeza de 3', six: 'limpeza de 6', trapezoid: 'limpeza em trapézio' }[purge],
    ),
  saveDamaged: ({ setAside }) => `Não foi possível ler sua partida salva. ${fate(setAside)}`,
  saveNewer: ({ setAside }) => `Sua partida salva é de uma versão mais nova. ${fate(setAside)}`,
  saveUnavailable: 'O armazenamento está cheio ou bloqueado. Você pode jogar, mas não salvar.',
  saveDismiss: 'OK',
  saveRestoredLate: 'Sua partida salva voltou.',
  saveKeepOther: 'Substituir pela nova',

  // The move list and the replay
  movesLabel: 'Jogadas',
  movesNone: 'Seus saltos vão aparecer aqui.',
  movesOpening: 'Posição inicial',
  movesJump: ({ jump, continues }) => (continues ? `–${jump.to}` : written(jump)),
  movesJumpLabel: ({ move, jump, losing }) =>
    `Jogada ${n(move)}, ${written(jump)}${losing ? ', perde a partida' : ''}`,
  movesSideLine: ({ number }) => `Variante a partir do salto ${n(number)}`,
  movesAuthor: ({ author }) =>
    ({ player: 'Você', helped: 'Você, com ajuda', link: 'Link', solver: 'Computador' })[author],
  movesResult: ({ won, pegsLeft }) => (won ? 'Vitória' : pegsRemain(pegsLeft)),
  movesFolded: ({ count }) => `… mais ${jumpCount(count)}`,
  movesCopy: 'Copiar variante',
  movesCopied: 'Variante copiada.',
  movesCopyByHand: 'A área de transferência está bloqueada. Copie a variante daqui:',
  movesDelete: 'Excluir variante',
  movesDeleted: 'Variante excluída.',
  movesRestore: 'Restaurar',
  replayLabel: 'Rever partida',
  replayPlay: 'Reproduzir',
  replayPause: 'Pausar',
  replayPrevious: 'Salto anterior',
  replayNext: 'Próximo salto',
  replayScrubber: 'Saltos feitos',
  replayProgress: ({ played, total }) => `${n(played)} de ${n(total)}`,

  // The coach
  coachSwitch: 'Tutor',
  moveCount: ({ jumps, moves }) => `${jumpCount(jumps)} · ${moveCount(moves)}`,
  panelFailed: 'Esta parte não carregou. Verifique a conexão e recarregue a página.',
  coachWinnable: 'Você ainda pode vencer.',
  coachWon: 'Vitória. Muito bem!',
  coachStuck: 'Travou: não há mais saltos.',
  coachLost: 'Não dá mais para vencer.',
  coachThinking: 'Pensando…',
  coachUnknown: 'Difícil dizer daqui.',
  coachFailed: 'O tutor não conseguiu fazer a busca.',
  coachResting: 'O tutor está esperando você.',
  coachTooLarge: 'Este tabuleiro é grande demais para o tutor.',
  coachSelectPeg: 'Selecione uma peça para ver os saltos seguros.',
  coachMarksHidden: 'As marcas ficam ocultas na nova tentativa.',
  coachIsHelp: 'Jogar com o tutor conta como ajuda.',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) =>
    `Ainda dá para terminar com ${pegCount(pegsLeft)}${reservations(proven, hasGoal && (pegsLeft === 1 || !proven))}.`,
  coachNeverWinnable: 'Esta partida nunca teve solução.',
  coachGoBack: 'Última posição vencedora',
  landingSafe: 'seguro',
  landingLosing: 'perde a partida',
  landingUnknown: 'não se sabe se é seguro ou se perde',
  fewestMovesMatched: 'Não dá para vencer em menos jogadas!',
  fewestMovesProven: ({ fewest }) => `O mínimo é de ${moveCount(fewest)}. ${RUN}`,
  fewestMovesFound: ({ fewest }) => `Dá para vencer em ${moveCount(fewest)}, talvez menos. ${RUN}`,

  // The review
  reviewOpen: 'Analisar',
  reviewTitle: 'Análise',
  reviewClose: 'Fechar a análise',
  reviewSearching: 'Analisando a partida…',
  reviewProgress: ({ positions }) => triedCount(positions),
  reviewCancel: 'Cancelar',
  reviewSearchAgain: 'Buscar de novo',
  reviewWon: 'Todos os saltos mantiveram a vitória.',
  reviewLost: ({ number, jump }) => `O salto ${n(number)}, ${written(jump)}, perde.`,
  reviewBetter: ({ jumps }) =>
    `Com ${jumps.length > 4 ? `os ${n(jumps.length)} saltos desenhados` : list(jumps.map(written), 'or')} ainda dava para vencer.`,
  reviewNeverWinnable: 'Nenhum salto tem culpa: esta partida nunca teve solução.',
  reviewUnknown: 'A busca terminou sem conclusão.',
  reviewFailed: 'Não foi possível fazer a busca.',
  reviewGraph: 'Mínimo de peças ainda possível',
  reviewGraphUnproven: 'Onde a linha é pontilhada, talvez dê para deixar menos.',
  reviewGraphLabel: ({ steps }) =>
    `Melhor final: ${steps.map(({ number, pegsLeft, proven }) => `${pegCount(pegsLeft)}${proven ? '' : ' ou menos'} ${when(number)}`).join(', ')}.`,
  reviewJumps: 'Saltos',
  reviewJumpLabel: ({ number, jump, losing }) =>
    `Salto ${n(number)}, ${written(jump)}${losing ? ', perde a partida' : ''}`,
  reviewEnd: 'Fim',
  reviewBetterNote: ({ jumps }) =>
    `melhor saltar para ${list(
      jumps.map(({ to }) => to),
      'or',
    )}`,
  retryHere: 'Tentar daqui',
  retryFrom: ({ number }) => `Retomar do salto ${n(number)}`,
  retryPrompt: 'Sua vez. Continue daqui.',
  retryFindBetter: 'Sua vez. Ache um salto vencedor.',
  retryGood: 'Isso, esse salto vence. Continue!',
  retryBad: 'Esse salto perde a partida.',
  retryOnceMore: 'Tentar de novo',
  retryShowAnswer: 'Voltar à análise',

  // The start guide
  guideCanWin: 'tem solução',
  guideCannotWin: 'sem solução',
  guideUndecided: 'em aberto',
  guidePoint: 'Escolha um furo para ver onde a partida pode terminar e definir um alvo.',
  guideChecking: 'Verificando…',
  guideFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      `Com ${hole} vazio, ${finishes.length > 0 ? `a última peça pode terminar em ${oneOf(finishes)}` : 'ainda não há final comprovado'}.`,
      undecided.length > 0 && `Em aberto: ${oneOf(undecided)}.`,
    ),
  guideImpossible: ({ hole, hasGoal }) =>
    `Com ${hole ? `${hole} vazio` : 'estas peças'}, ${hasGoal ? 'o alvo está fora de alcance' : 'nenhuma partida termina com uma só peça'}.`,
  guideGoal: 'Onde a última peça deve ficar?',
  guideTapGoal: 'Toque no furo.',
  guideAnywhere: 'Tanto faz',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `${hole}?`),
  guideUnprovenGoals: 'Um furo com interrogação pode estar fora de alcance.',
  proofColoursAlike: ({ counts }) =>
    `As três cores têm ${list(counts, 'and')} peças: três totais ${parity(counts[0])}es. ${RULE}, então eles são sempre todos pares ou todos ímpares. Uma última peça daria 1, 0 e 0.`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `As três cores têm ${list(counts, 'and')} peças, e o alvo pede ${list(goalCounts, 'and')}. ${RULE}, então eles trocam de paridade juntos e nunca batem com o alvo.`,
  proofColoursNoHole: `${RULE}, então a última peça precisa terminar na cor de paridade diferente. Nenhum furo deste tabuleiro tem essa cor em todas as imagens.`,
  proofFinerClass:
    'Neste tabuleiro, três cores não bastam para mostrar isso, mas uma contagem mais fina de pares e ímpares mostra.',
  proofPagoda: `O teste das três cores não impede. ${PAGODA}`,
  proofSearch: `O teste das três cores não impede. ${SEARCH}`,
  proofPagodaNoColours: PAGODA,
  proofSearchNoColours: SEARCH,
  colouringLabel: ({ counts }) => `${COLOURS} Elas têm ${list(counts, 'and')} peças.`,
  colouringCropped: 'Parte do tabuleiro. Os totais valem para ele inteiro.',

  // Reverse play
  reverseAim: ({ hole, hasGoal }) =>
    `Jogo invertido: salte sobre furos vazios e preencha ${hasGoal && !hole ? 'só os marcados' : `todos menos ${hole ?? 'um'}`}.`,
  reverseAnnounceJump: ({ jump, count }) =>
    `${jump.from} saltou para ${jump.to} e deixou uma peça em ${jump.over}. ${holesRemain(count)}.`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `Salto de ${jump.from} para ${jump.to} desfeito. ${holesRemain(count)}.`,
  reverseChooseStart: 'Escolha o furo da primeira peça.',
  reverseOfferStart: ({ hole }) => `Recomeçar em ${hole}`,
  reverseWon: 'Restou só um furo vazio. Partida perfeita!',
  reverseStuck: ({ count }) => `${holesRemain(count)}, e não há mais saltos. Mais uma?`,
  reverseBestPossible: ({ count }) =>
    `${holesRemain(count)}. Com este início, não dá para fazer melhor!`,
  reverseGoalMissed: ({ hole }) => `Só ${hole} ficou vazio, mas esse não era o alvo.`,
  reverseResult: ({ count }) => holesRemain(count),
  reverseStillPossible: ({ count, proven, hasGoal }) =>
    `Ainda dá para terminar com ${emptyCount(count)}${reservations(proven, hasGoal && (count === 1 || !proven))}.`,
  reverseGraph: 'Mínimo de furos vazios possível',
  reverseGraphLabel: ({ steps }) =>
    `Melhor final: ${steps.map(({ number, count, proven }) => `${emptyCount(count)}${proven ? '' : ' ou menos'} ${when(number)}`).join(', ')}.`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      `Com uma peça em ${hole}, ${finishes.length > 0 ? `o último furo vazio pode ser ${oneOf(finishes)}` : 'ainda não há final comprovado'}.`,
      undecided.length > 0 && `Em aberto: ${oneOf(undecided)}.`,
    ),
  reverseImpossible: ({ hole, hasGoal }) =>
    `Com ${hole ? `uma peça em ${hole}` : 'estas peças'}, ${hasGoal ? 'o alvo está fora de alcance' : 'nenhuma partida preenche todos os furos menos um'}.`,
  reverseGoal: 'Qual furo deve ficar vazio?',
  reverseColoursAlike: ({ counts }) =>
    `As três cores têm ${list(counts, 'and')} furos vazios, pintados por inteiro: três totais ${parity(counts[0])}es. ${RULE}, então eles são sempre todos pares ou todos ímpares. Um último furo vazio daria 1, 0 e 0.`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `As três cores têm ${list(counts, 'and')} furos vazios, pintados por inteiro, e o alvo deixa ${list(goalCounts, 'and')}. ${RULE}, então eles trocam de paridade juntos e nunca batem com o alvo.`,
  reverseColoursNoHole: `Os furos vazios estão pintados por inteiro. ${RULE}, então o último precisa ficar na cor de paridade diferente. Nenhum furo deste tabuleiro tem essa cor em todas as imagens.`,
  reverseColouringLabel: ({ counts }) => `${COLOURS} Elas têm ${list(counts, 'and')} furos vazios.`,
  reversePagoda:
    'A prova dá um peso a cada furo vazio, de modo que nenhum salto aumente o total, e estes pesam pouco demais para terminar.',

  // The lessons
  lessonTitle: ({ lesson }) => LESSONS[lesson].title,
  lessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  lessonDone: ({ lesson }) => `Pronto! ${LESSONS[lesson].done}`,
  lessonBlock: 'bloco',
  lessonCatalyst: 'catalisador',
  lessonProgress: ({ played, total }) => `${n(played)} de ${jumpCount(total)}`,
  lessonHelp: 'Ver um salto',
  lessonNextJump: ({ jump }) => `Salte de ${jump.from} para ${jump.to}.`,
  lessonOffTrack: 'Daqui não dá para terminar a limpeza.',
  lessonNoHelp: 'Não há ajuda para esta posição. Desfaça um salto.',
  courseLessonTitle: ({ lesson }) => LESSONS[lesson].title,
  courseLessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  courseLessonDone: ({ lesson }) => LESSONS[lesson].done,
  courseRecipe: ({ kind }) =>
    ({
      two: 'Uma dupla: as duas peças saltam para dentro, uma depois da outra.',
      three: 'Uma linha de três: vai, entra, volta.',
      six: 'Um braço: entra, vai, repõe, repõe, entra, volta.',
      l: 'O L: vai, entra, repõe, repõe, entra, volta.',
      corner: 'O canto: salte para ele, e depois duas vezes para o furo que acabou de vagar.',
      jump: 'Um salto simples.',
    })[kind],
  courseRole: ({ role }) =>
    ({
      over: 'Vai: a peça do catalisador salta para o anel vazio.',
      in: 'Entra: uma peça salta para o furo entre os anéis.',
      refill: 'Repõe: salte dentro do bloco para preparar o próximo “entra”.',
      back: 'Volta: a peça do catalisador retorna ao lugar dela.',
    })[role],
  courseMistake: ({ cause, holes }) =>
    ({
      'left-block': 'Esse salto saiu do bloco. Use só as peças dele e o catalisador.',
      'spent-catalyst': 'Esse salto gastou o catalisador. O bloco não consegue mais devolvê-lo.',
      stranded: `Esse salto isolou ${pegsIn(holes)}, sem parceira para saltar.`,
      'left-over': `Esse salto separou as peças. O melhor caminho deixa ${pegsIn(holes)}.`,
      'stopped-short': `Esse salto custou uma jogada. A peça em ${holes[0]} podia continuar saltando.`,
      'extra-move': 'Esse salto ainda pode vencer, mas leva jogadas demais.',
    })[cause],
  courseEarlierMistake: ({ number }) => `Reveja o salto ${n(number)}.`,
  courseHowToJump:
    'Toque na peça de onde sai a seta e depois no furo da ponta. A peça do meio sai.',
  courseHelped: 'Com ajuda, a partida é só treino. Toque em “Novo” para jogar valendo.',
  courseDoneWithHelp: 'Resolvido, com ajuda. Resolva uma vez sem ela para concluir a lição.',
  courseStep: ({ step, steps }) => `Passo ${n(step)} de ${n(steps)}`,
  courseBlockNumber: ({ step }) => `passo ${n(step)}`,
  courseMoves: ({ moves, par }) => `Jogadas: ${n(moves)} de ${n(par)}`,
  courseColourCount: ({ letter, pegs }) => `${letter}: ${n(pegs)}, ${parity(pegs)}`,
  courseColourRule:
    'Três furos seguidos são um A, um B e um C. Assim, um salto muda cada total em um.',
  courseTakeBack: 'Desfazer',
  courseTryAgain: 'Tentar de novo',
  courseNext: 'Próxima lição',
  courseChooser: 'Lição',
  courseChoice: ({ number, title, done }) => `${n(number)}. ${title}${done ? ' ✓' : ''}`,

  // The editor
  editorLabel: 'Editor de posições',
  editorToolsLabel: 'O que editar',
  editorTool: ({ tool }) => ({ pegs: 'Peças', holes: 'Furos', goal: 'Alvo' })[tool],
  editorToolHelp: ({ tool }) =>
    ({
      pegs: 'Peças: toque, ou segure e arraste.',
      holes: 'Furos: toque, ou segure e arraste.',
      goal: 'Marque onde ficam as últimas peças.',
    })[tool],
  editorFigureHelp: 'Marque a figura a montar.',
  editorGridLabel: 'Tabuleiro em edição',
  editorGridInstructions: 'As setas mudam de furo. Enter ou Espaço altera o furo.',
  editorHoleLabel: ({ hole, filled, goal }) =>
    joined(', ', hole, filled ? 'peça' : 'vazio', goal && 'alvo'),
  editorSpaceLabel: ({ column, row }) => `Sem furo, coluna ${n(column)}, linha ${n(row)}`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? 'Triâng.' : 'Quadrado'),
  editorFill: 'Encher',
  editorClear: 'Limpar',
  editorClearGoal: 'Sem alvo',
  editorMarkAll: 'Todos',
  editorMoreRoom: 'Ampliar',
  editorPlay: 'Jogar',
  editorSolve: 'Solução',
  editorBack: 'Voltar ao editor',
  editorSummary: ({ pegs, holes, goal, jumpsReady, reverse, diagonal }) =>
    joined(
      ' · ',
      `${pegCount(pegs)} em ${holeCount(holes)}`,
      diagonal && 'diagonal',
      reverse && 'invertido',
      goal.length > 0 && `alvo ${goal.length > 3 ? pegCount(goal.length) : goal.join(', ')}`,
      jumpsReady > 0 && `${jumpCount(jumpsReady)} para rever`,
    ),
  editorPainted: ({ tool, on, count }) =>
    `Você ${on ? 'adicionou' : 'removeu'} ${{ pegs: pegCount, holes: holeCount, goal: counter('marca de alvo', 'marcas de alvo') }[tool](count)}.`,
  editorKeepOneHole: 'Um tabuleiro precisa de pelo menos um furo.',
  editorError: ({ message }) => message,
  // The messages that take this never put "em", "a" or "de" before it, which would contract.
  editorBoardInError: ({ boardName }) =>
    boardName ? `o tabuleiro ${quoted(boardName)}` : 'este tabuleiro',
  editorJumpsStart:
    'Os saltos partem da posição exibida, a menos que um diagrama seja colado junto.',
  editorChecking: 'Verificando…',
  editorNoPegs: 'Coloque algumas peças.',
  editorNoRoom: 'Tire algumas peças.',
  editorAlreadyWon: 'Esta posição já está ganha.',
  editorSolvable: ({ jumps }) => `Tem solução em ${jumpCount(jumps)}.`,
  editorUnsolvable: 'Sem solução.',
  editorGoalToMeet: ({ goal }) =>
    `O objetivo é terminar em ${goal.length > 4 ? `${n(goal.length)} furos marcados` : list(goal, 'and')}.`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `O melhor final ${proven ? '' : 'encontrado '}deixa ${pegCount(pegsLeft)}.`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `O melhor final ${proven ? '' : 'encontrado '}deixa ${emptyCount(emptyHoles)}.`,
  editorSearchLonger: 'Buscar mais',
  editorTryAgain: 'Tentar de novo',
  editorShowJump: 'Próximo salto',
  editorNextJump: ({ jump }) => `Salte de ${jump.from} para ${jump.to}.`,
  editorPlacePeg: ({ hole }) => `Depois coloque uma peça em ${hole}.`,
  editorMakeJump: 'Saltar',
  editorPreviousJump: 'Anterior',
  editorStopFollowing: 'Pronto',
  editorStepsLabel: 'Acompanhar os saltos',
  editorStep: ({ number, jumps }) => `Salto ${n(number)} de ${n(jumps)}`,
  editorLineLoses: 'Estes saltos não levam à vitória.',
  editorLineEnd: ({ won, pegsLeft }) => `${won ? 'Resolvido' : 'Fim'}. ${pegsRemain(pegsLeft)}.`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `${won ? 'Resolvido' : 'Fim'}. ${holesRemain(emptyHoles)}.`,
  editorPrint: 'Imprimir',
  editorSheetTitle: ({ boardName, jumps, won }) =>
    `Tabuleiro ${quoted(boardName)}: ${jumpCount(jumps)}${won ? ' para vencer' : ', sem vitória'}`,
  editorSheetDiagonal: 'As peças também saltam na diagonal.',
  editorSheetReverse: 'Jogo invertido: salte sobre um furo vazio e coloque uma peça nele.',
  editorSheetNumber: ({ number }) => n(number),
  editorSheetJump: ({ jump }) => `${jump.from} para ${jump.to}`,
  editorText: 'Colar ou copiar texto',
  editorTextLabel:
    'Um diagrama, um ID de jogo do Pegs, uma partida salva ou saltos a partir da posição exibida',
  editorRead: 'Ler o texto',
  editorTextRead: ({ kind, jumps }) =>
    ({
      jumps: `${counter('salto lido', 'saltos lidos')(jumps)}. Avance com “Próximo salto”.`,
      game: 'Partida salva lida.',
      position: 'Posição lida.',
    })[kind],
  editorGoalDropped: 'O alvo anterior foi removido.',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? 'Parte disto é um palpite.',
  editorAmbiguous: 'Escolha como ler este texto.',
  editorReadingsLabel: 'Formas de ler o texto',
  editorSwap: 'Inverter peças e furos',
  editorPassedOver: 'Ignorado:',
  editorMorePassedOver: ({ parts }) => `E mais ${counter('trecho', 'trechos')(parts)}.`,
  editorPositionReading: ({ boardName, pegs, pegSymbol, goal, reverse, diagonal }) =>
    joined(
      ', ',
      `Tabuleiro ${quoted(boardName)}`,
      diagonal && 'diagonal',
      `${pegCount(pegs)}${pegSymbol ? ` com o símbolo ${pegSymbol}` : ''}`,
      goal && 'com alvo',
      reverse && 'jogo invertido',
    ),
  editorOpening: ({ jumps }) => jumps.map(written).join(', '),
  editorJumpsReading: ({ opening, jumps, boardName, diagonal, reverse }) =>
    joined(
      ', ',
      `${jumpCount(jumps)}${boardName ? ` no tabuleiro ${quoted(boardName)}` : ''}`,
      diagonal && 'com diagonais',
      reverse && 'jogo invertido',
      `começando por ${opening}`,
    ),
  editorCopy: ({ format }) =>
    ({ diagram: 'Copiar diagrama', tatham: 'Copiar ID Pegs', game: 'Copiar partida' })[format],
  editorCopied: 'Copiado.',
  editorCopyByHand: 'A área de transferência está bloqueada. Copie o texto daqui:',

  // Text that cannot be read
  textUnreadable: 'Não foi possível ler este texto como diagrama, partida salva ou saltos.',
  textTooLong: ({ megabytes }) => `Este texto é longo demais. O máximo é ${n(megabytes)} MB.`,
  textBoardTooLarge: ({ reason, most }) =>
    `Um tabuleiro tem no máximo ${reason === 'holes' ? holeCount(most) : `${n(most)} linhas e ${n(most)} colunas`}.`,
  textDamagedGame: 'Esta partida salva foi cortada ou alterada. Copie o texto inteiro de novo.',
  textNewerVersion: 'Esta partida foi salva por uma versão mais nova. Atualize para abri-la.',
  textNoJumps: ({ text }) => `Não há saltos em ${quoted(text)}. Escreva assim: “d2-d4” ou “4-1”.`,
  textNoDiagram: ({ text }) =>
    `Não há diagrama em ${quoted(text)}. Escreva uma fileira por linha, como “x x . x”, com x para peça e ponto para furo vazio.`,
  textWordsAmongCells: ({ text }) =>
    `${quoted(text)} mistura palavras com as células. Tire as palavras.`,
  textTooManySymbols: ({ count, symbols }) =>
    `Este diagrama tem ${n(count)} símbolos (${symbols.map(quoted).join(', ')}). Use um para peça, um para furo vazio e no máximo um para o que fica fora do tabuleiro.`,
  textStraySymbol: ({ board, strays }) =>
    `Este diagrama combina com ${board}, mas tem um terceiro símbolo: ${list(
      strays.map(
        ({ symbol, row, cell }) => `${quoted(symbol)} na linha ${n(row)}, célula ${n(cell)}`,
      ),
      'or',
    )}. Use um símbolo para peça e outro para furo vazio.`,
  textShortRow: ({ row, cells, expected }) =>
    `A linha ${n(row)} tem ${cellCount(cells)}, mas a mais longa tem ${n(expected)}.`,
  textMiscountedRow: ({ row, cells, expected, board }) =>
    `A linha ${n(row)} tem ${cellCount(cells)}, onde ${board} tem ${n(expected)}. Corrija a linha.`,
  textUnknownList: ({ cells }) =>
    `Nenhum tabuleiro conhecido tem ${cellCount(cells)}. Escreva uma fileira por linha.`,
  textSeveralDiagrams: 'Este texto contém vários diagramas. Separe-os com uma linha em branco.',
  textNotAligned:
    'Os símbolos não estão alinhados, e as linhas não formam um tabuleiro conhecido. Use espaços iguais.',
  textSeparateParts:
    'Este diagrama tem partes separadas. Cole um só tabuleiro, com um símbolo em cada furo.',
  textHeadingRows: ({ text }) =>
    `Abaixo de ${quoted(text)}, todas as linhas devem ter o mesmo tamanho, com ● para peça, ○ para furo vazio e · para o que fica fora do tabuleiro.`,
  textWhichPadding: ({ symbols }) =>
    `O que fica fora do tabuleiro pode ser ${list(symbols.map(quoted), 'or')}. Use espaços para isso.`,
  textLostIndents:
    'Estas linhas não formam um tabuleiro conhecido e podem ter perdido o recuo. Refaça o recuo.',
  textRandomSeed: 'Isto é uma semente aleatória, que só o Pegs sabe ler. Copie o ID do jogo.',
  textIdLength: ({ width, height, expected, letters }) =>
    `Um ID de jogo ${n(width)}×${n(height)} tem ${n(expected)} letras (P, H ou O), mas este tem ${n(letters)}.`,
  textIllegalJump: ({ number, text }) =>
    `O salto ${n(number)}${text ? `, ${quoted(text)},` : ''} não é possível.`,
  textNotInLine: 'Um salto vai em linha reta, sobre um furo, até o furo seguinte.',
  textNoPeg: ({ hole }) => `Não há peça em ${hole} para mover.`,
  textNothingToJump: ({ hole }) => `Não há peça em ${hole} para saltar por cima.`,
  textPegBetween: ({ hole }) =>
    `Há uma peça em ${hole}, e um salto invertido passa sobre um furo vazio.`,
  textLandingFilled: ({ hole }) => `Ele termina em ${hole}, que não está vazio.`,
  textUnknownHole: ({ hole, board }) => `Não existe furo ${quoted(hole)} para ${board}.`,
  textWrongOver: ({ over, hole }) => `Ele passa sobre ${over}, não sobre ${hole}.`,
  textNoNumbering: ({ board }) => `Nenhuma numeração comum para ${board} combina com este texto.`,
  textIncomplete: 'Ele precisa de um furo de saída e um de chegada.',
  textNoSingleJump: 'Não há um salto único que leve desse diagrama ao seguinte.',
  textNumbering: ({ kind, first }) =>
    `O texto foi lido ${NUMBERINGS[kind]}${first === undefined ? '' : `, a partir de ${n(first)}`}.`,
};
