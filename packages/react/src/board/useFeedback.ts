import { originOf, statusOf } from '@peg/core';
import { useEffect, useRef, type RefObject } from 'react';
import { useInternal, useStoreApi } from '../store/context.js';
import { drawingsOf } from '../ui/drawingsOf.js';
import { findPeg } from '../ui/motion.js';
import { playSound } from './sounds.js';

/** Milliseconds, on and off by turns. */
const JUMP_PULSE = [12];
const WIN_PULSES = [12, 90, 20, 90, 40];

/** When the taken peg reaches the cup, if pegs fly and if they do not. */
const CUP_SECONDS = { flying: 0.72, still: 0.12 };
/** The share of a flight that has passed when the peg touches down. */
const TOUCHDOWN = 0.7;

/** Browsers refuse sound and vibration, with a warning, until the page has been touched. */
const isAllowed = (): boolean => navigator.userActivation?.hasBeenActive !== false;

/** Sounds and vibration for what happens on a board, timed to its pegs' flights. */
export function useFeedback(
  frame: RefObject<SVGRectElement | null>,
  { sound, vibration }: { sound?: boolean; vibration?: boolean },
): void {
  const store = useStoreApi();
  const change = useInternal((state) => state.lastChange);
  const selected = useInternal((state) => state.selected);
  const answered = useRef({ change, selected });

  useEffect(() => {
    const before = answered.current;
    answered.current = { change, selected };
    if (!isAllowed()) return;
    if (change === before.change) {
      if (sound && selected && selected !== before.selected) playSound('lift');
      return;
    }
    if (!change?.step || change.cause === 'load') return;
    const { game, cause, step } = change;
    const hasWon = statusOf(game) === 'won';
    if (vibration && cause === 'play') navigator.vibrate?.(hasWon ? WIN_PULSES : JUMP_PULSE);
    if (!sound) return;

    const hole = step.undone ? step.jump.from : step.jump.to;
    const peg = findPeg(frame.current?.ownerSVGElement, originOf(game, hole));
    const flightMs = Number(peg?.getAnimations?.()[0]?.effect?.getTiming().duration ?? 0);
    const landing = (TOUCHDOWN * flightMs) / 1000;
    if (step.undone) return playSound('undo', landing);
    playSound('land', landing);
    if (hasWon) playSound('win', landing + 0.2);
    else if (drawingsOf(store).locateCupSlot) {
      // In reverse play the cup rattles at once, as a peg leaves it.
      playSound(
        'cup',
        game.direction === 'reverse' ? 0 : CUP_SECONDS[flightMs ? 'flying' : 'still'],
      );
    }
  }, [store, frame, change, selected, sound, vibration]);
}
