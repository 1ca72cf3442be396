// Arabic, model-written, with the same terms as the library's locale.
import { createFormats, type PluralForms } from '@peg/react';
import { ar } from '@peg/react/locales/ar';
import type { Words } from '../messages/words.ts';

// The digits are those of the holes' names, and the calendar is that of the daily puzzles' links.
const format = createFormats('ar-u-ca-gregory-nu-latn');
const n = format.number;

/** Keeps Latin text in one piece, and the punctuation round it on the Arabic side. */
const ltr = (text: string): string => `\u2066${text}\u2069`;

/** Counts a noun. After a preposition, pass `GENITIVE`, which changes the dual. */
const counter =
  (forms: PluralForms) =>
  (count: number, isGenitive = false) =>
    format.plural(
      count,
      isGenitive ? { ...forms, two: forms.two?.replace(/ان(?= |$)/g, 'ين') } : forms,
    );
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
const movesOf = counter({
  one: 'نقلة واحدة',
  two: 'نقلتان',
  few: '# نقلات',
  many: '# نقلة',
  other: '# نقلة',
});
const linesOf = counter({
  one: 'تفريع واحد',
  two: 'تفريعان',
  few: '# تفريعات',
  many: '# تفريعًا',
  other: '# تفريع',
});
const gamesOf = counter({
  one: 'لعبة واحدة',
  two: 'لعبتان',
  few: '# ألعاب',
  many: '# لعبة',
  other: '# لعبة',
});
const earlierOf = counter({
  one: 'لعبة سابقة',
  two: 'لعبتان سابقتان',
  few: '# ألعاب سابقة',
  many: '# لعبة سابقة',
  other: '# لعبة سابقة',
});
const puzzlesOf = counter({
  one: 'لغز واحد',
  two: 'لغزان',
  few: '# ألغاز',
  many: '# لغزًا',
  other: '# لغز',
});
const starsOf = counter({
  one: 'نجمة واحدة',
  two: 'نجمتان',
  few: '# نجوم',
  many: '# نجمة',
  other: '# نجمة',
});

const hints = (helped: boolean): string => (helped ? 'بمساعدة' : 'بلا تلميحات');
const help = (helped: boolean): string => (helped ? '، بمساعدة' : '');

function how({ isDrawn, diagonal }: { isDrawn: boolean; diagonal: boolean }): string {
  if (isDrawn) return diagonal ? '، هكذا أو قطريًا' : '، هكذا';
  return diagonal ? '، مستقيمًا أو قطريًا' : '';
}

const RECORDS = {
  game: 'لعبة محفوظة',
  result: 'نتيجة محفوظة',
  settings: 'إعداداتك المحفوظة',
  progress: 'تقدّمك في الدروس والمسائل والألغاز',
  drawing: 'رسمك في المحرر',
};

const NOT_AN_EXPORT = 'هذا ليس ملفًا أنشأه التصدير.';
const OTHERS_KEPT = 'ألعابك الأخرى كما تركتها.';

