// Turkish, model-written. The game is Solo Test, a peg a piyon, a jump an atlayış, a move a hamle,
// and the player is "sen". A suffix depends on how a word sounds, so none is put on a value.
import type { HoleId, Jump } from '@peg/core';
import { kindOf } from '../messages/boardNames.js';
import { createFormats } from '../messages/formats.js';
import type { Messages } from '../messages/Messages.js';

const { number: n, list } = createFormats('tr');

const joined = (joint: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(joint);
const written = ({ from, to }: Jump): string => `${from}–${to}`;
const fromTo = ({ from, to }: { from: HoleId; to: HoleId }): string =>
  `${from} deliğinden ${to} deliğine`;
const quoted = (text: string): string => `“${text}”`;
const parity = (count: number): string => (count % 2 ? 'tek' : 'çift');
const oneOf = (holes: HoleId[]): string =>
  holes.length > 8 ? `işaretli ${n(holes.length)} delikten biri` : list(holes, 'or');
const pegsIn = (holes: readonly HoleId[]): string =>
  holes.length === 0 || holes.length > 3
    ? `${n(holes.length)} piyon`
    : `${list(holes, 'and')} ${holes.length > 1 ? 'piyonları' : 'piyonu'}`;
const when = (jump: number): string => (jump > 0 ? `${n(jump)}. atlayıştan sonra` : 'başlangıçta');
const fate = (setAside: boolean): string =>
  setAside ? 'Bir kenara ayrıldı.' : 'Ona dokunulmadı; bu oyun ise kaydedilmiyor.';
const reservations = (proven: boolean, missesGoal: boolean): string =>
  `${proven ? '' : ', belki daha azıyla da'}${missesGoal ? ', ama hedefte değil' : ''}`;

const RUN = 'Aynı piyonun art arda atlayışları tek hamledir.';
const RULE = 'Her atlayış üç sayıyı da birer değiştirir';
const COLOURS = 'Üç renge boyanmış tahta: yan yana her üç delikte her renkten bir tane var.';
const PAGODA =
  'Kanıt, deliklere hiçbir atlayışın toplamı artıramayacağı ağırlıklar verir; bu piyonların ağırlığı bitirmeye yetmiyor.';
const SEARCH = 'Kanıt, bütün oynama yollarını eleyen bir aramadır.';

const BOARDS = {
  english: 'İngiliz',
  european: 'Avrupa',
  wiegleb: 'Wiegleb',
  asymmetric: 'Asimetrik',
  triangle: 'Üçgen',
  square: 'Kare',
  rectangle: 'Dikdörtgen',
  diamond: 'Karo',
  cross: 'Haç',
  'uneven-cross': 'Düzensiz haç',
  hexagon: 'Altıgen',
  rhombus: 'Eşkenar dörtgen',
  star: 'Yıldız',
  'truncated-triangle': 'Kesik üçgen',
  custom: 'Özel',
};

const DOUBTS: Record<string, string> = {
  'which-peg': 'İki simgeden herhangi biri piyon olabilir.',
  'which-board': 'Bu metin birden çok tahtaya uyuyor.',
  'which-lattice': 'Bu delikler kare ya da üçgen düzeninde olabilir.',
  'which-numbering': 'Bu atlayışlar, deliklerin birden çok adlandırmasıyla oynanabiliyor.',
  'near-known-board': 'Bu, bilinen bir tahtaya çok benziyor; bir satır yanlış yazılmış olabilir.',
  'odd-symbol': 'Üçüncü bir simge tahtanın dışı sayıldı.',
  'bars-as-pegs': 'Her | bir piyon da olabilir, bir çizgi de.',
  autocorrect: 'Uzun çizgi ya da üç nokta birkaç deliğin yerini tutuyor olabilir.',
  'skipped-text': 'Metnin bir bölümü okunmadı ve önemli olabilir.',
  'other-start': 'Bu atlayışlar gösterilen konuma değil, başka bir başlangıca uyuyor.',
  'other-rules': 'Bu metin, seçili olanlardan başka kurallar için yazılmış gibi.',
  'several-diagrams': 'Bu metinde birden çok diyagram var.',
  'several-games': 'Bu metinde birden çok kayıtlı oyun var.',
  'diagram-or-jumps': 'Bu metin bir diyagram da olabilir, bir atlayış listesi de.',
};

const NUMBERINGS = {
  holes: 'delikler numaralanarak',
  cells: 'ızgaranın bütün hücreleri numaralanarak',
  'column-row': 'önce sütun, sonra satır sayılarak',
  'row-column': 'önce satır, sonra sütun sayılarak',
  hexadecimal: 'delikler on altılık tabanda numaralanarak',
  letters: 'delikler A harfinden başlayıp harflenerek',
  'lettered-rows': 'satırlar harflenerek',
  conway: 'Conway harfleriyle',
  key: 'içindeki anahtara göre',
};

const LESSONS = {
  catalyst: {
    title: 'Katalizör',
    intro:
      'Süpürme, bloğu yanındaki deliklerle (katalizör) temizler; biri dolu, biri boş olmalı. Burada ikisi de boş. Birine atla, o piyonla bloğu temizle ve aynı deliğe dön.',
    done: 'Katalizör, süpürmenin başındaki gibi. Biri dolu, biri boş olsun yeter; piyon ikisinde de durabilir.',
  },
  three: {
    title: 'Üçlü süpürme',
    intro:
      'Yan yana üç piyon üç atlayışta gider. Katalizörün piyonuyla sıranın ucunu aş, boşalan deliğe başka bir piyonla gir, sonra ilk piyonla yerine dön.',
    done: 'Üç piyon gitti, başka hiçbir şey değişmedi.',
  },
  six: {
    title: 'Altılı süpürme',
    intro:
      'İki üçlü sıra altı atlayışta gider. Önce bloktan bir piyonla katalizörün boş deliğine atla. Sonunda katalizör yine şimdiki gibi olmalı.',
    done: 'Altı piyon gitti. Bu bloklar yan yana gelince üç sıralık bir şeridi temizler.',
  },
  trapezoid: {
    title: 'Yamuk süpürme',
    intro:
      'Köşedeki on iki piyon on iki atlayışta gider. Katalizör, üstlerindeki üç deliktir. Sağdan başla, sol kenarda bitir.',
    done: 'Köşe temizlendi. Üçgenin alttaki üç sırasını süpürünce geriye daha küçük bir üçgen kalır.',
  },
  'two-removal': {
    title: 'İkili blok',
    intro:
      'Tahtayı blok blok temizle. Her blok bir piyonla bir deliği, yani katalizörünü ödünç alır ve geri verir. Okları izle, sonra ikinci ikiliyi kendin temizle.',
    done: 'Dört piyon gitti, ortadaki piyon yine yerinde. Bütün sır bu: bir bloğu temizle, başka hiçbir şeyi değiştirme.',
  },
  'three-removal': {
    title: 'Üçlü blok',
    intro:
      'Yan yana üç piyon üç atlayışta gider. Katalizör sıranın ucundadır: bir yanda piyon, öbür yanda boş delik. Oynarken tekrarla: aş, gir, dön.',
    done: 'İki katalizör de yerine döndü. Tam oyun bu iki sırayla açılır.',
  },
  'six-removal': {
    title: 'Altılı blok',
    intro:
      'Bütün bir kol altı atlayışta gider. Köşedeki piyonla gir, katalizörle aş. İki atlayışla o sırayı yeniden doldur. Sonra önceki gibi: gir, dön.',
    done: 'Üç kol, tek ritim. Tam oyunun ortası, aynı sırayla bu üç koldur.',
  },
  'l-removal': {
    title: 'L bloğu',
    intro:
      'Altı piyonluk L, üçlü sıra gibi başlar: aş, gir. Sonra iki ucundan köşesine doğru atlayarak sırayı doldur. Bitiş yine aynı: gir, dön.',
    done: 'Artık tam oyun için gereken bütün blokları biliyorsun.',
  },
  'central-blocks': {
    title: 'Tam oyun',
    intro:
      'Orta delik boşken başla ve orada bitir. Hepsi, bildiğin altı blok ile son bir atlayıştan ibaret. Blokları sırayla temizle.',
    done: 'Tek piyon, tam ortada! Şöyle aklında tut: iki sıra, üç kol, L ve bir atlayış.',
  },
  'central-outlines': {
    title: 'Yalnız çerçeveler',
    intro:
      'Aynı oyun, bu kez soluk çerçevelerle. Her katalizörü kendin bul: bloğun yanında, aralarında bir delik bulunan bir piyon ve bir boş delik.',
    done: 'Bütün katalizörleri buldun. Şimdi çerçeveler de kalkıyor.',
  },
  'central-numbers': {
    title: 'Yalnız sayılar',
    intro:
      'Her blokta yalnızca bir sayı kaldı. Atlamadan önce bloğun şeklini gözünde canlandır: iki sıra, üç kol, L ve bir atlayış.',
    done: 'Blokları çerçevesiz de görebiliyorsun. Şimdi hiç işaret olmadan dene.',
  },
  'central-memory': {
    title: 'Ezberden',
    intro:
      'Artık işaret de yok, uyarı da. Ortada tek piyon bırak. Yardım isteyebilirsin, ama yalnızca yardımsız oyun sayılır.',
    done: 'İngiliz tahtasını ezberden çözdün! Şimdi gerçek bir tahta bul ve birine göster.',
  },
  'triangle-corner': {
    title: 'Köşeyi dolaş',
    intro:
      'Üçgeni blok blok temizle. Her blok halkalı delikleri, yani katalizörünü ödünç alır ve bulduğu gibi bırakır. Okları izleyerek köşeyi dolaş.',
    done: 'Üç piyon gitti, katalizör eskisi gibi. Tam oyun böyle açılır.',
  },
  'triangle-lines': {
    title: 'Sıra ve ikili',
    intro:
      'Üçlü sıra şöyle gider: aş, gir, dön. İkili ise iki piyon da içe doğru atlayınca gider. Sıra için okları izle, sonra ikiliyi kendin temizle.',
    done: 'Köşe, sıra ve ikili: üçgende başka bloğa gerek yok.',
  },
  'triangle-blocks': {
    title: 'Üçgenin tamamı',
    intro:
      'Tepedeki delik boşken başla. Köşeyi, bir sırayı ve iki ikiliyi temizle. Sonra aşağı doğru bir atlayış, son ikilinin katalizörünü getirir.',
    done: 'Tek piyon! Şöyle aklında tut: köşe, sıra, ikili, ikili, atlayış, ikili.',
  },
  'triangle-memory': {
    title: 'Ezberden üçgen',
    intro:
      'Artık işaret de yok, uyarı da. Tek piyon bırak. Yardım isteyebilirsin, ama yalnızca yardımsız oyun sayılır.',
    done: 'Üçgeni ezberden çözdün! Bu yol her köşeden işler: tahtayı çevirmen yeter.',
  },
  'three-colours': {
    title: 'Farklı olan',
    intro:
      'Her harfteki piyonları say. Her atlayış tek sayıları çift, çiftleri tek yapar; yani C hep A ile B’den farklı kalır. Tek piyon bırak: mutlaka bir C’de kalacak.',
    done: 'Dediğimiz gibi, bir C’de. Son piyon hep teklik-çiftliği ötekilerden farklı olan harfte kalır.',
  },
  'impossible-start': {
    title: 'İmkânsız başlangıç',
    intro:
      'Bu kez sayılar 3, 3 ve 3. Hep birlikte tek ya da çift olurlar; asla 1, 0 ve 0 olamazlar. Hiçbir oyun tek piyonla bitmez. Tıkanana kadar oyna ve izle.',
    done: 'Dediğimiz gibi, tıkandı. 37 delikli tahta da ortadan başlayınca kazanılamaz: sayıları 12, 12 ve 12.',
  },
  'long-move': {
    title: 'Tek uzun hamle',
    intro:
      'Aynı piyonun art arda atlayışları, kaç tane olursa olsun, tek hamledir. Ustalar en az hamleyle kazanmaya çalışır. Hepsini tek hamlede alacak piyonu bul.',
    done: 'Yedi atlayış, tek hamle. Zincirleme atlayan piyon iki delikte bir konar; aradaki piyonlara bak.',
  },
  'prepared-move': {
    title: 'Uzun hamleyi hazırla',
    intro:
      'Henüz hiçbir piyon ötekilerin hepsini alamıyor. İlk hamlede, ayrı düşen piyonu zincirleme atlayacak piyonun yoluna getir. İkinci hamlede kazan.',
    done: 'Kısa hamleler uzunları hazırlar. Böyle oynanınca İngiliz tahtası yalnızca 18 hamlede biter.',
  },
};

/** Turkish. */
export const tr: Messages = {
  lang: 'tr',
  dir: 'ltr',
  number: ({ value }) => n(value),

  // The board
  boardLabel: 'Solo Test tahtası',
  boardInstructions:
    'Ok tuşları delikler arasında gezdirir. Enter önce piyonu, sonra konacağı deliği seçer. M, atlayabilen piyonları dolaşır. Esc seçimi kaldırır.',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    joined(
      ', ',
      hole,
      filled ? 'piyon' : 'boş',
      landings.length > 0 && `${list(landings, 'or')} deliğine atlayabilir`,
      target && 'buraya konabilir',
      goal && 'hedef',
    ),
  labelWithRules: ({ label, diagonal, reverse }) =>
    joined(
      ' ',
      `${label}.`,
      diagonal && 'Piyonlar çapraz da atlayabilir.',
      reverse && 'Ters oyun: piyon boş bir deliğin üstünden atlar ve orada bir piyon bırakır.',
    ),
  announceJump: ({ jump, pegsLeft }) =>
    `${jump.from}, ${jump.over} üzerinden ${jump.to} deliğine atladı. ${n(pegsLeft)} piyon kaldı.`,
  announceUndo: ({ jump, pegsLeft }) =>
    `${fromTo(jump)} atlayış geri alındı. ${n(pegsLeft)} piyon kaldı.`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) =>
    `Tahtada ${when(jumpsPlayed)} ${n(pegsLeft)} piyon var.`,
  announceWon: 'Kazandın!',
  announceStuck: 'Atlayış kalmadı. Oyun bitti.',
  cupLabel: ({ count }) => `Kâse, içinde ${n(count)} piyon var`,
  diagramLabel({ pegs, empty, goal, marks }) {
    const named = (what: string, holes: HoleId[]): string | false =>
      holes.length > 0 && holes.length <= 16 && `${what}: ${holes.join(', ')}`;
    return joined(
      '. ',
      `Solo Test tahtası, ${n(pegs.length + empty.length)} delikte ${n(pegs.length)} piyon`,
      pegs.length <= empty.length ? named('Piyonlar', pegs) : named('Boş', empty),
      named('Hedef', goal),
      ...marks,
    );
  },
  markArrow: (mark) => `${fromTo(mark)} ok`,
  markRing: ({ hole }) => `${hole} üzerinde halka`,
  markLabel: ({ hole, text }) => `${hole} üzerinde etiket: ${text}`,
  markHoles: ({ holes }) =>
    `işaretli: ${holes.length > 8 ? `${n(holes.length)} delik` : holes.join(' ')}`,
  markedHoleLabel: ({ label, marks }) => joined(', ', label, ...marks),
  zoomIn: 'Yakınlaştır',
  zoomOut: 'Uzaklaştır',

  // The controls
  controlsLabel: 'Oyun düğmeleri',
  undo: 'Geri al',
  redo: 'İleri',
  reset: 'Baştan',
  start: 'Başla',
  hint: 'İpucu',
  solve: 'Çöz',
  quit: 'Çık',
  playbackLabel: 'Oynatma',
  pause: 'Duraklat',
  resume: 'Sürdür',
  step: 'Adım',
  stop: 'Durdur',
  speed: ({ speed }) => `Hız ${n(speed)}×`,
  boardsLabel: 'Tahta',
  boardName: ({ board }) => BOARDS[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    joined(' ', name, size.map((it) => n(it)).join(size.length === 2 ? '×' : '-')) +
    (diagonal ? ', çapraz' : ''),
  triangleSize: 'Kenar',
  sizeName: ({ dimension }) =>
    ({
      holes: 'Delik',
      width: 'En',
      height: 'Boy',
      arms: 'Kol boyu',
      top: 'Üst kol',
      right: 'Sağ kol',
      bottom: 'Alt kol',
      left: 'Sol kol',
    })[dimension],
  smallerTriangle: 'Küçült',
  largerTriangle: 'Büyüt',
  triangleSizeRange: ({ min, max }) => `${n(min)} ile ${n(max)} arasında bir tam sayı gir.`,
  diagonalSwitch: 'Çapraz atlayış',
  reverseSwitch: 'Ters oyun',
  sheetBoards: 'Tahtalar',
  sheetMoves: 'Hamleler',
  sheetClose: ({ title }) => `${title} panelini kapat`,
  timerLabel: 'Oyun süresi',
  timerTime: ({ minutes, seconds }) => `${n(minutes)}:${n(seconds, { minimumIntegerDigits: 2 })}`,
  pegsOnBoard: ({ count }) => `Tahtada ${n(count)} piyon var`,
  backToMyGame: 'Oyunuma dön',

  // The status
  endOnePeg: 'Tek piyon kaldı. Kusursuz bir oyun!',
  endTwoPegs: 'İki piyon kaldı. Kusursuz oyuna bir atlayış kalmıştı!',
  endThreePegs: 'Üç piyon kaldı. İyi oyundu!',
  endManyPegs: ({ count }) => `${n(count)} piyon kaldı, hiçbiri atlayamıyor. Bir daha?`,
  endBestPossible: ({ count }) => `${n(count)} piyon kaldı. Bu başlangıçtan daha iyisi çıkmaz!`,
  endCredit: ({ author }) =>
    ({ helped: 'Yardımla', link: 'Bağlantıdan', solver: 'Bilgisayar oynadı' })[author],
  endGoalMet: 'Tam da istediğin piyonlar kaldı. Harika!',
  endGoalMissed: ({ hole, goal }) =>
    `Tek piyon kaldı, ama ${hole} deliğinde. Hedef: ${goal.length > 3 ? `${n(goal.length)} piyon` : list(goal, 'and')}.${goal.length === 1 ? ' Az kalmıştı!' : ''}`,
  noFirstJump: 'Bu konumda hiçbir piyon atlayamıyor.',
  noFirstJumpPressStart: 'Hiçbir piyon atlayamıyor. “Başla” düğmesine basıp başka bir delik seç.',
  chooseStart: 'Boş kalacak deliği seç.',
  closed: 'Oyun kaldırıldı. Oynadığın için teşekkürler!',
  newGame: 'Yeni oyun',
  searching: 'Çözüm aranıyor…',
  searchProgress: ({ positions }) => `${n(positions)} konum denendi`,
  cancel: 'Vazgeç',
  searchGaveUp: 'Arama sınırına ulaştı. Yine de bir çözüm olabilir.',
  searchFailed: 'Çözücü çalıştırılamadı. Bağlantını kontrol edip yeniden dene.',
  noSolution: 'Bu başlangıcın çözümü yok.',
  offerVacancy: ({ hole }) => `${hole} boşken yeni oyun dene`,
  offerAnyFinish: 'Hedefsiz bitirmeyi dene',
  noWinFromHere: 'Bu oyun artık kazanılamaz.',
  offerRewind: 'Kazanılabilir son konuma dön',
  hintPeg: ({ hole }) => `${hole} piyonunu dene. Atlayışını görmek için yine sor.`,
  hintJump: ({ jump }) => `${fromTo(jump)} atla. Tüm çözümü izlemek için yine sor.`,
  hintJumpWarning: ({ jump }) =>
    `${written(jump)} oyna. Yine sorarsan tüm çözümü izlersin, ama sen kazanmış sayılmazsın.`,
  hintIsHelp: 'Yardım sayılır',
  linesFull: ({ most }) =>
    `Bu oyun ${n(most)} varyant sınırına ulaştı. Yenisi en eskisinin yerini alacak.`,
  playbackProgress: ({ played, total, purge }) =>
    joined(' · ', `${n(played)}/${n(total)} atlayış`, purge && LESSONS[purge].title),
  saveDamaged: ({ setAside }) => `Kayıtlı oyunun okunamadı. ${fate(setAside)}`,
  saveNewer: ({ setAside }) => `Kayıtlı oyunun daha yeni bir sürümden. ${fate(setAside)}`,
  saveUnavailable: 'Depolama dolu ya da engelli, oyun kaydedilemiyor. Yine de oynayabilirsin.',
  saveDismiss: 'Tamam',
  saveRestoredLate: 'Kayıtlı oyunun geri geldi.',
  saveKeepOther: 'Yeni başlayan oyunla değiştir',

  // The move list and the replay
  movesLabel: 'Hamleler',
  movesNone: 'Atlayışların burada listelenecek.',
  movesOpening: 'Başlangıç konumu',
  movesJump: ({ jump, continues }) => (continues ? `–${jump.to}` : written(jump)),
  movesJumpLabel: ({ move, jump, losing }) =>
    `${n(move)}. hamle, ${written(jump)}${losing ? ', oyunu kaybettirdi' : ''}`,
  movesSideLine: ({ number }) => `${n(number)}. atlayıştan ayrılan varyant`,
  movesAuthor: ({ author }) =>
    ({ player: 'Sen', helped: 'Sen, yardımla', link: 'Bağlantı', solver: 'Bilgisayar' })[author],
  movesResult: ({ won, pegsLeft }) => (won ? 'Kazanıldı' : `${n(pegsLeft)} piyon kaldı`),
  movesFolded: ({ count }) => `… ${n(count)} atlayış daha`,
  movesCopy: 'Varyantı kopyala',
  movesCopied: 'Varyant kopyalandı.',
  movesCopyByHand: 'Panoya erişilemiyor. Varyantı buradan kopyala:',
  movesDelete: 'Varyantı sil',
  movesDeleted: 'Varyant silindi.',
  movesRestore: 'Geri getir',
  replayLabel: 'Oyun tekrarı',
  replayPlay: 'Oynat',
  replayPause: 'Duraklat',
  replayPrevious: 'Önceki atlayış',
  replayNext: 'Sonraki atlayış',
  replayScrubber: 'Oynanan atlayışlar',
  replayProgress: ({ played, total }) => `${n(played)}/${n(total)}`,

  // The coach
  coachSwitch: 'Koç',
  moveCount: ({ jumps, moves }) => `${n(jumps)} atlayış · ${n(moves)} hamle`,
  panelFailed: 'Bu bölüm yüklenemedi. Bağlantını kontrol edip sayfayı yenile.',
  coachWinnable: 'Hâlâ kazanabilirsin.',
  coachWon: 'Kazandın. Eline sağlık!',
  coachStuck: 'Tıkandı: atlayış kalmadı.',
  coachLost: 'Buradan kazanılamaz.',
  coachThinking: 'Düşünüyor…',
  coachUnknown: 'Buradan kestirmek çok zor.',
  coachFailed: 'Koç aramasını çalıştıramadı.',
  coachResting: 'Koç seni bekliyor.',
  coachTooLarge: 'Bu tahta koç için fazla büyük.',
  coachSelectPeg: 'Güvenli atlayışlarını görmek için bir piyon seç.',
  coachMarksHidden: 'Yeniden denerken işaretler gizlenir.',
  coachIsHelp: 'Koç açıkken oynamak yardım sayılır.',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) =>
    `Hâlâ ${n(pegsLeft)} piyonla bitirebilirsin${reservations(proven, hasGoal && (pegsLeft === 1 || !proven))}.`,
  coachNeverWinnable: 'Bu oyun baştan beri kazanılamazdı.',
  coachGoBack: 'Kazanılabilir son konuma dön',
  landingSafe: 'güvenli',
  landingLosing: 'oyunu kaybettirir',
  landingUnknown: 'güvenli olup olmadığı bilinmiyor',
  fewestMovesMatched: 'Daha az hamleyle olmaz!',
  fewestMovesProven: ({ fewest }) => `En kısa çözüm ${n(fewest)} hamle. ${RUN}`,
  fewestMovesFound: ({ fewest }) => `${n(fewest)} hamlede, belki daha azında çözülür. ${RUN}`,

  // The review
  reviewOpen: 'Oyunu incele',
  reviewTitle: 'Analiz',
  reviewClose: 'Analizi kapat',
  reviewSearching: 'Oyun inceleniyor…',
  reviewProgress: ({ positions }) => `${n(positions)} konum denendi`,
  reviewCancel: 'Vazgeç',
  reviewSearchAgain: 'Yeniden ara',
  reviewWon: 'Her atlayış kazancı korudu.',
  reviewLost: ({ number, jump }) => `${n(number)}. ${written(jump)} oyunu kaybettirdi.`,
  reviewBetter: ({ jumps }) =>
    `${jumps.length > 4 ? `Tahtada çizili ${n(jumps.length)} atlayış` : list(jumps.map(written), 'or')} kazancı korurdu.`,
  reviewNeverWinnable: 'Suç atlayışlarda değil: bu oyun baştan beri kazanılamazdı.',
  reviewUnknown: 'Arama bir sonuca varmadan bitti.',
  reviewFailed: 'Çözücü çalıştırılamadı.',
  reviewGraph: 'Bırakabileceğin en az piyon',
  reviewGraphUnproven: 'Çizginin noktalı olduğu yerde daha azı mümkün olabilir.',
  reviewGraphLabel: ({ steps }) =>
    `En iyi bitiş: ${steps.map(({ number, pegsLeft, proven }) => `${when(number)} ${n(pegsLeft)} piyon${proven ? '' : ' ya da daha azı'}`).join(', ')}.`,
  reviewJumps: 'Atlayışlar',
  reviewJumpLabel: ({ number, jump, losing }) =>
    `${n(number)}. atlayış, ${written(jump)}${losing ? ', oyunu kaybettirdi' : ''}`,
  reviewEnd: 'Son',
  reviewBetterNote: ({ jumps }) =>
    `${list(
      jumps.map(({ to }) => to),
      'or',
    )} deliğine atlamak daha iyi`,
  retryHere: 'Buradan dene',
  retryFrom: ({ number }) => `${n(number)}. atlayıştan yeniden dene`,
  retryPrompt: 'Sıra sende. Buradan devam et.',
  retryFindBetter: 'Sıra sende. Kazancı koruyan bir atlayış bul.',
  retryGood: 'Evet, bu atlayış kazancı koruyor. Devam et!',
  retryBad: 'Bu atlayış oyunu kaybettirir.',
  retryOnceMore: 'Bir daha dene',
  retryShowAnswer: 'Analize dön',

  // The start guide
  guideCanWin: 'kazanılabilir',
  guideCannotWin: 'kazanılamaz',
  guideUndecided: 'belirsiz',
  guidePoint: 'Oyunun nerede bitebileceğini görmek ve hedef belirlemek için bir delik seç.',
  guideChecking: 'Kontrol ediliyor…',
  guideFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      finishes.length > 0
        ? `${hole} boşken son piyonun yeri ${oneOf(finishes)} olabilir.`
        : `${hole} boşken henüz kanıtlanmış bir bitiş yok.`,
      undecided.length > 0 && `Belirsiz: ${oneOf(undecided)}.`,
    ),
  guideImpossible: ({ hole, hasGoal }) =>
    `${hole ? `${hole} boşken` : 'Bu piyonlarla'} ${hasGoal ? 'hedefe ulaşılamaz' : 'hiçbir oyun tek piyonla bitmez'}.`,
  guideGoal: 'Son piyon nerede kalsın?',
  guideTapGoal: 'O deliğe dokun.',
  guideAnywhere: 'Fark etmez',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `${hole}?`),
  guideUnprovenGoals: 'Soru işaretli deliklere ulaşılamayabilir.',
  proofColoursAlike: ({ counts }) =>
    `Üç renkte ${list(counts, 'and')} piyon var: hepsi ${parity(counts[0])}. ${RULE}; yani ya hepsi tek kalır ya hepsi çift. Oysa son piyonda sayılar 1, 0 ve 0 olurdu.`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `Üç renkte ${list(counts, 'and')} piyon var, hedef için ${list(goalCounts, 'and')} gerekiyor. ${RULE}; yani tek ile çift arasında birlikte gidip gelirler ve hedefe asla uymazlar.`,
  proofColoursNoHole: `${RULE}; yani son piyon, teklik-çiftliği ötekilerden farklı olan renkte kalmalı. Bu tahtanın hiçbir deliği her resimde o renkte değil.`,
  proofFinerClass:
    'Bu tahtada üç renk bunu göstermiyor, ama daha ince bir tek-çift sayımı gösteriyor.',
  proofPagoda: `Üç renk testi buna engel değil. ${PAGODA}`,
  proofSearch: `Üç renk testi buna engel değil. ${SEARCH}`,
  proofPagodaNoColours: PAGODA,
  proofSearchNoColours: SEARCH,
  colouringLabel: ({ counts }) => `${COLOURS} Renklerde ${list(counts, 'and')} piyon var.`,
  colouringCropped: 'Tahtanın bir bölümü. Sayılar tamamı içindir.',

  // Reverse play
  reverseAim: ({ hole, hasGoal }) =>
    `Ters oyun: boş deliklerin üstünden atlayıp ${hasGoal && !hole ? 'yalnız işaretlileri' : `${hole ?? 'biri'} dışında hepsini`} doldur.`,
  reverseAnnounceJump: ({ jump, count }) =>
    `${jump.from}, ${jump.to} deliğine atladı ve ${jump.over} deliğine bir piyon bıraktı. ${n(count)} boş delik kaldı.`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `${fromTo(jump)} atlayış geri alındı. ${n(count)} boş delik kaldı.`,
  reverseChooseStart: 'İlk piyonun deliğini seç.',
  reverseOfferStart: ({ hole }) => `${hole} deliğinden yeni oyun dene`,
  reverseWon: 'Biri dışında bütün delikler doldu. Kusursuz bir oyun!',
  reverseStuck: ({ count }) => `${n(count)} boş delik kaldı, hiçbir piyon atlayamıyor. Bir daha?`,
  reverseBestPossible: ({ count }) =>
    `${n(count)} boş delik kaldı. Bu başlangıçtan daha iyisi çıkmaz!`,
  reverseGoalMissed: ({ hole }) => `Yalnız ${hole} boş kaldı, ama hedef bu değildi.`,
  reverseResult: ({ count }) => `${n(count)} boş delik kaldı`,
  reverseStillPossible: ({ count, proven, hasGoal }) =>
    `Hâlâ ${n(count)} boş delikle bitirebilirsin${reservations(proven, hasGoal && (count === 1 || !proven))}.`,
  reverseGraph: 'Kalabilecek en az boş delik',
  reverseGraphLabel: ({ steps }) =>
    `En iyi bitiş: ${steps.map(({ number, count, proven }) => `${when(number)} ${n(count)} boş delik${proven ? '' : ' ya da daha azı'}`).join(', ')}.`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    joined(
      ' ',
      `İlk piyon ${hole} deliğindeyken ${finishes.length > 0 ? `son boş delik ${oneOf(finishes)} olabilir` : 'henüz kanıtlanmış bir bitiş yok'}.`,
      undecided.length > 0 && `Belirsiz: ${oneOf(undecided)}.`,
    ),
  reverseImpossible: ({ hole, hasGoal }) =>
    `${hole ? `İlk piyon ${hole} deliğindeyken` : 'Bu piyonlarla'} ${hasGoal ? 'hedefe ulaşılamaz' : 'hiçbir oyun tek boş delikle bitmez'}.`,
  reverseGoal: 'Son boşluk nerede kalsın?',
  reverseColoursAlike: ({ counts }) =>
    `Üç renkte ${list(counts, 'and')} boş delik var (dolu çizildi): hepsi ${parity(counts[0])}. ${RULE}; yani ya hepsi tek kalır ya hepsi çift. Oysa son boş delikte sayılar 1, 0 ve 0 olurdu.`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `Üç renkte ${list(counts, 'and')} boş delik var (dolu çizildi), hedefte ise ${list(goalCounts, 'and')}. ${RULE}; yani tek ile çift arasında birlikte gidip gelirler ve hedefe asla uymazlar.`,
  reverseColoursNoHole: `Boş delikler dolu çizildi. ${RULE}; yani son boş delik, teklik-çiftliği ötekilerden farklı olan renkte olmalı. Bu tahtanın hiçbir deliği her resimde o renkte değil.`,
  reverseColouringLabel: ({ counts }) =>
    `${COLOURS} Renklerde ${list(counts, 'and')} boş delik var.`,
  reversePagoda:
    'Kanıt, boş deliklere hiçbir atlayışın toplamı artıramayacağı ağırlıklar verir; bunların ağırlığı bitirmeye yetmiyor.',

  // The lessons
  lessonTitle: ({ lesson }) => LESSONS[lesson].title,
  lessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  lessonDone: ({ lesson }) => `Oldu! ${LESSONS[lesson].done}`,
  lessonBlock: 'blok',
  lessonCatalyst: 'katalizör',
  lessonProgress: ({ played, total }) => `${n(played)}/${n(total)} atlayış`,
  lessonHelp: 'Atlayış göster',
  lessonNextJump: ({ jump }) => `${fromTo(jump)} atla.`,
  lessonOffTrack: 'Süpürme buradan tamamlanamaz.',
  lessonNoHelp: 'Bu konum için yardım bulunamadı. Bir atlayışı geri al.',
  courseLessonTitle: ({ lesson }) => LESSONS[lesson].title,
  courseLessonIntro: ({ lesson }) => LESSONS[lesson].intro,
  courseLessonDone: ({ lesson }) => LESSONS[lesson].done,
  courseRecipe: ({ kind }) =>
    ({
      two: 'İkili: iki piyon da sırayla içe doğru atlar.',
      three: 'Üçlü sıra: aş, gir, dön.',
      six: 'Kol: gir, aş, doldur, doldur, gir, dön.',
      l: 'L: aş, gir, doldur, doldur, gir, dön.',
      corner: 'Köşe: önce köşeye, sonra iki kez az önce ayrıldığın deliğe atla.',
      jump: 'Tek bir düz atlayış.',
    })[kind],
  courseRole: ({ role }) =>
    ({
      over: 'Aş: katalizörün piyonu boş halkaya atlar.',
      in: 'Gir: bir piyon, halkaların arasındaki deliğe atlar.',
      refill: 'Doldur: sıradaki “gir” adımını hazırlamak için bloğun içinde atla.',
      back: 'Dön: katalizörün piyonu eski yerine atlar.',
    })[role],
  courseMistake: ({ cause, holes }) =>
    ({
      'left-block':
        'Bu atlayış bloğun dışına çıktı. Yalnız bloğun piyonlarını ve katalizörü kullan.',
      'spent-catalyst': 'Bu atlayış katalizörü harcadı. Blok onu eski haline getiremez.',
      stranded: `Bu atlayışla ${pegsIn(holes)} yalnız kaldı; atlayacak eş yok.`,
      'left-over': `Bu atlayış piyonları ayırdı. En iyi devamda bile ${pegsIn(holes)} kalır.`,
      'stopped-short': `Bu atlayış bir hamleye mal oldu. ${holes[0]} piyonu atlamayı sürdürebilirdi.`,
      'extra-move': 'Bu atlayışla da kazanılır, ama çok fazla hamle gerekir.',
    })[cause],
  courseEarlierMistake: ({ number }) => `${n(number)}. atlayışa yeniden bak.`,
  courseHowToJump: 'Okun çıktığı piyona, sonra gösterdiği deliğe dokun. Aradaki piyon alınır.',
  courseHelped: 'Yardım aldın, bu oyun alıştırma oldu. Sayılması için “Baştan” düğmesine bas.',
  courseDoneWithHelp: 'Biraz yardımla çözdün. Dersi bitirmek için bir kez de yardımsız çöz.',
  courseStep: ({ step, steps }) => `Adım ${n(step)}/${n(steps)}`,
  courseBlockNumber: ({ step }) => `${n(step)}. adım`,
  courseMoves: ({ moves, par }) => `Hamle: ${n(moves)}/${n(par)}`,
  courseColourCount: ({ letter, pegs }) => `${letter}: ${n(pegs)}, ${parity(pegs)}`,
  courseColourRule:
    'Yan yana her üç delikte A, B ve C var. Yani atlayış her sayıyı birer değiştirir.',
  courseTakeBack: 'Atlayışı geri al',
  courseTryAgain: 'Yeniden dene',
  courseNext: 'Sonraki ders',
  courseChooser: 'Ders',
  courseChoice: ({ number, title, done }) => `${n(number)}. ${title}${done ? ' ✓' : ''}`,

  // The editor
  editorLabel: 'Konum editörü',
  editorToolsLabel: 'Düzenlenecek öğe',
  editorTool: ({ tool }) => ({ pegs: 'Piyon', holes: 'Delik', goal: 'Hedef' })[tool],
  editorToolHelp: ({ tool }) =>
    ({
      pegs: 'Piyon için dokun ya da tutup sürükle.',
      holes: 'Delik için dokun ya da tutup sürükle.',
      goal: 'Son piyonların yerini işaretle.',
    })[tool],
  editorFigureHelp: 'Kurulacak şekli işaretle.',
  editorGridLabel: 'Düzenlenen tahta',
  editorGridInstructions:
    'Ok tuşları delikler arasında gezdirir. Enter ya da Boşluk deliği değiştirir.',
  editorHoleLabel: ({ hole, filled, goal }) =>
    joined(', ', hole, filled ? 'piyon' : 'boş', goal && 'hedef'),
  editorSpaceLabel: ({ column, row }) => `Delik yok, ${n(column)}. sütun, ${n(row)}. satır`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? 'Üçgenler' : 'Kareler'),
  editorFill: 'Doldur',
  editorClear: 'Boşalt',
  editorClearGoal: 'Hedefsiz',
  editorMarkAll: 'Tümü',
  editorMoreRoom: 'Yer aç',
  editorPlay: 'Oyna',
  editorSolve: 'Çöz',
  editorBack: 'Editöre dön',
  editorSummary: ({ pegs, holes, goal, jumpsReady, reverse, diagonal }) =>
    joined(
      ' · ',
      `${n(holes)} delikte ${n(pegs)} piyon`,
      diagonal && 'çapraz',
      reverse && 'ters',
      goal.length > 0 && `hedef ${goal.length > 3 ? `${n(goal.length)} piyon` : goal.join(', ')}`,
      jumpsReady > 0 && `${n(jumpsReady)} atlayış hazır`,
    ),
  editorPainted: ({ tool, on, count }) =>
    `${n(count)} ${{ pegs: 'piyon', holes: 'delik', goal: 'hedef işareti' }[tool]} ${on ? 'eklendi' : 'kaldırıldı'}.`,
  editorKeepOneHole: 'Tahtada en az bir delik olmalı.',
  editorError: ({ message }) => message,
  // The messages that take this are worded so that it needs no suffix.
  editorBoardInError: ({ boardName }) => (boardName ? `${quoted(boardName)} tahtası` : 'bu tahta'),
  editorJumpsStart:
    'Birlikte bir diyagram yapıştırılmadıysa atlayışlar gösterilen konumdan başlar.',
  editorChecking: 'Kontrol ediliyor…',
  editorNoPegs: 'Birkaç piyon ekle.',
  editorNoRoom: 'Birkaç piyon kaldır.',
  editorAlreadyWon: 'Bu konum zaten kazanılmış.',
  editorSolvable: ({ jumps }) => `${n(jumps)} atlayışta çözülür.`,
  editorUnsolvable: 'Çözümü yok.',
  editorGoalToMeet: ({ goal }) =>
    `Hedef, ${goal.length > 4 ? `işaretli ${n(goal.length)} delikte` : `${list(goal, 'and')} üzerinde`} bitirmek.`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `${proven ? 'En' : 'Bulunan en'} iyi bitişte ${n(pegsLeft)} piyon kalıyor.`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `${proven ? 'En' : 'Bulunan en'} iyi bitişte ${n(emptyHoles)} delik boş kalıyor.`,
  editorSearchLonger: 'Daha uzun ara',
  editorTryAgain: 'Yeniden dene',
  editorShowJump: 'Atlayışı göster',
  editorNextJump: ({ jump }) => `${fromTo(jump)} atla.`,
  editorPlacePeg: ({ hole }) => `Sonra ${hole} deliğine bir piyon koy.`,
  editorMakeJump: 'Atla',
  editorPreviousJump: 'Önceki',
  editorStopFollowing: 'Bitti',
  editorStepsLabel: 'Atlayışları izle',
  editorStep: ({ number, jumps }) => `Atlayış ${n(number)}/${n(jumps)}`,
  editorLineLoses: 'Bu atlayışlar oyunu kazandırmıyor.',
  editorLineEnd: ({ won, pegsLeft }) => `${won ? 'Çözüldü' : 'Bitti'}, ${n(pegsLeft)} piyon kaldı.`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `${won ? 'Çözüldü' : 'Bitti'}, ${n(emptyHoles)} delik boş kaldı.`,
  editorPrint: 'Yazdır',
  editorSheetTitle: ({ boardName, jumps, won }) =>
    `${quoted(boardName)} tahtası: ${n(jumps)} ${won ? 'atlayışta çözüm' : 'atlayış, kazanç yok'}`,
  editorSheetDiagonal: 'Piyonlar çapraz da atlayabilir.',
  editorSheetReverse: 'Ters oyun: boş bir deliğin üstünden atla, sonra oraya bir piyon koy.',
  editorSheetNumber: ({ number }) => n(number),
  editorSheetJump: ({ jump }) => `${jump.from} → ${jump.to}`,
  editorText: 'Metin yapıştır ya da kopyala',
  editorTextLabel: 'Diyagram, Pegs oyun kimliği, kayıtlı oyun ya da gösterilen konumdan atlayışlar',
  editorRead: 'Metni oku',
  editorTextRead: ({ kind, jumps }) =>
    ({
      jumps: `${n(jumps)} atlayış okundu. “Atlayışı göster” ile sırayla izleyebilirsin.`,
      game: 'Kayıtlı oyun okundu.',
      position: 'Konum okundu.',
    })[kind],
  editorGoalDropped: 'Önceki hedef kaldırıldı.',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? 'Bunun bir bölümü tahmine dayanıyor.',
  editorAmbiguous: 'Metnin nasıl okunacağını seç.',
  editorReadingsLabel: 'Metnin olası okunuşları',
  editorSwap: 'Piyonlarla boşları değiştir',
  editorPassedOver: 'Okunmayanlar:',
  editorMorePassedOver: ({ parts }) => `Ve ${n(parts)} bölüm daha.`,
  editorPositionReading: ({ boardName, pegs, pegSymbol, goal, reverse, diagonal }) =>
    joined(
      ', ',
      `${quoted(boardName)} tahtası`,
      diagonal && 'çapraz',
      `${pegSymbol ? `${pegSymbol} ile çizilmiş ` : ''}${n(pegs)} piyon`,
      goal && 'hedefli',
      reverse && 'ters oyun',
    ),
  editorOpening: ({ jumps }) => jumps.map(written).join(', '),
  editorJumpsReading: ({ opening, jumps, boardName, diagonal, reverse }) =>
    joined(
      ', ',
      `${boardName ? `${quoted(boardName)} tahtasında ` : ''}${n(jumps)} atlayış`,
      diagonal && 'çapraz',
      reverse && 'ters oyun',
      `açılış: ${opening}`,
    ),
  editorCopy: ({ format }) =>
    ({ diagram: 'Diyagramı kopyala', tatham: 'Pegs kimliğini kopyala', game: 'Oyunu kopyala' })[
      format
    ],
  editorCopied: 'Kopyalandı.',
  editorCopyByHand: 'Panoya erişilemiyor. Metni buradan kopyala:',

  // Text that cannot be read
  textUnreadable: 'Bu metin diyagram, kayıtlı oyun ya da atlayış listesi olarak okunamadı.',
  textTooLong: ({ megabytes }) => `Bu metin çok uzun. En çok ${n(megabytes)} MB olabilir.`,
  textBoardTooLarge: ({ reason, most }) =>
    `Bir tahtada en çok ${reason === 'holes' ? `${n(most)} delik` : `${n(most)} satır ve ${n(most)} sütun`} olabilir.`,
  textDamagedGame: 'Bu kayıtlı oyun kesilmiş ya da değiştirilmiş. Metnin tamamını yeniden kopyala.',
  textNewerVersion: 'Bu oyun daha yeni bir sürümle kaydedilmiş. Açmak için güncelle.',
  textNoJumps: ({ text }) =>
    `${quoted(text)} içinde atlayış bulunamadı. “d2-d4” ya da “4-1” biçiminde yaz.`,
  textNoDiagram: ({ text }) =>
    `${quoted(text)} içinde diyagram bulunamadı. Her sırayı “x x . x” gibi ayrı bir satıra yaz: piyon için x, boş delik için nokta.`,
  textWordsAmongCells: ({ text }) =>
    `${quoted(text)} içinde hücrelerin arasına sözcükler karışmış. Sözcükleri çıkar.`,
  textTooManySymbols: ({ count, symbols }) =>
    `Bu diyagramda ${n(count)} simge var (${symbols.map(quoted).join(', ')}). Piyon için bir, boş delik için bir, tahtanın dışı için en çok bir simge kullan.`,
  textStraySymbol: ({ board, strays }) =>
    `Bu diyagram ${board} ile uyuşuyor, ama üçüncü bir simge içeriyor: ${list(
      strays.map(
        ({ symbol, row, cell }) => `${n(row)}. satır ${n(cell)}. hücredeki ${quoted(symbol)}`,
      ),
      'or',
    )}. Piyon için bir, boş delik için bir simge kullan.`,
  textShortRow: ({ row, cells, expected }) =>
    `${n(row)}. satırda ${n(cells)} hücre var, en uzun satırda ise ${n(expected)}.`,
  textMiscountedRow: ({ row, cells, expected, board }) =>
    `${n(row)}. satırda ${n(cells)} hücre var, oysa ${board} için ${n(expected)} olmalı. Satırı düzelt.`,
  textUnknownList: ({ cells }) =>
    `${n(cells)} hücreli bilinen bir tahta yok. Her sırayı ayrı bir satıra yaz.`,
  textSeveralDiagrams: 'Bu metinde birkaç diyagram var. Aralarına boş bir satır koy.',
  textNotAligned:
    'Bu diyagramın simgeleri hizalı değil, satırları da bilinen bir tahtaya uymuyor. Eşit aralık bırak.',
  textSeparateParts:
    'Bu diyagram ayrı parçalara bölünüyor. Her deliğinde bir simge olan tek bir tahta yapıştır.',
  textHeadingRows: ({ text }) =>
    `${quoted(text)} altındaki satırlar aynı uzunlukta olmalı: piyon için ●, boş delik için ○, tahtanın dışı için · kullan.`,
  textWhichPadding: ({ symbols }) =>
    `Tahtanın dışını gösteren simge ${list(symbols.map(quoted), 'or')} olabilir. Dışı için boşluk kullan.`,
  textLostIndents:
    'Bu satırlar bilinen bir tahtaya uymuyor; girintileri kaybolmuş olabilir. Satırlara girinti ekle.',
  textRandomSeed:
    'Bu, yalnızca Pegs programının açabileceği bir rastgele tohum. Bunun yerine oyun kimliğini kopyala.',
  textIdLength: ({ width, height, expected, letters }) =>
    `${n(width)}×${n(height)} oyun kimliğinde her biri P, H ya da O olan ${n(expected)} harf bulunur; bunda ${n(letters)} harf var.`,
  textIllegalJump: ({ number, text }) =>
    `${n(number)}. atlayış${text ? ` (${quoted(text)})` : ''} oynanamıyor.`,
  textNotInLine: 'Atlayış düz bir çizgide, bir deliğin üstünden hemen arkasındaki deliğe yapılır.',
  textNoPeg: ({ hole }) => `${hole} deliğinde oynanacak piyon yok.`,
  textNothingToJump: ({ hole }) => `${hole} deliğinde üstünden atlanacak piyon yok.`,
  textPegBetween: ({ hole }) =>
    `${hole} deliğinde piyon var; oysa ters oyunda boş deliğin üstünden atlanır.`,
  textLandingFilled: ({ hole }) => `Konacağı ${hole} deliği boş değil.`,
  textUnknownHole: ({ hole, board }) => `${quoted(hole)} diye bir delik ${board} üzerinde yok.`,
  textWrongOver: ({ over, hole }) => `${hole} değil, ${over} üzerinden geçiyor.`,
  textNoNumbering: ({ board }) =>
    `Bu metin, ${board} için bilinen hiçbir delik numaralamasına uymuyor.`,
  textIncomplete: 'Bir çıkış deliği ve bir varış deliği gerekiyor.',
  textNoSingleJump: 'Bu diyagramdan sonrakine tek atlayışla geçilemiyor.',
  textNumbering: ({ kind, first }) =>
    `Metin, ${NUMBERINGS[kind]} okundu${first === undefined ? '' : ` (ilk sayı ${n(first)})`}.`,
};
