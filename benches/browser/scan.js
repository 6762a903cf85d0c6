// How many camera frames the scanner reads in a second: `node benches/browser/scan.js [VIDEO.y4m]`.
// Given a video of a cube, it also prints the cube that is read from it.
import { readFile } from "node:fs/promises";
import { film, launchWithCamera } from "../../tests/browser/support/camera.js";
import { run } from "./support.js";

const TARGET = 10;
const SECONDS = 8;

/** In the page: counts the scanner's replies. */
function countReplies() {
  const counter = Object.assign(window, { replies: 0 });
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} parameters */
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => (counter.replies += Number(data[0] === "scan")));
    }
  };
}

/**
 * Opens the scanner on a video.
 * @template T
 * @param {string} url
 * @param {Buffer} video
 * @param {(page: import("playwright-core").Page) => Promise<T>} measure
 */
async function scanning(url, video, measure) {
  const { browser, close } = await launchWithCamera(video);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    page.setDefaultTimeout(180_000);
    await page.addInitScript(countReplies);
    await page.goto(url);
    for (const name of ["Solve my cube", "Scan with the camera"]) await page.getByRole("button", { name }).click();
    await page.waitForFunction("replies > 3");
    return await measure(page);
  } finally {
    await close();
  }
}

/** @param {import("playwright-core").Page} page */
async function framesASecond(page) {
  /** @type {() => Promise<number[]>} */
  const sample = () => page.evaluate("[replies, performance.now() / 1000]");
  const [before, start] = await sample();
  await page.waitForTimeout(1000 * SECONDS);
  const [count, end] = await sample();
  return (count - before) / (end - start);
}

await run(async ({ site }) => {
  const cases = { "A face in view": "RUFDLBFRU", "No face, so every frame is searched in full": "" };
  const rates = [];
  for (const [name, face] of Object.entries(cases)) {
    const video = film([0.1, 0.11, 0.12, 0.11].map((angle) => [face, angle]), "30:1");
    rates.push(await scanning(site.url, video, framesASecond));
    console.log(`${name}: ${rates.at(-1)?.toFixed(1)} frames a second; the target is ${TARGET}.`);
  }
  if (process.argv[2]) {
    await scanning(site.url, await readFile(process.argv[2]), async (page) => {
      const started = Date.now();
      const verdict = await page.locator(".scan-review .note").textContent();
      console.log(`After ${((Date.now() - started) / 1000).toFixed(0)} s of the video: ${verdict}`);
      await page.getByRole("button", { name: "Use this cube" }).click();
      await page.getByRole("button", { name: "Next move" }).waitFor();
      console.log(await page.getByRole("img", { name: "Cube", exact: true }).getAttribute("data-state"));
    });
  }
  return rates.every((rate) => rate >= TARGET);
});
