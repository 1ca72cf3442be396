// Japanese, model-written. A peg is a ペグ, a jump a ジャンプ, a move a 手, and a line a 手順.
// Sentences are in the polite です・ます style.
import type { HoleId, Jump } from '@peg/core';
import { kindOf } from '../messages/boardNames.js';
import { createFormats } from '../messages/formats.js';
import type { Messages } from '../messages/Messages.js';

const { number: n, list } = createFormats('ja');

const joined = (joint: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(joint);
const written = ({ from, to }: Jump): string => `${from}–${to}`;
const quoted = (text: string): string => `「${text}」`;
const parity = (count: number): string => (count % 2 ? '奇数' : '偶数');
const oneOf = (holes: HoleId[]): string =>
  holes.length > 8 ? `印のある${n(holes.length)}か所のどれか` : list(holes, 'or');
const pegsIn = (holes: readonly HoleId[]): string =>
  holes.length === 0 || holes.length > 3
    ? `${n(holes.length)}個のペグ`
    : `${list(holes, 'and')}のペグ`;
const when = (jump: number): string => (jump > 0 ? `${n(jump)}回目のジャンプ後` : '開始時');
const fate = (setAside: boolean): string =>
  setAside ? 'データは別に保管しました。' : 'データはそのまま残し、今のゲームは保存しません。';
const reservations = (proven: boolean, missesGoal: boolean): string =>
  `${missesGoal ? 'が、ゴールには届きません' : ''}。${proven ? '' : 'もっと減らせるかもしれません。'}`;

const RUN = '同じペグの連続ジャンプは1手と数えます。';
const RULE = 'ジャンプのたびに3つの数がどれも1ずつ増減する';
const COLOURS = '一列に並ぶ3つの穴が必ず別の色になるよう、3色に塗り分けた盤。';
const PAGODA =
  'どのジャンプでも合計が増えないように穴に重みをつけると、このペグではクリアに必要な重みに足りないと証明できます。';
const SEARCH = 'すべての手順を探索して、不可能だと証明しました。';

const BOARDS = {
  english: 'イギリス式',
  european: 'フランス式',
  wiegleb: 'ドイツ式',
  asymmetric: '非対称',
  triangle: '三角形',
  square: '正方形',
  rectangle: '長方形',
  diamond: 'ダイヤ形',
  cross: '十字形',
  'uneven-cross': '変形十字',
  hexagon: '六角形',
  rhombus: 'ひし形',
  star: '星形',
  'truncated-triangle': '角なし三角',
  custom: 'カスタム',
};

const DOUBTS: Record<string, string> = {
  'which-peg': 'どちらの記号もペグの可能性があります。',
  'which-board': 'このテキストは複数の盤に当てはまります。',
  'which-lattice': '穴の並びは、四角格子とも三角格子とも読めます。',
  'which-numbering': 'この手順は、穴の番号の振り方を変えても成り立ちます。',
  'near-known-board': '定番の盤によく似ています。どこかの行に書き間違いがあるかもしれません。',
  'odd-symbol': '3つ目の記号は盤の外とみなしました。',
  'bars-as-pegs': '「|」はペグとも罫線とも読めます。',
  autocorrect: 'ダッシュや三点リーダーが、複数の穴を表しているかもしれません。',
  'skipped-text': '読み取れなかった部分があり、結果に影響するかもしれません。',
  'other-start': 'この手順は表示中の局面には合いませんが、別の初期配置には合います。',
  'other-rules': 'このテキストは、今の設定とは別のルール用のようです。',
  'several-diagrams': 'このテキストには盤面図が複数あります。',
  'several-games': 'このテキストには保存データが複数あります。',
  'diagram-or-jumps': 'このテキストは盤面図とも手順とも読めます。',
};

const NUMBERINGS = {
  holes: '穴の通し番号',
  cells: '格子の全マスの通し番号',
  'column-row': '列、行の順の座標',
  'row-column': '行、列の順の座標',
  hexadecimal: '16進数の穴番号',
  letters: 'Aから順に穴に振った英字',
  'lettered-rows': '行を英字で表す座標',
  conway: 'コンウェイの記法',
  key: 'テキスト内の対応表の記号',
};

const LESSONS = {
  catalyst: {
    title: '触媒',
    intro:
      'パージは、隣の穴（触媒）を借りてブロックを消す技です。触媒にはペグと空きの両方が必要ですが、今は両方空き。片方へ跳び、そのペグでブロックを消して同じ穴へ帰りましょう。',
    done: '触媒はパージを始めたときのままです。ペグと空きが1つずつなら、ペグはどちらの穴でもかまいません。',
  },
  three: {
    title: '3個パージ',
    intro:
      '一列の3個は、ジャンプ3回で消せます。触媒のペグで列の端を越え、空いた穴に別のペグで入り、触媒のペグが元の穴へ帰ります。',
    done: '3個が消えて、ほかは何も変わっていません。',
  },
  six: {
    title: '6個パージ',
    intro:
      '3個ずつの2列は、ジャンプ6回で消せます。まずブロックのペグで触媒の空き穴へ跳び、最後は触媒を今と同じ形にしましょう。',
    done: '6個が消えました。このブロックを横に並べれば、3段分の帯をまとめて消せます。',
  },
  trapezoid: {
    title: '台形パージ',
    intro:
      '隅の12個は、すぐ上の3つの穴を触媒にして、ジャンプ12回で消せます。右から始めて、左の辺で仕上げましょう。',
    done: '隅が片づきました。三角形の下3段をパージすれば、残るのはひと回り小さな三角形です。',
  },
  'two-removal': {
    title: '2個消し',
    intro:
      '盤はブロックごとに消していきます。どのブロックも、ペグと空き穴の組（触媒）を借りて、元どおりに返します。まず矢印どおりに、2つ目のペアは自力で消しましょう。',
    done: '4個が消え、中央のペグは元どおり。ブロックだけを消して、ほかは変えない。コツはこれだけです。',
  },
  'three-removal': {
    title: '3個消し',
    intro:
      '一列の3個は、ジャンプ3回で消せます。触媒は、列の端をはさむペグと空き穴です。「越える、入る、帰る」と唱えながら動かしましょう。',
    done: '触媒は2つとも元どおりです。本番のゲームも、この2列から始まります。',
  },
  'six-removal': {
    title: '6個消し',
    intro:
      '十字の腕1本は、ジャンプ6回で消せます。角のペグが「入る」、触媒が「越える」。次の2回でその列を「補う」。あとは前と同じく「入る、帰る」です。',
    done: '3本の腕を同じリズムで。本番の中盤も、この順番で進みます。',
  },
  'l-removal': {
    title: 'L字消し',
    intro:
      '6個のL字も、出だしは3個消しと同じ「越える、入る」。次にL字の両端から角へ向かって跳び、列を「補う」。仕上げは「入る、帰る」です。',
    done: 'これで、本番に必要なブロックをすべて覚えました。',
  },
  'central-blocks': {
    title: 'いよいよ本番',
    intro:
      '中央を空けて始め、中央で終わります。使うのは、覚えたブロック6つと最後のジャンプ1回だけ。順番に消していきましょう。',
    done: '中央に1個！「2列、3本の腕、L字、ジャンプ」と覚えましょう。',
  },
  'central-outlines': {
    title: '輪郭だけで',
    intro:
      '同じゲームを、薄い輪郭だけで解きます。触媒は自分で探しましょう。ブロックのそばで、穴を1つはさんで並ぶペグと空き穴です。',
    done: '触媒をすべて見つけました。次は輪郭もなくなります。',
  },
  'central-numbers': {
    title: '番号だけで',
    intro:
      'ブロックに残るのは番号だけ。跳ぶ前に形を思い浮かべましょう。「2列、3本の腕、L字、ジャンプ」です。',
    done: '輪郭がなくてもブロックが見えていますね。次は印なしで挑戦しましょう。',
  },
  'central-memory': {
    title: '何も見ずに',
    intro:
      'もう印も警告もありません。中央にペグを1個残しましょう。ヒントも使えますが、合格になるのはヒントなしで解いたときだけです。',
    done: 'イギリス式の盤を何も見ずに解けました！今度は本物の盤で、誰かに見せてあげましょう。',
  },
  'triangle-corner': {
    title: '角をひと回り',
    intro:
      '三角形をブロックごとに消していきます。どのブロックも、輪のついた穴（触媒）を借りて、元どおりに返します。矢印に沿って角を回りましょう。',
    done: '3個が消え、触媒は元どおり。本番のゲームもこう始まります。',
  },
  'triangle-lines': {
    title: '列とペア',
    intro:
      '一列の3個は「越える、入る、帰る」で消えます。ペアは、2個のペグが内側へ跳べば消えます。列は矢印どおりに、ペアは自力で消しましょう。',
    done: '角、列、ペア。三角形に必要なブロックはこれだけです。',
  },
  'triangle-blocks': {
    title: '三角形の本番',
    intro:
      'いちばん上の穴を空けて始めます。角、列、ペア2つの順に消しましょう。そのあと下へ1回跳ぶと、最後のペアの触媒ができます。',
    done: '残り1個！「角、列、ペア、ペア、ジャンプ、ペア」と覚えましょう。',
  },
  'triangle-memory': {
    title: '三角形を何も見ずに',
    intro:
      'もう印も警告もありません。ペグを1個残しましょう。ヒントも使えますが、合格になるのはヒントなしで解いたときだけです。',
    done: '三角形を何も見ずに解けました！盤を回せば、どの角から始めても使えます。',
  },
  'three-colours': {
    title: '仲間はずれ',
    intro:
      '文字ごとにペグを数えましょう。跳ぶたびにどの数も偶数と奇数が入れ替わるので、CはいつもA・Bと逆です。1個まで減らすと、必ずCに残ります。',
    done: '予告どおりCに残りました。最後の1個は、必ず偶奇が仲間はずれの文字に残ります。',
  },
  'impossible-start': {
    title: '解けない配置',
    intro:
      '今度の数は3、3、3。偶奇がそろって変わるので、1、0、0にはなりません。つまり1個残しは不可能です。行き詰まるまで動かして確かめましょう。',
    done: '予告どおり手詰まりです。37穴の盤も、中央を空けると12、12、12になるので解けません。',
  },
  'long-move': {
    title: '長い1手',
    intro:
      '同じペグの連続ジャンプは、何回続いても1手です。上級者は最少手数を目指します。1手でほかのペグを全部取れるペグを探しましょう。',
    done: 'ジャンプ7回で1手。連続で跳ぶペグは1つおきの穴に着地するので、その間のペグに注目しましょう。',
  },
  'prepared-move': {
    title: '長い1手の準備',
    intro:
      '今はまだ、全部を取れるペグがありません。1手目で、はぐれたペグを連続ジャンプの通り道へ運び、2手目でクリアしましょう。',
    done: '短い手が長い手の準備になります。この考え方なら、イギリス式はわずか18手で解けます。',
  },
};

/** Japanese. */
export const ja: Messages = {
  lang: 'ja',
  dir: 'ltr',
  number: ({ value }) => n(value),

  // The board
  boardLabel: 'ペグソリティアの盤',
  boardInstructions:
    '矢印キーで穴を移動します。エンターキーでペグを選び、続けて着地する穴を選びます。Mキーで跳べるペグを順に移動します。エスケープキーで選択を解除します。',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    joined(
      '、',
      hole,
      filled ? 'ペグ' : '空き',
      landings.length > 0 && `${list(landings, 'or')}へ跳べます`,
      target && 'ここに着地',
      goal && 'ゴール',
    ),
  labelWithRules: ({ label, diagonal, reverse }) =>
    joined(
      '',
      `${label}。`,
      diagonal && '斜めにも跳べます。',
      reverse && 'リバース：空き穴を跳び越すと、そこにペグが置かれます。',
    ),
  announceJump: ({ jump, pegsLeft }) =>
    `${jump.from}から${jump.over}を越えて${jump.to}へ跳びました。残り${n(pegsLeft)}個。`,
  announceUndo: ({ jump, pegsLeft }) =>
    `${jump.from}から${jump.to}へのジャンプを戻しました。残り${n(pegsLeft)}個。`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) => `${when(jumpsPlayed)}、ペグは${n(pegsLeft)}個。`,
  announceWon: 'クリア！',
  announceStuck: 'もう跳べません。ゲーム終了です。',
  cupLabel: ({ count }) => `受け皿、ペグ${n(count)}個`,
  diagramLabel({ pegs, empty, goal, marks }) {
    const named = (what: string, holes: HoleId[]): string | false =>
      holes.length > 0 && holes.length <= 16 && `${what}：${holes.join('、')}`;
    return joined(
      '。',
      `ペグソリティアの盤、${n(pegs.length + empty.length)}穴にペグ${n(pegs.length)}個`,
      pegs.length <= empty.length ? named('ペグ', pegs) : named('空き', empty),
      named('ゴール', goal),
      ...marks,
    );
  },
  markArrow: ({ from, to }) => `${from}から${to}への矢印`,
  markRing: ({ hole }) => `${hole}に輪`,
  markLabel: ({ hole, text }) => `${hole}のラベル：${text}`,
  markHoles: ({ holes }) => `印：${holes.length > 8 ? `${n(holes.length)}か所` : holes.join('、')}`,
  markedHoleLabel: ({ label, marks }) => joined('、', label, ...marks),
  zoomIn: '拡大',
  zoomOut: '縮小',

  // The controls
  controlsLabel: 'ゲームの操作',
  undo: '戻す',
  redo: '進む',
  reset: '最初へ',
  start: '開始',
  hint: 'ヒント',
  solve: '解答',
  quit: '終了',
  playbackLabel: '再生の操作',
  pause: '一時停止',
  resume: '再開',
  step: 'コマ送り',
  stop: '停止',
  speed: ({ speed }) => `${n(speed)}倍速`,
  boardsLabel: '盤',
  boardName: ({ board }) => BOARDS[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    joined(' ', name, size.map((it) => n(it)).join(size.length === 2 ? '×' : '-')) +
    (diagonal ? '・斜めあり' : ''),
  triangleSize: '一辺',
  sizeName: ({ dimension }) =>
    ({
      holes: '穴の数',
      width: '幅',
      height: '高さ',
      arms: '腕の長さ',
      top: '上の腕',
      right: '右の腕',
      bottom: '下の腕',
      left: '左の腕',
    })[dimension],
  smallerTriangle: '小さく',
  largerTriangle: '大きく',
  triangleSizeRange: ({ min, max }) => `${n(min)}から${n(max)}までの整数を入力してください。`,
  diagonalSwitch: '斜めジャンプ',
  reverseSwitch: 'リバース',
  sheetBoards: '盤選び',
  sheetMoves: '手順',
  sheetClose: ({ title }) => `${title}を閉じる`,
  timerLabel: 'プレイ時間',
  timerTime: ({ minutes, seconds }) => `${n(minutes)}:${n(seconds, { minimumIntegerDigits: 2 })}`,
  pegsOnBoard: ({ count }) => `盤上のペグは${n(count)}個`,
  backToMyGame: '自分の手順に戻る',

  // The status
  endOnePeg: '残り1個。パーフェクト！',
  endTwoPegs: '残り2個。パーフェクトまであと一歩！',
  endThreePegs: '残り3個。いい調子です！',
  endManyPegs: ({ count }) => `残り${n(count)}個で手詰まりです。もう一度挑戦しますか？`,
  endBestPossible: ({ count }) => `残り${n(count)}個。この配置では最高の結果です！`,
  endCredit: ({ author }) =>
    ({ helped: 'ヒントあり', link: 'リンクの手順', solver: 'コンピューターの解答' })[author],
  endGoalMet: 'ねらいどおりの形です。お見事！',
  endGoalMissed: ({ hole, goal }) =>
    `${hole}に1個残りましたが、ゴールは${goal.length > 3 ? `ペグ${n(goal.length)}個の形` : list(goal, 'and')}でした。${goal.length === 1 ? '惜しい！' : ''}`,
  noFirstJump: 'この局面には跳べるペグがありません。',
  noFirstJumpPressStart: '跳べるペグがありません。「開始」を押して別の穴を選びましょう。',
  chooseStart: '最初に空ける穴を選びましょう。',
  closed: 'ゲームを片づけました。また遊んでくださいね！',
  newGame: '新しいゲーム',
  searching: '解を探しています…',
  searchProgress: ({ positions }) => `${n(positions)}局面を探索`,
  cancel: '中止',
  searchGaveUp: '探索の上限に達しました。解がある可能性は残っています。',
  searchFailed: '探索を実行できません。接続を確認して、もう一度お試しください。',
  noSolution: 'この配置には解がありません。',
  offerVacancy: ({ hole }) => `${hole}を空けて始める`,
  offerAnyFinish: 'ゴールなしで試す',
  noWinFromHere: 'ここからはもうクリアできません。',
  offerRewind: 'クリアできる局面まで戻る',
  hintPeg: ({ hole }) => `${hole}のペグに注目。もう一度押すと跳び先がわかります。`,
  hintJump: ({ jump }) =>
    `${jump.from}から${jump.to}へ跳びましょう。もう一度押すと全手順を再生します。`,
  hintJumpWarning: ({ jump }) =>
    `${jump.from}から${jump.to}へ。もう一度押すと全手順を再生しますが、クリア記録にはなりません。`,
  hintIsHelp: 'ヒントあり扱い',
  linesFull: ({ most }) =>
    `手順が上限の${n(most)}通りに達しました。次からは最も古い手順と入れ替わります。`,
  playbackProgress: ({ played, total, purge }) =>
    joined('・', `ジャンプ${n(played)}/${n(total)}`, purge && LESSONS[purge].title),
  saveDamaged: ({ setAside }) => `保存したゲームを読み込めません。${fate(setAside)}`,
  saveNewer: ({ setAside }) => `保存したゲームは新しいバージョンのものです。${fate(setAside)}`,
  saveUnavailable: '保存領域が満杯か使用不可のため、保存できません。プレイは続けられます。',
  saveDismiss: 'OK',
  saveRestoredLate: '保存したゲームを復元しました。',
  saveKeepOther: '今始めたゲームで置き換える',

  // The move list and the replay
  movesLabel: '手順',
  movesNone: 'ジャンプの記録がここに並びます。',
  movesOpening: '初期配置',
  movesJump: ({ jump, continues }) => (continues ? `–${jump.to}` : written(jump)),
  movesJumpLabel: ({ move, jump, losing }) =>
    `${n(move)}手目、${written(jump)}${losing ? '、敗着' : ''}`,
  movesSideLine: ({ number }) => `${n(number)}回目のジャンプからの変化`,
  movesAuthor: ({ author }) =>
    ({
      player: 'あなた',
      helped: 'あなた（ヒントあり）',
      link: 'リンク',
      solver: 'コンピューター',
    })[author],
  movesResult: ({ won, pegsLeft }) => (won ? 'クリア' : `残り${n(pegsLeft)}個`),
  movesFolded: ({ count }) => `…ほかジャンプ${n(count)}回`,
  movesCopy: '手順をコピー',
  movesCopied: '手順をコピーしました。',
  movesCopyByHand: 'クリップボードを使えません。ここから手順をコピーしてください：',
  movesDelete: 'この手順を削除',
  movesDeleted: '手順を削除しました。',
  movesRestore: '元に戻す',
  replayLabel: 'リプレイ',
  replayPlay: '再生',
  replayPause: '一時停止',
  replayPrevious: '前のジャンプ',
  replayNext: '次のジャンプ',
  replayScrubber: '再生したジャンプ',
  replayProgress: ({ played, total }) => `${n(played)}/${n(total)}`,

  // The coach
  coachSwitch: 'コーチ',
  moveCount: ({ jumps, moves }) => `${n(jumps)}ジャンプ・${n(moves)}手`,
  panelFailed: 'この部分を読み込めません。接続を確認して、ページを再読み込みしてください。',
  coachWinnable: 'まだクリアできます。',
  coachWon: 'クリア。お見事！',
  coachStuck: '手詰まりです。',
  coachLost: 'もうクリアできません。',
  coachThinking: '考え中…',
  coachUnknown: 'この局面は読み切れません。',
  coachFailed: 'コーチが探索を実行できませんでした。',
  coachResting: 'コーチは待機中です。',
  coachTooLarge: 'この盤は大きすぎてコーチを使えません。',
  coachSelectPeg: 'ペグを選ぶと、安全な跳び先がわかります。',
  coachMarksHidden: '再挑戦の間は印を表示しません。',
  coachIsHelp: 'コーチを使うとヒントあり扱いになります。',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) =>
    `まだ残り${n(pegsLeft)}個にできます${reservations(proven, hasGoal && (pegsLeft === 1 || !proven))}`,
  coachNeverWinnable: '最初からクリアできない配置でした。',
  coachGoBack: 'クリアできる局面まで戻る',
  landingSafe: '安全',
  landingLosing: 'クリアできなくなります',
  landingUnknown: '安全かどうか不明',
  fewestMovesMatched: 'これが最少手数です！',
  fewestMovesProven: ({ fewest }) => `最少手数は${n(fewest)}手です。${RUN}`,
  fewestMovesFound: ({ fewest }) =>
    `${n(fewest)}手で解けます。もっと短い解もあるかもしれません。${RUN}`,

  // The review
  reviewOpen: '振り返る',
  reviewTitle: '振り返り',
  reviewClose: '振り返りを閉じる',
  reviewSearching: '手順を解析しています…',
  reviewProgress: ({ positions }) => `${n(positions)}局面を探索`,
  reviewCancel: '中止',
  reviewSearchAgain: 'もう一度探索',
  reviewWon: 'どのジャンプも正解でした。',
  reviewLost: ({ number, jump }) => `${n(number)}回目の${written(jump)}が敗着です。`,
  reviewBetter: ({ jumps }) =>
    `${jumps.length > 4 ? `盤上に示した${n(jumps.length)}通りのジャンプ` : list(jumps.map(written), 'or')}ならクリアできました。`,
  reviewNeverWinnable: 'ミスのせいではなく、最初からクリアできない配置でした。',
  reviewUnknown: '探索では結論が出ませんでした。',
  reviewFailed: '探索を実行できませんでした。',
  reviewGraph: 'ペグを何個まで減らせたか',
  reviewGraphUnproven: '点線の部分は、もっと減らせるかもしれません。',
  reviewGraphLabel: ({ steps }) =>
    `最善の結果：${steps.map(({ number, pegsLeft, proven }) => `${when(number)}は残り${n(pegsLeft)}個${proven ? '' : '以下'}`).join('、')}。`,
  reviewJumps: 'ジャンプ',
  reviewJumpLabel: ({ number, jump, losing }) =>
    `${n(number)}回目のジャンプ、${written(jump)}${losing ? '、敗着' : ''}`,
  reviewEnd: '最後',
  reviewBetterNote: ({ jumps }) =>
    `${list(
      jumps.map(({ to }) => to),
      'or',
    )}へ跳ぶのが正解`,
  retryHere: 'ここから再挑戦',
  retryFrom: ({ number }) => `${n(number)}回目から再挑戦`,
  retryPrompt: 'ここから続きをどうぞ。',
  retryFindBetter: 'クリアにつながるジャンプを探しましょう。',
  retryGood: '正解！そのまま続けましょう。',
  retryBad: 'そのジャンプではクリアできません。',
  retryOnceMore: 'もう一度',
  retryShowAnswer: '振り返りに戻る',

  // The start guide
  guideCanWin: 'クリア可能',
  guideCannotWin: 'クリア不可能',
  guideUndecided: '未確定',
  guidePoint: '穴を選ぶと、最後のペグを残せる場所がわかり、ゴールも選べます。',
  guideChecking: '確認中…',
  guideFinishes: ({ hole, finishes, undecided }) =>
    joined(
      '',
      finishes.length > 0
        ? `${hole}を空けると、最後のペグを${oneOf(finishes)}に残せます。`
        : `${hole}を空けた場合の解は、まだ見つかっていません。`,
      undecided.length > 0 && `未確定：${oneOf(undecided)}。`,
    ),
  guideImpossible: ({ hole, hasGoal }) =>
    `${hole ? `${hole}を空けると` : 'この配置では'}、${hasGoal ? 'ゴールには届きません' : 'どう跳んでも残り1個にできません'}。`,
  guideGoal: '最後のペグをどこに残しますか？',
  guideTapGoal: 'その穴をタップしてください。',
  guideAnywhere: 'どこでも',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `${hole}？`),
  guideUnprovenGoals: '「？」のついた穴には届かないかもしれません。',
  proofColoursAlike: ({ counts }) =>
    `色ごとのペグの数は${list(counts, 'and')}で、すべて${parity(counts[0])}です。${RULE}ので、偶奇はそろったままです。残り1個なら1、0、0になるはずです。`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `色ごとのペグの数は${list(counts, 'and')}で、ゴールでは${list(goalCounts, 'and')}です。${RULE}ので、偶奇はいっせいに入れ替わり、ゴールとは一致しません。`,
  proofColoursNoHole: `${RULE}ので、最後のペグは偶奇が仲間はずれの色に残ります。この盤には、どの図でもその色になる穴がありません。`,
  proofFinerClass:
    'この盤では3色の塗り分けでは示せませんが、偶奇をもっと細かく数えると証明できます。',
  proofPagoda: `3色の判定では否定できません。${PAGODA}`,
  proofSearch: `3色の判定では否定できません。${SEARCH}`,
  proofPagodaNoColours: PAGODA,
  proofSearchNoColours: SEARCH,
  colouringLabel: ({ counts }) => `${COLOURS}色ごとのペグの数は${list(counts, 'and')}。`,
  colouringCropped: '図は盤の一部です。数は盤全体のものです。',

  // Reverse play
  reverseAim: ({ hole, hasGoal }) =>
    `リバース：空き穴を跳び越して、${hasGoal && !hole ? '印のある穴だけ' : `${hole ?? '1つ'}を残してすべて`}埋めましょう。`,
  reverseAnnounceJump: ({ jump, count }) =>
    `${jump.from}から${jump.to}へ跳び、${jump.over}にペグを置きました。空き穴は残り${n(count)}個。`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `${jump.from}から${jump.to}へのジャンプを戻しました。空き穴は残り${n(count)}個。`,
  reverseChooseStart: '最初のペグを置く穴を選びましょう。',
  reverseOfferStart: ({ hole }) => `${hole}から始める`,
  reverseWon: '空き穴は残り1個。パーフェクト！',
  reverseStuck: ({ count }) => `空き穴${n(count)}個で手詰まりです。もう一度挑戦しますか？`,
  reverseBestPossible: ({ count }) => `空き穴は残り${n(count)}個。この配置では最高の結果です！`,
  reverseGoalMissed: ({ hole }) => `${hole}以外はすべて埋まりましたが、ゴールとは違います。`,
  reverseResult: ({ count }) => `空き穴${n(count)}個`,
  reverseStillPossible: ({ count, proven, hasGoal }) =>
    `まだ空き穴を${n(count)}個にできます${reservations(proven, hasGoal && (count === 1 || !proven))}`,
  reverseGraph: '空き穴を何個まで減らせたか',
  reverseGraphLabel: ({ steps }) =>
    `最善の結果：${steps.map(({ number, count, proven }) => `${when(number)}は空き穴${n(count)}個${proven ? '' : '以下'}`).join('、')}。`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    joined(
      '',
      finishes.length > 0
        ? `${hole}から始めると、最後の空き穴を${oneOf(finishes)}にできます。`
        : `${hole}から始めた場合の解は、まだ見つかっていません。`,
      undecided.length > 0 && `未確定：${oneOf(undecided)}。`,
    ),
  reverseImpossible: ({ hole, hasGoal }) =>
    `${hole ? `${hole}から始めると` : 'この配置では'}、${hasGoal ? 'ゴールには届きません' : 'どう跳んでも空き穴を1個にできません'}。`,
  reverseGoal: '最後にどの穴を空けておきますか？',
  reverseColoursAlike: ({ counts }) =>
    `色ごとの空き穴（図の塗りつぶし）の数は${list(counts, 'and')}で、すべて${parity(counts[0])}です。${RULE}ので、偶奇はそろったままです。空き穴が1個なら1、0、0になるはずです。`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `色ごとの空き穴（図の塗りつぶし）の数は${list(counts, 'and')}で、ゴールでは${list(goalCounts, 'and')}です。${RULE}ので、偶奇はいっせいに入れ替わり、ゴールとは一致しません。`,
  reverseColoursNoHole: `図の塗りつぶしは空き穴です。${RULE}ので、最後の空き穴は偶奇が仲間はずれの色に残ります。この盤には、どの図でもその色になる穴がありません。`,
  reverseColouringLabel: ({ counts }) => `${COLOURS}色ごとの空き穴の数は${list(counts, 'and')}。`,
  reversePagoda:
    'どのジャンプでも合計が増えないように空き穴に重みをつけると、この配置ではクリアに必要な重みに足りないと証明できます。',

  // The lessons
  lessonTitle: ({ lesson }) => LESSONS[lesson].title,
  lessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  lessonDone: ({ lesson }) => `できました！${LESSONS[lesson].done}`,
  lessonBlock: '消すブロック',
  lessonCatalyst: '触媒',
  lessonProgress: ({ played, total }) => `ジャンプ${n(played)}/${n(total)}`,
  lessonHelp: 'ヒントを見る',
  lessonNextJump: ({ jump }) => `${jump.from}から${jump.to}へ跳びましょう。`,
  lessonOffTrack: 'ここからはパージを完成できません。',
  lessonNoHelp: 'この局面のヒントは見つかりません。ジャンプを1回戻しましょう。',
  courseLessonTitle: ({ lesson }) => LESSONS[lesson].title,
  courseLessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  courseLessonDone: ({ lesson }) => LESSONS[lesson].done,
  courseRecipe: ({ kind }) =>
    ({
      two: 'ペア：2個のペグが、順に内側へ跳びます。',
      three: '一列の3個：越える、入る、帰る。',
      six: '腕：入る、越える、補う、補う、入る、帰る。',
      l: 'L字：越える、入る、補う、補う、入る、帰る。',
      corner: '角：まず角へ跳び、続く2回は直前に跳び出した穴へ跳びます。',
      jump: 'ふつうのジャンプを1回。',
    })[kind],
  courseRole: ({ role }) =>
    ({
      over: '越える：触媒のペグが、空いている輪へ跳びます。',
      in: '入る：輪と輪の間の穴へ、ペグが跳び込みます。',
      refill: '補う：ブロックの中で跳び、次の「入る」を準備します。',
      back: '帰る：触媒のペグが、元の穴へ跳びます。',
    })[role],
  courseMistake: ({ cause, holes }) =>
    ({
      'left-block': 'ブロックの外へ出てしまいました。ブロックのペグと触媒だけを使いましょう。',
      'spent-catalyst': '触媒を使い切ってしまいました。このブロックでは元に戻せません。',
      stranded: `${pegsIn(holes)}が孤立して、跳ぶ相手がいなくなりました。`,
      'left-over': `ペグが分断されました。最善でも${pegsIn(holes)}が残ります。`,
      'stopped-short': `1手損をしました。${holes[0]}のペグは続けて跳べました。`,
      'extra-move': 'そのジャンプでもクリアできますが、手数がかかりすぎます。',
    })[cause],
  courseEarlierMistake: ({ number }) => `${n(number)}回目のジャンプを見直しましょう。`,
  courseHowToJump: '矢印の根元のペグ、先の穴の順にタップ。間のペグが取れます。',
  courseHelped: 'ヒントを使ったので練習扱いです。合格を目指すなら「最初へ」を押しましょう。',
  courseDoneWithHelp: 'ヒントありでクリア。ヒントなしで1回解けば、このレッスンは合格です。',
  courseStep: ({ step, steps }) => `ステップ${n(step)}/${n(steps)}`,
  courseBlockNumber: ({ step }) => `ステップ${n(step)}`,
  courseMoves: ({ moves, par }) => `手数：${n(moves)}/${n(par)}`,
  courseColourCount: ({ letter, pegs }) => `${letter}：${n(pegs)} ${parity(pegs)}`,
  courseColourRule: '一列の3つの穴は必ずA、B、Cが1つずつ。だから跳ぶたびに、どの数も1増減します。',
  courseTakeBack: 'ジャンプを戻す',
  courseTryAgain: 'もう一度',
  courseNext: '次のレッスン',
  courseChooser: 'レッスン',
  courseChoice: ({ number, title, done }) => `${n(number)}. ${title}${done ? ' ✓' : ''}`,

  // The editor
  editorLabel: '局面エディタ',
  editorToolsLabel: '編集するもの',
  editorTool: ({ tool }) => ({ pegs: 'ペグ', holes: '穴', goal: 'ゴール' })[tool],
  editorToolHelp: ({ tool }) =>
    ({
      pegs: 'タップか長押しドラッグでペグを編集。',
      holes: 'タップか長押しドラッグで穴を編集。',
      goal: '最後にペグを残す穴に印をつけます。',
    })[tool],
  editorFigureHelp: '作りたい形に印をつけます。',
  editorGridLabel: '編集する盤',
  editorGridInstructions: '矢印キーで穴を移動し、エンターキーかスペースキーで切り替えます。',
  editorHoleLabel: ({ hole, filled, goal }) =>
    joined('、', hole, filled ? 'ペグ' : '空き', goal && 'ゴール'),
  editorSpaceLabel: ({ column, row }) => `穴なし、${n(column)}列目、${n(row)}行目`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? '三角格子' : '四角格子'),
  editorFill: '埋める',
  editorClear: '全消去',
  editorClearGoal: '指定なし',
  editorMarkAll: '全部に印',
  editorMoreRoom: '広げる',
  editorPlay: 'プレイ',
  editorSolve: '解答',
  editorBack: 'エディタに戻る',
  editorSummary: ({ pegs, holes, goal, jumpsReady, reverse, diagonal }) =>
    joined(
      '・',
      `${n(holes)}穴にペグ${n(pegs)}個`,
      diagonal && '斜めあり',
      reverse && 'リバース',
      goal.length > 0 && `ゴール${goal.length > 3 ? `${n(goal.length)}個` : goal.join('、')}`,
      jumpsReady > 0 && `再生待ち${n(jumpsReady)}ジャンプ`,
    ),
  editorPainted: ({ tool, on, count }) =>
    `${{ pegs: 'ペグ', holes: '穴', goal: 'ゴールの印' }[tool]}を${n(count)}個${on ? '追加' : '削除'}しました。`,
  editorKeepOneHole: '盤には穴が1つ以上必要です。',
  editorError: ({ message }) => message,
  editorBoardInError: ({ boardName }) => (boardName ? `${boardName}の盤` : 'この盤'),
  editorJumpsStart: '盤面図を一緒に貼り付けない場合、手順は表示中の局面から始まります。',
  editorChecking: '確認中…',
  editorNoPegs: 'ペグを置いてください。',
  editorNoRoom: 'ペグをいくつか取ってください。',
  editorAlreadyWon: 'この局面はすでにクリアしています。',
  editorSolvable: ({ jumps }) => `ジャンプ${n(jumps)}回で解けます。`,
  editorUnsolvable: '解はありません。',
  editorGoalToMeet: ({ goal }) =>
    `ゴールは${goal.length > 4 ? `印のある${n(goal.length)}か所` : list(goal, 'and')}です。`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `${proven ? '' : '見つかった中での'}最善は残り${n(pegsLeft)}個です。`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `${proven ? '' : '見つかった中での'}最善は空き穴${n(emptyHoles)}個です。`,
  editorSearchLonger: 'さらに探索',
  editorTryAgain: '再試行',
  editorShowJump: '次を見る',
  editorNextJump: ({ jump }) => `${jump.from}から${jump.to}へ跳びます。`,
  editorPlacePeg: ({ hole }) => `続けて${hole}にペグを置きます。`,
  editorMakeJump: '跳ぶ',
  editorPreviousJump: '前へ',
  editorStopFollowing: '完了',
  editorStepsLabel: '手順をたどる',
  editorStep: ({ number, jumps }) => `ジャンプ${n(number)}/${n(jumps)}`,
  editorLineLoses: 'この手順ではクリアできません。',
  editorLineEnd: ({ won, pegsLeft }) => `残り${n(pegsLeft)}個で${won ? 'クリア' : '終了'}です。`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `空き穴${n(emptyHoles)}個で${won ? 'クリア' : '終了'}です。`,
  editorPrint: '印刷',
  editorSheetTitle: ({ boardName, jumps, won }) =>
    `${boardName}の盤：ジャンプ${n(jumps)}回${won ? 'でクリア' : '（未クリア）'}`,
  editorSheetDiagonal: '斜めにも跳べます。',
  editorSheetReverse: 'リバース：空き穴を跳び越し、そこにペグを置きます。',
  editorSheetNumber: ({ number }) => n(number),
  editorSheetJump: ({ jump }) => `${jump.from}→${jump.to}`,
  editorText: 'テキストの貼り付けとコピー',
  editorTextLabel: '盤面図、PegsのゲームID、保存データ、または表示中の局面からの手順',
  editorRead: '読み込む',
  editorTextRead: ({ kind, jumps }) =>
    ({
      jumps: `ジャンプ${n(jumps)}回分を読み込みました。「次のジャンプ」で順にたどれます。`,
      game: '保存データを読み込みました。',
      position: '局面を読み込みました。',
    })[kind],
  editorGoalDropped: '前のゴールは解除しました。',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? '一部は推測で読んでいます。',
  editorAmbiguous: 'テキストの読み方を選んでください。',
  editorReadingsLabel: '読み方の候補',
  editorSwap: 'ペグと空きを反転',
  editorPassedOver: '読み飛ばした部分：',
  editorMorePassedOver: ({ parts }) => `ほか${n(parts)}か所。`,
  editorPositionReading: ({ boardName, pegs, pegSymbol, goal, reverse, diagonal }) =>
    joined(
      '、',
      `${boardName}の盤`,
      diagonal && '斜めあり',
      `ペグ${pegSymbol ? quoted(pegSymbol) : ''}${n(pegs)}個`,
      goal && 'ゴールあり',
      reverse && 'リバース',
    ),
  editorOpening: ({ jumps }) => jumps.map(written).join('、'),
  editorJumpsReading: ({ opening, jumps, boardName, diagonal, reverse }) =>
    joined(
      '、',
      `${boardName ? `${boardName}の盤で` : ''}ジャンプ${n(jumps)}回`,
      diagonal && '斜めあり',
      reverse && 'リバース',
      `出だしは${opening}`,
    ),
  editorCopy: ({ format }) =>
    ({ diagram: '盤面図をコピー', tatham: 'Pegs IDをコピー', game: 'ゲームをコピー' })[format],
  editorCopied: 'コピーしました。',
  editorCopyByHand: 'クリップボードを使えません。ここからコピーしてください：',

  // Text that cannot be read
  textUnreadable: 'このテキストは、盤面図、保存データ、手順のどれとしても読めません。',
  textTooLong: ({ megabytes }) => `テキストが長すぎます。上限は${n(megabytes)}メガバイトです。`,
  textBoardTooLarge: ({ reason, most }) =>
    `盤の大きさは${reason === 'holes' ? `${n(most)}穴` : `${n(most)}行、${n(most)}列`}までです。`,
  textDamagedGame:
    '保存データが途中で切れているか、書き換えられています。全体をコピーし直してください。',
  textNewerVersion: '新しいバージョンで保存されたゲームです。更新してから開いてください。',
  textNoJumps: ({ text }) =>
    `${quoted(text)}にジャンプが見つかりません。「d2-d4」や「4-1」のように書いてください。`,
  textNoDiagram: ({ text }) =>
    `${quoted(text)}に盤面図が見つかりません。ペグをx、空き穴をピリオドにして、「x x . x」のように1行ずつ書いてください。`,
  textWordsAmongCells: ({ text }) =>
    `${quoted(text)}では、マスの間に単語が混じっています。単語を取り除いてください。`,
  textTooManySymbols: ({ count, symbols }) =>
    `この盤面図には記号が${n(count)}種類あります（${symbols.map(quoted).join('')}）。ペグと空き穴に1種類ずつ、盤の外には多くても1種類にしてください。`,
  textStraySymbol: ({ board, strays }) =>
    `この盤面図は${board}に合いますが、3つ目の記号があります：${list(
      strays.map(({ symbol, row, cell }) => `${n(row)}行目${n(cell)}マス目の${quoted(symbol)}`),
      'or',
    )}。ペグと空き穴に1種類ずつ使ってください。`,
  textShortRow: ({ row, cells, expected }) =>
    `${n(row)}行目は${n(cells)}マスですが、最も長い行は${n(expected)}マスです。`,
  textMiscountedRow: ({ row, cells, expected, board }) =>
    `${n(row)}行目は${n(cells)}マスですが、${board}では${n(expected)}マスです。この行を直してください。`,
  textUnknownList: ({ cells }) =>
    `${n(cells)}マスの盤は見つかりません。1行ごとに改行してください。`,
  textSeveralDiagrams: '盤面図が複数あります。間に空行を入れてください。',
  textNotAligned: '記号の位置がそろっておらず、既知の盤にも合いません。等間隔に並べてください。',
  textSeparateParts:
    '盤面図がいくつかに分かれています。すべての穴に記号を書いた盤を、1つだけ貼り付けてください。',
  textHeadingRows: ({ text }) =>
    `${quoted(text)}の下の行は、すべて同じ長さにしてください。ペグは「●」、空き穴は「○」、盤の外は「·」です。`,
  textWhichPadding: ({ symbols }) =>
    `盤の外を表す記号が${list(symbols.map(quoted), 'or')}のどちらなのかわかりません。盤の外は空白にしてください。`,
  textLostIndents: '既知の盤に合いません。行頭の空白が消えたのかもしれません。字下げしてください。',
  textRandomSeed:
    'これはPegsでしか展開できない乱数シードです。代わりにゲームIDをコピーしてください。',
  textIdLength: ({ width, height, expected, letters }) =>
    `${n(width)}×${n(height)}のゲームIDはP、H、Oからなる${n(expected)}文字ですが、これは${n(letters)}文字です。`,
  textIllegalJump: ({ number, text }) =>
    `${n(number)}回目のジャンプ${text ? quoted(text) : ''}は実行できません。`,
  textNotInLine: 'ジャンプは、まっすぐ穴を1つ越えて、そのすぐ先の穴に着地します。',
  textNoPeg: ({ hole }) => `${hole}に動かすペグがありません。`,
  textNothingToJump: ({ hole }) => `${hole}に跳び越すペグがありません。`,
  textPegBetween: ({ hole }) => `${hole}にペグがあります。リバースで跳び越せるのは空き穴です。`,
  textLandingFilled: ({ hole }) => `着地先の${hole}が空いていません。`,
  textUnknownHole: ({ hole, board }) => `${board}に${quoted(hole)}という穴はありません。`,
  textWrongOver: ({ over, hole }) => `跳び越すのは${hole}ではなく${over}です。`,
  textNoNumbering: ({ board }) => `${board}でよく使われる番号の振り方には、どれも合いません。`,
  textIncomplete: '出発する穴と着地する穴の両方が必要です。',
  textNoSingleJump: 'この図から次の図へは、1回のジャンプでは進めません。',
  textNumbering: ({ kind, first }) =>
    `${NUMBERINGS[kind]}${first === undefined ? '' : `（${n(first)}から開始）`}として読みました。`,
};
