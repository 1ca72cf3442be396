/**
 * Lets timers, input and aborts run. A timer alone would idle 4 ms a slice, and a second in a hidden
 * tab. A message alone stalls in WebKit's workers while the page is busy. So the two race.
 */
export function nextTask(): Promise<void> {
  const { setImmediate } = globalThis as { setImmediate?: (task: () => void) => unknown };
  return new Promise((resolve) => {
    if (setImmediate) return void setImmediate(resolve);
    // jsdom has no MessageChannel.
    const channel = typeof MessageChannel === 'undefined' ? undefined : new MessageChannel();
    const resume = (): void => {
      clearTimeout(timer);
      channel?.port1.close();
      resolve();
    };
    const timer = setTimeout(resume);
    if (!channel) return;
    channel.port1.onmessage = resume;
    channel.port2.postMessage(null);
  });
}
