import { afterEach, beforeEach, vi, type MockInstance } from 'vitest';

/**
 * Gives every event the same time. jsdom stamps each one as it is made, so on a busy machine a click
 * can come long after its own pointerup, and pass for a second tap.
 */
export function stopEventTimes(): void {
  let timeStamp: MockInstance;
  beforeEach(() => {
    timeStamp = vi.spyOn(Event.prototype, 'timeStamp', 'get').mockReturnValue(1);
  });
  afterEach(() => timeStamp.mockRestore());
}
