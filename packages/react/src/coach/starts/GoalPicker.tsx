import { finishOf, withFinish, type HoleId } from '@peg/core';
import { useEffect, type ReactElement } from 'react';
import { startGuideMessages } from '../../messages/startGuide.js';
import { useWording } from '../../provider/useWording.js';
import { useInternal, useStoreApi } from '../../store/context.js';
import { Button } from '../../ui/Button.js';

const MOST_BUTTONS = 12;
const ANYWHERE = '';

/** Makes a finishing hole the game's goal: by a tap on it, a button, or from a list if many. */
export function GoalPicker(props: { holes: HoleId[]; undecided: HoleId[] }): ReactElement {
  const { holes, undecided } = props;
  const store = useStoreApi();
  const messages = useWording(startGuideMessages);
  const current = useInternal((state) => finishOf(state.game)?.[0] ?? ANYWHERE);

  // By content, since the list is made afresh on each render.
  const offered = holes.join();
  useEffect(() => {
    store.setState({ goalChoices: offered.split(',') });
    return () => store.setState({ goalChoices: undefined });
  }, [store, offered]);

  function pick(hole: HoleId): void {
    const { game, load } = store.getState();
    load(withFinish(game, hole === ANYWHERE ? [] : [hole]));
  }

  const choices = [ANYWHERE, ...holes];
  const labelOf = (hole: HoleId): string =>
    hole === ANYWHERE
      ? messages.guideAnywhere
      : messages.guideGoalChoice({ hole, proven: !undecided.includes(hole) });

  return (
    <>
      {holes.length > MOST_BUTTONS ? (
        <select
          className="peg-input"
          aria-label={messages.guideGoal}
          value={current}
          onChange={(event) => pick(event.target.value)}
        >
          {choices.map((hole) => (
            <option key={hole} value={hole}>
              {labelOf(hole)}
            </option>
          ))}
        </select>
      ) : (
        <div className="peg-goals" role="group" aria-label={messages.guideGoal}>
          {choices.map((hole) => (
            <Button key={hole} aria-pressed={hole === current} onClick={() => pick(hole)}>
              {labelOf(hole)}
            </Button>
          ))}
        </div>
      )}
      {undecided.length > 0 && <p className="peg-detail">{messages.guideUnprovenGoals}</p>}
    </>
  );
}
