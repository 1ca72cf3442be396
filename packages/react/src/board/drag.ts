// One press on a movable peg, from pointerdown to its end. The peg is moved directly, so nothing
// renders while it follows the pointer.
import { landingsOf, originOf, type HoleId, type Point } from '@peg/core';
import type { InternalStore } from '../store/state.js';
import { centreOf, PITCH } from '../drawing/geometry.js';
import { findPeg, flyPeg, holdPeg, type Offset } from '../ui/motion.js';
import { fromScreen, toScreen } from '../ui/screen.js';
import { activateHole, reportRefusal, type BoardEvents } from './activateHole.js';

/** Pixels that a press may wander and still be a click. */
const CLICK_SLOP = 5;
const TAP_SLOP = 10;
/** Pixels between a touch and the lower edge of the peg that it holds. */
const FINGER_CLEARANCE = 26;
const DROP_REACH = 0.6 * PITCH;
const HELD_SCALE = 1.15;
const HELD_RADIUS = 0.4 * PITCH;

export interface Drop {
  to: HoleId;
  /** Where the peg was let go, in the board's units. */
  at: Point;
  time: number;
}

interface Context {
  store: InternalStore;
  frame: SVGRectElement;
  /** The press was no plain click, so any click that follows it means nothing. */
  onHandled: () => void;
  onDrop: (drop: Drop) => void;
  /** Called with the peg's hole as a drag begins, and with nothing as it ends. */
  onDrag: (hole?: HoleId) => void;
  events: BoardEvents;
}

/** Follows a press on the peg in `from`. Returns a function that cancels it. */
export function followPress(press: PointerEvent, from: HoleId, context: Context): () => void {
  const { store, frame } = context;
  const { game } = store.getState();
  const { board } = game.start;
  const home = centreOf(board, from);
  const peg = findPeg(frame.ownerSVGElement, originOf(game, from));
  const isTouch = press.pointerType === 'touch';
  const lift = isTouch ? FINGER_CLEARANCE + HELD_RADIUS * (toScreen(frame, home)?.scale ?? 0) : 0;
  const listening = new AbortController();
  let pointer = press;
  let held: Offset | undefined;
  let wobbled = false;
  let nextFrame = 0;

  const pointAbove = (pixels: number): Point =>
    fromScreen(frame, { x: pointer.clientX, y: pointer.clientY - pixels, scale: 1 }) ?? home;

  // Also runs every frame, since the page can scroll or shift under a pointer that is still.
  function follow(): void {
    const { x, y } = pointAbove(lift);
    held = { x: x - home.x, y: y - home.y, scale: HELD_SCALE };
    if (peg) holdPeg(peg, held);
    cancelAnimationFrame(nextFrame);
    nextFrame = requestAnimationFrame(follow);
  }

  function onMove(): void {
    if (!held) {
      wobbled = true;
      const wander = Math.hypot(pointer.clientX - press.clientX, pointer.clientY - press.clientY);
      if (wander < (isTouch ? TAP_SLOP : CLICK_SLOP)) return;
      context.onHandled();
      store.getState().select(from);
      peg?.setAttribute('data-dragging', '');
      context.onDrag(from);
    }
    follow();
  }

  /** On touch, players aim either with the finger or with the peg above it. */
  function holeUnderPeg(holes: HoleId[]): HoleId | undefined {
    const aims = [pointAbove(0), pointAbove(lift)];
    const distance = (hole: HoleId): number => {
      const centre = centreOf(board, hole);
      return Math.min(...aims.map(({ x, y }) => Math.hypot(x - centre.x, y - centre.y)));
    };
    const inReach = holes.filter((hole) => distance(hole) < DROP_REACH);
    return inReach.sort((a, b) => distance(a) - distance(b))[0];
  }

  function endClick(): void {
    finish();
    if (!isTouch || !wobbled) return;
    // Keeping the page still under a moving finger can cost the tap its click.
    context.onHandled();
    activateHole(store.getState, from, context.events);
  }

  function onRelease(): void {
    if (!held) return endClick();
    const to = holeUnderPeg([from, ...(landingsOf(game).get(from) ?? [])]);
    if (!to) {
      cancel();
      const refused = holeUnderPeg(board.holes.map(({ id }) => id));
      return refused ? reportRefusal(game, { from, to: refused }, context.events) : undefined;
    }
    finish();
    // Put back in its own hole, it stays selected: that was a click by an unsteady hand.
    if (to === from) return;
    context.onDrop({ to, at: pointAbove(lift), time: performance.now() });
    store.getState().play({ from, to });
  }

  function finish(): void {
    listening.abort();
    unsubscribe();
    cancelAnimationFrame(nextFrame);
    peg?.removeAttribute('data-dragging');
    context.onDrag();
    if (peg && held) flyPeg(peg, held, { seconds: 0.22 });
  }

  function cancel(): void {
    if (listening.signal.aborted) return;
    finish();
    if (held && store.getState().selected === from) store.getState().select(null);
  }

  const unsubscribe = store.subscribe((state) => {
    if (state.game !== game || state.mode !== 'playing' || (held && state.selected !== from))
      cancel();
  });

  const view = frame.ownerDocument.defaultView as Window;
  const options = { signal: listening.signal, capture: true };
  const handlers = { pointermove: onMove, pointerup: onRelease, pointercancel: cancel };
  for (const [type, handle] of Object.entries(handlers)) {
    const onPointer = (event: Event): void => {
      if ((event as PointerEvent).pointerId !== press.pointerId) return;
      pointer = event as PointerEvent;
      handle();
    };
    view.addEventListener(type, onPointer, options);
  }
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !held) return;
    event.preventDefault();
    event.stopPropagation();
    cancel();
  };
  view.addEventListener('keydown', onKey, options);
  view.addEventListener(
    'contextmenu',
    (event) => (isTouch ? event.preventDefault() : cancel()),
    options,
  );
  view.addEventListener('blur', cancel, { signal: listening.signal });
  return cancel;
}
