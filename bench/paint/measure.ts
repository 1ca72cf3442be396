// Builds and serves the page beside this file, plays on it with a real mouse, and prints JSON.
import react from '@vitejs/plugin-react';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright';
import { build, preview, type InlineConfig } from 'vite';
import { findChromium } from '../../tooling/findBrowser.ts';
import { pegSources } from '../../tooling/pegSources.ts';
import type { ClickTiming, Probe } from './page.tsx';
import { playedGame } from './playedGames.ts';

declare const probe: Probe;

export interface Measurement {
  label: string;
  timesMs: number[];
  frameMs: number;
  aimFrames?: number;
  /** The share of the times that must meet the aim. Default: half. */
  share?: number;
}

const SIDES = [5, 10, 30, 100, 200];
const LARGEST_SIDE_WITH_AIM = 30;
/** The frames that a jump's own work may take on the larger sides. */
const WORK_AIMS: Record<number, number | undefined> = { 100: 1, 200: 3 };
const JUMPS = 15;

async function click(page: Page, hole: string): Promise<ClickTiming> {
  const { x, y } = await page.evaluate((id) => probe.centreOf(id), hole);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.evaluate(() => probe.settle());
  await page.mouse.up();
  return page.evaluate(() => probe.lastClick());
}

async function measure(page: Page, side: number): Promise<Measurement[]> {
  await page.evaluate(() => probe.settle());
  const frameMs = await page.evaluate(() => probe.frameIntervalMs());
  const [selections, jumps]: ClickTiming[][] = [[], []];
  while (jumps.length < JUMPS) {
    const { from, to } = await page.evaluate(() => probe.nextJump());
    selections.push(await click(page, from));
    jumps.push(await click(page, to));
    await page.waitForSelector(`[data-hole="${to}"][data-filled]`);
  }
  const aimFrames = side <= LARGEST_SIDE_WITH_AIM ? 1 : undefined;
  const rows: Measurement[] = [
    {
      label: `Side ${side}, select`,
      timesMs: selections.map(({ totalMs }) => totalMs),
      frameMs,
      aimFrames,
    },
    {
      label: `Side ${side}, jump`,
      timesMs: jumps.map(({ totalMs }) => totalMs),
      frameMs,
      aimFrames,
    },
    {
      label: `Side ${side}, jump, work alone`,
      timesMs: jumps.map(({ workMs }) => workMs),
      frameMs,
      aimFrames: WORK_AIMS[side],
    },
  ];
  if (aimFrames) return rows;
  const timesMs = await page.evaluate(() => probe.framesOfFastestSolve());
  return [...rows, { label: `Side ${side}, a frame of Solve`, timesMs, frameMs }];
}

/** The aim is that nine verdicts in ten are there within a frame of their jump. */
async function measureCoach(page: Page, address: string): Promise<Measurement> {
  const timesMs: number[] = [];
  for (const safeJumps of [31, 16, 9]) {
    const line = await playedGame(safeJumps);
    await page.goto(address);
    timesMs.push(...(await page.evaluate((jumps) => probe.waitsForVerdicts(jumps, 500), line)));
  }
  const frameMs = await page.evaluate(() => probe.frameIntervalMs());
  return { label: "Jump to the coach's verdict", timesMs, frameMs, aimFrames: 1, share: 0.9 };
}

const outDir = await mkdtemp(join(tmpdir(), 'peg-paint-'));
const config: InlineConfig = {
  configFile: false,
  root: import.meta.dirname,
  logLevel: 'error',
  plugins: [pegSources(), react()],
  build: { outDir },
  preview: { port: Number(process.env.PEG_PORT ?? 5349) },
};
await build(config);
const server = await preview(config);
// Without a graphics card, Chromium emulates one, which is far slower than drawing directly.
const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const rows: Measurement[] = [];
  for (const side of SIDES) {
    await page.goto(`${server.resolvedUrls?.local[0]}?side=${side}`);
    rows.push(...(await measure(page, side)));
  }
  rows.push(await measureCoach(page, `${server.resolvedUrls?.local[0]}?coach`));
  console.log(JSON.stringify(rows));
} finally {
  await browser.close();
  await server.close();
  await rm(outDir, { recursive: true });
}
