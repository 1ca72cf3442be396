// The time from a click to the paint that shows it, in Chromium, on a production build. The aim is
// one frame, so each row also gives its median as a ratio to the frame interval of the same run.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Measurement } from './paint/measure.js';
import type { Bench } from './report.js';

export async function run(bench: Bench): Promise<void> {
  // The build tools find their files from their own paths, so they run unbundled.
  const script = fileURLToPath(new URL('paint/measure.ts', import.meta.url));
  const output = execFileSync(process.execPath, ['--import', 'tsx', script], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for (const { label, timesMs, frameMs, aimFrames, share = 0.5 } of JSON.parse(
    output,
  ) as Measurement[]) {
    const frames =
      timesMs.toSorted((a, b) => a - b)[Math.ceil(timesMs.length * share) - 1] / frameMs;
    const aim = aimFrames ? ` (${aimFrames}${frames > aimFrames ? ' MISSED' : ''})` : '';
    bench.row(label, timesMs, {}, `${frames.toFixed(2)} frames of ${frameMs.toFixed(1)} ms${aim}`);
  }
}
