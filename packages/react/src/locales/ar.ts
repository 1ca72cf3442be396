// Arabic, model-written. A peg is وتد, a hole ثقب, a jump قفزة and a move نقلة.
import type { HoleId, Jump } from '@peg/core';
import { kindOf } from '../messages/boardNames.js';
import { createFormats, type PluralForms } from '../messages/formats.js';
import type { Messages } from '../messages/Messages.js';

// The digits are those of the holes' names.
const { number: n, plural, list } = createFormats('ar-u-nu-latn');

/** Keeps Latin text in one piece, and the punctuation round it on the Arabic side. */
const ltr = (text: string): string => `\u2066${text}\u2069`;

/** Counts a noun. After a preposition, pass `GENITIVE`, which changes the dual. */
const counter =
  (forms: PluralForms) =>
  (count: number, isGenitive = false) =>
    plural(count, isGenitive ? { ...forms, two: forms.two?.replace(/ان(?= |$)/g, 'ين') } : forms);
const GENITIVE = true;

const pegsOf = counter({
  one: 'وتد واحد',
  two: 'وتدان',
  few: '# أوتاد',
  many: '# وتدًا',
  other: '# وتد',
});
const holesOf = counter({
  one: 'ثقب واحد',
  two: 'ثقبان',
  few: '# ثقوب',
  many: '# ثقبًا',
  other: '# ثقب',
});
const emptyOf = counter({
  one: 'ثقب فارغ واحد',
  two: 'ثقبان فارغان',
  few: '# ثقوب فارغة',
  many: '# ثقبًا فارغًا',
  other: '# ثقب فارغ',
});
const jumpsOf = counter({
  one: 'قفزة واحدة',
  two: 'قفزتان',
  few: '# قفزات',
  many: '# قفزة',
  other: '# قفزة',
});
const movesOf = counter({
  one: 'نقلة واحدة',
  two: 'نقلتان',
  few: '# نقلات',
  many: '# نقلة',
  other: '# نقلة',
});
const cellsOf = counter({
  one: 'خانة واحدة',
  two: 'خانتان',
  few: '# خانات',
  many: '# خانة',
  other: '# خانة',
});

