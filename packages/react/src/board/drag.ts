// One press on a movable peg, from pointerdown to its end. The peg is moved directly, so nothing
// renders while it follows the pointer.
import { landingsOf, originOf, play, type Game, type HoleId, type Point } from '@peg/core';
import type { InternalStore } from '../store/state.js';
import { centreOf, PITCH } from '../drawing/geometry.js';
import { claimTouches } from '../ui/claimTouches.js';
import { findPeg, flyPeg, holdPeg, type Offset } from '../ui/motion.js';
import { fromScreen, toScreen } from '../ui/screen.js';
import { activateHole, reportRefusal, type InputOptions } from './activateHole.js';

/** Pixels that a press may wander and still be a click. */
const CLICK_SLOP = 5;
const TAP_SLOP = 10;
/** Pixels between a touch and the lower edge of the peg that it holds. */
const FINGER_CLEARANCE = 26;
/** A held peg rises by at most this share of the finger's travel, so it cannot run far ahead. */
const LIFT_RATE = 0.75;
/** A finger must travel half of a jump to make it, wherever the lifted peg has got to. */
const SHORTEST_SLIDE = PITCH;
const DROP_REACH = 0.6 * PITCH;
/** In a run, a peg that comes this near to a landing has jumped there. */
const RUN_REACH = 0.45 * PITCH;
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
  events: InputOptions;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Follows a press on the peg in `from`. Returns a function that cancels it. */
export function followPress(press: PointerEvent, from: HoleId, context: Context): () => void {
  const { store, frame } = context;
  let { game } = store.getState();
  const { board } = game.start;
  let home = centreOf(board, from);
  const peg = findPeg(frame.ownerSVGElement, originOf(game, from));
  const isTouch = press.pointerType === 'touch';
  const fullLift = isTouch
    ? FINGER_CLEARANCE + HELD_RADIUS * (toScreen(frame, home)?.scale ?? 0)
    : 0;
  const listening = new AbortController();
  let pointer = press;
  let held: Offset | undefined;
  let wobbled = false;
  let nextFrame = 0;
  let lift = 0;
  /** In a run, the landing that has been played and that the game does not yet show. */
  let asked: HoleId | undefined;

  const pointAbove = (pixels: number): Point =>
    fromScreen(frame, { x: pointer.clientX, y: pointer.clientY - pixels, scale: 1 }) ?? home;
  let slideStart = pointAbove(0);
  const hasSlid = (): boolean => !isTouch || distance(pointAbove(0), slideStart) >= SHORTEST_SLIDE;
  const landings = (): HoleId[] => (hasSlid() && landingsOf(game).get(from)) || [];

  // Also runs every frame, since the page can scroll or shift under a pointer that is still.
  function follow(): void {
    const { x, y } = pointAbove(lift);
    held = { x: x - home.x, y: y - home.y, scale: HELD_SCALE };
    if (peg) holdPeg(peg, held);
    cancelAnimationFrame(nextFrame);
    nextFrame = requestAnimationFrame(follow);
  }

  function onMove(): void {
    const wander = Math.hypot(pointer.clientX - press.clientX, pointer.clientY - press.clientY);
    lift = Math.min(fullLift, Math.max(lift, LIFT_RATE * wander));
    if (!held) {
      wobbled = true;
      if (wander < (isTouch ? TAP_SLOP : CLICK_SLOP)) return;
      context.onHandled();
      store.getState().select(from);
      peg?.setAttribute('data-dragging', '');
      context.onDrag(from);
    }
    follow();
    if (context.events.jumpRuns) jumpInPassing();
  }

  /** Plays the jump into a landing that the peg has reached, if it can go on from there. */
  function jumpInPassing(): void {
    const to = holeUnderPeg(landings(), RUN_REACH);
    if (!to || to === asked || !landingsOf(play(game, { from, to })).has(to)) return;
    asked = to;
    store.getState().play({ from, to });
  }

  function goOnFrom(hole: HoleId, next: Game): void {
    [game, from, asked] = [next, hole, undefined];
    home = centreOf(board, hole);
    slideStart = pointAbove(0);
    context.onDrag(hole);
    store.getState().select(hole);
  }

  /** On touch, players aim either with the finger or with the peg above it. */
  function holeUnderPeg(holes: HoleId[], reach = DROP_REACH): HoleId | undefined {
    const aims = [pointAbove(0), pointAbove(lift)];
    const miss = (hole: HoleId): number =>
      Math.min(...aims.map((aim) => distance(aim, centreOf(board, hole))));
    return holes.filter((hole) => miss(hole) < reach).sort((a, b) => miss(a) - miss(b))[0];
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
    const to = hasSlid() ? holeUnderPeg([from, ...landings()]) : from;
    if (!to) {
      cancel();
      const refused = holeUnderPeg(board.holes.map(({ id }) => id));
      return refused ? reportRefusal(game, { from, to: refused }, context.events) : undefined;
    }
    finish();
    // Put back in its own hole, it stays selected: that was a click by an unsteady hand.
    if (to === from || to === asked) return;
    context.onDrop({ to, at: pointAbove(lift), time: performance.now() });
    store.getState().play({ from, to });
  }

  function finish(): void {
    listening.abort();
    unsubscribe();
    releaseTouches();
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

  const unsubscribe = store.subscribe(() => {
    // Read afresh, since an earlier listener may have changed the state again.
    const { game: now, mode, selected, lastChange } = store.getState();
    const jump = lastChange?.step?.undone ? undefined : lastChange?.step?.jump;
    if (mode !== 'playing') return cancel();
    if (now !== game)
      return jump?.from === from && jump.to === asked ? goOnFrom(asked, now) : cancel();
    if (held && !asked && selected !== from) cancel();
  });
  // After the first jump of a run, the touch is no longer on a movable peg.
  const releaseTouches = claimTouches(frame.ownerSVGElement as SVGSVGElement, () => Boolean(held));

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
