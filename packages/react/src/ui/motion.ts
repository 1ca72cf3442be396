// A peg always rests where the state puts it. A flight only starts it off somewhere else and
// brings that offset to zero, so however flights are interrupted, no peg is stranded.
import type { animate as Animate } from 'framer-motion/dom/mini';

/** A peg's displacement from its resting place, in the units of its own drawing. */
export interface Offset {
  x: number;
  y: number;
  scale: number;
}

export interface Flight {
  seconds: number;
  /** How far the path bows upwards. */
  arc?: number;
  /** Seconds to wait before setting off. */
  delay?: number;
  /** Stays unseen while it waits, since another drawing still shows it. */
  waitsUnseen?: boolean;
}

const FRAMES = 12;
const flights = /* @__PURE__ */ new WeakMap<Element, { cancel: () => void }>();

let animate: typeof Animate | undefined;

/** The animation library comes after the first paint. Until then, or if it never does, pegs snap. */
export function loadMotion(): void {
  import('./animate.js').then(
    (library) => (animate = library.animate),
    () => undefined,
  );
}

const transformOf = ({ x, y, scale }: Offset): string =>
  `translate(${x}px, ${y}px) scale(${scale})`;

/** Ends any flight, and draws the peg at an offset or, without one, at rest. */
export function holdPeg(peg: SVGGElement, offset?: Offset): void {
  flights.get(peg)?.cancel();
  flights.delete(peg);
  peg.style.transform = offset ? transformOf(offset) : '';
  if (offset) raise(peg);
}

/** Flies the peg from an offset to its resting place. */
export function flyPeg(peg: SVGGElement, from: Offset, flight: Flight): void {
  const { seconds, arc = 0, delay, waitsUnseen } = flight;
  holdPeg(peg);
  if (!animate || !peg.animate) return;
  if (globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches) return;
  raise(peg);
  const path = Array.from({ length: FRAMES + 1 }, (_, frame) => {
    const left = 1 - frame / FRAMES;
    const height = arc > 0 ? 4 * left * (1 - left) : 0;
    return transformOf({
      x: from.x * left,
      y: from.y * left - arc * height,
      scale: (1 + (from.scale - 1) * left) * (1 + 0.25 * height),
    });
  });
  // The small squash on landing is what makes a peg feel solid.
  const transform = [...path, transformOf({ x: 0, y: 0, scale: 0.93 }), path[FRAMES]];
  const times = transform.map((_, frame) => frame / (transform.length - 1));
  if (waitsUnseen) {
    // The first keyframe shows throughout the delay, and the second takes over at once.
    transform.unshift(transformOf({ ...from, scale: 0 }));
    times.splice(1, 0, 1e-6);
  }
  flights.set(
    peg,
    animate(peg, { transform }, { duration: seconds, delay, times, ease: [0.3, 0, 0.5, 1] }),
  );
}

/** SVG paints in document order. React keys the pegs, and does not mind their order changing. */
function raise(peg: SVGGElement): void {
  // On a huge board, the peg is in a batch.
  for (const seat of [peg, peg.closest('.peg-pegs > *')]) {
    if (seat?.nextSibling) seat.parentElement?.append(seat);
  }
}

/** The element of the peg with this identity. */
export function findPeg(drawing: Element | null | undefined, peg?: string): SVGGElement | null {
  return drawing?.querySelector<SVGGElement>(`[data-origin="${peg}"]`) ?? null;
}
