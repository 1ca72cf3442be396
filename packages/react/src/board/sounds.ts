// Wood, synthesised: a knock is a few partials, not in harmony, that die away within a moment.

export type SoundName = 'lift' | 'land' | 'cup' | 'undo' | 'win';

type Knock = [startSeconds: number, hertz: number, level: number, seconds: number];

const SOUNDS: Record<SoundName, Knock[]> = {
  lift: [[0, 880, 0.07, 0.04]],
  land: [[0, 420, 0.24, 0.11]],
  // It bounces twice.
  cup: [
    [0, 640, 0.12, 0.08],
    [0.085, 690, 0.06, 0.06],
    [0.14, 720, 0.025, 0.05],
  ],
  undo: [[0, 310, 0.16, 0.1]],
  // A major chord, as on a xylophone.
  win: [
    [0, 523, 0.14, 0.4],
    [0.11, 659, 0.14, 0.4],
    [0.22, 784, 0.14, 0.4],
    [0.33, 1047, 0.14, 0.6],
  ],
};

/** The modes of a free wooden bar. The higher ones are quieter, and die sooner. */
const PARTIALS = [
  { ratio: 1, share: 1 },
  { ratio: 2.76, share: 0.4 },
  { ratio: 5.4, share: 0.15 },
];
const ATTACK_SECONDS = 0.002;

/** Puts a sound on a context's timeline. */
export function scheduleSound(context: BaseAudioContext, name: SoundName, time: number): void {
  for (const [offset, hertz, level, seconds] of SOUNDS[name]) {
    for (const { ratio, share } of PARTIALS) {
      const start = time + offset;
      const end = start + seconds * Math.sqrt(share);
      const tone = new OscillatorNode(context, { frequency: hertz * ratio });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(level * share, start + ATTACK_SECONDS)
        .exponentialRampToValueAtTime(0.0002, end);
      tone.connect(envelope).connect(context.destination);
      tone.start(start);
      tone.stop(end);
    }
  }
}

/** Closer than this, as in a fast Solve or on two boards of one game, repeats would be a buzz. */
const SHORTEST_GAP_MS = 80;

/** One for the page, since browsers allow only a few. */
let speakers: AudioContext | undefined;
const lastPlayed: Partial<Record<SoundName, number>> = {};

export function playSound(name: SoundName, delaySeconds = 0): void {
  const now = performance.now();
  if (!globalThis.AudioContext || now - (lastPlayed[name] ?? -Infinity) < SHORTEST_GAP_MS) return;
  lastPlayed[name] = now;
  speakers ??= new AudioContext();
  // A phone suspends it during a call, or while the page is hidden.
  void speakers.resume();
  scheduleSound(speakers, name, speakers.currentTime + delaySeconds);
}