const joined = (joint: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(joint);
const written = ({ from, to }: Jump): string => ltr(`${from}–${to}`);
const fromTo = ({ from, to }: Jump): string => `من ${ltr(from)} إلى ${ltr(to)}`;
const quoted = (text: string): string => `«\u2068${text}\u2069»`;
const holeList = (holes: readonly HoleId[], joint: 'and' | 'or'): string =>
  list(holes.map(ltr), joint);
const oneOf = (holes: HoleId[]): string =>
  holes.length > 8 ? `أي من الثقوب المعلَّمة (${n(holes.length)})` : holeList(holes, 'or');
const pegsOn = (holes: readonly HoleId[]): string =>
  joined(' في ', pegsOf(holes.length), holes.length <= 3 && holeList(holes, 'and'));
const parity = (count: number): string => (count % 2 ? 'فردية' : 'زوجية');
const when = (jump: number): string => (jump > 0 ? `بعد القفزة ${n(jump)}` : 'في البداية');
const fate = (setAside: boolean): string =>
  setAside ? 'وُضعت جانبًا.' : 'بقيت كما هي، ولن تُحفظ هذه اللعبة.';
const reservations = (proven: boolean, missesGoal: boolean): string =>
  `${proven ? '' : '، وربما أقل'}${missesGoal ? '، لكن خارج الهدف' : ''}`;

const RUN = 'القفزات المتتالية بوتد واحد تُعدّ نقلة واحدة.';
const RULE = 'كل قفزة تغيّر الأعداد الثلاثة بمقدار واحد';
const COLOURS = 'اللوح بثلاثة ألوان، بحيث تضم كل ثلاثة ثقوب على خط واحد الألوان كلها.';
const PAGODA =
  'يعطي البرهان الثقوب أوزانًا لا ترفع أي قفزة مجموعها، ووزن هذه الأوتاد لا يكفي للإنهاء.';
const SEARCH = 'البرهان بحث استبعد كل طرق اللعب.';

const BOARDS = {
  english: 'الإنجليزي',
  european: 'الأوروبي',
  wiegleb: 'فيغلب',
  asymmetric: 'غير المتناظر',
  triangle: 'المثلث',
  square: 'المربع',
  rectangle: 'المستطيل',
  diamond: 'الماسة',
  cross: 'الصليب',
  'uneven-cross': 'الصليب المتفاوت',
  hexagon: 'السداسي',
  rhombus: 'المعيّن',
  star: 'النجمة',
  'truncated-triangle': 'المثلث المبتور',
  custom: 'المخصص',
};

const DOUBTS: Record<string, string> = {
  'which-peg': 'قد يكون أي من الرمزين هو الوتد.',
  'which-board': 'يطابق هذا النص أكثر من لوح.',
  'which-lattice': 'قد تكون هذه الثقوب مرتّبة في مربعات أو في مثلثات.',
  'which-numbering': 'يمكن لعب هذه القفزات بأكثر من طريقة لتسمية الثقوب.',
  'near-known-board': 'هذا قريب من لوح معروف، فقد يكون في أحد الصفوف خطأ.',
  'odd-symbol': 'عُدّ رمز ثالث خارج اللوح.',
  'bars-as-pegs': 'قد يكون كل | وتدًا أو خطًا.',
  autocorrect: 'قد تمثّل الشرطة الطويلة أو علامة الحذف عدة ثقوب.',
  'skipped-text': 'لم يُقرأ جزء من النص، وقد يكون مهمًا.',
  'other-start': 'لا تناسب هذه القفزات الوضعية المعروضة، لكنها تناسب بداية أخرى.',
  'other-rules': 'يبدو أن هذا النص لقواعد غير المضبوطة الآن.',
  'several-diagrams': 'في هذا النص أكثر من مخطط.',
  'several-games': 'في هذا النص أكثر من لعبة محفوظة.',
  'diagram-or-jumps': 'قد يكون هذا النص مخططًا أو قائمة قفزات.',
};

const NUMBERINGS = {
  holes: 'بترقيم الثقوب',
  cells: 'بترقيم كل خانات الشبكة',
  'column-row': 'بالعمود ثم الصف',
  'row-column': 'بالصف ثم العمود',
  hexadecimal: 'بترقيم الثقوب ترقيمًا ست عشريًا',
  letters: 'بتسمية الثقوب بالحروف من A',
  'lettered-rows': 'بتسمية الصفوف بالحروف',
  conway: 'بحروف كونواي',
  key: 'بالمفتاح الوارد فيه',
};

const LESSONS = {
  catalyst: {
    title: 'المحفّز',
    intro:
      'يزيل المسح كتلة من الأوتاد باستعارة ثقوب مجاورة غير متماثلة، هي المحفّز. الثقبان هنا فارغان. اقفز بوتد إلى أحدهما، وأزل به الكتلة، ثم أعده إلى ذلك الثقب.',
    done: 'عاد المحفّز كما وجده المسح. يجوز أن يكون الوتد في أي من الثقبين ما داما مختلفين.',
  },
  three: {
    title: 'المسح الثلاثي',
    intro:
      'تزول ثلاثة أوتاد على خط واحد بثلاث قفزات. اقفز بوتد المحفّز فوق طرف الخط، واملأ ذلك الثقب من جديد، ثم أعد الوتد إلى مكانه.',
    done: 'زالت ثلاثة أوتاد، ولم يتغير شيء آخر.',
  },
  six: {
    title: 'المسح السداسي',
    intro:
      'يزول خطان من ثلاثة أوتاد بست قفزات. ابدأ بملء ثقب المحفّز الفارغ من الكتلة، وانتهِ والمحفّز كما هو الآن.',
    done: 'زالت ستة أوتاد. هذه الكتل متجاورةً تزيل شريطًا من ثلاثة صفوف.',
  },
  trapezoid: {
    title: 'مسح شبه المنحرف',
    intro:
      'يزول اثنا عشر وتدًا في زاوية باثنتي عشرة قفزة، والثقوب الثلاثة فوقها هي المحفّز. ابدأ من اليمين، وانتهِ على الحافة اليسرى.',
    done: 'خلت الزاوية. امسح الصفوف الثلاثة السفلى من مثلث يبقَ مثلث أصغر.',
  },
  'two-removal': {
    title: 'إزالة وتدين',
    intro:
      'أفرغ اللوح كتلةً كتلة. تستعير كل كتلة وتدًا وثقبًا، هما محفّزها، ثم تعيدهما. اتبع الأسهم، ثم أزل الزوج الثاني بنفسك.',
    done: 'زالت أربعة أوتاد، وعاد إلى المركز وتده. هذا هو السر كله: أزل كتلة، ولا تغيّر شيئًا آخر.',
  },
  'three-removal': {
    title: 'إزالة ثلاثة أوتاد',
    intro:
      'تزول ثلاثة أوتاد على خط واحد بثلاث قفزات. يقع المحفّز على جانبي أحد طرفيه: وتد هنا وثقب هناك. ردّد وأنت تلعب: عبور، دخول، عودة.',
    done: 'عاد المحفّزان إلى مكانيهما. بهذين الخطين تبدأ اللعبة الكاملة.',
  },
  'six-removal': {
    title: 'إزالة ستة أوتاد',
    intro:
      'تزول ذراع كاملة بست قفزات. يدخل وتد الزاوية، ويعبر المحفّز. ثم تملأ قفزتان ذلك الخط. وبعدها دخول وعودة كما سبق.',
    done: 'ثلاث أذرع بإيقاع واحد. وهي وسط اللعبة الكاملة، بالترتيب نفسه.',
  },
  'l-removal': {
    title: 'إزالة شكل L',
    intro:
      'يبدأ شكل L ذو الأوتاد الستة كالخط الثلاثي: عبور، دخول. ثم يقفز طرفاه نحو زاويته لملء الخط. واختم بدخول وعودة.',
    done: 'صرت تعرف كل كتلة تحتاج إليها اللعبة الكاملة.',
  },
  'central-blocks': {
    title: 'اللعبة الكاملة',
    intro: 'ابدأ والمركز فارغ، وانتهِ فيه. ليست إلا ست كتل تعرفها وقفزة أخيرة. أزلها بالترتيب.',
    done: 'وتد واحد في المركز! تذكّرها هكذا: خطان، وثلاث أذرع، وشكل L، وقفزة.',
  },
  'central-outlines': {
    title: 'الحدود فقط',
    intro:
      'اللعبة نفسها بحدود باهتة. ابحث عن كل محفّز بنفسك: وتد وثقب فارغ بجانب الكتلة، بينهما ثقب واحد.',
    done: 'وجدت كل المحفّزات. في الدرس التالي تختفي الحدود أيضًا.',
  },
  'central-numbers': {
    title: 'الأرقام فقط',
    intro: 'لم يبقَ على كل كتلة إلا رقمها. تخيّل شكلها قبل أن تقفز: خطان، وثلاث أذرع، وشكل L، وقفزة.',
    done: 'صرت ترى الكتل بلا حدود. جرّبها الآن بلا أي علامات.',
  },
  'central-memory': {
    title: 'من الذاكرة',
    intro:
      'لا علامات الآن ولا تنبيهات. اترك وتدًا واحدًا في المركز. يمكنك طلب المساعدة، لكن لا تُحتسب إلا لعبة من دونها.',
    done: 'حللت اللوح الإنجليزي من الذاكرة! ابحث الآن عن لوح حقيقي وأرِ غيرك.',
  },
  'triangle-corner': {
    title: 'حول الزاوية',
    intro:
      'أفرغ المثلث كتلةً كتلة. تستعير كل كتلة الثقوب المحاطة بحلقات، وهي محفّزها، وتتركها كما كانت. اتبع الأسهم حول الزاوية.',
    done: 'زالت ثلاثة أوتاد، والمحفّز كما كان. هكذا تبدأ اللعبة الكاملة.',
  },
  'triangle-lines': {
    title: 'خط وزوج',
    intro:
      'يزول الخط الثلاثي بعبور ودخول وعودة. ويزول الزوج حين يقفز وتداه إلى الداخل. اتبع الأسهم في الخط، ثم أزل الزوج بنفسك.',
    done: 'زاوية وخط وزوج: لا يحتاج المثلث إلى كتلة أخرى.',
  },
  'triangle-blocks': {
    title: 'المثلث الكامل',
    intro:
      'ابدأ والثقب العلوي فارغ. أزل الزاوية وخطًا وزوجين. ثم تأتي قفزة إلى الأسفل بمحفّز للزوج الأخير.',
    done: 'وتد واحد! تذكّرها هكذا: زاوية، خط، زوج، زوج، قفزة، زوج.',
  },
  'triangle-memory': {
    title: 'المثلث من الذاكرة',
    intro:
      'لا علامات الآن ولا تنبيهات. اترك وتدًا واحدًا. يمكنك طلب المساعدة، لكن لا تُحتسب إلا لعبة من دونها.',
    done: 'حللت المثلث من الذاكرة! ينجح هذا من أي زاوية: أدر اللوح فحسب.',
  },
  'three-colours': {
    title: 'الحرف المختلف',
    intro:
      'عُدّ الأوتاد على كل حرف. تقلب كل قفزة كل عدد بين الفردي والزوجي، فيبقى C مختلفًا عن A وB. اترك وتدًا واحدًا: لا بد أن ينتهي على C.',
    done: 'على C كما وعدنا. يقف الوتد الأخير دائمًا على الحرف المختلف.',
  },
  'impossible-start': {
    title: 'بداية مستحيلة',
    intro:
      'الأعداد الآن 3 و3 و3. وهي تتقلب معًا، فلا تصير أبدًا 1 و0 و0. لا لعبة تترك وتدًا واحدًا. العب حتى تنفد القفزات، وراقب.',
    done: 'نفدت القفزات كما وعدنا. ولا حل كذلك للوح 37 ثقبًا من مركزه: أعداده 12 و12 و12.',
  },
  'long-move': {
    title: 'نقلة واحدة طويلة',
    intro:
      'النقلة سلسلة قفزات بوتد واحد مهما طالت. يسعى الخبراء إلى الفوز بأقل عدد من النقلات. ابحث عن الوتد الذي يأخذ البقية في نقلة واحدة.',
    done: 'سبع قفزات في نقلة واحدة. يهبط الوتد الجاري على ثقب ويترك ثقبًا، فابحث عن الأوتاد بينها.',
  },
  'prepared-move': {
    title: 'التمهيد لنقلة طويلة',
    intro:
      'لا وتد يستطيع أخذ البقية بعد. ضع بنقلة واحدة وتدًا شاردًا في طريق الوتد الجاري. ثم فُز بالنقلة الثانية.',
    done: 'النقلات القصيرة تمهّد للطويلة. وبهذا لا تحتاج اللعبة الإنجليزية الكاملة إلا إلى 18 نقلة.',
  },
};

/** Arabic. */
export const ar: Messages = {
  lang: 'ar',
  dir: 'rtl',
  number: ({ value }) => n(value),

  // The board. These are only spoken, so their holes need no direction.
  boardLabel: 'لوح سوليتير الأوتاد',
  boardInstructions:
    'تنقّل بين الثقوب بمفاتيح الأسهم. مفتاح الإدخال يحدد وتدًا ثم الثقب الذي يهبط فيه. المفتاح M يمر على الأوتاد التي يمكنها القفز. مفتاح Esc يلغي التحديد.',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    joined(
      '، ',
      hole,
      filled ? 'وتد' : 'فارغ',
      landings.length > 0 && `يمكنه القفز إلى ${list(landings, 'or')}`,
      target && 'اهبط هنا',
      goal && 'الهدف',
    ),
  labelWithRules: ({ label, diagonal, reverse }) =>
    joined(
      ' ',
      `${label}.`,
      diagonal && 'يمكن للأوتاد القفز قطريًا أيضًا.',
      reverse && 'لعب عكسي: يقفز الوتد فوق ثقب فارغ ويترك فيه وتدًا.',
    ),
  announceJump: ({ jump, pegsLeft }) =>
    `قفز ${jump.from} فوق ${jump.over} إلى ${jump.to}. بقي ${pegsOf(pegsLeft)}.`,
  announceUndo: ({ jump, pegsLeft }) =>
    `أُلغيت القفزة من ${jump.from} إلى ${jump.to}. بقي ${pegsOf(pegsLeft)}.`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) => `${when(jumpsPlayed)}: ${pegsOf(pegsLeft)}.`,
  announceWon: 'فزت!',
  announceStuck: 'لم تبقَ قفزات. انتهت اللعبة.',
  cupLabel: ({ count }) => `الوعاء، وفيه ${pegsOf(count)}`,
  diagramLabel({ pegs, empty, goal, marks }) {
    const named = (what: string, holes: HoleId[]): string | false =>
      holes.length > 0 && holes.length <= 16 && `${what}: ${holes.join('، ')}`;
    return joined(
      '. ',
      `لوح سوليتير الأوتاد، ${pegsOf(pegs.length)} في ${holesOf(pegs.length + empty.length, GENITIVE)}`,
      pegs.length <= empty.length ? named('الأوتاد', pegs) : named('الفارغة', empty),
      named('الهدف', goal),
      ...marks,
    );
  },
  markArrow: ({ from, to }) => `سهم من ${from} إلى ${to}`,
  markRing: ({ hole }) => `حلقة على ${hole}`,
  markLabel: ({ hole, text }) => `تسمية على ${hole}: ${text}`,
  markHoles: ({ holes }) =>
    `المعلَّم: ${holes.length > 8 ? holesOf(holes.length) : holes.join('، ')}`,
  markedHoleLabel: ({ label, marks }) => joined('، ', label, ...marks),
  zoomIn: 'تكبير',
  zoomOut: 'تصغير',

  // The controls
  controlsLabel: 'أزرار اللعبة',
  undo: 'تراجع',
  redo: 'إعادة',
  reset: 'من جديد',
  start: 'البداية',
  hint: 'تلميح',
  solve: 'الحل',
  quit: 'خروج',
  playbackLabel: 'العرض',
  pause: 'إيقاف مؤقت',
  resume: 'متابعة',
  step: 'خطوة',
  stop: 'إيقاف',
  speed: ({ speed }) => `السرعة ${ltr(`${n(speed)}×`)}`,
  boardsLabel: 'اللوح',
  boardName: ({ board }) => BOARDS[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    joined(
      ' ',
      name,
      size.length > 0 && ltr(size.map((it) => n(it)).join(size.length === 2 ? '×' : '-')),
    ) + (diagonal ? '، قطري' : ''),
  triangleSize: 'الضلع',
  sizeName: ({ dimension }) =>
    ({
      holes: 'الثقوب',
      width: 'العرض',
      height: 'الارتفاع',
      arms: 'طول الذراع',
      top: 'الذراع العليا',
      right: 'الذراع اليمنى',
      bottom: 'الذراع السفلى',
      left: 'الذراع اليسرى',
    })[dimension],
  smallerTriangle: 'أصغر',
  largerTriangle: 'أكبر',
  triangleSizeRange: ({ min, max }) => `أدخل عددًا صحيحًا من ${n(min)} إلى ${n(max)}.`,
  diagonalSwitch: 'قفزات قطرية',
  reverseSwitch: 'لعب عكسي',
  sheetBoards: 'الألواح',
  sheetMoves: 'النقلات',
  sheetClose: ({ title }) => `إغلاق ${title}`,
  timerLabel: 'زمن اللعب',
  timerTime: ({ minutes, seconds }) => `${n(minutes)}:${n(seconds, { minimumIntegerDigits: 2 })}`,
  pegsOnBoard: ({ count }) => `${pegsOf(count)} على اللوح`,
  backToMyGame: 'العودة إلى لعبتي',

  // The status
  endOnePeg: 'بقي وتد واحد. لعبة مثالية!',
  endTwoPegs: 'بقي وتدان. قفزة واحدة فصلتك عن الفوز!',
  endThreePegs: 'بقيت ثلاثة أوتاد. لعبة جيدة!',
  endManyPegs: ({ count }) => `بقي ${pegsOf(count)}، ولا قفزة ممكنة. محاولة أخرى؟`,
  endBestPossible: ({ count }) => `بقي ${pegsOf(count)}. لا نتيجة أفضل من هذه البداية!`,
  endCredit: ({ author }) =>
    ({ helped: 'بمساعدة', link: 'من رابط', solver: 'لعبها الحاسوب' })[author],
  endGoalMet: 'الأوتاد المطلوبة تمامًا. أحسنت!',
  endGoalMissed: ({ hole, goal }) =>
    `بقي وتد واحد، لكنه في ${ltr(hole)}، والهدف ${goal.length > 3 ? pegsOf(goal.length) : holeList(goal, 'and')}.${goal.length === 1 ? ' كدت تفوز!' : ''}`,
  noFirstJump: 'لا يستطيع أي وتد القفز في هذه الوضعية.',
  noFirstJumpPressStart: 'لا قفزة ممكنة من هنا. اضغط «البداية» واختر ثقبًا آخر.',
  chooseStart: 'اختر الثقب الذي يبقى فارغًا.',
  closed: 'أُغلقت اللعبة. شكرًا للعبك!',
  newGame: 'لعبة جديدة',
  searching: 'جارٍ البحث عن حل…',
  searchProgress: ({ positions }) => `الوضعيات المجرَّبة: ${n(positions)}`,
  cancel: 'إلغاء',
  searchGaveUp: 'بلغ البحث حدّه. ربما يوجد حل مع ذلك.',
  searchFailed: 'تعذّر تشغيل البحث. تحقق من اتصالك وحاول مجددًا.',
  noSolution: 'لا حل لهذه البداية.',
  offerVacancy: ({ hole }) => `ابدأ من جديد والثقب ${ltr(hole)} فارغ`,
  offerAnyFinish: 'جرّب الإنهاء في أي ثقب',
  noWinFromHere: 'لم يعد الفوز بهذه اللعبة ممكنًا.',
  offerRewind: 'العودة إلى آخر وضعية رابحة',
  hintPeg: ({ hole }) => `جرّب الوتد في ${ltr(hole)}. اطلب تلميحًا آخر لترى قفزته.`,
  hintJump: ({ jump }) => `اقفز ${fromTo(jump)}. اطلب تلميحًا آخر لترى الحل كله.`,
  hintJumpWarning: ({ jump }) =>
    `اقفز ${fromTo(jump)}. اطلب تلميحًا آخر لترى الحل كله، ولن يُحتسب فوزًا لك.`,
  hintIsHelp: 'يُحتسب مساعدة',
  linesFull: ({ most }) => `بلغت تفريعات هذه اللعبة حدّها، وهو ${n(most)}. سيحل الجديد محل الأقدم.`,
  playbackProgress: ({ played, total, purge }) =>
    joined(' · ', `${n(played)} من ${jumpsOf(total, GENITIVE)}`, purge && LESSONS[purge].title),
  saveDamaged: ({ setAside }) => `تعذّرت قراءة لعبتك المحفوظة. ${fate(setAside)}`,
  saveNewer: ({ setAside }) => `لعبتك المحفوظة من إصدار أحدث. ${fate(setAside)}`,
  saveUnavailable: 'لا يمكن حفظ اللعبة لأن التخزين ممتلئ أو محظور. يمكنك اللعب مع ذلك.',
  saveDismiss: 'حسنًا',
  saveRestoredLate: 'عادت لعبتك المحفوظة.',
  saveKeepOther: 'ضع مكانها اللعبة التي بدأتها للتو',

  // The move list and the replay
  movesLabel: 'النقلات',
  movesNone: 'ستظهر قفزاتك هنا.',
  movesOpening: 'وضعية البداية',
  movesJump: ({ jump, continues }) => `${continues ? '' : jump.from}–${jump.to}`,
  movesJumpLabel: ({ move, jump, losing }) =>
    `النقلة ${n(move)}، ${written(jump)}${losing ? '، أضاعت الفوز' : ''}`,
  movesSideLine: ({ number }) => `تفريع من القفزة ${n(number)}`,
  movesAuthor: ({ author }) =>
    ({ player: 'أنت', helped: 'أنت، بمساعدة', link: 'رابط', solver: 'الحاسوب' })[author],
  movesResult: ({ won, pegsLeft }) => (won ? 'فوز' : `بقي ${pegsOf(pegsLeft)}`),
  movesFolded: ({ count }) => `… وبعدها ${jumpsOf(count)}`,
  movesCopy: 'نسخ هذا التفريع',
  movesCopied: 'نُسخ التفريع.',
  movesCopyByHand: 'الحافظة محظورة. انسخ التفريع من هنا:',
  movesDelete: 'حذف هذا التفريع',
  movesDeleted: 'حُذف التفريع.',
  movesRestore: 'استعادته',
  replayLabel: 'إعادة العرض',
  replayPlay: 'تشغيل',
  replayPause: 'إيقاف مؤقت',
  replayPrevious: 'القفزة السابقة',
  replayNext: 'القفزة التالية',
  replayScrubber: 'القفزات الملعوبة',
  replayProgress: ({ played, total }) => `${n(played)} من ${n(total)}`,

  // The coach
  coachSwitch: 'المدرّب',
  moveCount: ({ jumps, moves }) => `${jumpsOf(jumps)} · ${movesOf(moves)}`,
  panelFailed: 'تعذّر تحميل هذا الجزء. تحقق من اتصالك وأعد تحميل الصفحة.',
  coachWinnable: 'ما زال بإمكانك الفوز.',
  coachWon: 'فزت. أحسنت اللعب!',
  coachStuck: 'لم تبقَ أي قفزة.',
  coachLost: 'لا فوز من هنا.',
  coachThinking: 'جارٍ التفكير…',
  coachUnknown: 'يصعب الحكم من هنا.',
  coachFailed: 'تعذّر على المدرّب إجراء بحثه.',
  coachResting: 'المدرّب في انتظارك.',
  coachTooLarge: 'هذا اللوح أكبر من قدرة المدرّب.',
  coachSelectPeg: 'حدّد وتدًا لترى أي قفزاته آمنة.',
  coachMarksHidden: 'العلامات مخفية في أثناء إعادة المحاولة.',
  coachIsHelp: 'اللعب مع المدرّب يُحتسب مساعدة.',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) =>
    `ما زال يمكنك الوصول إلى ${pegsOf(pegsLeft, GENITIVE)}${reservations(proven, hasGoal && (pegsLeft === 1 || !proven))}.`,
  coachNeverWinnable: 'لم يكن الفوز بهذه اللعبة ممكنًا أصلًا.',
  coachGoBack: 'العودة إلى آخر وضعية رابحة',
  landingSafe: 'آمنة',
  landingLosing: 'تضيّع الفوز',
  landingUnknown: 'لا يُعرف أهي آمنة أم خاسرة',
  fewestMovesMatched: 'هذا أقل عدد ممكن من النقلات!',
  fewestMovesProven: ({ fewest }) => `أقل ما يمكن ${movesOf(fewest)}. ${RUN}`,
  fewestMovesFound: ({ fewest }) => `يمكن حلها في ${movesOf(fewest, GENITIVE)}، وربما أقل. ${RUN}`,

  // The review
  reviewOpen: 'تحليل اللعبة',
  reviewTitle: 'التحليل',
  reviewClose: 'إغلاق التحليل',
  reviewSearching: 'جارٍ تحليل اللعبة…',
  reviewProgress: ({ positions }) => `الوضعيات المجرَّبة: ${n(positions)}`,
  reviewCancel: 'إلغاء',
  reviewSearchAgain: 'البحث مجددًا',
  reviewWon: 'حافظت كل قفزة على الفوز.',
  reviewLost: ({ number, jump }) => `القفزة ${n(number)}، ${written(jump)}، أضاعت الفوز.`,
  reviewBetter: ({ jumps }) =>
    `كان الفوز ممكنًا مع ${jumps.length > 4 ? `القفزات المرسومة على اللوح (${n(jumps.length)})` : list(jumps.map(written), 'or')}.`,
  reviewNeverWinnable: 'لا ذنب لأي قفزة: لم يكن الفوز ممكنًا أصلًا.',
  reviewUnknown: 'انتهى البحث بلا حكم.',
  reviewFailed: 'تعذّر تشغيل البحث.',
  reviewGraph: 'أقل عدد من الأوتاد يمكن تركه',
  reviewGraphUnproven: 'حيث الخط منقّط قد يمكن ترك أقل.',
  reviewGraphLabel: ({ steps }) =>
    `أفضل نهاية: ${steps.map(({ number, pegsLeft, proven }) => `${pegsOf(pegsLeft)}${proven ? '' : ' أو أقل'} ${when(number)}`).join('، ')}.`,
  reviewJumps: 'القفزات',
  reviewJumpLabel: ({ number, jump, losing }) =>
    `القفزة ${n(number)}، ${written(jump)}${losing ? '، أضاعت الفوز' : ''}`,
  reviewEnd: 'النهاية',
  reviewBetterNote: ({ jumps }) =>
    `الأفضل القفز إلى ${list(
      jumps.map(({ to }) => to),
      'or',
    )}`,
  retryHere: 'حاول مجددًا من هنا',
  retryFrom: ({ number }) => `حاول مجددًا من القفزة ${n(number)}`,
  retryPrompt: 'دورك. تابع اللعب من هنا.',
  retryFindBetter: 'دورك. ابحث عن قفزة تحافظ على الفوز.',
  retryGood: 'نعم، هذه القفزة تحافظ على الفوز. تابع!',
  retryBad: 'هذه القفزة تضيّع الفوز.',
  retryOnceMore: 'حاول مرة أخرى',
  retryShowAnswer: 'العودة إلى التحليل',

  // The start guide
  guideCanWin: 'له حل',
  guideCannotWin: 'لا حل له',
  guideUndecided: 'لم يُحسم',
  guidePoint: 'اختر ثقبًا لترى أين يمكن أن تنتهي لعبته، ولتختار هدفًا.',
  guideChecking: 'جارٍ التحقق…',
  guideFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      `إذا كان ${ltr(hole)} فارغًا ${finishes.length > 0 ? `فيمكن أن ينتهي الوتد الأخير في ${oneOf(finishes)}` : 'فلم تثبت أي نهاية بعد'}.`,
      undecided.length > 0 && `لم يُحسم: ${oneOf(undecided)}.`,
    ),
  guideImpossible: ({ hole, hasGoal }) =>
    `${hole ? `حين يكون ${ltr(hole)} فارغًا` : 'بهذه الأوتاد'} ${hasGoal ? 'لا يمكن بلوغ الهدف' : 'لا تنتهي أي لعبة بوتد واحد'}.`,
  guideGoal: 'أين تريد أن ينتهي الوتد الأخير؟',
  guideTapGoal: 'المس ثقبه.',
  guideAnywhere: 'في أي ثقب',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `${hole}?`),
  guideUnprovenGoals: 'قد يتعذّر بلوغ الثقب الذي عليه علامة استفهام.',
  proofColoursAlike: ({ counts }) =>
    `أعداد الأوتاد على الألوان الثلاثة ${list(counts, 'and')}: كلها ${parity(counts[0])}. ${RULE}، فتبقى كلها فردية أو كلها زوجية. أما الوتد الأخير فيجعلها 1 و0 و0.`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `أعداد الأوتاد على الألوان الثلاثة ${list(counts, 'and')}، والهدف يحتاج إلى ${list(goalCounts, 'and')}. ${RULE}، فتتقلب معًا بين الفردي والزوجي، ولا تطابق الهدف أبدًا.`,
  proofColoursNoHole: `${RULE}، فلا بد أن ينتهي الوتد الأخير على اللون المختلف. وليس في هذا اللوح ثقب يقع على ذلك اللون في كل الصور.`,
  proofFinerClass: 'لا تُظهر الألوان الثلاثة ذلك على هذا اللوح، لكن يُظهره عدّ أدق للفردي والزوجي.',
  proofPagoda: `اختبار الألوان الثلاثة يسمح بذلك. ${PAGODA}`,
  proofSearch: `اختبار الألوان الثلاثة يسمح بذلك. ${SEARCH}`,
  proofPagodaNoColours: PAGODA,
  proofSearchNoColours: SEARCH,
  colouringLabel: ({ counts }) => `${COLOURS} أعداد أوتادها ${list(counts, 'and')}.`,
  colouringCropped: 'هذا جزء من اللوح، والأعداد للوح كله.',

  // Reverse play
  reverseAim: ({ hole, hasGoal }) =>
    `لعب عكسي: اقفز فوق الثقوب الفارغة لتملأ ${hasGoal && !hole ? 'المعلَّمة منها فقط' : `الكل إلا ${hole ? ltr(hole) : 'واحدًا'}`}.`,
  reverseAnnounceJump: ({ jump, count }) =>
    `قفز ${jump.from} إلى ${jump.to} وترك وتدًا في ${jump.over}. بقي ${emptyOf(count)}.`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `أُلغيت القفزة من ${jump.from} إلى ${jump.to}. بقي ${emptyOf(count)}.`,
  reverseChooseStart: 'اختر ثقب الوتد الأول.',
  reverseOfferStart: ({ hole }) => `ابدأ لعبة جديدة من ${ltr(hole)}`,
  reverseWon: 'امتلأت كل الثقوب إلا واحدًا. لعبة مثالية!',
  reverseStuck: ({ count }) => `بقي ${emptyOf(count)}، ولا قفزة ممكنة. محاولة أخرى؟`,
  reverseBestPossible: ({ count }) => `بقي ${emptyOf(count)}. لا نتيجة أفضل من هذه البداية!`,
  reverseGoalMissed: ({ hole }) => `امتلأت كل الثقوب إلا ${ltr(hole)}، ولم يكن هو الهدف.`,
  reverseResult: ({ count }) => `بقي ${emptyOf(count)}`,
  reverseStillPossible: ({ count, proven, hasGoal }) =>
    `ما زال يمكنك الوصول إلى ${emptyOf(count, GENITIVE)}${reservations(proven, hasGoal && (count === 1 || !proven))}.`,
  reverseGraph: 'أقل عدد من الثقوب يمكن تركه فارغًا',
  reverseGraphLabel: ({ steps }) =>
    `أفضل نهاية: ${steps.map(({ number, count, proven }) => `${emptyOf(count)}${proven ? '' : ' أو أقل'} ${when(number)}`).join('، ')}.`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      `من وتد في ${ltr(hole)} ${finishes.length > 0 ? `يمكن أن يكون آخر ثقب فارغ في ${oneOf(finishes)}` : 'لم تثبت أي نهاية بعد'}.`,
      undecided.length > 0 && `لم يُحسم: ${oneOf(undecided)}.`,
    ),
  reverseImpossible: ({ hole, hasGoal }) =>
    `من ${hole ? `وتد في ${ltr(hole)}` : 'هذه الأوتاد'} ${hasGoal ? 'لا يمكن بلوغ الهدف' : 'لا تملأ أي لعبة كل الثقوب إلا واحدًا'}.`,
  reverseGoal: 'أي ثقب تريد أن يبقى فارغًا؟',
  reverseColoursAlike: ({ counts }) =>
    `أعداد الثقوب الفارغة، وهي المرسومة مصمتة، على الألوان الثلاثة ${list(counts, 'and')}: كلها ${parity(counts[0])}. ${RULE}، فتبقى كلها فردية أو كلها زوجية. أما آخر ثقب فارغ فيجعلها 1 و0 و0.`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `أعداد الثقوب الفارغة، وهي المرسومة مصمتة، على الألوان الثلاثة ${list(counts, 'and')}، والهدف يترك ${list(goalCounts, 'and')}. ${RULE}، فتتقلب معًا بين الفردي والزوجي، ولا تطابق الهدف أبدًا.`,
  reverseColoursNoHole: `الثقوب الفارغة مرسومة مصمتة. ${RULE}، فلا بد أن يقع آخرها على اللون المختلف. وليس في هذا اللوح ثقب يقع على ذلك اللون في كل الصور.`,
  reverseColouringLabel: ({ counts }) => `${COLOURS} أعداد ثقوبها الفارغة ${list(counts, 'and')}.`,
  reversePagoda:
    'يعطي البرهان الثقوب الفارغة أوزانًا لا ترفع أي قفزة مجموعها، ووزن هذه لا يكفي للإنهاء.',

  // The lessons
  lessonTitle: ({ lesson }) => LESSONS[lesson].title,
  lessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  lessonDone: ({ lesson }) => `أحسنت! ${LESSONS[lesson].done}`,
  lessonBlock: 'الكتلة المراد إزالتها',
  lessonCatalyst: 'المحفّز',
  lessonProgress: ({ played, total }) => `${n(played)} من ${jumpsOf(total, GENITIVE)}`,
  lessonHelp: 'أرني قفزة',
  lessonNextJump: ({ jump }) => `اقفز ${fromTo(jump)}.`,
  lessonOffTrack: 'لا يمكن إتمام المسح من هنا.',
  lessonNoHelp: 'لا مساعدة لهذه الوضعية. تراجع عن قفزة.',
  courseLessonTitle: ({ lesson }) => LESSONS[lesson].title,
  courseLessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  courseLessonDone: ({ lesson }) => LESSONS[lesson].done,
  courseRecipe: ({ kind }) =>
    ({
      two: 'الزوج: يقفز الوتدان إلى الداخل، واحدًا بعد الآخر.',
      three: 'الخط الثلاثي: عبور، دخول، عودة.',
      six: 'الذراع: دخول، عبور، ملء، ملء، دخول، عودة.',
      l: 'شكل L: عبور، دخول، ملء، ملء، دخول، عودة.',
      corner: 'الزاوية: اقفز إليها، ثم مرتين إلى الثقب الذي خلا للتو.',
      jump: 'قفزة عادية واحدة.',
    })[kind],
  courseRole: ({ role }) =>
    ({
      over: 'عبور: يقفز وتد المحفّز إلى الحلقة الفارغة.',
      in: 'دخول: يقفز وتد إلى الثقب الذي بين الحلقتين.',
      refill: 'ملء: اقفز داخل الكتلة تمهيدًا للدخول التالي.',
      back: 'عودة: يقفز وتد المحفّز إلى مكانه.',
    })[role],
  courseMistake: ({ cause, holes }) =>
    ({
      'left-block': 'خرجت هذه القفزة عن الكتلة. التزم بأوتادها ومحفّزها.',
      'spent-catalyst': 'استهلكت هذه القفزة المحفّز، ولا تستطيع الكتلة إعادته كما كان.',
      stranded: `بعد هذه القفزة بقي ${pegsOn(holes)} بلا شريك للقفز.`,
      'left-over': `فرّقت هذه القفزة الأوتاد. في أفضل الأحوال يبقى ${pegsOn(holes)}.`,
      'stopped-short': `كلّفت هذه القفزة نقلة. كان بوسع الوتد في ${ltr(holes[0])} أن يواصل.`,
      'extra-move': 'ما زال الفوز ممكنًا بعد هذه القفزة، لكن بنقلات أكثر من المطلوب.',
    })[cause],
  courseEarlierMistake: ({ number }) => `راجع القفزة ${n(number)}.`,
  courseHowToJump: 'المس الوتد عند ذيل السهم، ثم الثقب عند رأسه. يُؤخذ الوتد الذي بينهما.',
  courseHelped: 'تلقّت هذه اللعبة مساعدة، فهي للتدريب. ابدأ من جديد لتُحتسب.',
  courseDoneWithHelp: 'حللتها ببعض المساعدة. حلّها مرة بلا مساعدة لتُتم الدرس.',
  courseStep: ({ step, steps }) => `الخطوة ${n(step)} من ${n(steps)}`,
  courseBlockNumber: ({ step }) => `الخطوة ${n(step)}`,
  courseMoves: ({ moves, par }) => `النقلات: ${n(moves)} من ${n(par)}`,
  courseColourCount: ({ letter, pegs }) =>
    `${ltr(letter)}: ${n(pegs)}، ${pegs % 2 ? 'فردي' : 'زوجي'}`,
  courseColourRule: 'كل ثلاثة ثقوب على خط واحد هي A وB وC. فتغيّر القفزة كل عدد بمقدار واحد.',
  courseTakeBack: 'تراجع عنها',
  courseTryAgain: 'حاول مجددًا',
  courseNext: 'الدرس التالي',
  courseChooser: 'الدرس',
  courseChoice: ({ number, title, done }) => `${n(number)}. ${title}${done ? ' ✓' : ''}`,

  // The editor
  editorLabel: 'محرر الوضعيات',
  editorToolsLabel: 'ما تريد تحريره',
  editorTool: ({ tool }) => ({ pegs: 'الأوتاد', holes: 'الثقوب', goal: 'الهدف' })[tool],
  editorToolHelp: ({ tool }) =>
    ({
      pegs: 'المس، أو اضغط واسحب، لتغيير الأوتاد.',
      holes: 'المس، أو اضغط واسحب، لتغيير الثقوب.',
      goal: 'علّم مواضع الأوتاد الأخيرة.',
    })[tool],
  editorFigureHelp: 'علّم الشكل المراد بناؤه.',
  editorGridLabel: 'اللوح المراد تحريره',
  editorGridInstructions: 'تنقّل بين الثقوب بمفاتيح الأسهم. مفتاح الإدخال أو المسافة يغيّر الثقب.',
  editorHoleLabel: ({ hole, filled, goal }) =>
    joined('، ', hole, filled ? 'وتد' : 'فارغ', goal && 'الهدف'),
  editorSpaceLabel: ({ column, row }) => `لا ثقب، العمود ${n(column)}، الصف ${n(row)}`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? 'مثلثات' : 'مربعات'),
  editorFill: 'ملء',
  editorClear: 'إفراغ',
  editorClearGoal: 'بلا هدف',
  editorMarkAll: 'تعليم الكل',
  editorMoreRoom: 'توسيع',
  editorPlay: 'العب',
  editorSolve: 'الحل',
  editorBack: 'العودة إلى المحرر',
  editorSummary: ({ pegs, holes, goal, jumpsReady, reverse, diagonal }) =>
    joined(
      ' · ',
      `${pegsOf(pegs)} في ${holesOf(holes, GENITIVE)}`,
      diagonal && 'قطري',
      reverse && 'عكسي',
      goal.length > 0 &&
        `الهدف ${goal.length > 3 ? pegsOf(goal.length) : goal.map(ltr).join('، ')}`,
      jumpsReady > 0 && `${jumpsOf(jumpsReady)} للعرض`,
    ),
  editorPainted: ({ tool, on, count }) =>
    `${on ? 'أُضيف' : 'أُزيل'} ${tool === 'pegs' ? pegsOf(count) : holesOf(count)}${tool === 'goal' ? ' في الهدف' : ''}.`,
  editorKeepOneHole: 'يحتاج اللوح إلى ثقب واحد على الأقل.',
  editorError: ({ message }) => message,
  editorBoardInError: ({ boardName }) => (boardName ? `اللوح ${quoted(boardName)}` : 'هذا اللوح'),
  editorJumpsStart: 'تبدأ القفزات من الوضعية المعروضة، ما لم يُلصق معها مخطط.',
  editorChecking: 'جارٍ التحقق…',
  editorNoPegs: 'أضف بعض الأوتاد.',
  editorNoRoom: 'أفرغ بعض الثقوب.',
  editorAlreadyWon: 'هذه الوضعية محلولة أصلًا.',
  editorSolvable: ({ jumps }) => `تُحل في ${jumpsOf(jumps, GENITIVE)}.`,
  editorUnsolvable: 'لا حل لها.',
  editorGoalToMeet: ({ goal }) =>
    `الهدف هو الإنهاء في ${goal.length > 4 ? `الثقوب المعلَّمة (${n(goal.length)})` : holeList(goal, 'and')}.`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `في أفضل نهاية ${proven ? '' : 'وُجدت '}يبقى ${pegsOf(pegsLeft)}.`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `في أفضل نهاية ${proven ? '' : 'وُجدت '}يبقى ${emptyOf(emptyHoles)}.`,
  editorSearchLonger: 'ابحث مدة أطول',
  editorTryAgain: 'حاول مجددًا',
  editorShowJump: 'القفزة التالية',
  editorNextJump: ({ jump }) => `اقفز ${fromTo(jump)}.`,
  editorPlacePeg: ({ hole }) => `ثم ضع وتدًا في ${ltr(hole)}.`,
  editorMakeJump: 'نفّذ القفزة',
  editorPreviousJump: 'السابقة',
  editorStopFollowing: 'تم',
  editorStepsLabel: 'تتبّع القفزات',
  editorStep: ({ number, jumps }) => `القفزة ${n(number)} من ${n(jumps)}`,
  editorLineLoses: 'هذه القفزات لا تؤدي إلى الفوز.',
  editorLineEnd: ({ won, pegsLeft }) => `${won ? 'حُلّت' : 'انتهت'}، وبقي ${pegsOf(pegsLeft)}.`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `${won ? 'حُلّت' : 'انتهت'}، وبقي ${emptyOf(emptyHoles)}.`,
  editorPrint: 'طباعة',
  editorSheetTitle: ({ boardName, jumps, won }) =>
    `اللوح ${quoted(boardName)}: ${jumpsOf(jumps)}${won ? ' للفوز' : '، بلا فوز'}`,
  editorSheetDiagonal: 'يمكن للأوتاد القفز قطريًا أيضًا.',
  editorSheetReverse: 'لعب عكسي: ضع وتدًا في كل ثقب تقفز فوقه.',
  editorSheetNumber: ({ number }) => n(number),
  editorSheetJump: ({ jump }) => fromTo(jump),
  editorText: 'لصق نص أو نسخه',
  editorTextLabel: 'مخطط، أو معرّف لعبة من Pegs، أو لعبة محفوظة، أو قفزات من الوضعية المعروضة',
  editorRead: 'قراءة النص',
  editorTextRead: ({ kind, jumps }) =>
    ({
      jumps: `قُرئت ${jumpsOf(jumps)}. تتبّعها بزر «القفزة التالية».`,
      game: 'قُرئت اللعبة المحفوظة.',
      position: 'قُرئت الوضعية.',
    })[kind],
  editorGoalDropped: 'أُزيل الهدف السابق.',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? 'جزء من هذا تخمين.',
  editorAmbiguous: 'اختر طريقة قراءة هذا النص.',
  editorReadingsLabel: 'طرق قراءة النص',
  editorSwap: 'تبديل الأوتاد والثقوب',
  editorPassedOver: 'لم يُقرأ:',
  editorMorePassedOver: ({ parts }) =>
    plural(parts, {
      one: 'وجزء آخر.',
      two: 'وجزآن آخران.',
      few: 'و# أجزاء أخرى.',
      many: 'و# جزءًا آخر.',
      other: 'و# جزء آخر.',
    }),
  editorPositionReading: ({ boardName, pegs, pegSymbol, goal, reverse, diagonal }) =>
    joined(
      '، ',
      `اللوح ${quoted(boardName)}`,
      `${pegsOf(pegs)}${pegSymbol ? ` بالرمز ${ltr(pegSymbol)}` : ''}`,
      goal && 'مع هدف',
      diagonal && 'قطري',
      reverse && 'عكسي',
    ),
  editorOpening: ({ jumps }) => jumps.map(written).join('، '),
  editorJumpsReading: ({ opening, jumps, boardName, diagonal, reverse }) =>
    joined(
      '، ',
      `${jumpsOf(jumps)}${boardName ? ` على اللوح ${quoted(boardName)}` : ''}`,
      diagonal && 'قطري',
      reverse && 'عكسي',
      `والبداية ${opening}`,
    ),
  editorCopy: ({ format }) =>
    ({ diagram: 'نسخ المخطط', tatham: 'نسخ معرّف Pegs', game: 'نسخ اللعبة' })[format],
  editorCopied: 'تم النسخ.',
  editorCopyByHand: 'الحافظة محظورة. انسخ النص من هنا:',

  // Text that cannot be read
  textUnreadable: 'تعذّرت قراءة هذا النص مخططًا أو لعبة محفوظة أو قفزات.',
  textTooLong: ({ megabytes }) => `هذا النص طويل جدًا. الحد الأقصى ${n(megabytes)} ميغابايت.`,
  textBoardTooLarge: ({ reason, most }) =>
    `الحد الأقصى ${reason === 'holes' ? 'لثقوب اللوح' : 'لصفوف اللوح ولأعمدته'} هو ${n(most)}.`,
  textDamagedGame: 'هذه اللعبة المحفوظة ناقصة أو معدَّلة. انسخ النص كله من جديد.',
  textNewerVersion: 'حُفظت هذه اللعبة بإصدار أحدث. حدّث لتفتحها.',
  textNoJumps: ({ text }) =>
    `لا قفزات في ${quoted(text)}. اكتبها مثل ${quoted('d2-d4')} أو ${quoted('4-1')}.`,
  textNoDiagram: ({ text }) =>
    `لا مخطط في ${quoted(text)}. اكتب كل صف في سطر، مثل ${quoted('x x . x')}، بالحرف x للوتد وبنقطة للثقب الفارغ.`,
  textWordsAmongCells: ({ text }) => `في ${quoted(text)} كلمات بين الخانات. احذفها.`,
  textTooManySymbols: ({ count, symbols }) =>
    `عدد الرموز في هذا المخطط ${n(count)} (${symbols.map(quoted).join('، ')}). استخدم رمزًا للوتد، ورمزًا للثقب الفارغ، ورمزًا واحدًا على الأكثر لما هو خارج اللوح.`,
  textStraySymbol: ({ board, strays }) =>
    `يطابق هذا المخطط ${board}، لكن فيه رمزًا ثالثًا: ${list(
      strays.map(
        ({ symbol, row, cell }) => `${quoted(symbol)} في الصف ${n(row)}، الخانة ${n(cell)}`,
      ),
      'or',
    )}. استخدم رمزًا للوتد ورمزًا للثقب الفارغ.`,
  textShortRow: ({ row, cells, expected }) =>
    `في الصف ${n(row)} يوجد ${cellsOf(cells)}، وفي أطول صف ${n(expected)}.`,
  textMiscountedRow: ({ row, cells, expected, board }) =>
    `في الصف ${n(row)} يوجد ${cellsOf(cells)}، وفي ${board} يوجد ${n(expected)}. صحّح الصف.`,
  textUnknownList: ({ cells }) => `لا لوح معروفًا فيه ${cellsOf(cells)}. ضع كل صف في سطر.`,
  textSeveralDiagrams: 'في هذا النص عدة مخططات. افصل بينها بسطر فارغ.',
  textNotAligned: 'رموز هذا المخطط غير متحاذية، وصفوفه لا تطابق لوحًا معروفًا. ساوِ المسافات بينها.',
  textSeparateParts: 'ينقسم هذا المخطط إلى أجزاء منفصلة. الصق لوحًا واحدًا، في كل ثقب منه رمز.',
  textHeadingRows: ({ text }) =>
    `يجب أن تتساوى الصفوف تحت ${quoted(text)} في الطول، بالرمز ● للوتد، و○ للثقب الفارغ، و· لما هو خارج اللوح.`,
  textWhichPadding: ({ symbols }) =>
    `قد يدل ${list(symbols.map(quoted), 'or')} على ما هو خارج اللوح. استخدم المسافات لذلك.`,
  textLostIndents: 'لا تطابق هذه الصفوف لوحًا معروفًا، وربما فقدت المسافات في أوائلها. أعدها.',
  textRandomSeed: 'هذه بذرة عشوائية لا يفكّها إلا Pegs. انسخ معرّف اللعبة بدلًا منها.',
  textIdLength: ({ width, height, expected, letters }) =>
    `عدد الحروف في معرّف لعبة ${ltr(`${n(width)}×${n(height)}`)} هو ${n(expected)}، كل منها P أو H أو O، وفي هذا المعرّف ${n(letters)}.`,
  textIllegalJump: ({ number, text }) =>
    `لا يمكن لعب القفزة ${n(number)}${text ? `، ${quoted(text)}` : ''}.`,
  textNotInLine: 'تسير القفزة على خط مستقيم، فوق ثقب واحد، إلى الثقب الذي يليه.',
  textNoPeg: ({ hole }) => `لا وتد في ${ltr(hole)} لتحريكه.`,
  textNothingToJump: ({ hole }) => `لا وتد في ${ltr(hole)} للقفز فوقه.`,
  textPegBetween: ({ hole }) => `في ${ltr(hole)} وتد، والقفزة العكسية تمر فوق ثقب فارغ.`,
  textLandingFilled: ({ hole }) => `تهبط في ${ltr(hole)}، وهو ليس فارغًا.`,
  textUnknownHole: ({ hole, board }) => `لا ثقب باسم ${quoted(hole)} في ${board}.`,
  textWrongOver: ({ over, hole }) => `تمر فوق ${ltr(over)}، لا فوق ${ltr(hole)}.`,
  textNoNumbering: ({ board }) => `لا يطابق هذا النص أي ترقيم معتاد لثقوب ${board}.`,
  textIncomplete: 'تحتاج إلى ثقب تبدأ منه وثقب تهبط فيه.',
  textNoSingleJump: 'لا قفزة واحدة تنقل من مخططها إلى المخطط التالي.',
  textNumbering: ({ kind, first }) =>
    `قُرئ النص ${NUMBERINGS[kind]}${first === undefined ? '' : `، بدءًا من ${n(first)}`}.`,
};
