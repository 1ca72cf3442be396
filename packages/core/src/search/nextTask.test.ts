import { afterEach, expect, test, vi } from 'vitest';
import { nextTask } from './nextTask.js';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

class StalledChannel {
  port1 = { close() {} };
  port2 = { postMessage() {} };
}

test.each([
  ['messages stall, as in a worker of a busy WebKit page', StalledChannel],
  ['there is no MessageChannel, as in jsdom', undefined],
])('resumes by a timer when %s', async (_, channel) => {
  vi.stubGlobal('setImmediate', undefined);
  vi.stubGlobal('MessageChannel', channel);
  await expect(nextTask()).resolves.toBeUndefined();
});

test('resumes by a message when timers stall, as in a hidden tab, and leaves no timer', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('setImmediate', undefined);
  await nextTask();
  expect(vi.getTimerCount()).toBe(0);
});
