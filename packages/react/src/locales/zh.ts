// Simplified Chinese, model-written. The game is 孔明棋, a peg a 棋子, a jump a 跳, a move a 步,
// and the player is 你.
import type { HoleId, Jump } from '@peg/core';
import { kindOf } from '../messages/boardNames.js';
import { createFormats } from '../messages/formats.js';
import type { Messages } from '../messages/Messages.js';

const { number: n, list } = createFormats('zh-Hans');

const joined = (joint: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(joint);
const written = ({ from, to }: Jump): string => `${from}–${to}`;
const quoted = (text: string): string => `“${text}”`;
const parity = (count: number): string => (count % 2 ? '奇数' : '偶数');
const oneOf = (holes: HoleId[]): string =>
  holes.length > 8 ? `${n(holes.length)}个标记孔中的任意一个` : list(holes, 'or');
const pegsIn = (holes: readonly HoleId[]): string =>
  holes.length === 0 || holes.length > 3
    ? `${n(holes.length)}颗棋子`
    : `${list(holes, 'and')}的棋子`;
const when = (jump: number): string => (jump > 0 ? `第${n(jump)}跳后` : '开局时');
const fate = (setAside: boolean): string =>
  setAside ? '已将它另行保管。' : '存档保持原样，本局不会保存。';
const reservations = (proven: boolean, missesGoal: boolean): string =>
  `${proven ? '' : '，也许还能更少'}${missesGoal ? '，但不在目标位置' : ''}`;

const RUN = '同一颗棋子连跳只算一步。';
const RULE = '每跳一次，三个数都各增减1';
const COLOURS = '棋盘涂成三种颜色，连成一线的任意三个孔各占一色。';
const PAGODA =
  '证明方法是给每个孔设定权重，使任何一跳都不会增加总和，而这些棋子的总权重不足以获胜。';
const SEARCH = '证明方法是穷举搜索，所有走法都已排除。';

const BOARDS = {
  english: '英式',
  european: '法式',
  wiegleb: '德式',
  asymmetric: '不对称',
  triangle: '三角形',
  square: '正方形',
  rectangle: '长方形',
  diamond: '钻石形',
  cross: '十字形',
  'uneven-cross': '不等臂十字',
  hexagon: '六边形',
  rhombus: '菱形',
  star: '星形',
  'truncated-triangle': '截角三角形',
  custom: '自定义',
};

const DOUBTS: Record<string, string> = {
  'which-peg': '两种符号都可能表示棋子。',
  'which-board': '这段文本符合不止一种棋盘。',
  'which-lattice': '这些孔可能按方格排列，也可能按三角格排列。',
  'which-numbering': '这些走法在不止一种孔位编号下都走得通。',
  'near-known-board': '这很像一种常见棋盘，也许某一行写错了。',
  'odd-symbol': '第三种符号被当成了棋盘以外的位置。',
  'bars-as-pegs': '每个“|”可能是棋子，也可能是分隔线。',
  autocorrect: '破折号或省略号可能代表好几个孔。',
  'skipped-text': '有一部分文本没有读取，可能影响结果。',
  'other-start': '这些走法不符合当前局面，但符合另一种开局。',
  'other-rules': '这段文本所用的规则似乎与当前设置不同。',
  'several-diagrams': '这段文本里有不止一幅棋图。',
  'several-games': '这段文本里有不止一个存档。',
  'diagram-or-jumps': '这段文本可能是棋图，也可能是走法。',
};

const NUMBERINGS = {
  holes: '各孔依次编号',
  cells: '所有格子依次编号',
  'column-row': '先列后行',
  'row-column': '先行后列',
  hexadecimal: '各孔用十六进制编号',
  letters: '各孔从A起用字母编号',
  'lettered-rows': '用字母表示行',
  conway: '康威字母记法',
  key: '对照文中编号表',
};

const LESSONS = {
  catalyst: {
    title: '催化剂',
    intro:
      '清扫就是借用旁边的孔来消去一组棋子。这些孔叫“催化剂”，必须有子也有空。现在两孔都空着：先跳进其中一个，用这颗棋子消去整组，再跳回这个孔。',
    done: '催化剂和清扫开始时一样。只要一孔有子、一孔为空，棋子在哪个孔都行。',
  },
  three: {
    title: '三子清扫',
    intro:
      '连成一线的三颗棋子，三跳就能消去。让催化剂的棋子跨过这一线的端点，另一颗棋子跳进空出的孔，再让它跳回原位。',
    done: '三颗棋子消去了，其余一切照旧。',
  },
  six: {
    title: '六子清扫',
    intro:
      '两排各三颗棋子，六跳就能消去。先从组里跳一颗到催化剂的空孔，最后让催化剂恢复成现在的样子。',
    done: '六颗棋子消去了。一组挨着一组，就能清掉三行宽的一整条。',
  },
  trapezoid: {
    title: '梯形清扫',
    intro: '角上的十二颗棋子，十二跳就能消去，催化剂是它们上方的三个孔。从右边入手，沿左边收尾。',
    done: '这个角清空了。扫掉三角形最下面三行，剩下的就是一个更小的三角形。',
  },
  'two-removal': {
    title: '消二子',
    intro:
      '把棋子一组一组地消去。每组都借用一颗棋子和一个空孔，叫作“催化剂”，用完原样归还。先跟着箭头走，再自己消去第二对。',
    done: '四颗棋子消去了，中心的棋子也回来了。诀窍就在这里：消去一组，别处不变。',
  },
  'three-removal': {
    title: '消三子',
    intro:
      '连成一线的三颗棋子，三跳就能消去。催化剂在这一线端点的两侧：一侧是棋子，一侧是空孔。边走边念口诀：跨、进、回。',
    done: '两处催化剂都归位了。完整的一局就从这两条线开始。',
  },
  'six-removal': {
    title: '消六子',
    intro:
      '十字的一整条臂，六跳就能消去。角上的棋子先“进”，催化剂再“跨”。接着用两跳把那条线“补”好，最后照旧：进、回。',
    done: '三条臂，同一个节奏。完整一局的中盘就是它们，顺序也一样。',
  },
  'l-removal': {
    title: '消L形',
    intro:
      '六颗棋子组成的L形，起手和消三子一样：跨、进。然后L形的两端都朝拐角跳，把那条线“补”好。最后是：进、回。',
    done: '完整一局要用的定式，你都学会了。',
  },
  'central-blocks': {
    title: '完整的一局',
    intro:
      '空出中心开局，最后一颗也要落在中心。全局不过是你学过的六组棋子，再加最后一跳。按顺序消去它们吧。',
    done: '只剩一颗，正在中心！记住：两条线、三条臂、L形，再加一跳。',
  },
  'central-outlines': {
    title: '只看轮廓',
    intro:
      '还是这一局，但只有淡淡的轮廓。自己找出每组的催化剂：就在这组旁边，一颗棋子和一个空孔，中间隔着一个孔。',
    done: '催化剂全找到了。接下来连轮廓也没有了。',
  },
  'central-numbers': {
    title: '只看序号',
    intro: '每组只留下一个序号。起跳之前先想想它的形状：两条线、三条臂、L形，再加一跳。',
    done: '没有轮廓，你也能看出每一组了。现在试试完全不用标记。',
  },
  'central-memory': {
    title: '凭记忆走',
    intro: '这次没有标记，也没有提醒。在中心留下一颗棋子。你可以看提示，但不看提示完成才算过关。',
    done: '你凭记忆解开了英式棋盘！找一副真棋，给别人露一手吧。',
  },
  'triangle-corner': {
    title: '绕角一圈',
    intro:
      '把三角形上的棋子一组一组地消去。每组都借用画圈的孔，叫作“催化剂”，用完恢复原样。跟着箭头绕角走一圈。',
    done: '三颗棋子消去了，催化剂和原来一样。完整的一局就这样开始。',
  },
  'triangle-lines': {
    title: '一线和一对',
    intro:
      '一线三子用“跨、进、回”消去。两颗棋子都向内跳，就能消去一对。先跟着箭头消去一线，再自己消去一对。',
    done: '角、线、对：三角形只需要这三种定式。',
  },
  'triangle-blocks': {
    title: '完整的三角形',
    intro: '空出顶端的孔开局。依次消去一个角、一条线和两对。然后向下跳一次，为最后一对送来催化剂。',
    done: '只剩一颗！记住：角、线、对、对、跳、对。',
  },
  'triangle-memory': {
    title: '凭记忆解三角形',
    intro: '这次没有标记，也没有提醒。只留下一颗棋子。你可以看提示，但不看提示完成才算过关。',
    done: '你凭记忆解开了三角形！从哪个角开局都行，转一下棋盘就好。',
  },
  'three-colours': {
    title: '与众不同的字母',
    intro:
      '数一数每个字母上的棋子。每跳一次，三个数的奇偶都会翻转，所以C的奇偶总与A、B相反。走到只剩一颗，它一定落在C上。',
    done: '果然落在C上。最后一颗棋子，总在奇偶与众不同的那个字母上。',
  },
  'impossible-start': {
    title: '无解的开局',
    intro:
      '这次三个数是3、3、3。它们的奇偶同时翻转，永远变不成1、0、0，所以不可能只剩一颗。一直走到无棋可跳，看看数字怎么变。',
    done: '果然走不通。37孔棋盘空出中心同样无解：它的三个数是12、12、12。',
  },
  'long-move': {
    title: '一步连跳',
    intro:
      '同一颗棋子连跳，不管跳几次都只算一步。高手追求用最少的步数获胜。找出能一步吃光其余棋子的那一颗。',
    done: '七跳，只算一步。连跳的棋子总是隔一个孔落下，所以要留意夹在中间的棋子。',
  },
  'prepared-move': {
    title: '为连跳铺路',
    intro:
      '现在还没有哪颗棋子能吃光其余的。先用一步，把落单的棋子送到连跳的路线上，再用第二步获胜。',
    done: '短步为连跳铺路。照这样走，英式棋盘一整局只要18步。',
  },
};

/** Simplified Chinese. */
export const zh: Messages = {
  lang: 'zh-Hans',
  dir: 'ltr',
  number: ({ value }) => n(value),

  // The board
  boardLabel: '孔明棋棋盘',
  boardInstructions:
    '用方向键在各孔之间移动。按回车键先选棋子，再选落点。按M键依次查看能跳的棋子。按Esc键取消选择。',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    joined(
      '，',
      hole,
      filled ? '棋子' : '空孔',
      landings.length > 0 && `可跳到${list(landings, 'or')}`,
      target && '可落在这里',
      goal && '目标',
    ),
  labelWithRules: ({ label, diagonal, reverse }) =>
    joined(
      '',
      `${label}。`,
      diagonal && '棋子也可以斜跳。',
      reverse && '逆向玩法：棋子跳过一个空孔，并在那里留下一颗棋子。',
    ),
  announceJump: ({ jump, pegsLeft }) =>
    `${jump.from}越过${jump.over}跳到${jump.to}。还剩${n(pegsLeft)}颗棋子。`,
  announceUndo: ({ jump, pegsLeft }) =>
    `已撤销从${jump.from}到${jump.to}的一跳。还剩${n(pegsLeft)}颗棋子。`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) => `${when(jumpsPlayed)}，有${n(pegsLeft)}颗棋子。`,
  announceWon: '你赢了！',
  announceStuck: '无棋可跳，本局结束。',
  cupLabel: ({ count }) => `棋盒，装有${n(count)}颗棋子`,
  diagramLabel({ pegs, empty, goal, marks }) {
    const named = (what: string, holes: HoleId[]): string | false =>
      holes.length > 0 && holes.length <= 16 && `${what}：${holes.join('、')}`;
    return joined(
      '。',
      `孔明棋棋盘，${n(pegs.length + empty.length)}个孔，${n(pegs.length)}颗棋子`,
      pegs.length <= empty.length ? named('棋子', pegs) : named('空孔', empty),
      named('目标', goal),
      ...marks,
    );
  },
  markArrow: ({ from, to }) => `从${from}指向${to}的箭头`,
  markRing: ({ hole }) => `${hole}上的圆圈`,
  markLabel: ({ hole, text }) => `${hole}上的标签：${text}`,
  markHoles: ({ holes }) =>
    `已标记：${holes.length > 8 ? `${n(holes.length)}个孔` : holes.join('、')}`,
  markedHoleLabel: ({ label, marks }) => joined('，', label, ...marks),
  zoomIn: '放大',
  zoomOut: '缩小',

  // The controls
  controlsLabel: '游戏操作',
  undo: '悔棋',
  redo: '恢复',
  reset: '重来',
  start: '开局',
  hint: '提示',
  solve: '求解',
  quit: '退出',
  playbackLabel: '播放控制',
  pause: '暂停',
  resume: '继续',
  step: '下一跳',
  stop: '停止',
  speed: ({ speed }) => `${n(speed)}倍速`,
  boardsLabel: '棋盘',
  boardName: ({ board }) => BOARDS[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    joined(' ', name, size.map((it) => n(it)).join(size.length === 2 ? '×' : '-')) +
    (diagonal ? '（斜跳）' : ''),
  triangleSize: '边长',
  sizeName: ({ dimension }) =>
    ({
      holes: '孔数',
      width: '宽度',
      height: '高度',
      arms: '臂长',
      top: '上臂长',
      right: '右臂长',
      bottom: '下臂长',
      left: '左臂长',
    })[dimension],
  smallerTriangle: '减小',
  largerTriangle: '增大',
  triangleSizeRange: ({ min, max }) => `请输入${n(min)}到${n(max)}之间的整数。`,
  diagonalSwitch: '允许斜跳',
  reverseSwitch: '逆向玩法',
  sheetBoards: '棋盘',
  sheetMoves: '棋谱',
  sheetClose: ({ title }) => `关闭${title}`,
  timerLabel: '用时',
  timerTime: ({ minutes, seconds }) => `${n(minutes)}:${n(seconds, { minimumIntegerDigits: 2 })}`,
  pegsOnBoard: ({ count }) => `棋盘上有${n(count)}颗棋子`,
  backToMyGame: '回到我的棋局',

  // The status
  endOnePeg: '只剩一颗，完美的一局！',
  endTwoPegs: '剩下两颗，离完美只差一跳！',
  endThreePegs: '剩下三颗，下得不错！',
  endManyPegs: ({ count }) => `剩下${n(count)}颗，都跳不动了。再来一局？`,
  endBestPossible: ({ count }) => `剩下${n(count)}颗，已是这个开局的最好成绩！`,
  endCredit: ({ author }) =>
    ({ helped: '借助提示', link: '来自链接', solver: '由电脑走完' })[author],
  endGoalMet: '留下的棋子与目标分毫不差，漂亮！',
  endGoalMissed: ({ hole, goal }) =>
    `只剩一颗，但落在了${hole}，目标是${goal.length > 3 ? `留下${n(goal.length)}颗` : list(goal, 'and')}。${goal.length === 1 ? '就差一点！' : ''}`,
  noFirstJump: '这个局面没有棋子能跳。',
  noFirstJumpPressStart: '没有棋子能跳。请点“开局”，另选一个孔。',
  chooseStart: '选择开局时空出的孔。',
  closed: '棋已收好，欢迎再来！',
  newGame: '新的一局',
  searching: '正在寻找解法……',
  searchProgress: ({ positions }) => `已尝试${n(positions)}个局面`,
  cancel: '取消',
  searchGaveUp: '搜索已达上限，但仍可能有解。',
  searchFailed: '无法运行求解。请检查网络后重试。',
  noSolution: '这个开局无解。',
  offerVacancy: ({ hole }) => `空出${hole}再开一局`,
  offerAnyFinish: '试试不限终点',
  noWinFromHere: '这一局已经无法获胜。',
  offerRewind: '退回最近的可胜局面',
  hintPeg: ({ hole }) => `试试${hole}的棋子。再点一次可看它怎么跳。`,
  hintJump: ({ jump }) => `从${jump.from}跳到${jump.to}。再点一次可看完整解法。`,
  hintJumpWarning: ({ jump }) =>
    `从${jump.from}跳到${jump.to}。再点一次可看完整解法，但不算你获胜。`,
  hintIsHelp: '记为借助提示',
  linesFull: ({ most }) => `本局已有${n(most)}路变化，达到上限。新的会替换最早的一路。`,
  playbackProgress: ({ played, total, purge }) =>
    joined(' · ', `${n(played)}/${n(total)}跳`, purge && LESSONS[purge].title),
  saveDamaged: ({ setAside }) => `无法读取你的存档。${fate(setAside)}`,
  saveNewer: ({ setAside }) => `你的存档来自更新的版本。${fate(setAside)}`,
  saveUnavailable: '存储空间已满或被禁用，本局无法保存，但可以继续玩。',
  saveDismiss: '知道了',
  saveRestoredLate: '你的存档已恢复。',
  saveKeepOther: '改用刚开始的这一局',

  // The move list and the replay
  movesLabel: '棋谱',
  movesNone: '你的每一跳都会记在这里。',
  movesOpening: '初始局面',
  movesJump: ({ jump, continues }) => (continues ? `–${jump.to}` : written(jump)),
  movesJumpLabel: ({ move, jump, losing }) =>
    `第${n(move)}步，${written(jump)}${losing ? '，败着' : ''}`,
  movesSideLine: ({ number }) => `从第${n(number)}跳起的变化`,
  movesAuthor: ({ author }) =>
    ({ player: '你', helped: '你（借助提示）', link: '链接', solver: '电脑' })[author],
  movesResult: ({ won, pegsLeft }) => (won ? '获胜' : `剩${n(pegsLeft)}颗`),
  movesFolded: ({ count }) => `……还有${n(count)}跳`,
  movesCopy: '复制这路变化',
  movesCopied: '已复制这路变化。',
  movesCopyByHand: '无法使用剪贴板。请从这里复制棋谱：',
  movesDelete: '删除这路变化',
  movesDeleted: '已删除这路变化。',
  movesRestore: '撤销删除',
  replayLabel: '回放',
  replayPlay: '播放',
  replayPause: '暂停',
  replayPrevious: '上一跳',
  replayNext: '下一跳',
  replayScrubber: '已播放的跳数',
  replayProgress: ({ played, total }) => `${n(played)}/${n(total)}`,

  // The coach
  coachSwitch: '教练',
  moveCount: ({ jumps, moves }) => `${n(jumps)}跳 · ${n(moves)}步`,
  panelFailed: '这部分未能加载。请检查网络后刷新页面。',
  coachWinnable: '你还能赢。',
  coachWon: '赢了，下得好！',
  coachStuck: '无棋可跳了。',
  coachLost: '已经赢不了了。',
  coachThinking: '思考中……',
  coachUnknown: '这个局面还算不清。',
  coachFailed: '教练无法运行搜索。',
  coachResting: '教练在等你。',
  coachTooLarge: '棋盘太大，教练无法指导。',
  coachSelectPeg: '选一颗棋子，看看它怎么跳才安全。',
  coachMarksHidden: '重试时不显示标记。',
  coachIsHelp: '开着教练下棋会记为借助提示。',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) =>
    `你还能走到只剩${n(pegsLeft)}颗${reservations(proven, hasGoal && (pegsLeft === 1 || !proven))}。`,
  coachNeverWinnable: '这一局从一开始就无解。',
  coachGoBack: '退回最近的可胜局面',
  landingSafe: '安全',
  landingLosing: '会输掉本局',
  landingUnknown: '尚不确定是否安全',
  fewestMovesMatched: '这已是最少步数！',
  fewestMovesProven: ({ fewest }) => `最少需要${n(fewest)}步。${RUN}`,
  fewestMovesFound: ({ fewest }) => `${n(fewest)}步就能完成，也许还能更少。${RUN}`,

  // The review
  reviewOpen: '复盘',
  reviewTitle: '复盘',
  reviewClose: '关闭复盘',
  reviewSearching: '正在分析棋局……',
  reviewProgress: ({ positions }) => `已尝试${n(positions)}个局面`,
  reviewCancel: '取消',
  reviewSearchAgain: '重新搜索',
  reviewWon: '每一跳都保住了胜机。',
  reviewLost: ({ number, jump }) => `第${n(number)}跳${written(jump)}是败着。`,
  reviewBetter: ({ jumps }) =>
    `改走${jumps.length > 4 ? `棋盘上画出的${n(jumps.length)}种跳法之一` : list(jumps.map(written), 'or')}就还能赢。`,
  reviewNeverWinnable: '不怪任何一跳：这一局从一开始就无解。',
  reviewUnknown: '搜索结束，未能得出结论。',
  reviewFailed: '无法运行求解。',
  reviewGraph: '最少还能剩几颗棋子',
  reviewGraphUnproven: '虚线部分也许还能更少。',
  reviewGraphLabel: ({ steps }) =>
    `最佳结果：${steps.map(({ number, pegsLeft, proven }) => `${when(number)}可剩${n(pegsLeft)}颗${proven ? '' : '或更少'}`).join('，')}。`,
  reviewJumps: '每一跳',
  reviewJumpLabel: ({ number, jump, losing }) =>
    `第${n(number)}跳，${written(jump)}${losing ? '，败着' : ''}`,
  reviewEnd: '终局',
  reviewBetterNote: ({ jumps }) =>
    `跳到${list(
      jumps.map(({ to }) => to),
      'or',
    )}更好`,
  retryHere: '从这里重试',
  retryFrom: ({ number }) => `从第${n(number)}跳重试`,
  retryPrompt: '该你了，从这里接着下。',
  retryFindBetter: '该你了，找出能保住胜机的一跳。',
  retryGood: '对，这样跳还能赢。继续！',
  retryBad: '这样跳就赢不了了。',
  retryOnceMore: '再试一次',
  retryShowAnswer: '返回复盘',

  // The start guide
  guideCanWin: '有解',
  guideCannotWin: '无解',
  guideUndecided: '尚无定论',
  guidePoint: '选一个孔，看看最后一颗能落在哪里，再选定目标。',
  guideChecking: '正在检查……',
  guideFinishes: ({ hole, finishes, undecided }) =>
    joined(
      '',
      `空出${hole}时，${finishes.length > 0 ? `最后一颗可以落在${oneOf(finishes)}` : '还没有已证实的终点'}。`,
      undecided.length > 0 && `尚无定论：${oneOf(undecided)}。`,
    ),
  guideImpossible: ({ hole, hasGoal }) =>
    `${hole ? `空出${hole}时` : '从这个局面出发'}，${hasGoal ? '无法达成目标' : '怎么走都不能只剩一颗'}。`,
  guideGoal: '最后一颗要落在哪里？',
  guideTapGoal: '点一下那个孔。',
  guideAnywhere: '任意位置',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `${hole}？`),
  guideUnprovenGoals: '带问号的孔不一定走得到。',
  proofColoursAlike: ({ counts }) =>
    `三种颜色上各有${list(counts, 'and')}颗棋子，全是${parity(counts[0])}。${RULE}，所以它们始终同奇同偶。而只剩一颗时应是1、0、0。`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `三种颜色上各有${list(counts, 'and')}颗棋子，目标则需要${list(goalCounts, 'and')}颗。${RULE}，所以它们的奇偶同时翻转，永远对不上目标。`,
  proofColoursNoHole: `${RULE}，所以最后一颗必须落在奇偶与众不同的那种颜色上。这个棋盘没有哪个孔在每幅图里都是那种颜色。`,
  proofFinerClass: '在这个棋盘上，三色法看不出来，但更细的奇偶计数可以证明。',
  proofPagoda: `三色法不能排除它。${PAGODA}`,
  proofSearch: `三色法不能排除它。${SEARCH}`,
  proofPagodaNoColours: PAGODA,
  proofSearchNoColours: SEARCH,
  colouringLabel: ({ counts }) => `${COLOURS}三种颜色上各有${list(counts, 'and')}颗棋子。`,
  colouringCropped: '图中只是棋盘的一部分，数字按整个棋盘计算。',

  // Reverse play
  reverseAim: ({ hole, hasGoal }) =>
    `逆向玩法：跳过空孔来填子，${hasGoal && !hole ? '只填满标记的孔' : `最后只空出${hole ?? '一个孔'}`}。`,
  reverseAnnounceJump: ({ jump, count }) =>
    `${jump.from}跳到${jump.to}，在${jump.over}留下一颗棋子。还剩${n(count)}个空孔。`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `已撤销从${jump.from}到${jump.to}的一跳。还剩${n(count)}个空孔。`,
  reverseChooseStart: '选择放第一颗棋子的孔。',
  reverseOfferStart: ({ hole }) => `从${hole}再开一局`,
  reverseWon: '只剩一个空孔，完美的一局！',
  reverseStuck: ({ count }) => `剩下${n(count)}个空孔，无棋可跳了。再来一局？`,
  reverseBestPossible: ({ count }) => `剩下${n(count)}个空孔，已是这个开局的最好成绩！`,
  reverseGoalMissed: ({ hole }) => `只剩${hole}空着，但这不是目标。`,
  reverseResult: ({ count }) => `剩${n(count)}个空孔`,
  reverseStillPossible: ({ count, proven, hasGoal }) =>
    `你还能走到只剩${n(count)}个空孔${reservations(proven, hasGoal && (count === 1 || !proven))}。`,
  reverseGraph: '最少还能剩几个空孔',
  reverseGraphLabel: ({ steps }) =>
    `最佳结果：${steps.map(({ number, count, proven }) => `${when(number)}可剩${n(count)}个空孔${proven ? '' : '或更少'}`).join('，')}。`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    joined(
      '',
      `从${hole}的棋子开始，${finishes.length > 0 ? `最后的空孔可以是${oneOf(finishes)}` : '还没有已证实的终点'}。`,
      undecided.length > 0 && `尚无定论：${oneOf(undecided)}。`,
    ),
  reverseImpossible: ({ hole, hasGoal }) =>
    `${hole ? `从${hole}的棋子开始` : '从这个局面出发'}，${hasGoal ? '无法达成目标' : '怎么走都不能只剩一个空孔'}。`,
  reverseGoal: '最后要空出哪个孔？',
  reverseColoursAlike: ({ counts }) =>
    `三种颜色上各有${list(counts, 'and')}个空孔（画成实心），全是${parity(counts[0])}。${RULE}，所以它们始终同奇同偶。而只剩一个空孔时应是1、0、0。`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `三种颜色上各有${list(counts, 'and')}个空孔（画成实心），目标则要留下${list(goalCounts, 'and')}个。${RULE}，所以它们的奇偶同时翻转，永远对不上目标。`,
  reverseColoursNoHole: `图中的空孔画成实心。${RULE}，所以最后的空孔必须在奇偶与众不同的那种颜色上。这个棋盘没有哪个孔在每幅图里都是那种颜色。`,
  reverseColouringLabel: ({ counts }) => `${COLOURS}三种颜色上各有${list(counts, 'and')}个空孔。`,
  reversePagoda:
    '证明方法是给空孔设定权重，使任何一跳都不会增加总和，而这些空孔的总权重不足以获胜。',

  // The lessons
  lessonTitle: ({ lesson }) => LESSONS[lesson].title,
  lessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  lessonDone: ({ lesson }) => `完成！${LESSONS[lesson].done}`,
  lessonBlock: '要消去的一组',
  lessonCatalyst: '催化剂',
  lessonProgress: ({ played, total }) => `${n(played)}/${n(total)}跳`,
  lessonHelp: '提示一跳',
  lessonNextJump: ({ jump }) => `从${jump.from}跳到${jump.to}。`,
  lessonOffTrack: '从这里已无法完成清扫。',
  lessonNoHelp: '这个局面没有可用的提示。请退回一跳。',
  courseLessonTitle: ({ lesson }) => LESSONS[lesson].title,
  courseLessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  courseLessonDone: ({ lesson }) => LESSONS[lesson].done,
  courseRecipe: ({ kind }) =>
    ({
      two: '一对：两颗棋子先后向内跳。',
      three: '一线三子：跨、进、回。',
      six: '一条臂：进、跨、补、补、进、回。',
      l: 'L形：跨、进、补、补、进、回。',
      corner: '角：先跳进角里，再接连两次跳进上一跳的起点。',
      jump: '普通的一跳。',
    })[kind],
  courseRole: ({ role }) =>
    ({
      over: '跨：催化剂的棋子跳到空着的圆圈里。',
      in: '进：一颗棋子跳进两个圆圈之间的孔。',
      refill: '补：在组内跳一次，为下一次“进”做准备。',
      back: '回：催化剂的棋子跳回原位。',
    })[role],
  courseMistake: ({ cause, holes }) =>
    ({
      'left-block': '这一跳超出了这一组。请只用组内的棋子和催化剂。',
      'spent-catalyst': '这一跳用掉了催化剂，这一组没法再把它复原了。',
      stranded: `这一跳让${pegsIn(holes)}落了单，没有棋子可以搭桥了。`,
      'left-over': `这一跳把棋子拆散了。走得再好也会剩下${pegsIn(holes)}。`,
      'stopped-short': `这一跳多花了一步。${holes[0]}的棋子本来可以接着跳。`,
      'extra-move': '这样跳也能赢，但步数太多了。',
    })[cause],
  courseEarlierMistake: ({ number }) => `回头看看第${n(number)}跳。`,
  courseHowToJump: '先点箭尾的棋子，再点箭头所指的孔，中间的棋子就被吃掉了。',
  courseHelped: '本局用过提示，只算练习。点“重来”再正式挑战一次。',
  courseDoneWithHelp: '借助提示解开了。不用提示再解一次，就能完成本课。',
  courseStep: ({ step, steps }) => `第${n(step)}/${n(steps)}组`,
  courseBlockNumber: ({ step }) => `第${n(step)}组`,
  courseMoves: ({ moves, par }) => `步数：${n(moves)}/${n(par)}`,
  courseColourCount: ({ letter, pegs }) => `${letter}：${n(pegs)} ${parity(pegs)}`,
  courseColourRule: '连成一线的三个孔总是A、B、C各一个，所以每跳一次，三个数都各增减1。',
  courseTakeBack: '退回这一跳',
  courseTryAgain: '再试一次',
  courseNext: '下一课',
  courseChooser: '课程',
  courseChoice: ({ number, title, done }) => `${n(number)}. ${title}${done ? ' ✓' : ''}`,

  // The editor
  editorLabel: '局面编辑器',
  editorToolsLabel: '编辑对象',
  editorTool: ({ tool }) => ({ pegs: '棋子', holes: '棋孔', goal: '目标' })[tool],
  editorToolHelp: ({ tool }) =>
    ({
      pegs: '点按或长按拖动，增减棋子。',
      holes: '点按或长按拖动，增减棋孔。',
      goal: '标出最后的棋子要留在哪里。',
    })[tool],
  editorFigureHelp: '标出要摆成的图形。',
  editorGridLabel: '要编辑的棋盘',
  editorGridInstructions: '用方向键在各孔之间移动，按回车键或空格键修改。',
  editorHoleLabel: ({ hole, filled, goal }) =>
    joined('，', hole, filled ? '棋子' : '空孔', goal && '目标'),
  editorSpaceLabel: ({ column, row }) => `无孔，第${n(column)}列，第${n(row)}行`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? '三角格' : '方格'),
  editorFill: '填满',
  editorClear: '清空',
  editorClearGoal: '不限终点',
  editorMarkAll: '全部标记',
  editorMoreRoom: '扩大范围',
  editorPlay: '试玩',
  editorSolve: '求解',
  editorBack: '返回编辑器',
  editorSummary: ({ pegs, holes, goal, jumpsReady, reverse, diagonal }) =>
    joined(
      ' · ',
      `${n(holes)}孔${n(pegs)}子`,
      diagonal && '斜跳',
      reverse && '逆向',
      goal.length > 0 && `目标${goal.length > 3 ? `${n(goal.length)}子` : goal.join('、')}`,
      jumpsReady > 0 && `${n(jumpsReady)}跳待回放`,
    ),
  editorPainted: ({ tool, on, count }) =>
    `已${on ? '添加' : '移除'}${n(count)}${{ pegs: '颗棋子', holes: '个孔', goal: '个目标标记' }[tool]}。`,
  editorKeepOneHole: '棋盘至少要有一个孔。',
  editorError: ({ message }) => message,
  editorBoardInError: ({ boardName }) => (boardName ? `${boardName}棋盘` : '这个棋盘'),
  editorJumpsStart: '如果没有一起粘贴棋图，走法将从当前局面开始。',
  editorChecking: '正在检查……',
  editorNoPegs: '请放上一些棋子。',
  editorNoRoom: '请拿走一些棋子。',
  editorAlreadyWon: '这个局面已经获胜。',
  editorSolvable: ({ jumps }) => `有解，共${n(jumps)}跳。`,
  editorUnsolvable: '无解。',
  editorGoalToMeet: ({ goal }) =>
    `目标是最后留在${goal.length > 4 ? `${n(goal.length)}个标记孔上` : list(goal, 'and')}。`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `${proven ? '' : '目前找到的'}最好结果是剩${n(pegsLeft)}颗棋子。`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `${proven ? '' : '目前找到的'}最好结果是剩${n(emptyHoles)}个空孔。`,
  editorSearchLonger: '继续搜索',
  editorTryAgain: '重试',
  editorShowJump: '显示下一跳',
  editorNextJump: ({ jump }) => `从${jump.from}跳到${jump.to}。`,
  editorPlacePeg: ({ hole }) => `然后在${hole}放一颗棋子。`,
  editorMakeJump: '走这一跳',
  editorPreviousJump: '上一跳',
  editorStopFollowing: '完成',
  editorStepsLabel: '跟着走法下',
  editorStep: ({ number, jumps }) => `第${n(number)}/${n(jumps)}跳`,
  editorLineLoses: '这样走无法获胜。',
  editorLineEnd: ({ won, pegsLeft }) => `${won ? '已解开' : '已走完'}，剩${n(pegsLeft)}颗棋子。`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `${won ? '已解开' : '已走完'}，剩${n(emptyHoles)}个空孔。`,
  editorPrint: '打印',
  editorSheetTitle: ({ boardName, jumps, won }) =>
    `${boardName}棋盘：${n(jumps)}跳${won ? '获胜' : '，未获胜'}`,
  editorSheetDiagonal: '棋子也可以斜跳。',
  editorSheetReverse: '逆向玩法：跳过一个空孔，再在那里放一颗棋子。',
  editorSheetNumber: ({ number }) => n(number),
  editorSheetJump: ({ jump }) => `${jump.from}→${jump.to}`,
  editorText: '粘贴或复制文本',
  editorTextLabel: '棋图、Pegs游戏ID、存档，或从当前局面开始的走法',
  editorRead: '读取文本',
  editorTextRead: ({ kind, jumps }) =>
    ({
      jumps: `已读取${n(jumps)}跳。点“显示下一跳”可逐一查看。`,
      game: '已读取存档。',
      position: '已读取局面。',
    })[kind],
  editorGoalDropped: '原来的目标已移除。',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? '其中有一部分是推测的。',
  editorAmbiguous: '请选择这段文本的读法。',
  editorReadingsLabel: '可能的读法',
  editorSwap: '对调棋子和空孔',
  editorPassedOver: '未读取的部分：',
  editorMorePassedOver: ({ parts }) => `另有${n(parts)}处。`,
  editorPositionReading: ({ boardName, pegs, pegSymbol, goal, reverse, diagonal }) =>
    joined(
      '，',
      `${boardName}棋盘`,
      diagonal && '斜跳',
      `${n(pegs)}颗棋子${pegSymbol ? `（用${quoted(pegSymbol)}表示）` : ''}`,
      goal && '有目标',
      reverse && '逆向',
    ),
  editorOpening: ({ jumps }) => jumps.map(written).join('、'),
  editorJumpsReading: ({ opening, jumps, boardName, diagonal, reverse }) =>
    joined(
      '，',
      boardName && `${boardName}棋盘`,
      `共${n(jumps)}跳`,
      diagonal && '斜跳',
      reverse && '逆向',
      `起手是${opening}`,
    ),
  editorCopy: ({ format }) =>
    ({ diagram: '复制棋图', tatham: '复制Pegs ID', game: '复制棋局' })[format],
  editorCopied: '已复制。',
  editorCopyByHand: '无法使用剪贴板。请从这里复制文本：',

  // Text that cannot be read
  textUnreadable: '无法把这段文本读成棋图、存档或走法。',
  textTooLong: ({ megabytes }) => `文本太长，最多${n(megabytes)}兆字节。`,
  textBoardTooLarge: ({ reason, most }) =>
    `棋盘最多只能有${reason === 'holes' ? `${n(most)}个孔` : `${n(most)}行、${n(most)}列`}。`,
  textDamagedGame: '这个存档不完整或被改动过。请重新复制全部文本。',
  textNewerVersion: '这一局由更新的版本保存。请更新后再打开。',
  textNoJumps: ({ text }) => `${quoted(text)}中没有找到走法。请写成“d2-d4”或“4-1”的形式。`,
  textNoDiagram: ({ text }) =>
    `${quoted(text)}中没有找到棋图。请像“x x . x”这样每排写一行，x表示棋子，点表示空孔。`,
  textWordsAmongCells: ({ text }) => `${quoted(text)}的格子之间夹有文字。请把文字删掉。`,
  textTooManySymbols: ({ count, symbols }) =>
    `这幅棋图有${n(count)}种符号（${symbols.map(quoted).join('')}）。请用一种表示棋子，一种表示空孔，最多再用一种表示棋盘以外。`,
  textStraySymbol: ({ board, strays }) =>
    `这幅棋图符合${board}，但出现了第三种符号：${list(
      strays.map(({ symbol, row, cell }) => `第${n(row)}行第${n(cell)}格的${quoted(symbol)}`),
      'or',
    )}。请用一种符号表示棋子，一种表示空孔。`,
  textShortRow: ({ row, cells, expected }) =>
    `第${n(row)}行有${n(cells)}格，而最长的一行有${n(expected)}格。`,
  textMiscountedRow: ({ row, cells, expected, board }) =>
    `第${n(row)}行有${n(cells)}格，而${board}的这一行应有${n(expected)}格。请改正这一行。`,
  textUnknownList: ({ cells }) => `已知的棋盘中没有${n(cells)}格的。请每排单独写一行。`,
  textSeveralDiagrams: '这段文本里有多幅棋图。请用空行把它们隔开。',
  textNotAligned: '棋图的符号没有对齐，各行也不符合已知的棋盘。请让符号间距一致。',
  textSeparateParts: '这幅棋图分成了互不相连的几块。请只粘贴一个棋盘，每个孔都写上符号。',
  textHeadingRows: ({ text }) =>
    `${quoted(text)}下面的各行必须一样长，用“●”表示棋子，“○”表示空孔，“·”表示棋盘以外。`,
  textWhichPadding: ({ symbols }) =>
    `表示棋盘以外的可能是${list(symbols.map(quoted), 'or')}。棋盘以外请用空格。`,
  textLostIndents: '这些行不符合已知的棋盘，行首的空格可能丢失了。请补上缩进。',
  textRandomSeed: '这是随机种子，只有Pegs能还原。请改为复制它的游戏ID。',
  textIdLength: ({ width, height, expected, letters }) =>
    `${n(width)}×${n(height)}的游戏ID应有${n(expected)}个字母（P、H或O），而这个有${n(letters)}个。`,
  textIllegalJump: ({ number, text }) => `第${n(number)}跳${text ? quoted(text) : ''}走不通。`,
  textNotInLine: '每一跳都要沿直线越过一个孔，落在紧挨着的下一个孔。',
  textNoPeg: ({ hole }) => `${hole}没有可走的棋子。`,
  textNothingToJump: ({ hole }) => `${hole}没有可越过的棋子。`,
  textPegBetween: ({ hole }) => `${hole}有棋子，而逆向玩法要越过的是空孔。`,
  textLandingFilled: ({ hole }) => `落点${hole}不是空孔。`,
  textUnknownHole: ({ hole, board }) => `${board}上没有${quoted(hole)}这个孔。`,
  textWrongOver: ({ over, hole }) => `它越过的是${over}，不是${hole}。`,
  textNoNumbering: ({ board }) => `${board}的常用孔位编号都与这段文本不符。`,
  textIncomplete: '起点和落点都要写明。',
  textNoSingleJump: '只跳一次，无法从这幅图走到下一幅。',
  textNumbering: ({ kind, first }) =>
    `文本按${quoted(NUMBERINGS[kind])}的方式读取${first === undefined ? '' : `，从${n(first)}数起`}。`,
};
