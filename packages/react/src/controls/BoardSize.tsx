import {
  boardFamilies,
  boardIdOf,
  describeBoard,
  sameBoard,
  triangleSide,
  type FamilyName,
} from '@peg/core';
import { useState, type ReactElement } from 'react';
import { chooserMessages, type Dimension } from '../messages/chooser.js';
import { numberMessages } from '../messages/numbers.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { Button } from '../ui/Button.js';
import type { ControlOptions } from './controlOptions.js';
import { ICONS } from './icons.js';
import { openBoard } from './openBoard.js';

/** What the numbers of a size mean. Any other family has one, its side. */
const DIMENSIONS: Partial<Record<FamilyName, Dimension[]>> = {
  rectangle: ['width', 'height'],
  diamond: ['holes'],
  hexagon: ['holes'],
  star: ['holes'],
  cross: ['arms'],
  'uneven-cross': ['top', 'right', 'bottom', 'left'],
};

/** Sets the size of a triangle or, with `families`, of any family's board. */
export function BoardSize({ variants }: Pick<ControlOptions, 'variants'>): ReactElement | null {
  const messages = useMessages(chooserMessages);
  const board = useInternal((state) => state.game.start.board);
  const store = useStoreApi();
  // A rectangle stays one as it passes through a square, so that both of its steppers stay.
  const [lastSet, setLastSet] = useState<Parameters<typeof boardIdOf>[0]>();
  const { family, size = [] } =
    (lastSet && sameBoard(boardIdOf(lastSet), board) ? lastSet : describeBoard(board)) ?? {};
  const sizes = boardFamilies.find((each) => each.family === family)?.sizes;
  if (!family || !sizes || !(variants?.includes('families') || triangleSide(board))) return null;

  const resize = (index: number, value: number): void => {
    const diagonal = board.lattice === 'diagonal';
    const wanted = { family, size: size.map((old, at) => (at === index ? value : old)), diagonal };
    setLastSet(wanted);
    openBoard(store.getState(), boardIdOf(wanted));
  };

  const steppers = size.map((value, index) => {
    const dimension = DIMENSIONS[family]?.[index];
    return (
      <Stepper
        key={`${family} ${index}`}
        name={dimension ? messages.sizeName({ dimension }) : messages.triangleSize}
        isOneOfSeveral={size.length > 1}
        value={value}
        allowed={sizes}
        onChange={(next) => resize(index, next)}
      />
    );
  });
  return size.length > 1 ? <div className="peg-pairs">{steppers}</div> : steppers[0];
}

interface StepperProps {
  name: string;
  isOneOfSeveral: boolean;
  value: number;
  /** In ascending order. A number typed between two of them becomes the larger. */
  allowed: readonly number[];
  onChange: (value: number) => void;
}

function Stepper({ name, isOneOfSeveral, value, allowed, onChange }: StepperProps): ReactElement {
  const messages = useMessages(chooserMessages);
  const written = useMessages(numberMessages).number({ value });
  // Typing takes effect on Enter or blur: on the way to 30, the player does not mean 3.
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState(false);
  const range = { min: allowed[0], max: allowed[allowed.length - 1] };

  function set(wanted: number): void {
    const isInRange = Number.isInteger(wanted) && wanted >= range.min && wanted <= range.max;
    const next = isInRange ? allowed.find((size) => size >= wanted) : undefined;
    setTyped(undefined);
    setRefused(next === undefined);
    if (next !== undefined && next !== value) onChange(next);
  }

  const step = (by: number) => (): void => set(allowed[allowed.indexOf(value) + by]);
  const commit = (): void => (typed === undefined ? undefined : set(parseFloat(typed)));
  return (
    <div className="peg-size" {...(isOneOfSeveral && { role: 'group', 'aria-label': name })}>
      <span aria-hidden>{name}</span>
      <Button
        icon={ICONS.smaller}
        aria-label={messages.smallerTriangle}
        disabled={value <= range.min}
        onClick={step(-1)}
      />
      <input
        aria-label={name}
        className="peg-input"
        type="number"
        {...range}
        // A number field holds only 0 to 9, so a language's own digits show as its placeholder.
        placeholder={written}
        value={typed ?? (written === String(value) ? value : '')}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault(); // The host may have a form round the game.
          commit();
        }}
      />
      <Button
        icon={ICONS.larger}
        aria-label={messages.largerTriangle}
        disabled={value >= range.max}
        onClick={step(1)}
      />
      {refused && <p role="alert">{messages.triangleSizeRange(range)}</p>}
    </div>
  );
}