export const words: Words = {
  library: ar,
  format,

  site: {
    name: 'سوليتير الأوتاد',
    tabTitle: ({ page }) => `${page} · سوليتير الأوتاد`,
    skip: 'انتقل إلى المحتوى',
    menu: 'القائمة',
    menuLabel: 'الموقع',
    pages: {
      board: 'العب',
      boards: 'الألواح',
      daily: 'اليومي',
      puzzles: 'الألغاز',
      patterns: 'الأشكال',
      book: 'الكتاب',
      course: 'الدروس',
      editor: 'المحرر',
      results: 'النتائج',
      developers: 'للمطورين',
      settings: 'الإعدادات',
    },
    darkMode: 'الوضع الداكن',
    settingsButton: 'الإعدادات والمظاهر',
    loading: 'جارٍ التحميل…',
    dismiss: 'إغلاق',
    next: ({ name }) => `التالي: ${name}`,
    earlierCards: ({ count }) => `الأقدم (${n(count)})`,
    pegs: ({ count }) => pegsOf(count),
    holes: ({ count }) => holesOf(count),
    levels: { easy: 'سهل', medium: 'متوسط', hard: 'صعب' },
    copied: 'نُسخ',
    copyByHand: 'انسخه من هنا:',
    textToCopy: 'النص المراد نسخه',
    updateReady: 'إصدار جديد من الموقع جاهز.',
    update: 'تحديث',
    gamesAreSafe: 'ألعابك في أمان.',
    backToGame: 'العودة إلى لعبتك',
    unknownTitle: 'هذه الصفحة غير موجودة',
    unknownReason: 'ربما كان الرابط تالفًا أو فيه خطأ.',
    failedTitle: 'تعذّر تحميل هذه الصفحة',
    failedReason: 'تحقق من اتصالك، ثم أعد التحميل.',
    reload: 'إعادة التحميل',
    newerLinkTitle: 'يحتاج هذا الرابط إلى إصدار أحدث',
    newerLinkReason: 'أنشأه إصدار لاحق من هذا الموقع. اتصل بالإنترنت وأعد تحميل الصفحة للتحديث.',
    damagedLinkTitle: 'هذا الرابط تالف',
    damagedLinkReason: 'نقص أو تغيّر في طريقه إلى هنا. اطلبه من جديد، وانسخه كاملًا.',
  },

  table: {
    copyLink: 'نسخ الرابط',
    thisGame: 'هذه اللعبة',
    showAsSent: 'اعرضها كما أُرسلت',
    notOwn: 'ليست كل القفزات لك، فلا تُحتسب في نتائجك.',
    rules: 'القواعد',
    rulesTitle: 'طريقة اللعب',
    ruleJump: 'اقفز بوتد فوق آخر إلى ثقب فارغ. المس الطرفين، أو اسحب الوتد.',
    ruleRemove: 'الوتد الذي تقفز فوقه يخرج من اللوح.',
    ruleDiagonal: 'تكون القفزة أفقية أو رأسية أو قطرية.',
    ruleReverseJump:
      'اقفز بوتد فوق ثقب فارغ إلى الثقب الفارغ الذي يليه. المس الطرفين، أو اسحب الوتد.',
    ruleAdd: 'يملأ وتد جديد الثقب الذي تقفز فوقه.',
    aimAnywhere: 'تفوز إذا بقي وتد واحد.',
    aimOneHole: 'أنهِ بوتد واحد في الثقب المعلَّم.',
    aimHoles: 'أنهِ بأوتاد في الثقوب المعلَّمة فقط.',
    aimFill: 'تفوز إذا ملأت كل الثقوب إلا واحدًا.',
    aimFillAround: 'املأ كل الثقوب إلا المعلَّم.',
    rulesClose: 'فهمت',
    firstJump: (help) => `اقفز بوتد فوق آخر${how(help)}. ${help.aim}`,
    firstReverseJump: (help) => `اقفز فوق ثقب فارغ لتملأه${how(help)}. ${help.aim}`,
    reverseBoard: ({ holes }) => `عكسي، ${holesOf(holes)}`,
    download: 'تنزيل المخطط',
    downloadFailed: 'تعذّر إنشاء المخطط. تحقق من اتصالك، ثم أعد التحميل.',
    yourBest: 'أفضل نتائجك',
    earlierGames: ({ count }) => earlierOf(count),
    earlierGame: ({ problem, pegs, lines }) => `${problem}: ${pegsOf(pegs)}، ${linesOf(lines)}`,
    linkedGame: ({ pegs }) => `لعبة من رابط، من ${pegsOf(pegs, GENITIVE)}`,
    linkedResult: ({ pegs }) => `إحدى نتائجك، من ${pegsOf(pegs, GENITIVE)}`,
    othersKept: OTHERS_KEPT,
    othersKeptMidGame: `${OTHERS_KEPT} لا تُحتسب هذه نتيجةً إلا إذا لعبتها من أولها.`,
    editorTitle: 'المحرر',
    editorSubtitle: 'انقل لوحًا حقيقيًا أو ابتكر واحدًا',
  },

  boards: {
    title: 'اختر لوحًا',
    lead: 'يحتفظ كل لوح بلعبته حتى تعود إليه.',
    diagonalNote: 'ثمانية اتجاهات، على أي لوح شبكته مربعة.',
    reverseNote: 'ابدأ بوتد واحد، واملأ اللوح.',
    notes: {
      'triangle-5': 'سريع التعلّم، وأصعب مما يبدو.',
      english: 'الصليب التقليدي، ومركزه فارغ.',
      european: 'أربعة ثقوب إضافية، ولا فوز من المركز.',
      wiegleb: 'صليب بأذرع طويلة.',
      'diamond-41': 'قليل جدًا من بداياته له حل.',
      asymmetric: 'ذراعان طويلتان وذراعان قصيرتان.',
      'square-6': 'فسيح، وزواياه عنيدة.',
      'hexagon-37': 'ستة اتجاهات ومساحة واسعة.',
    },
    card: ({ holes, note }) => `${holesOf(holes)}. ${note}`,
    more: 'أشكال أخرى',
    moreLead: 'في أثناء اللعب يضبط زر «الألواح» أي حجم آخر.',
    toEditor: 'ارسم شكلك الخاص في المحرر.',
    otherGames: 'ألعابك الأخرى',
    lines: ({ count }) => linesOf(count),
    inReverse: ({ board }) => `${board}، عكسي`,
    custom: 'لوح مخصص',
    problem({ board, vacancy, pegs, goal }) {
      const to = goal.length > 1 ? pegsOf(goal.length, GENITIVE) : goal[0] && ltr(goal[0]);
      return `${board}، من ${vacancy ? ltr(vacancy) : pegsOf(pegs, GENITIVE)}${to ? ` إلى ${to}` : ''}`;
    },
    unknownTitle: 'هذا اللوح غير موجود',
    unknownReason:
      'ربما كان الرابط تالفًا. كل الأشكال في صفحة «الألواح»، ويمكن ضبط الحجم في أثناء اللعب.',
  },

  daily: {
    title: 'لغز اليوم',
    titleOn: ({ date }) => `لغز يوم ${date}`,
    loading: 'جارٍ ترتيب الأوتاد…',
    streak: ({ count }) => `${puzzlesOf(count)} على التوالي.`,
    about:
      'اللغز واحد للجميع، وله حل دائمًا. يزداد صعوبة من الاثنين إلى الأحد. بعد التلميح أو الحل أو المدرّب أو التحليل تُحتسب المحاولة «بمساعدة».',
    dayIsOver: 'انقضى يوم هذا اللغز، فلا يُحتسب في السلسلة.',
    playToday: 'العب لغز اليوم',
    weekLabel: 'آخر سبعة ألغاز',
    dayWon: ({ date }) => `${date}، محلول`,
    resultLabel: 'نتيجتك',
    solved: ({ tries, helped }) => `حُلّ في المحاولة ${n(tries)}، ${hints(helped)}`,
    wrongHole: ({ helped }) => `بقي وتد واحد في الثقب الخطأ، ${hints(helped)}`,
    downTo: ({ pegs, helped }) => `بقي ${pegsOf(pegs)}، ${hints(helped)}`,
    share: 'مشاركة النتيجة',
    shareTitle: ({ date, level }) => `سوليتير الأوتاد، ${date} (${level})`,
    notADate: `يجب أن ينتهي بتاريخ، مثل ${ltr('2026-01-31')}.`,
    notYetTitle: 'لم يحن بعد',
    notYetReason: ({ date }) => `يُفتح لغز ${date} في يومه.`,
  },

  patterns: {
    title: 'الأشكال',
    lead: 'أشكال تقليدية على اللوح الإنجليزي. ينتهي كل منها بوتد واحد في المركز.',
    names: {
      cross: 'الصليب',
      plus: 'الزائد',
      fireplace: 'الموقد',
      pyramid: 'الهرم',
      arrow: 'السهم',
      diamond: 'الماسة',
    },
    place: ({ number, total }) => `الشكل ${n(number)} من ${n(total)}`,
    all: 'كل الأشكال',
    unknownTitle: 'هذا الشكل غير موجود',
    unknownReason: ({ ids }) => `الأشكال هي ${ids.map(ltr).join('، ')}.`,
  },

  course: {
    title: 'الدروس',
    lead: 'تعلّم باللعب. يستغرق كل درس دقائق، ويشرح كل قفزة خاطئة.',
    titles: {
      english: 'اللوح الإنجليزي',
      triangle: 'المثلث',
      ideas: 'فكرتان كبيرتان',
      purges: 'المثلثات الكبيرة',
    },
    summaries: {
      english: 'أربعة أنماط صغيرة تكفي لحل اللعبة التقليدية من الذاكرة.',
      triangle: 'اترك وتدًا واحدًا على لوح 15 ثقبًا، في كل مرة.',
      ideas: 'لماذا تستحيل بعض البدايات، وكيف تفوز بنقلات أقل.',
      purges: 'المسح يفرغ المثلث شريطًا بعد شريط.',
    },
    progress: ({ done, lessons }) => `أتممت ${n(done)} من ${n(lessons)}`,
    place: ({ number, lessons }) => `الدرس ${n(number)} من ${n(lessons)}`,
    start: 'ابدأ',
    continue: 'تابع',
    again: 'أعدها',
    done: 'مكتمل',
    all: 'كل الدروس',
    subtitle: 'أفرغ اللوح كتلةً كتلة',
    names: { catalyst: 'المحفّز', three: 'الثلاثي', six: 'السداسي', trapezoid: 'شبه المنحرف' },
    afterLast: 'جرّب مثلثًا كبيرًا',
    unknownTitle: 'هذا الدرس غير موجود',
    unknownReason: ({ ids }) => `الدروس هي ${ids.map(ltr).join('، ')}.`,
  },

  book: {
    title: 'كتاب المسائل',
    lead: 'نجمة للفوز، ونجمتان بلا مساعدة، وثلاث عند بلوغ المعيار، وهو أقل عدد من النقلات. القفزات المتتالية بوتد واحد تُعدّ نقلة واحدة.',
    unknownTitle: 'هذه المسألة غير موجودة',
    names: {
      'first-steps': 'الخطوات الأولى',
      'small-boards': 'ألواح صغيرة',
      triangles: 'مثلثات',
      crosses: 'صلبان',
      'small-figures': 'أشكال صغيرة',
      pictures: 'صور',
      'one-way': 'طريق واحد',
      diagonals: 'قفزات قطرية',
      reverse: 'بالعكس',
      'odd-boards': 'ألواح غريبة',
      honeycombs: 'خلايا النحل',
      'classic-triangle': 'المثلث التقليدي',
      sweeps: 'نقلات طويلة',
      'more-diagonals': 'قطريات أخرى',
      kaleidoscope: 'المشكال',
      'full-boards': 'ألواح ممتلئة',
      'large-figures': 'أشكال كبيرة',
      crowds: 'زحام',
      'classic-english': 'الإنجليزي التقليدي',
      'classic-european': 'الأوروبي التقليدي',
      'large-boards': 'ألواح كبيرة',
    },
    descriptions: {
      'first-steps': 'أوتاد قليلة. اترك واحدًا في أي ثقب.',
      'small-boards': 'للوتد الأخير الآن ثقب عليه بلوغه.',
      triangles: 'أنماط على ألواح مثلثة.',
      crosses: 'أنماط على اللوحين الإنجليزي والأوروبي.',
      'small-figures': 'اترك وتدًا في كل ثقب معلَّم.',
      pictures: 'فكّك صورة حتى يبقى وتد واحد.',
      'one-way': 'في كل دور قفزة رابحة واحدة فقط.',
      diagonals: 'يمكن للأوتاد القفز قطريًا أيضًا.',
      reverse: 'ابدأ بوتد واحد، وابنِ الشكل.',
      'odd-boards': 'قلب وجرس وقلعة وغيرها.',
      honeycombs: 'نجوم وسداسيات، بستة اتجاهات للقفز.',
      'classic-triangle': 'كل بداية ونهاية على لوح 15 ثقبًا.',
      sweeps: 'مهّد لنقلة أخيرة من ست قفزات أو أكثر.',
      'more-diagonals': 'صور بقفزات قطرية.',
      kaleidoscope: 'أنماط كبيرة غنية بالتناظر.',
      'full-boards': 'من ثقب فارغ واحد إلى وتد واحد.',
      'large-figures': 'من لوح ممتلئ إلى شكل.',
      crowds: 'نحو عشرين وتدًا على ألواح واسعة.',
      'classic-english': 'كل بداية ونهاية على لوح 33 ثقبًا.',
      'classic-european': 'كل بداية ونهاية على لوح 37 ثقبًا.',
      'large-boards': 'أطول ألعاب الكتاب.',
    },
    solved: ({ count, total }) => `حللت ${n(count)} من ${n(total)}`,
    stars: ({ count, total }) => `${n(count)} من ${starsOf(total, GENITIVE)}`,
    problem: ({ number }) => `المسألة ${n(number)}`,
    subtitle: ({ number, par }) => `رقم ${n(number)} · المعيار ${n(par)}`,
    next: 'المسألة التالية',
    par: ({ moves }) => `المعيار ${movesOf(moves)}.`,
    parUnproven: 'قد يوجد حل أقصر.',
    solutions: ({ count }) => `عدد الحلول: ${count}`,
    parLine: 'الحل المعياري',
    parLineIsHelp: 'مشاهدته تُحتسب مساعدة حتى تبدأ من جديد.',
    close: 'إغلاق',
    helped: 'الفوز بمساعدة ينال نجمة واحدة.',
    afresh: 'ابدأ من جديد',
  },

  trainer: {
    title: 'الألغاز',
    lead: 'لا تنفد أبدًا، ولكل منها حل.',
    making: 'جارٍ ترتيب الأوتاد…',
    modes: { rated: 'ألغاز مصنَّفة', streak: 'السلسلة' },
    aboutModes: {
      rated: 'كل لغز يناسب تصنيفك. لا تُحتسب إلا المحاولة الأولى.',
      streak: 'تزداد الألغاز صعوبة حتى أول قفزة خاطئة.',
    },
    play: { rated: 'العب بتصنيف', streak: 'العب سلسلة' },
    scores: { rated: 'تصنيفك', streak: 'على التوالي', best: 'أفضل سلسلة' },
    puzzleRating: ({ rating }) => `تصنيف اللغز: ${n(rating)}`,
    aims: { anywhere: 'اترك وتدًا واحدًا في أي ثقب.', marked: 'اترك وتدًا واحدًا في الثقب المعلَّم.' },
    stakes: {
      rated: 'فكّر أولًا: تُحتسب محاولة واحدة فقط.',
      streak: 'قفزة خاطئة واحدة تنهي السلسلة.',
    },
    howToJump: 'اقفز بوتد فوق آخر إلى ثقب فارغ.',
    rightJump: 'أحسنت حتى الآن.',
    wrongJump: 'هذه القفزة خاسرة. السهم المتصل يفوز.',
    shownJump: 'يبيّن السهم قفزة رابحة.',
    solved: 'حللته!',
    wrongArrow: ({ from, to }) => `قفزة خاسرة: من ${from} إلى ${to}`,
    betterArrow: ({ from, to }) => `قفزة رابحة: من ${from} إلى ${to}`,
    ratingUp: ({ points }) => `ارتفع تصنيفك بمقدار ${n(points)}.`,
    ratingDown: ({ points }) => `خفضت المحاولة الأولى تصنيفك بمقدار ${n(points)}.`,
    bestStreak: ({ best }) => `أفضل سلسلة: ${n(best)}`,
    streakOver: 'انتهت السلسلة.',
    streakGoesOn: 'السلسلة مستمرة.',
    newBest: 'أفضل سلسلة لك حتى الآن!',
    giveUp: 'استسلام',
    giveUpSure: 'أتستسلم حقًا؟',
    showJump: 'أرني قفزة',
    next: 'اللغز التالي',
    newStreak: 'سلسلة جديدة',
    progress: 'التقدّم',
    noProgress: 'العب لغزًا مصنَّفًا ليبدأ رسمك البياني.',
    summary: ({ solved, count, highest }) =>
      `حللت من أول محاولة ${n(solved)} من ${n(count)}. أعلى تصنيف: ${n(highest)}.`,
    chart: ({ count, first, last }) =>
      `تغيّر تصنيفك من ${n(first)} إلى ${n(last)} خلال ${puzzlesOf(count, GENITIVE)}.`,
    table: 'آخر الألغاز',
    columns: { puzzle: 'تصنيف اللغز', result: 'النتيجة', rating: 'تصنيفك' },
    results: { solved: 'محلول', missed: 'غير محلول' },
    aboutRatings: 'تصنيف اللغز تقدير من نموذج حاسوبي يستبق ثلاث قفزات. قد تجده أسهل أو أصعب.',
    freeTitle: 'لعب حر',
    aboutFree: 'أي لوح، مع التراجع والتلميح. لا شيء يُصنَّف.',
    board: ({ name }) => `اللوح: ${name}`,
    level: 'المستوى',
    randomShapes: 'شكل عشوائي في كل مرة',
    randomShape: 'شكل عشوائي',
    newPuzzle: 'لغز جديد',
    newPuzzleHere: 'لغز جديد على هذا اللوح',
    previous: 'اللغز السابق',
    choose: 'اختر لوحًا ومستوى',
    noPuzzle: 'لا لغز لهذا اللوح، فليس فيه ثلاثة ثقوب على خط واحد.',
    failed: 'تعذّر إنشاء اللغز. تحقق من اتصالك، ثم أعد التحميل.',
  },

  results: {
    title: 'أفضل نتائجك',
    lead: 'تُحتسب اللعبة إذا كانت كل قفزاتها لك. تبقى النتائج في هذا المتصفح.',
    finished: 'المنتهية',
    won: 'الفوز',
    streak: 'السلسلة اليومية',
    none: 'لا شيء هنا بعد. العب حتى تنفد القفزات، وستظهر نتيجتك.',
    play: 'العب الآن',
    sections: {
      boards: 'الألواح',
      patterns: 'الأشكال',
      daily: 'الألغاز اليومية',
      others: 'وضعيات أخرى',
    },
    bestOf: ({ games, date }) => `الأفضل في ${gamesOf(games, GENITIVE)}، بتاريخ ${date}`,
    underWay: ({ pegs }) => `تابع من ${pegsOf(pegs, GENITIVE)}`,
    holesLeft: ({ holes, helped }) =>
      `بقي ${holesOf(holes)} بلا وتد${holes === 1 ? '، خارج الهدف' : ''}${help(helped)}`,
    wonIn: ({ moves, helped }) => `فوز في ${movesOf(moves, GENITIVE)}${help(helped)}`,
    pegsLeft: ({ pegs, helped }) =>
      `بقي ${pegsOf(pegs)}${pegs === 1 ? ' خارج الهدف' : ''}${help(helped)}`,
  },

  settings: {
    title: 'الإعدادات',
    lead: 'رتّب طاولتك كما تحب.',
    language: 'اللغة',
    browserLanguage: 'لغة المتصفح',
    languageFailed: 'تعذّر تحميل اللغة. تحقق من اتصالك، ثم أعد التحميل.',
    theme: 'المظهر',
    themes: { wood: 'خشب', marble: 'رخام', plain: 'بسيط' },
    scheme: 'فاتح أو داكن',
    schemes: { auto: 'تلقائي', light: 'فاتح', dark: 'داكن' },
    whilePlaying: 'في أثناء اللعب',
    switches: {
      sound: 'تشغيل الأصوات',
      vibration: 'الاهتزاز، إن أمكن في الجهاز',
      jumpRuns: 'إبقاء الوتد محددًا للقفزات المتتالية',
      timer: 'إظهار المؤقّت',
      holeNames: 'إظهار أسماء الثقوب',
      coach: 'يخبرني المدرّب هل ما زال الفوز ممكنًا',
    },
    more: 'التصدير والاستيراد والتثبيت',
    installTitle: 'خذها معك',
    installLead:
      'بعد زيارة واحدة يعمل الموقع كله بلا اتصال، حتى البحث عن الحل. ولتحتفظ به تطبيقًا اختر «تثبيت» أو «إضافة إلى الشاشة الرئيسية» من قائمة المتصفح.',
    install: 'تثبيت التطبيق',
    setAsideTitle: 'بيانات وُضعت جانبًا',
    setAsideLead: 'تعذّرت قراءة هذه السجلات، وهي محفوظة كما وُجدت.',
  },

  storage: {
    damaged: ({ kind }) => `وجدنا تلفًا في ${RECORDS[kind]}. وُضع السجل جانبًا، ولم يُمحَ شيء.`,
    newer: ({ kind }) =>
      `كتب إصدار أحدث من الموقع سجل ${RECORDS[kind]}. تُرك كما هو، ولن يُحفظ شيء فوقه.`,
    unavailable:
      'تخزين هذا المتصفح ممتلئ أو محظور. يمكنك مواصلة اللعب، لكن الألعاب والنتائج تزول عند إغلاق الصفحة أو إعادة تحميلها. يمكنك تصديرها إلى ملف من الإعدادات.',
    earlierGamesFull: ({ most }) =>
      `لهذا اللوح ${earlierOf(most)}، وهذا حدّه. ستحل التالية محل الأقدم.`,
    title: 'ألعابك ونتائجك',
    persistent: 'هي محفوظة في هذا المتصفح، وقد وافق على ألا يمحوها. صدّرها لتنقلها إلى جهاز آخر.',
    notPersistent:
      'هي محفوظة في هذا المتصفح، وقد يمحوها: يفعل Safari ذلك بعد سبعة أيام بلا زيارة. صدّر نسخة للاحتياط أو لنقلها إلى جهاز آخر.',
    export: 'تصدير إلى ملف',
    import: 'استيراد ملف',
    imported: ({ games, results }) =>
      `تم الاستيراد. الألعاب: ${n(games)}، النتائج: ${n(results)}. وما كان هنا باقٍ.`,
    importedOthers: 'تم استيراد الملف. وما كان هنا باقٍ.',
    importedNothing: 'كل ما في الملف كان موجودًا هنا.',
    importNotStored: 'التخزين ممتلئ أو محظور، فلن يبقى كل ما في الملف بعد هذه الزيارة.',
    refused: ({ reason }) => `${reason} لم يتغير شيء.`,
    fileUnreadable: 'تعذّرت قراءة الملف.',
    fileEmpty: 'الملف فارغ.',
    fileForeign: NOT_AN_EXPORT,
    fileEncoding: `${NOT_AN_EXPORT} إن حفظته من محرر نصوص فاحفظه بترميز ${ltr('UTF-8')}.`,
    fileTooLarge: ({ megabytes }) => `${NOT_AN_EXPORT} حجمه أكبر من ${n(megabytes)} ميغابايت.`,
    fileCutShort: 'نقص الملف أو تغيّر بعد تصديره.',
    fileDamaged: ({ part }) => `الملف تالف عند «${ltr(part)}».`,
    fileNewer: 'هذا الملف من إصدار أحدث من الموقع. اتصل بالإنترنت وأعد التحميل للتحديث.',
  },

  developers: {
    title: 'ضعها في صفحتك',
    lead: 'بُني هذا الموقع من حزمتين: مكوّنات React، ونواة تعمل في أي مكان.',
    preview: 'معاينة',
    component: 'المكوّن',
    board: 'اللوح',
    scheme: 'نظام الألوان',
    options: 'الخيارات',
    holeNames: 'تسمية الثقوب',
    saved: 'حفظ اللعبة',
    readOnly: 'للعرض فقط',
    controls: 'عناصر التحكم',
    variants: 'ما يُتاح للاعب',
    copyCode: 'نسخ الشفرة',
    solverCode: 'البحث عن الحل، بلا React',
    storybookTitle: 'كل حالة وكل خاصية',
    storybookLead:
      'يعرض Storybook كل مكوّن وحده، مع عناصر تحكم وصفحات مرجعية. ويشرح ملف README طريقة تثبيت الحزمتين.',
    openStorybook: 'افتح Storybook',
  },
};
