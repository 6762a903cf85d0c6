// What a frame of a turn costs the page's thread while a `best` search runs: scripts, style,
// layout, paint and the worker's reports, read from Chromium's trace. Processor time is judged:
// elapsed time also counts waiting for a core, which says more of the machine than of the page.
import { meanAndError, run, sum } from "./support.js";

const FRAME_MILLIS = 1000 / 60;
const TARGET_SHARE = 0.25;
const MUDDLES = 8;
const FEWEST_FRAMES = 200;
const SETTINGS = JSON.stringify({ version: 1, difficulty: 25, effort: "best", shows_thinking: true });

/** @typedef {{ name: string, ph: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number }} TraceEvent */

/** In the page: resolves when the search ends, or else once the cube has stopped turning. */
async function whileTurningAndSearching() {
  const isSearching = () => document.querySelector("[aria-label=Search]") !== null;
  let [drawn, turnedAt] = ["", performance.now()];
  while (isSearching() && performance.now() - turnedAt < 600) {
    const state = document.querySelector("[data-state]")?.getAttribute("data-state") ?? "";
    if (state !== drawn) [drawn, turnedAt] = [state, performance.now()];
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/**
 * @param {TraceEvent[]} events
 * @returns {{ elapsed: number, processor: number, raster: number }[]} Milliseconds from each frame's task to the next's.
 */
function framesIn(events) {
  const spans = events.filter(({ ph }) => ph === "X").sort((a, b) => a.ts - b.ts);
  const callbacks = spans.filter(({ name }) => name === "FireAnimationFrame");
  if (callbacks.length === 0) return [];
  const { pid, tid } = callbacks[0];
  const tasks = spans.filter((span) => span.name === "RunTask" && span.pid === pid && span.tid === tid);
  const rasters = spans.filter(({ name }) => name === "RasterTask");
  const starts = [...new Set(callbacks.map(({ ts }) => tasks.findLast((task) => task.ts <= ts)?.ts ?? ts))];
  return starts.slice(1).map((end, at) => {
    /** @type {(some: TraceEvent[], clock: "dur" | "tdur") => number} */
    const millis = (some, clock) =>
      sum(some.filter(({ ts }) => ts >= starts[at] && ts < end).map((span) => span[clock] ?? 0)) / 1000;
    return { elapsed: millis(tasks, "dur"), processor: millis(tasks, "tdur"), raster: millis(rasters, "dur") };
  });
}

/** @param {number[]} millis */
function described(millis) {
  const sorted = millis.toSorted((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => sorted[Math.floor(sorted.length * share)].toFixed(2));
  return `${meanAndError(millis)} ms each (median ${median}, 95th percentile ${slow})`;
}

await run(async ({ browser, site }) => {
  const frames = [];
  for (let muddle = 0; muddle < MUDDLES; muddle++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    await page.addInitScript((settings) => localStorage.setItem("unmuddle.cube", settings), SETTINGS);
    await page.goto(site.url, { waitUntil: "networkidle" });
    // The search starts while the muddle is still being drawn.
    for (const name of ["Muddle", "Solve"]) await page.getByRole("button", { name, exact: true }).click();
    await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
    await page.evaluate(whileTurningAndSearching);
    frames.push(...framesIn(JSON.parse(String(await browser.stopTracing())).traceEvents));
    await page.close();
  }
  if (frames.length < FEWEST_FRAMES) throw new Error(`only ${frames.length} frames were drawn during a search`);

  const [processor, elapsed] = [frames.map((frame) => frame.processor), frames.map((frame) => frame.elapsed)];
  const share = sum(processor) / frames.length / FRAME_MILLIS;
  console.log(`${frames.length} frames. Processor time: ${described(processor)}.`);
  console.log(`Elapsed time: ${described(elapsed)}.`);
  console.log(`Rasterising in software, on other threads: ${meanAndError(frames.map((frame) => frame.raster))} ms.`);
  console.log(`The mean processor time is ${share.toFixed(3)} of a 60 Hz frame; the target is ${TARGET_SHARE}.`);
  return share <= TARGET_SHARE;
});
