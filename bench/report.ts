/** The most that a row may take, in multiples of Y. */
export interface Targets {
  readonly median?: number;
  readonly p90?: number;
  readonly worst?: number;
}

/** What a section is given. */
export interface Bench {
  /** Y, measured in this run. */
  readonly yardstickMs: number;
  /** Prints the times' median, 90th percentile and worst, in ms and against Y and any targets. */
  row(label: string, timesMs: readonly number[], targets?: Targets, note?: string): void;
}

const COLUMNS = [
  { key: 'median', title: 'median', share: 0.5 },
  { key: 'p90', title: '90th percentile', share: 0.9 },
  { key: 'worst', title: 'worst', share: 1 },
] as const;
const LABEL_WIDTH = 40;
const COLUMN_WIDTH = 34;

export async function runSection(
  run: (bench: Bench) => Promise<void>,
  yardstickMs: number,
): Promise<void> {
  printLine(
    '',
    COLUMNS.map(({ title }) => `${title} (target)`),
  );
  await run({
    yardstickMs,
    row(label, timesMs, targets = {}, note = '') {
      const sorted = timesMs.toSorted((a, b) => a - b);
      const cells = COLUMNS.map(({ key, share }) => {
        const target = targets[key];
        if (sorted.length === 1 && key !== 'worst' && target === undefined) return '';
        return formatCell(sorted[Math.ceil(share * sorted.length) - 1], yardstickMs, target);
      });
      printLine(sorted.length > 1 ? `${label} (${sorted.length})` : label, [...cells, note]);
    },
  });
  console.log(
    `  Peak memory of the process: ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`,
  );
}

/** The work's result, and the time that it took on the wall clock. */
export async function timed<Result>(
  work: () => Result | Promise<Result>,
): Promise<{ result: Result; ms: number }> {
  const started = performance.now();
  const result = await work();
  return { result, ms: performance.now() - started };
}

/** A target that is not a time, in the form of those that are. */
export function aim(target: string, isMet: boolean): string {
  return `(${target}${isMet ? '' : ' MISSED'})`;
}

function printLine(label: string, cells: string[]): void {
  const columns = cells.map((cell) => `${cell} `.padEnd(COLUMN_WIDTH)).join('');
  console.log(`  ${`${label} `.padEnd(LABEL_WIDTH)}${columns}`.trimEnd());
}

function formatCell(ms: number, yardstickMs: number, target: number | undefined): string {
  const measured = `${round(ms)} ms = ${formatRatio(ms / yardstickMs)}`;
  if (target === undefined) return measured;
  return `${measured} (${formatRatio(target)}${ms > target * yardstickMs ? ' MISSED' : ''})`;
}

function formatRatio(ratio: number): string {
  if (ratio === 1) return 'Y';
  return ratio > 1 ? `${round(ratio)}Y` : `Y/${round(1 / ratio)}`;
}

const round = (value: number): number =>
  value < 10 ? Number(value.toPrecision(2)) : Math.round(value);
